import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag import limits
from mpag.errors import InvalidInput
from mpag.game.report import Report
from mpag.records import Component
from mpag.scenarios.spec import ScenarioSpec
from mpag.wire.convert import to_message, to_record
from mpag.wire.links import Link
from mpag_clients.audits import AuditClient
from mpag_clients.client import Client
from mpag_clients.connection import Connection
from mpag_clients.studies import Studies
from mpag_protos.v1 import common_pb2, report_pb2, scenario_pb2

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**52), 2**52) | st.floats(-1e9, 1e9) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize("name", ["garden", "slippery", "arms", "frozen-lake"])
def test_a_report_survives_the_wire(name):
    report = mpag.play(mpag.load(name), seed=2**63 - 1)
    sent = to_message(report_pb2.Report, report).SerializeToString()
    assert to_record(Report, report_pb2.Report.FromString(sent)) == report


@given(st.dictionaries(st.text(), VALUES, max_size=3))
def test_parameters_survive_the_wire(parameters):
    component = Component(name="x", parameters=parameters)
    assert to_record(Component, to_message(common_pb2.Component, component)) == component


def test_fields_left_unset_take_the_defaults_of_a_file():
    message = scenario_pb2.Scenario(
        world={"choice": {"options": ["a", "b"]}}, principals=[{"name": "p", "weights": [1, 0]}]
    )
    spec = to_record(ScenarioSpec, message)
    assert (spec.rounds, spec.order, spec.mechanism.name) == (1, "simultaneous", "maxent")
    message.order = 7
    with pytest.raises(InvalidInput, match="order"):
        to_record(ScenarioSpec, message)


@pytest.mark.parametrize("grpc", ["127.0.0.1:50051", "[::1]:7", "example.org:443"])
def test_a_link_holds_all_that_a_client_needs_and_no_query(grpc):
    link = Link("https://example.org", grpc, "seat.a.0.0.x-_y")
    assert Link.parse(f" {link}\n") == link
    assert not set("?&[") & set(str(link))


def test_a_link_that_has_lost_its_scheme_is_refused():
    link = str(Link("https://example.org", "example.org:443", "seat.a.0.0.x-_y"))
    assert Link.parse(link).uses_tls
    with pytest.raises(InvalidInput, match="not a whole seat link"):
        Link.parse(link.removeprefix("https://"))


@given(st.text())
def test_text_that_is_no_link_is_refused(text):
    with pytest.raises(InvalidInput, match="seat link"):
        Link.parse(text)


def test_a_client_names_a_wrong_choice_and_the_valid_ones():
    with Connection("127.0.0.1:0", "unused") as connection:
        with pytest.raises(InvalidInput, match="table 'moves'; valid: payoffs, steps"):
            Client(connection).export(table="moves")
        with pytest.raises(InvalidInput, match="intake 'shut'; valid: open, paused, closed"):
            Studies(connection).set_intake("any", "shut")


def test_a_request_too_large_for_a_stream_is_refused_at_once():
    with (
        Connection("127.0.0.1:0", "unused", patience=0) as connection,
        pytest.raises(InvalidInput, match="size in bytes"),
    ):
        AuditClient(connection).audit("x" * limits.MESSAGE_BYTES)
