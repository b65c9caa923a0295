import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq
from scipy.sparse import csr_array

import mpag
from mpag.errors import InvalidInput, SolverError
from mpag.solvers import planning, soft_values
from mpag.solvers.counts import reachable_counts
from mpag.solvers.fitting import fit_maxent
from mpag.worlds.trajectory import Trajectory
from tests.support.numerics import (
    choice,
    default_l2,
    dense_features,
    dense_plan,
    grid,
    honest_counts,
    random_grid,
    random_table,
    seeds,
    small_worlds,
    table,
)
from tests.support.paths import EXPECTED, public_data
from tests.support.scenarios import scenario_of

GARDEN = scenario_of().world


def off_by(world, target, weights, l2=None):
    """How far the weights are from Eq. 4 with its penalty, by the dense implementation."""
    expected = dense_features(world, dense_plan(world, weights, soft=True)[1])
    l2 = default_l2(world) if l2 is None else l2
    return np.abs(np.where(l2, expected - target + l2 * weights, weights)).max()


@pytest.mark.parametrize("name", ["garden-honest", "slippery"])
def test_the_reference_scenarios_recover_their_weights(name):
    report, expected = mpag.play(scenario_of(name)), EXPECTED[name]["run"]
    assert report.recovered_weights == pytest.approx(expected["recovered_weights"], abs=1e-6)
    counts = expected["robot"]["expected_features"]
    assert report.robot.expected_features == pytest.approx(counts, abs=1e-6)


def test_the_paths_of_real_people_recover_their_weights():
    report = mpag.play(mpag.load(public_data("colored-tiles.toml")))
    expected = EXPECTED["colored-tiles"]["run"]["recovered_weights"]
    assert report.recovered_weights == pytest.approx(expected, abs=1e-6)


@given(small_worlds, seeds)
def test_single_and_batched_fits_solve_eq_4(world, seed):
    targets = honest_counts(world, seed, 4)
    batch = fit_maxent(world, targets)
    for target, weights in zip(targets, batch, strict=True):
        assert off_by(world, target, weights) < 1e-8
    assert fit_maxent(world, targets[0].tolist()) == pytest.approx(batch[0], rel=1e-8, abs=1e-9)


@given(small_worlds | st.just(random_table(0, features=40)), seeds)
def test_the_curvature_is_the_derivative_of_the_expected_count(world, seed):
    weights = np.random.default_rng(seed).normal(size=(2, world.n_features))
    nudge = np.linspace(-1, 2, world.n_features) * 1e-5
    soft_value, _ = soft_values.start_value(world, 2)
    for rows in weights, weights[:1]:
        turn = (soft_value.at(rows + nudge)[1] - soft_value.at(rows - nudge)[1]) / 2
        undone = soft_value.solve(
            soft_value.at(rows)[2](np.full(world.n_features, 0.5)), turn + 0.5 * nudge
        )
        np.testing.assert_allclose(undone, np.broadcast_to(nudge, rows.shape), atol=1e-10)


@pytest.mark.parametrize(
    "world",
    [
        random_grid(1, 20, 22, 4, 30, slip=0.1),
        random_grid(2, 25, 25, 3, 15, start=(12, 12)),
        random_table(3, states=600, horizon=9),
        random_grid(4, 6, 6, 60, 10, slip=0.1, kinds=30),
        random_table(5, states=300, features=401, horizon=4),
    ],
    ids=["slippery", "partly out of reach", "table", "many features", "too many for a Hessian"],
)
def test_large_worlds_solve_eq_4(world):
    targets = honest_counts(world, 0, 2)
    assert off_by(world, targets[0], fit_maxent(world, targets[0])) < 1e-7
    assert off_by(world, targets[1], fit_maxent(world, targets)[1]) < 1e-7


@pytest.mark.parametrize("seed", range(3))
def test_a_fit_without_hessians_is_as_accurate_as_ties_need(seed, monkeypatch):
    names = tuple(map(str, range(100)))
    world = random_grid(seed, 10, 10, 1, 20, slip=0.1)
    world = replace(world, features=np.eye(100)[None], feature_names=names)
    targets = honest_counts(world, seed, 2)
    without = fit_maxent(world, targets)
    monkeypatch.setattr(soft_values, "_HESSIAN_INDICATORS", 100)
    with_hessians = fit_maxent(world, targets)
    assert off_by(world, targets[0], without[0]) < 1e-7
    assert np.abs(without - with_hessians).max() < 1e-8 * np.abs(without).max()


@pytest.mark.parametrize("world", [GARDEN, scenario_of("slippery").world])
def test_a_warm_started_batch_with_repeats_agrees_with_single_fits(world):
    counts = reachable_counts(GARDEN, 150).counts
    targets = counts[np.random.default_rng(0).integers(150, size=(900, 2))].mean(axis=1) * 0.7
    targets[1::9] = targets[0]
    batch = fit_maxent(world, targets)
    for row in range(0, 900, 41):
        np.testing.assert_allclose(batch[row], fit_maxent(world, targets[row]), rtol=0, atol=1e-8)


def test_a_unanimous_vote_among_a_thousand_options_has_its_closed_form():
    # The weights sum to 0, so each loser has −w / 999.
    winner = brentq(lambda w: 1 / (1 + 999 * np.exp(-w - w / 999)) - 1 + 0.001 * w, 0, 40)
    weights = fit_maxent(choice(1000), np.eye(1000)[:50])
    expected = np.where(np.eye(1000)[:50], winner, -winner / 999)
    np.testing.assert_allclose(weights, expected, rtol=0, atol=1e-9)


@given(small_worlds, seeds)
def test_units_and_the_order_of_features_change_no_behaviour(world, seed):
    rng = np.random.default_rng(seed)
    order, unit = rng.permutation(world.n_features), 10 ** rng.uniform(-9, 9, world.n_features)
    target = honest_counts(world, seed).mean(axis=0)
    other = replace(world, features=world.features[..., order] * unit)
    weights, theirs = fit_maxent(world, target), fit_maxent(other, target[order] * unit)
    np.testing.assert_allclose(theirs * unit, weights[order], rtol=1e-8, atol=1e-9)
    policy = planning.optimal_policy(world, weights)
    assert np.array_equal(planning.optimal_policy(other, theirs), policy)


@pytest.mark.parametrize("slip", [0, 0.2])
def test_mirroring_the_map_mirrors_the_robot(slip):
    rows = ["ab..c", ".#b..", "c...a"]
    terrain = {".": [0, 0], "a": [2, 0], "b": [1, 1], "c": [0, 2]}
    world = grid(rows, terrain, (2, 1), 9, slip=slip)
    mirrored = grid([row[::-1] for row in rows], terrain, (2, 3), 9, slip=slip)
    policy, theirs = (
        planning.optimal_policy(each, fit_maxent(each, [6, 7])).reshape(9, 5, 3, 5)
        for each in (world, mirrored)
    )
    assert np.array_equal(theirs[:, [0, 1, 2, 4, 3], :, ::-1], policy)


@pytest.mark.parametrize(("slip", "horizon"), [(0, 6), (0, 90), (0.1, 6), (0.1, 90)])
def test_symmetric_demonstrations_leave_the_robot_exactly_torn(slip, horizon):
    world = grid(["a...b"], {".": [0, 0], "a": [1, 0], "b": [0, 1]}, (0, 2), horizon, slip=slip)
    weights = fit_maxent(world, [(horizon - 2) / 2] * 2)
    assert planning.optimal_policy(world, weights)[0, :, 2].tolist() == [0, 0, 0, 0.5, 0.5]


@given(small_worlds)
def test_the_count_of_random_play_gives_zero_weights_and_not_noise(world):
    count = dense_features(world, planning.uniform_policy(world))
    assert not fit_maxent(world, count).any()
    assert not fit_maxent(world, [count, count + 1])[0].any()


def test_a_feature_that_no_policy_can_change_gets_no_weight():
    world = grid(["." * 13] * 13, {".": [1]}, (0, 0), 1000)
    assert fit_maxent(world, [1000]).tolist() == [0]


def test_a_long_horizon_does_not_overflow():
    world = grid(["." * 13] * 12 + ["." * 12 + "a"], {".": [1, 0], "a": [1, 1]}, (0, 0), 400)
    assert off_by(world, [400, 376], fit_maxent(world, [400, 376])) < 1e-7


def test_negative_features_give_the_opposite_weights_and_zero_features_none():
    negative = replace(GARDEN, features=-GARDEN.features)
    assert fit_maxent(negative, [-3, -14, -18]) == pytest.approx(-fit_maxent(GARDEN, [3, 14, 18]))
    blank = replace(GARDEN, features=0 * GARDEN.features)
    assert fit_maxent(blank, [0, 0, 0]).tolist() == [0, 0, 0]
    assert fit_maxent(blank, [1, 0, 0]).tolist() == [0, 0, 0]
    assert fit_maxent(blank, [1, 0, 0], l2=0.025) == pytest.approx([40, 0, 0])


def test_short_demonstrations_into_several_terminal_cells_do_not_make_weights_drift():
    terrain = {".": [1, 0, 0], "x": [0, 1, 0], "y": [0, 0, 1]}
    short, long = (grid(["x..y"], terrain, (0, 1), T, terminal=["x", "y"]) for T in (60, 400))
    shown = Trajectory((1, 0), (3,)), Trajectory((1, 2, 3), (4, 4))
    target = np.mean([short.feature_count(path) for path in shown], axis=0)
    weights = fit_maxent(short, target)
    assert off_by(short, target, weights) < 1e-9
    assert fit_maxent(long, target, 0.025) == pytest.approx(
        fit_maxent(short, target, 0.025), abs=1e-8
    )


def test_a_chain_of_50_000_states_stays_sparse():
    states, horizon = 50_000, 20
    onward = np.concatenate([np.arange(states), (np.arange(states) + 1) % states])
    transitions = csr_array((np.ones(2 * states), onward, np.arange(2 * states + 1)))
    moving = np.zeros((2, states, 1))
    moving[1] = 1
    chain = table(transitions, moving, np.full(states, 1 / states), horizon)
    tracemalloc.start()
    weights = fit_maxent(chain, [15], l2=0.1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100e6
    assert weights == pytest.approx([brentq(lambda w: 20 / (1 + np.exp(-w)) - 15 + w / 10, 0, 9)])


@pytest.mark.parametrize("l2", [1e-6, 1e-3, 1e9])
@pytest.mark.parametrize("seed", range(4))
def test_a_lucky_demonstration_is_fitted_under_a_tiny_or_a_huge_penalty(l2, seed):
    world = random_grid(seed, 3, 4, 3, 6, slip=0.2)
    target = honest_counts(world, seed, 1)[0]
    assert off_by(world, target, fit_maxent(world, target, l2), l2) < 1e-4


@pytest.mark.parametrize("l2", [1e-8, 1e-10])
@pytest.mark.parametrize("seed", range(6))
def test_a_count_out_of_reach_under_a_tiny_penalty_points_from_the_nearest_count(l2, seed):
    world = random_table(seed, horizon=8)
    target = np.random.default_rng(seed).normal(size=3) * 30
    nearest = mpag.match_features(world, target).expected_features
    assert fit_maxent(world, target, l2) * l2 == pytest.approx(target - nearest, abs=1e-4)


def test_luck_in_a_tiny_feature_is_fitted_beside_a_huge_constant_one():
    for seed in range(20):
        world = random_table(seed, actions=1, features=2)
        world = replace(world, features=world.features * [0, 1e-2] + [2e8, 0])
        target = honest_counts(world, seed, 1)[0]
        # With one action, no weights change the expected count.
        residuals = target - dense_features(world, planning.uniform_policy(world))
        assert fit_maxent(world, target, 1e15)[1] * 1e15 == pytest.approx(residuals[1])
        assert not fit_maxent(world, target).any()


@pytest.mark.parametrize("l2", [1e-3, 1])
def test_a_feature_that_varies_whatever_the_policy_does_not_end_the_fit_early(l2):
    """It looks stiff to the first guess at the curvature, though only the penalty holds it."""
    world, steps = random_table(0, states=4, actions=2, features=1, horizon=30), np.arange(30)
    clock = np.eye(30)[(steps + 1) % 30]
    by_action = world.transitions.toarray().reshape(2, 4, 4)
    features = np.dstack([np.tile(world.features[..., 0], 30), [100.0 * steps.repeat(4)] * 2])
    start = np.kron(steps == 0, world.start)
    timed = table(np.vstack([np.kron(clock, own) for own in by_action]), features, start, 30)
    target = honest_counts(timed, 0).mean(axis=0) + np.array([0, 1e-3])
    assert fit_maxent(timed, target, l2)[1] == pytest.approx(1e-3 / l2, rel=1e-4)


def test_a_fit_beyond_floating_point_is_an_error():
    with pytest.raises(SolverError, match=r"did not converge.*larger l2"):
        fit_maxent(GARDEN, [12, 29, -9], l2=1e-30)


@pytest.mark.parametrize(
    ("count", "l2", "complaint"),
    [
        ([1, 2], None, r"each of the 3 features.*\(2,\)"),
        (1, None, "each of the 3 features"),
        ([[[1, 2, 3]]], None, "each of the 3 features"),
        ([[1, 2, 3], [1]], None, "each of the 3 features"),
        (["a", 2, 3], None, "each of the 3 features"),
        ([1, np.nan, 3], None, "finite.*nan"),
        ([1, 1e300, 3], None, "above the limit"),
        ([1, 2, 3], 0, "l2 must be above 0"),
        ([1, 2, 3], np.inf, "l2 must be a finite number"),
        ([1, 2, 3], "0.1", "l2 must be a finite number"),
    ],
)
def test_bad_input_names_its_fault(count, l2, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        mpag.fit_maxent(GARDEN, count, l2=l2)
