"""Whatever the host sends, the answer is a result or a refusal, never an internal error."""

from contextlib import suppress

import grpc
import pytest
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass
from hypothesis import given, settings
from hypothesis import strategies as st

from mpag.errors import InvalidInput
from mpag.files import examples
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import read_scenario
from mpag.scenarios.spec import ScenarioSpec
from mpag.service.services import SERVICES
from mpag.wire.convert import to_message, to_record
from mpag_protos.v1 import scenario_pb2
from tests.support.servers import Server

_WHOLE = st.integers(-2, 9) | st.sampled_from([-(2**31), 2**31 - 1])
_SCALARS = {
    Field.CPPTYPE_INT32: _WHOLE,
    Field.CPPTYPE_INT64: _WHOLE | st.sampled_from([-(2**63), 2**63 - 1]),
    Field.CPPTYPE_ENUM: st.integers(-1, 9),
    Field.CPPTYPE_DOUBLE: st.floats() | st.floats(-2, 2),
    Field.CPPTYPE_BOOL: st.booleans(),
    Field.CPPTYPE_STRING: st.text(max_size=6) | st.sampled_from(["a\0", "maxent", "human", "#"]),
}


def mutate(message, data):
    """Overwrites or clears one field, at any depth."""
    field = data.draw(st.sampled_from(list(message.DESCRIPTOR.fields)))
    value = getattr(message, field.name)
    is_map = field.message_type and field.message_type.GetOptions().map_entry
    if is_map or data.draw(st.integers(0, 9)) == 0 or field.cpp_type == Field.CPPTYPE_UINT32:
        message.ClearField(field.name)
    elif field.message_type:
        if field.is_repeated:
            value = data.draw(st.sampled_from(list(value))) if value else value.add()
        mutate(value, data)
    elif field.is_repeated:
        at = data.draw(st.integers(0, len(value)))
        value[at : at + 1] = data.draw(st.lists(_SCALARS[field.cpp_type], max_size=2))
    else:
        setattr(message, field.name, data.draw(_SCALARS[field.cpp_type]))


@pytest.mark.parametrize("name", ["garden", "slippery", "workshop", "arms"])
def test_a_damaged_scenario_is_built_or_refused(name):
    sound = to_message(scenario_pb2.Scenario, read_scenario(examples()[name])).SerializeToString()
    verdicts = set()

    @settings(max_examples=250)
    @given(st.data())
    def build(data):
        message = scenario_pb2.Scenario.FromString(sound)
        for _ in range(data.draw(st.integers(1, 2))):
            mutate(message, data)
        try:
            Scenario.build(to_record(ScenarioSpec, message))
            verdicts.add("built")
        except InvalidInput:
            verdicts.add("refused")

    build()
    assert verdicts == {"built", "refused"}


def test_no_request_of_the_host_causes_an_internal_error(home):
    methods = [m for service in SERVICES for m in service.descriptor.methods if m.input_type.fields]
    with Server(home) as server:
        metadata = [("authorization", f"Bearer {server.home.admin_token()}")]

        @settings(max_examples=1200)
        @given(st.sampled_from(methods), st.data())
        def call(method, data):
            request = GetMessageClass(method.input_type)()
            with suppress(AttributeError):
                request.request_id = "fuzz"
            for _ in range(data.draw(st.integers(1, 3))):
                mutate(request, data)
            path = f"/{method.containing_service.full_name}/{method.name}"
            send = server.connection.channel.unary_stream(path)
            try:
                list(send(request.SerializeToString(), metadata=metadata, timeout=60))
            except grpc.RpcError as error:
                refusals = ("INVALID_ARGUMENT", "NOT_FOUND", "PERMISSION_DENIED")
                assert error.code().name in refusals, server.log_file.read_text()[-2000:]

        call()
