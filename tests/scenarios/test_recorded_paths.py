import tomllib

import pytest

import mpag
from mpag.errors import InvalidInput
from mpag.game.scenario_file import parse_scenario, scenario_toml
from tests.support.paths import ROOT

WALKS = ROOT / "tests/cases/walks.toml"
ROW = tomllib.loads(WALKS.read_text())["world"]
COLUMN = ROW | {"map": ".\n.\ng"}


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (file := tmp_path / "people.csv").write_text(text)
        return mpag.load({"world": ROW, "other_worlds": {"shaft": COLUMN}, "principals_file": file})

    return loaded


def moves(report):
    return {
        who.name: [" ".join(path.actions) for path in who.demonstrations]
        for who in report.principals
    }


def test_cells_alone_give_paths_that_start_late_or_stop_early():
    assert moves(mpag.play(mpag.load(WALKS))) == {
        "ada": ["right right right", "right right"],
        "bo": ["right left"],
    }


def test_each_path_is_read_in_its_own_world_and_can_be_written_back(load):
    scenario = load(
        "Name;World;step;goal;states;actions\n"
        "ada;Shaft;;;1,0 2,0;\nbo;shaft;NA;NA;;down\nada;;-1;2;;right\nada;world;-1;2;0,2 0,3;\n"
    )
    report = mpag.play(scenario)
    assert moves(report) == {"ada": ["down", "right", "right"], "bo": ["down"]}
    assert [path.question.world for path in report.principals[0].demonstrations] == [1, 0, 0]
    assert [who.weights for who in scenario.spec.principals] == [(-1, 2), ()]
    assert parse_scenario(tomllib.loads(scenario_toml(scenario.spec)), None) == scenario.spec


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "world,actions\nmine,up",
            "row 2, column world: unknown world 'mine'; valid: world, shaft",
        ),
        ("world;states\nshaft;0,0 0,1", r"row 2, column states: \[0, 1\] is off the 3×1 map"),
        ("name,step,goal,actions\nal,1,2,up\nal,1,3,up", "row 3: 'al'.* cannot change weights"),
        ("name,step,goal,actions\nal,1,2,up\nal,1,2,", "row 3: duplicate name 'al', as in row 2"),
        ("name,actions\nal,up\nal,up\n,up", "row 4: it has no name"),
        ("name,actions\nal,up\nal,up\nAl,up", "'al' and 'Al' differ only in case"),
        ("name,actions\n,up\np1,up", "row 3: duplicate name 'p1'"),
        ("name;states\nal;0,0 0,1\nal;0,0 0,2", "principal al: path 2: no move leads"),
    ],
)
def test_a_fault_among_paths_is_named(load, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        load(text)
