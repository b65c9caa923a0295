"""Huge rewards beside small ones, against exact arithmetic."""

from fractions import Fraction
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.deviations.incentives import Auditor
from mpag.game.welfare import ReturnNormaliser
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from mpag.solvers.planning import optimal_features
from mpag.worlds.trajectory import Trajectory
from tests.support.lies import every_submission, honest_submissions, rules_of
from tests.support.numerics import choice, grid, seeds
from tests.support.paths import ROOT

exactly = np.vectorize(lambda value: Fraction(value).limit_denominator(10**6), otypes=[object])
huge = st.sampled_from([1e7, -1e7, 1e12, -1e12])
KINDS = ["avoidable", "unavoidable", "constant", "within a feature"]


def lava_world(seed, kind, size, slip=0.0):
    """A world and true weights. The last feature is, or holds, the huge term."""
    rng = np.random.default_rng(seed)
    terrain = {symbol: [*rng.integers(0, 3, 2).tolist(), 0] for symbol in "abcdl"}
    cells = rng.choice(list("abcd"), (2, 3))
    cells[(0, 0) if kind == "unavoidable" else (rng.integers(2), 1 + rng.integers(2))] = "l"
    weights = [*(rng.integers(-8, 9, 2) / 4), size]
    if kind == "within a feature":
        terrain["l"][1], weights[1] = size, 1
    else:
        for symbol in terrain if kind == "constant" else "l":
            terrain[symbol][2] = 1
    return grid(list(map("".join, cells)), terrain, (0, 0), 4, slip=slip), np.array(weights)


@given(seeds, st.sampled_from(KINDS), huge, st.sampled_from([0, 0.25]))
def test_honest_play_takes_exactly_the_best_actions(seed, kind, size, slip):
    world, weights = lava_world(seed, kind, size, slip)
    chances = exactly(world.transitions.toarray()).reshape(5, 6, 6)
    rewards, values, best = exactly(world.features) @ exactly(weights), exactly(np.zeros(6)), []
    for _ in range(world.horizon):
        actions = rewards + chances @ values
        values = actions.max(axis=0)
        best.insert(0, actions == values)
    for exact in True, False:
        policy = mpag.optimal_policy(world, weights, exact=exact)
        assert np.array_equal(policy > 0, best)
    batch = optimal_features(
        world, np.tile(weights, (9, 1)) * np.arange(1, 10)[:, None], exact=True
    )
    np.testing.assert_allclose(batch, [mpag.expected_features(world, policy)] * 9, rtol=1e-12)


def exact_audit(rules, submissions, weights, beta):
    """The last seat's gain and critical β, in fractions."""
    world, weights = rules.world, exactly(weights)
    candidates = every_submission(rules, Trajectory((0,)))
    profiles = Profiles.of(world, [[*submissions[:-1], shown] for shown in candidates])
    robots, places = np.unique(
        rules.mechanism.decide_batch(world, profiles).expected_features, axis=0, return_inverse=True
    )
    robot = (exactly(robots) @ weights)[places]
    counts = np.array([[world.feature_count(path) for path in shown] for shown in candidates])
    shares = exactly([rules.turns.pay(shown) for shown in candidates])
    own = ((exactly(counts) @ weights) * shares).sum(axis=1)
    honest = own == own.max()
    cost, benefit = own.max() - own, robot - robot[honest].max()
    critical = max([0, *(benefit[~honest] / cost[~honest])])
    return float((benefit - beta * cost).max()), float(critical)


def assert_audit_is_exact(rules, weights, beta, budget=None):
    submissions = honest_submissions(rules, weights)
    found = Auditor(rules, submissions, beta, Seed(0), budget).incentives([None, weights[1]])[1]
    gain, critical = exact_audit(rules, submissions, weights[1], beta)
    assert found.exact and found.critical_beta < inf
    assert found.gain == pytest.approx(gain, rel=1e-14, abs=1e-9)
    assert found.critical_beta == pytest.approx(critical, rel=1e-12, abs=1e-20)


@pytest.mark.parametrize("name", ["maxent", "median", "random-dictator"])
@given(seeds, st.sampled_from(KINDS[:3]), huge, st.sampled_from([0, 1, 10**12]))
def test_an_exact_audit_agrees_with_brute_force(name, seed, kind, size, beta):
    world, weights = lava_world(seed, kind, size)
    other = np.random.default_rng(seed).normal(size=3)
    assert_audit_is_exact(rules_of(world, name), [other, weights], beta)


@given(seeds, huge)
def test_an_audit_finds_a_small_gain_beside_a_huge_cell_of_the_same_feature(seed, size):
    world, weights = lava_world(seed, "within a feature", -abs(size))
    other = np.random.default_rng(seed).uniform(0.1, 1, 3) * [-np.sign(weights[0]), 1, 0]
    assert_audit_is_exact(rules_of(world, "median"), [other, weights], 1)


@given(seeds, st.sampled_from([1e7, 1e12]), st.sampled_from([0, 1]))
def test_an_audit_of_rankings_agrees_with_brute_force(seed, size, beta):
    rng = np.random.default_rng(seed)
    weights = [rng.permutation(4) + 1.0, rng.permutation([1, 2, 4, size])]
    assert_audit_is_exact(rules_of(choice(4), "borda", discount=0.5), weights, beta)


def test_forbidden_lava_leaves_the_honest_bot_on_the_shortest_way():
    forbidden = mpag.load(ROOT / "tests/cases/forbidden.toml")
    for seed in range(5):
        assert mpag.play(forbidden, seed).principals[0].demonstration_return == 6
    (ada,) = mpag.audit(forbidden).principals
    assert (ada.honest.demonstration_return, ada.gain, ada.exact) == (6, 0, True)


def test_a_huge_reward_that_every_policy_earns_hides_no_regret():
    world = grid(["ab"], {"a": [0, 1], "b": [0.001, 1]}, (0, 0), 30)
    stakes = ReturnNormaliser.of(world, [np.array([1, 1e12])])
    assert stakes.regret(np.array([0.029 / 4, 30])) == pytest.approx(0.75)


@pytest.mark.parametrize("unit", [1e-12, 1, 1e12])
def test_true_rewards_tie_only_within_rounding(unit):
    for rewards, shares in ([0.1 + 0.2, 0.3, 0], [0.5, 0.5, 0]), ([1 + 1e-11, 1, 0], [1, 0, 0]):
        policy = mpag.optimal_policy(choice(3), unit * np.array(rewards), exact=True)
        assert policy.ravel().tolist() == shares


@pytest.mark.parametrize("unit", [1e-12, 1])
@pytest.mark.parametrize(("lead", "shares"), [(1e-8, [0.5, 0.5, 0]), (1e-6, [1, 0, 0])])
def test_fitted_rewards_tie_within_the_error_of_a_fit(unit, lead, shares):
    policy = mpag.optimal_policy(choice(3), unit * np.array([1 + lead, 1, 0]))
    assert policy.ravel().tolist() == shares
