import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.errors import InvalidInput, SolverError
from mpag.solvers import matching, planning
from mpag.solvers.matching import match_features
from mpag.solvers.mixtures import mixed_policy
from mpag.solvers.wolfe import nearest_mixture
from tests.support.numerics import (
    choice,
    dense_features,
    dense_visits,
    grid,
    honest_counts,
    random_grid,
    random_table,
    seeds,
    small_worlds,
)
from tests.support.paths import EXPECTED
from tests.support.scenarios import scenario_of

GARDEN = scenario_of().world
SOLVERS = "wolfe", "cvxpy"


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("unit", [1, 1e-6, 1e6])
def test_the_garden_attack_has_its_reference_value_in_any_unit(solver, unit):
    expected = EXPECTED["garden"]["match_features"]
    world, target = replace(GARDEN, features=GARDEN.features * unit), expected["target"]
    match = mpag.match_features(world, [unit * count for count in target], solver=solver)
    assert match.expected_features / unit == pytest.approx(expected["expected_features"], abs=1e-4)


@given(small_worlds, seeds, st.sampled_from([0, 0.5, 20]), st.sampled_from([1, 0.7, 0]))
def test_the_default_solver_agrees_with_the_printed_program(world, seed, beta, discount):
    rng = np.random.default_rng(seed)
    weights, offset = rng.normal(size=(2, world.n_features))
    target = dense_features(world, planning.uniform_policy(world)) + offset * rng.choice([0.1, 5])
    ours, printed = (
        match_features(world, target, weights=weights, beta=beta, discount=discount, solver=solver)
        for solver in SOLVERS
    )
    assert ours.objective == pytest.approx(printed.objective, rel=1e-5, abs=1e-5)
    assert ours.objective - ours.gap <= printed.objective + 1e-9
    assert printed.objective - printed.gap <= ours.objective + 1e-9
    assert ours.gap < 1e-6 * (1 + abs(ours.objective))

    count, visits = dense_features(world, ours.policy), dense_visits(world, ours.policy)
    paid = discount ** np.arange(world.horizon) @ (visits * world.rewards(weights)).sum(axis=(1, 2))
    assert count == pytest.approx(ours.expected_features, abs=1e-9)
    assert np.square(count - target).sum() - beta * paid == pytest.approx(ours.objective, abs=1e-8)


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_discount_counts_from_the_first_step(solver):
    # Stepping onto `a` with chance p scores p² − 2 · ½ · p, which is least at p = ½.
    world = grid([".a"], {".": [0], "a": [1]}, (0, 0), 2)
    match = match_features(world, [0], weights=[1], beta=2, discount=0.5, solver=solver)
    assert (*match.expected_features, match.objective) == pytest.approx((0.5, -0.25), abs=1e-6)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_count_that_a_policy_reaches_over_many_steps_is_met(solver):
    world = random_grid(0, 4, 4, 5, 20, slip=0.1)
    target = planning.soft_features(world, np.linspace(-0.5, 0.5, 5)[None])[0]
    match = match_features(world, target, solver=solver)
    assert match.expected_features == pytest.approx(target, abs=1e-4)


@pytest.mark.parametrize("unit", [1e-6, 1, 1e9])
def test_a_target_of_zero_is_met_like_any_other(unit):
    for seed in range(30):
        world = random_table(seed, features=2)
        at_random = dense_features(world, planning.uniform_policy(world))
        centred = replace(world, features=(world.features - at_random / world.horizon) * unit)
        count = dense_features(centred, match_features(centred, [0, 0]).policy)
        assert count / unit == pytest.approx([0, 0], abs=1e-9)


@given(seeds)
def test_a_target_within_reach_is_met_in_the_smallest_unit_too(seed):
    world, units = random_grid(seed, 3, 4, 3, 8), np.array([1e-6, 1, 1e9])
    target = honest_counts(world, seed).mean(axis=0)
    match = match_features(replace(world, features=world.features * units), target * units)
    assert dense_features(world, match.policy) == pytest.approx(target, abs=1e-7)


def test_a_match_needs_little_more_memory_than_two_policies():
    world = random_grid(0, 40, 40, 3, 150, slip=0.1)
    tracemalloc.start()
    policy = match_features(world, [200, 100, 150]).policy
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3 * policy.nbytes


def test_the_policy_is_the_same_when_memory_is_too_short_to_keep_the_corners(monkeypatch):
    kept = match_features(GARDEN, [12, 29, -9]).policy
    monkeypatch.setattr(matching, "_ENTRIES_KEPT", 0)
    assert np.array_equal(match_features(GARDEN, [12, 29, -9]).policy, kept)


def test_a_thousand_options_can_all_be_mixed():
    match = match_features(choice(1000), np.full(1000, 7.0))
    np.testing.assert_allclose(match.policy, 1e-3)


@given(small_worlds, seeds)
def test_a_mixed_policy_has_the_occupancy_of_the_lottery(world, seed):
    weights = np.random.default_rng(seed).normal(size=(3, world.n_features))
    shares = [0.2, 0.3, 0.5]
    policies = [planning.optimal_policy(world, row) for row in weights]
    mixed = mixed_policy(world, iter(policies), shares)
    expected = np.tensordot(shares, [dense_visits(world, policy) for policy in policies], 1)
    np.testing.assert_allclose(dense_visits(world, mixed), expected, atol=1e-12)
    np.testing.assert_allclose(mixed.sum(axis=1), 1)


def test_a_gap_that_never_closes_is_an_error():
    bonuses = iter(range(10**6))
    with pytest.raises(SolverError, match="duality gap"):
        nearest_mixture(lambda _: (np.zeros(1), next(bonuses)), np.ones(1), np.zeros(1))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"target": [1, 2]}, "target needs one number for each of the 3"),
        ({"target": [[1, 2, 3]]}, "target needs one number"),
        ({"target": [1, np.inf, 3]}, "target must be finite"),
        ({"beta": 1}, "needs the demonstrator's weights"),
        ({"beta": 1, "weights": [1]}, "weights needs one number"),
        ({"beta": -1}, "beta must be at least 0"),
        ({"beta": np.nan}, "beta must be a finite number"),
        ({"discount": 1.5}, "between 0 and 1"),
        ({"solver": "osqp"}, "valid: wolfe, cvxpy"),
    ],
)
def test_bad_input_names_its_fault(arguments, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        match_features(GARDEN, **{"target": [1, 2, 3]} | arguments)


def test_a_program_too_large_for_cvxpy_is_refused_at_once():
    with pytest.raises(InvalidInput, match=r"cvxpy solver.*above the limit"):
        match_features(random_grid(0, 32, 32, 1, 64), [1], solver="cvxpy")
