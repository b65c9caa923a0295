from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from mpag.solvers.scales import ranges_by_start
from mpag.solvers.soft_passes import ByAction, ByState, soft_passes
from mpag.solvers.stages import staged
from tests.support.numerics import (
    dense_features,
    dense_plan,
    grid,
    random_grid,
    random_table,
    ranges_from_each_state,
    seeds,
    small_worlds,
)


def with_walls_and_holes(slip):
    rows = ["".join(row) for row in np.random.default_rng(0).choice(list("...aab#x"), (14, 15))]
    terrain = {".": [0, 1], "a": [2, 0], "b": [1, -1], "x": [-3, 0]}
    return grid(["...." + row for row in rows], terrain, (7, 0), 22, slip=slip, terminal=["x"])


def by_state(world):
    return replace(world, features=world.features[:1])


CUT = {
    "slippery": random_grid(1, 15, 16, 3, 24, slip=0.1),
    "partly out of reach": random_grid(2, 19, 19, 2, 9, start=(9, 9)),
    "walls and holes": with_walls_and_holes(0.2),
    "walls and holes, no slip": with_walls_and_holes(0),
    "one-way moves": by_state(random_table(3, 300, 2, 3, 10, successors=1, starts=3)),
    "mostly slips": random_grid(4, 14, 14, 2, 18, slip=0.9),
    "table": random_table(5, states=400, horizon=5, starts=3),
}


def from_the_start(world, weights):
    cut = staged(world)
    return soft_passes(cut, weights, world.start[None, cut.states, None])


def assert_as_defined(world, weights):
    """Alone and in a batch, against dense passes and differences of their gradients."""

    def dense(row):
        value, policy = dense_plan(world, row, soft=True)
        return value, dense_features(world, policy)

    nudge = np.linspace(-1, 2, world.n_features) * 1e-6
    (value, count), *sides = (dense(weights[0] + side * nudge) for side in (0, 1, -1))
    for rows in weights, weights[:1]:
        passes = from_the_start(world, rows)
        assert passes.value[0] == pytest.approx(value, rel=1e-12, abs=1e-11)
        assert passes.total(staged(world).features)[0] == pytest.approx(count, abs=1e-9)
        turn = (sides[0][1] - sides[1][1]) / 2
        assert passes.hessians()[0] @ nudge == pytest.approx(turn, rel=1e-4, abs=1e-10)


@given(small_worlds, seeds)
def test_passes_follow_the_definitions_in_small_worlds(world, seed):
    assert_as_defined(world, np.random.default_rng(seed).normal(size=(2, world.n_features)))


@pytest.mark.parametrize("scale", [0.5, 25, 2000])
@pytest.mark.parametrize("name", CUT)
def test_passes_follow_the_definitions_in_stages(name, scale):
    world = CUT[name]
    assert len(staged(world).states) < world.n_states or len(staged(world).stages) > 1
    weights = np.random.default_rng(0).normal(size=(2, world.n_features))
    assert_as_defined(world, weights * [[scale], [0.1]])


@pytest.mark.parametrize("name", CUT)
def test_ranges_by_stages_are_those_of_the_whole_world(name):
    world = CUT[name]
    assert ranges_by_start(world) == pytest.approx(ranges_from_each_state(world)[world.starts])


@pytest.mark.parametrize("scale", [1, 15])
def test_passes_by_state_and_by_action_agree_on_residuals_of_either_sign(scale):
    cut, random = staged(random_grid(0, 6, 7, 3, 14, slip=0.3)), np.random.default_rng(0)
    rewards = cut.rewards(scale * np.array([[1, 2, -0.5], [0.1, 0, 0]]))
    residuals = random.normal(size=(14, 42, 2))
    ours, theirs = (kind(cut, rewards, residuals) for kind in (ByState, ByAction))
    np.testing.assert_allclose(ours.value, theirs.value, rtol=1e-11)
    np.testing.assert_allclose(ours.total(cut.features), theirs.total(cut.features), atol=1e-9)
    np.testing.assert_allclose(ours.hessians(), theirs.hessians(), atol=1e-8)


def test_values_too_far_apart_for_their_odds_are_passed_by_action():
    world = CUT["slippery"]
    assert type(from_the_start(world, np.array([[20.0, 0, 0]]))) is ByState
    assert type(from_the_start(world, np.array([[2000.0, 0, 0]]))) is ByAction
