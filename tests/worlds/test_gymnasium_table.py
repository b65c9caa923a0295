import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from mpag.errors import InvalidInput
from mpag.game.scenario_file import parse_world
from mpag.solvers.planning import best_returns
from mpag.worlds.build import build_world


class Revisited(gymnasium.Env):
    """State 1 is entered both in play and at the end."""

    observation_space = action_space = gymnasium.spaces.Discrete(2)

    def __init__(self):
        self.P = {
            0: {0: [(1.0, 1, 0, False)], 1: [(1.0, 1, 5, True)]},
            1: {0: [(1.0, 1, 1, False)], 1: [(1.0, 0, 0, False)]},
        }


gymnasium.register("Revisited-v0", Revisited)


def table(name, horizon=20, **more):
    return parse_world({"kind": "gymnasium", "id": name, "horizon": horizon, **more}, Path())


def best(spec, weights=(1.0,)):
    return best_returns(build_world(spec), np.array([weights]))[0]


def value_iteration(name, horizon):
    environment = gymnasium.make(name).unwrapped
    values = [0] * len(environment.P)
    for _ in range(horizon):
        values = [
            max(
                sum(p * (reward + (0 if ends else values[to])) for p, to, reward, ends in outcomes)
                for outcomes in environment.P[state].values()
            )
            for state in range(len(values))
        ]
    return environment.initial_state_distrib @ values


@pytest.mark.parametrize(
    "name", ["FrozenLake-v1", "FrozenLake8x8-v1", "CliffWalkingSlippery-v1", "Taxi-v4"]
)
def test_the_best_return_is_that_of_value_iteration_on_the_environment(name):
    assert best(table(name)) == pytest.approx(value_iteration(name, 20))


def test_a_successor_listed_twice_gets_both_shares():
    states, chances = build_world(table("FrozenLake-v1")).successors(0, 0)
    assert states.tolist() == [0, 4]
    assert chances == pytest.approx([2 / 3, 1 / 3])


def test_nothing_counts_after_the_episode_has_ended():
    assert best(table("CliffWalking-v1", horizon=50)) == -13


def test_a_state_that_is_also_passed_through_ends_only_the_episodes_that_end():
    assert best(table("Revisited-v0", horizon=4, start=[0])) == 6  # 0, 1, 0, then 5
    assert best(table("Revisited-v0", horizon=2, start=[0])) == 5


def test_steps_and_endings_can_be_features():
    lake = table("FrozenLake-v1", kwargs={"is_slippery": False}, features=["reward", "step", "end"])
    assert best(lake, (10, -1, 0)) == 4
    assert best(lake, (0, -1, 10)) == 8


def test_grids_keep_their_map():
    assert table("FrozenLake-v1").map == "SFFF\nFHFH\nFFFH\nHFFG"
    assert table("CliffWalking-v1").map.endswith("\n.CCCCCCCCCC.")
    assert table("Taxi-v4").map == ""


@pytest.mark.parametrize(
    ("name", "more", "cause"),
    [
        ("Nowhere-v0", {}, "cannot make it"),
        ("CartPole-v1", {}, "no transition table"),
        ("FrozenLake-v1", {"kwargs": {"slip": 1}}, "unexpected keyword argument 'slip'"),
        ("Taxi-v4", {"kwargs": {"fickle_passenger": True}}, "not in the transition table"),
        ("Revisited-v0", {}, "give `start`"),
    ],
)
def test_an_environment_that_is_no_table_is_refused(name, more, cause):
    with pytest.raises(InvalidInput, match=f"^world: {name}: .*{cause}"):
        table(name, **more)


def test_a_server_imports_nothing_for_an_id(tmp_path, monkeypatch):
    (tmp_path / "own_environment.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InvalidInput, match="cannot name a Gymnasium environment"):
        parse_world({"kind": "gymnasium", "id": "own_environment:Env-v0", "horizon": 2}, None)
    assert "own_environment" not in sys.modules


def test_taxi_plays_end_to_end(tmp_path):
    (tmp_path / "taxi.toml").write_text(
        '[world]\nkind = "gymnasium"\nid = "Taxi-v4"\nhorizon = 20\n'
        '[[principals]]\nname = "rider"\nweights = [1]\n'
    )
    command = [Path(sys.executable).with_name("mpag"), "run", tmp_path / "taxi.toml", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["welfare"]["utilitarian"] == pytest.approx(value_iteration("Taxi-v4", 20))
    assert report["robot"]["trajectory"]["actions"][-1] == "5"  # the drop-off
