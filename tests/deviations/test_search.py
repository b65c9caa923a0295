from dataclasses import replace
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.deviations.budget import Budget
from mpag.deviations.incentives import Auditor
from mpag.deviations.lies import Liar, best_response
from mpag.deviations.opponents import OpponentProfile
from mpag.seeds import Seed
from mpag.worlds.choice import pick
from mpag.worlds.trajectory import Trajectory
from tests.support.lies import (
    Counted,
    ReadsMoves,
    brute_audit,
    every_submission,
    honest_submissions,
    returns_of,
    rules_of,
)
from tests.support.numerics import choice, grid, random_grid, random_table, seeds

WORLDS = {
    "grid": lambda seed: random_grid(seed, 2, 3, 2, 4, kinds=4),
    "terminal cell": lambda _: grid(
        ["ab", ".z"],
        {"a": [1, 0], "b": [0, 2], ".": [0, 0], "z": [2, 1]},
        (1, 0),
        4,
        terminal=["z"],
    ),
    "several starts": lambda seed: random_table(seed, successors=1),
    "choice": lambda seed: choice(2 + seed % 3),
}
MECHANISMS = {
    "maxent": rules_of,
    "soft": lambda world: rules_of(world, robot="soft"),
    "random-dictator": lambda world: rules_of(world, "random-dictator"),
    "reads-moves": lambda world: rules_of(world, ReadsMoves()),
}
betas = st.sampled_from([0.0, 0.05, 0.5, 3.0])


@st.composite
def one_turn_games(draw):
    """Whole weights make many ties; real ones make none."""
    seed = draw(seeds)
    world = WORLDS[draw(st.sampled_from(list(WORLDS)))](seed)
    weights = np.random.default_rng(seed).normal(size=(draw(st.integers(1, 3)), world.n_features))
    rules = MECHANISMS[draw(st.sampled_from(list(MECHANISMS)))](world)
    return rules, weights.round() if draw(st.booleans()) else weights


@st.composite
def many_turn_games(draw):
    name = draw(st.sampled_from(["harmonic", "harmonic-conserving", "borda"]))
    rules = rules_of(
        choice(draw(st.integers(2, 4))), name, discount=draw(st.sampled_from([0.5, 1]))
    )
    rng, shape = np.random.default_rng(draw(seeds)), (draw(st.integers(1, 3)), rules.turns.count)
    drawn = [rng.random(shape), rng.normal(size=shape), 1.0 * rng.integers(0, 3, shape)]
    return rules, draw(st.sampled_from(drawn))


games = one_turn_games() | one_turn_games() | many_turn_games()


def figures(incentive):
    return incentive.gain, incentive.critical_beta


@given(games, betas)
def test_an_exact_audit_agrees_with_brute_force_over_all_action_sequences(game, beta):
    rules, weights = game
    submissions = honest_submissions(rules, weights)
    for verdict in Auditor(rules, submissions, beta, Seed(0)).verdicts(weights):
        for seat in verdict.seats:
            *expected, choice_matters = brute_audit(rules, submissions, seat, weights[seat], beta)
            assert verdict.incentive.exact
            assert figures(verdict.incentive) == pytest.approx(expected, abs=1e-5, rel=1e-5)
            assert (verdict.honest.found.worst_honest is not None) == choice_matters


@given(games, betas, st.integers(1, 60))
def test_a_small_budget_gives_the_truth_if_it_says_exact_and_else_a_lower_bound(game, beta, budget):
    rules, weights = game
    submissions = honest_submissions(rules, weights)
    auditor = Auditor(rules, submissions, beta, Seed(0), budget)
    (verdict,) = auditor.verdicts([weights[0], *[None] * (len(weights) - 1)])
    found, incentive = verdict.honest.found, verdict.incentive
    gain, critical, _ = brute_audit(rules, submissions, 0, weights[0], beta)
    assert len(found) <= budget
    if incentive.gain_exact:
        assert incentive.gain == pytest.approx(gain, abs=1e-5)
    if incentive.exact:
        assert incentive.critical_beta == pytest.approx(critical, abs=1e-5, rel=1e-5)
    if found.baseline_is_exact:
        assert incentive.gain <= gain + 1e-5
        assert incentive.critical_beta <= critical * (1 + 1e-5) + 1e-5


@given(games)
def test_above_the_beta_that_is_provably_enough_no_lie_pays(game):
    rules, weights = game
    submissions = honest_submissions(rules, weights)
    for verdict in Auditor(rules, submissions, 0.0, Seed(0)).verdicts(weights):
        if (enough := verdict.honest.found.space.enough_beta()) is not None:
            seat = verdict.seats[0]
            assert brute_audit(rules, submissions, seat, weights[seat], enough)[0] < 1e-6


@given(games, betas, st.integers(0, 2))
def test_a_best_response_is_best_among_all_ways_to_go_on(game, beta, made):
    """With `made` moves or picks behind it, which it cannot take back."""
    rules, weights = game
    world, submissions = rules.world, honest_submissions(rules, weights)
    prefix, shown = Trajectory(submissions[0][0].states[:1]), ()
    if rules.turns.count > 1:
        shown = (pick(1), pick(1))[: min(made, rules.turns.count - 1)]
    elif world.horizon > 1:
        for action in (1, 0)[:made]:
            prefix = world.step(prefix, action, Seed(0))
    candidates = [one for one in every_submission(rules, prefix) if one[: len(shown)] == shown]
    own, robot = returns_of(rules, submissions, 0, weights[0], candidates)
    opponents, liar = (
        OpponentProfile(rules, [submissions[1:]], [0]),
        Liar(weights[0], prefix, shown),
    )
    response = best_response(opponents, liar, beta, Budget.of(None, rules.work), Seed(0))

    best = beta * own + robot >= (beta * own + robot).max() - 1e-6
    chosen = candidates.index(response.deviation)
    assert response.exact and best[chosen]
    assert own[chosen] >= own[best].max() - 1e-6


def test_the_beta_bound_makes_an_audit_exact_where_paths_are_far_too_many_to_list():
    world = random_table(3, states=12, horizon=14, successors=1, starts=1)
    weights = np.random.default_rng(3).normal(size=(3, world.n_features))
    rules = rules_of(world)
    auditor = Auditor(rules, honest_submissions(rules, weights), 20.0, Seed(0), 500)
    for verdict in auditor.verdicts(weights):
        found = verdict.honest.found
        assert found.space.everything(500) is None and found.slack > 0
        assert verdict.incentive.gain_exact


def test_a_search_goes_on_to_the_cheapest_lie_once_it_has_won_the_robot():
    garden = mpag.load("garden")
    rules, weights = rules_of(garden.world, l2=0.1), garden.normaliser.weights
    for seed in range(10):
        auditor = Auditor(rules, honest_submissions(rules, weights), 0.0, Seed(seed), 60)
        _, liar = auditor.incentives([None, weights[1]])
        assert liar.exact and figures(liar) == pytest.approx((14, 2.8))


@pytest.mark.parametrize("slip", [0.0, 0.1])
@pytest.mark.parametrize("budget", [100, 700])
def test_an_audit_asks_the_mechanism_for_no_more_than_its_budget(slip, budget):
    rules = rules_of(random_grid(5, 6, 6, 4, 14, slip), Counted())
    weights = np.random.default_rng(5).normal(size=(3, 4))
    auditor = Auditor(rules, honest_submissions(rules, weights), 0.0, Seed(0), budget)
    assert not auditor.incentives([weights[0], None, None])[0].exact
    assert budget / 4 < sum(rules.mechanism.batches) <= budget


def test_the_search_finds_the_repeat_attack_among_too_many_sequences_to_list():
    rules, weights = rules_of(choice(12), "harmonic"), np.array([[1.0, *[0.001] * 11]])
    weights += np.linspace(1e-4, 0, 12)
    submissions = honest_submissions(rules, weights)
    (verdict,) = Auditor(rules, submissions, 0.1, Seed(0), 500).verdicts(weights)
    assert verdict.lie.deviation == (pick(0),) * 12


def test_no_beta_keeps_a_principal_from_withholding_an_arm_worth_nothing():
    rules, weights = rules_of(choice(2), "harmonic"), np.array([[1.0, 0.0]])
    (incentive,) = Auditor(rules, honest_submissions(rules, weights), 9, Seed(0)).incentives(
        weights
    )
    assert incentive.gain > 0 and incentive.critical_beta == inf and incentive.exact


@pytest.mark.parametrize("name", ["maxent", "median", "bayesian"])
@pytest.mark.parametrize("seed", range(4))
def test_with_several_starts_equal_counts_from_different_starts_are_told_apart(name, seed):
    world = random_grid(seed, 2, 3, 2, 4, kinds=3)
    rules = rules_of(replace(world, start=np.full(6, 1 / 6)), name)
    weights = np.random.default_rng(seed).integers(-2, 3, (2, 2)).astype(float).repeat(2, axis=0)
    submissions = honest_submissions(rules, weights, seed)
    found = Auditor(rules, submissions, 0.5, Seed(0)).incentives(list(weights))
    for seat, own in enumerate(found):
        gain, critical, _ = brute_audit(rules, submissions, seat, weights[seat], 0.5)
        assert own.exact and (own.gain, own.critical_beta) == pytest.approx((gain, critical))
