import pytest

from mpag import files
from mpag.errors import InvalidInput, NotFound
from mpag.game.scenario_file import read_scenario
from mpag.scenarios.spec import ScenarioSpec
from mpag.wire.convert import to_record
from mpag_protos.v1 import host_pb2 as pb
from mpag_protos.v1.host_pb2_grpc import HostServiceStub


@pytest.fixture
def ask(server):
    stub = HostServiceStub(server.connection.channel)
    return lambda method, **fields: server.connection.call(
        getattr(stub, method), getattr(pb, f"{method}Request")(**fields)
    )


def test_each_listed_scenario_reads_as_it_does_on_the_command_line(ask):
    listed = ask("ListExamples")
    names = [example.name for example in listed.scenarios]
    assert {"garden", "live", "frozen-lake"} <= set(names)
    assert "league" in [example.name for example in listed.tournaments]
    for name in names:
        scenario = ask("ReadScenario", example=name).scenario
        assert to_record(ScenarioSpec, scenario) == read_scenario(name)


def test_an_example_is_never_a_path(ask):
    with pytest.raises(InvalidInput, match="unknown example"):
        ask("ReadScenario", example=str(files.examples()["garden"]))


def test_an_unknown_session_has_no_page(ask):
    with pytest.raises(NotFound):
        ask("RenderSession", session_id="nothing")
