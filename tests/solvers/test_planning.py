import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from mpag.solvers import planning
from mpag.solvers.fitting import fit_maxent
from mpag.solvers.moves import AnyMoves, SlipMoves, moves_of
from tests.support.numerics import (
    choice,
    dense_features,
    dense_plan,
    grid,
    random_grid,
    random_table,
    seeds,
    small_worlds,
)
from tests.support.scenarios import scenario_of

GARDEN = scenario_of().world


def some_weights(world, seed, rows=10):
    """Half are small whole numbers, which make ties."""
    weights = np.random.default_rng(seed).normal(size=(rows, world.n_features))
    weights[::2] = weights[::2].round()
    return weights


@given(small_worlds, seeds)
def test_soft_planning_agrees_with_a_dense_implementation(world, seed):
    weights = some_weights(world, seed) * (1, 300)[seed % 2]
    policies = [dense_plan(world, row, soft=True)[1] for row in weights]
    counts = [dense_features(world, policy) for policy in policies]
    np.testing.assert_allclose(planning.soft_policy(world, weights[1]), policies[1], atol=1e-10)
    np.testing.assert_allclose(planning.soft_features(world, weights), counts, atol=1e-9)
    np.testing.assert_allclose(
        planning.expected_features(world, policies[1]), counts[1], atol=1e-12
    )


@given(small_worlds, seeds)
def test_optimal_planning_agrees_with_a_dense_implementation(world, seed):
    weights = some_weights(world, seed)
    values, policies = zip(*(dense_plan(world, row, soft=False) for row in weights), strict=True)
    counts = [dense_features(world, policy) for policy in policies]
    np.testing.assert_allclose(planning.best_returns(world, weights), values, atol=1e-12)
    np.testing.assert_allclose(planning.optimal_features(world, weights), counts, atol=1e-5)


@given(small_worlds, seeds)
def test_a_batch_has_the_counts_of_the_single_policies_even_at_the_edge_of_a_tie(world, seed):
    rng = np.random.default_rng(seed)
    weights = rng.integers(-1, 2, (40, world.n_features)).astype(float)
    weights += rng.normal(size=weights.shape) * 10 ** rng.uniform(-10, -4, (40, 1))
    policies = (planning.optimal_policy(world, row) for row in weights)
    singly = [planning.expected_features(world, policy) for policy in policies]
    np.testing.assert_allclose(planning.optimal_features(world, weights), singly, atol=1e-12)


def test_a_reward_that_is_the_same_everywhere_ties_all_actions_despite_rounding():
    world = grid(["ab", "ba", "bb"], {"a": [0.1, 0.2], "b": [0.3, 0]}, (0, 0), 50, slip=0.3)
    assert (planning.optimal_policy(world, np.ones(2)) == 0.2).all()


@pytest.mark.parametrize("reward", [1, -1, 0, 1e12, -1e12])
def test_policies_stay_finite_at_long_horizons_whatever_the_reward(reward):
    world = grid(["." * 13] * 13, {".": [1]}, (6, 6), 500)
    weights = np.array([float(reward)])
    for plan in planning.soft_policy, planning.optimal_policy:
        np.testing.assert_allclose(plan(world, weights), 0.2)
    assert planning.best_returns(world, weights[None])[0] == 500 * reward


def test_whole_results_come_out_whole():
    world = grid([".a.", "a.a", "..."], {".": [0], "a": [9]}, (1, 1), 13)
    policy = planning.optimal_policy(world, np.ones(1))
    assert planning.expected_features(world, policy).tolist() == [108.0]
    assert planning.best_returns(GARDEN, np.array([[2.0, 3, 3]])).tolist() == [108.0]


def test_thousands_of_rows_keep_their_order():
    world = random_grid(1, 6, 6, 4, 9, slip=0.1)
    weights = some_weights(world, 0, 4000)
    returns = planning.best_returns(world, weights)
    counts = planning.optimal_features(world, weights)
    np.testing.assert_allclose(np.vecdot(counts, weights), returns, atol=1e-4)
    for row in 0, 1777, 3999:
        assert returns[row] == pytest.approx(dense_plan(world, weights[row], soft=False)[0])


@pytest.mark.parametrize("world", [GARDEN, choice(3), random_table(0)])
def test_an_empty_batch_gives_an_empty_result(world):
    nothing = np.empty((0, 3))
    assert planning.best_returns(world, nothing).shape == (0,)
    for work in planning.optimal_features, planning.soft_features, fit_maxent:
        assert work(world, nothing).shape == (0, 3)


@pytest.mark.parametrize("slip", [0, 0.1, 1 / 3, 0.9, 1])
@pytest.mark.parametrize("side", [3, 30])
def test_moves_are_the_transition_matrix_in_whatever_form(slip, side):
    world, rng = random_grid(0, side, side, 1, 2, slip), np.random.default_rng(0)
    for batch in (), (3,):
        values, visits = rng.random((side**2, *batch)), rng.random((5, side**2, *batch))
        ahead, onward = moves_of(world).ahead(values), moves_of(world).onward(visits)
        np.testing.assert_allclose(ahead.reshape(-1, *batch), world.transitions @ values)
        np.testing.assert_allclose(onward, world.transitions.T @ visits.reshape(-1, *batch))


def test_a_world_that_is_only_nearly_a_slippery_grid_is_not_taken_for_one():
    world = random_grid(0, 6, 6, 1, 2, 0.1)
    changed = world.transitions.copy()
    changed.data[changed.indptr[50] + np.arange(2)] += 1e-10, -1e-10
    assert isinstance(moves_of(world), SlipMoves)
    assert isinstance(moves_of(replace(world, transitions=changed)), AnyMoves)


@pytest.mark.parametrize("slip", [0, 0.1])
def test_what_is_kept_for_a_world_does_not_keep_the_world(slip):
    world = random_grid(0, 3, 3, 2, 4, slip)
    planning.optimal_features(world, fit_maxent(world, [[1, 2]]))
    alive = weakref.ref(world)
    del world
    gc.collect()
    assert alive() is None
