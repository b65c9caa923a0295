"""Scenarios from dicts and arrays, and changes to loaded ones."""

import tomllib
from pathlib import Path

import numpy as np
import pytest
import tomli_w
from scipy.sparse import csr_array

import mpag
from mpag.files import examples

GARDEN = tomllib.loads(examples()["garden"].read_text())
RANDOM = np.random.default_rng(0)
CHAIN = {
    "transitions": RANDOM.dirichlet(np.ones(4), size=(4, 2)),
    "features": RANDOM.normal(size=(4, 3)),
    "start": 1,
    "horizon": np.int64(3),
}


@pytest.mark.parametrize("name", ["garden", "vote", "slippery", "workshop", "live"])
def test_a_dict_and_an_empty_change_give_what_the_file_gives(name):
    loaded, keys = mpag.load(name), tomllib.loads(examples()[name].read_text())
    assert mpag.load({"name": name} | keys).spec == loaded.replace().spec == loaded.spec


def test_numpy_values_tuples_paths_and_a_loaded_world_are_welcome(tmp_path, monkeypatch):
    garden = mpag.load("garden")
    seats = tuple({"name": np.str_(who.name), "weights": who.weights} for who in garden.principals)
    made = mpag.load({"world": garden.world, "principals": seats, "rounds": np.int64(2)})
    assert (made.spec.world, made.spec.rounds) == (garden.spec.world, 2)
    assert made.spec.principals[1].weights == garden.spec.principals[1].weights

    monkeypatch.chdir(tmp_path)
    Path("people.csv").write_text(f"name,{','.join(garden.world.feature_names)}\nada,1,2,3\n")
    changed = garden.replace(principals_file=Path("people.csv"))
    assert [who.name for who in changed.principals] == ["ada"]


@pytest.mark.parametrize(
    "change",
    [
        {"beta": -1},
        {"bta": 1},
        {"rounds": True},
        {"mechanism": "medain"},
        {"mechanism": 3},
        {"mechanism": "borda"},
        {"mechanism": {"name": "maxent", "l2": 0}},
        {"principals": []},
        {"principals": [{"name": "a", "weights": [1]}]},
        {"world": {"kind": "choice", "options": ["a", "b"]}},
    ],
)
def test_a_bad_change_gets_the_error_of_a_file(change, tmp_path):
    (file := tmp_path / "bad.toml").write_text(tomli_w.dumps(GARDEN | change))
    with pytest.raises(mpag.InvalidInput) as from_file:
        mpag.load(file)
    with pytest.raises(mpag.InvalidInput) as from_change:
        mpag.load("garden").replace(**change)
    assert str(from_file.value) == f"{file}: {from_change.value}"


def test_dense_and_sparse_arrays_give_the_world_that_they_describe():
    moves, features = CHAIN["transitions"], CHAIN["features"]
    uniform = moves.mean(axis=1)
    expected = sum(np.linalg.matrix_power(uniform, step)[1] for step in range(3)) @ features
    for transitions in moves, [csr_array(moves[:, action]) for action in range(2)]:
        world = mpag.world_from_arrays(**CHAIN | {"transitions": transitions})
        policy = np.full(world.policy_shape, 0.5)
        assert mpag.expected_features(world, policy) == pytest.approx(expected)


def test_a_world_from_arrays_is_played_and_reported():
    world = mpag.world_from_arrays(**CHAIN, terminal=[3], action_names=np.array(["go", "wait"]))
    reported = mpag.play(mpag.load("garden-honest").replace(world=world)).scenario.world
    assert (reported.actions, reported.terminal) == (("go", "wait"), (3,))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"transitions": CHAIN["transitions"] / 2}, "state 0, action 0: .* sum to 0.5"),
        ({"transitions": np.ones((2, 4, 4))}, r"shape \(2, 4, 4\), not \(4, actions, 4\)"),
        ({"transitions": csr_array(np.eye(4))}, "one for each action"),
        ({"transitions": [csr_array(np.eye(3))]}, r"transitions\[0\] has the shape"),
        ({"transitions": [csr_array(np.eye(4)), csr_array((4, 4))]}, "no next state"),
        ({"features": [[1], [1, 2]]}, "features: its rows differ"),
        ({"features": np.full((4, 1), np.nan)}, r"features\[0, 0\] is nan"),
        ({"start": 4}, "start: state 4 is not between 0 and 3"),
        ({"start": "a"}, "only plain numbers"),
        ({"horizon": 0}, "horizon"),
        ({"feature_names": ["a"]}, "1 feature names for 3 features"),
    ],
)
def test_bad_arrays_are_named(change, complaint):
    with pytest.raises(mpag.InvalidInput, match=complaint):
        mpag.world_from_arrays(**CHAIN | change)
