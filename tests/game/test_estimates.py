"""Estimates of recorded people, against likelihoods written out step by step."""

import tomllib
from math import inf

import numpy as np
import pytest
from scipy.optimize import brentq, minimize, minimize_scalar
from scipy.special import log_softmax, logsumexp

import mpag
from tests.support.paths import ROOT
from tests.support.recorded import (
    FEATURES,
    TASTE,
    UNITS,
    simulated_choices,
    write_choices,
    write_walks,
)

WALKS = ROOT / "tests/cases/walks.toml"
ROW = tomllib.loads(WALKS.read_text())["world"]
HALF_CHI_SQUARED = 1.920729


def action_values(world, weights, combine):
    moves = world.transitions.toarray().reshape(world.n_actions, world.n_states, -1)
    values, steps = np.zeros(world.n_states), []
    for _ in range(world.horizon):
        steps.insert(0, world.features @ weights + moves @ values)
        values = combine(steps[0], axis=0)
    return np.array(steps)


def taken(answer, table):
    path = answer.path
    return table[range(len(path.actions)), path.actions, path.states[: len(path.actions)]]


def log_likelihood(answers, weights):
    worlds = {one.question.world: one.world for one in answers}
    logs = {at: log_softmax(action_values(worlds[at], weights, logsumexp), 1) for at in worlds}
    return sum(taken(one, logs[one.question.world]).sum() for one in answers)


def is_optimal(answer, weights):
    values = action_values(answer.world, weights, np.max)
    return taken(answer, values - values.max(axis=1, keepdims=True)).min() > -1e-9


def estimates(scenario):
    return [who.estimates for who in mpag.play(scenario).principals]


@pytest.mark.parametrize("slip", [0, 0.2])
def test_rationality_and_optimal_answers_agree_with_a_plain_search(tmp_path, slip):
    scenario = mpag.load(write_walks(tmp_path, 2, 24, 2, side=3, slip=slip, rationality=2))
    for who, found in zip(scenario.principals, estimates(scenario), strict=True):
        answers = scenario.setting.answers(who.recording)

        def loss(scale, answers=answers, who=who):
            return -log_likelihood(answers, scale * who.weights)

        best = minimize_scalar(loss, bounds=(0, 50), options={"xatol": 1e-7})
        ends = [
            brentq(lambda x, least=best.fun: loss(x) - least - HALF_CHI_SQUARED, best.x, end)
            for end in (0, 100)
        ]
        own = found.rationality
        assert (own.value, own.low, own.high) == pytest.approx((best.x, *ends), rel=1e-4)
        assert found.optimal_share == np.mean([is_optimal(one, who.weights) for one in answers])
        assert found.unfinished_paths == sum(len(one.path.states) < 6 for one in answers) > 0


def test_intervals_cover_what_simulated_noisy_people_were_given(tmp_path):
    people = 200
    known = [{"name": f"p{n}", "weights": (TASTE / 3).tolist()} for n in range(people)]
    file = write_choices(tmp_path, *simulated_choices(60 * people, 3), people, principals=known)
    frame = mpag.play(mpag.load(file)).to_frame()
    truths = {"rationality": 3} | {f"weight_{f}": w for f, w in zip(FEATURES, TASTE, strict=True)}
    for name, truth in truths.items():
        covered = (frame[f"{name}_low"] < truth) & (truth < frame[f"{name}_high"])
        assert 0.9 <= covered.mean() <= 0.99
    assert frame.rationality.median() == pytest.approx(3, rel=0.1)


def test_a_reward_and_its_interval_are_those_of_a_plain_logit_fit(tmp_path):
    menus, picks = simulated_choices(400, 3)
    scaled = menus / UNITS

    def loss(weights):
        return -log_softmax(scaled @ weights, axis=1)[range(len(picks)), picks].sum()

    weights = minimize(loss, np.zeros(4)).x
    chances = np.exp(log_softmax(scaled @ weights, axis=1))
    apart = scaled - np.einsum("qm,qmk->qk", chances, scaled)[:, None]
    errors = np.linalg.inv(np.einsum("qm,qmk,qml->kl", chances, apart, apart)).diagonal() ** 0.5
    known = [{"name": "p0", "weights": TASTE.tolist()}]
    scenario = mpag.load(write_choices(tmp_path, menus, picks, 1, principals=known))
    for mechanism in ("maxent", "bayesian"):
        [own] = estimates(scenario.replace(mechanism=mechanism))
        assert own.weights * UNITS == pytest.approx(weights, rel=1e-3)
        assert own.weights_high * UNITS == pytest.approx(weights + 1.96 * errors, abs=1e-3)
        assert own.weights_low * UNITS == pytest.approx(weights - 1.96 * errors, abs=1e-3)
        assert own.optimal_share == np.mean((menus @ TASTE).argmax(axis=1) == picks)


def voter(*picks, weights=(1, 0)):
    who = {"name": "al", "weights": weights, "paths": [{"actions": pick} for pick in picks]}
    return mpag.load({"world": {"kind": "choice", "options": ["a", "b"]}, "principals": [who]})


def test_where_every_answer_is_optimal_rationality_is_unbounded_and_says_so():
    report = mpag.play(voter(*"a" * 10))
    own = report.principals[0].estimates
    assert (own.rationality.unbounded, own.rationality.value, own.optimal_share) == (True, None, 1)
    assert 10 * np.log1p(np.exp(-own.rationality.low)) == pytest.approx(HALF_CHI_SQUARED, rel=1e-4)
    assert report.to_frame().rationality[0] == inf
    assert "unbounded where every answer is optimal" in report._repr_html_()


def test_answers_worse_than_random_have_rationality_zero_and_indifference_has_none():
    [contrary], [indifferent] = estimates(voter(*"bbb")), estimates(voter("a", weights=(0, 0)))
    assert (contrary.rationality.value, contrary.rationality.low) == (0, 0)
    high = contrary.rationality.high
    assert 3 * np.log((1 + np.exp(high)) / 2) == pytest.approx(HALF_CHI_SQUARED, rel=1e-4)
    assert indifferent.rationality is None


def test_without_true_rewards_the_report_still_counts_unfinished_paths():
    report = mpag.play(mpag.load(WALKS))
    ada, bo = (who.estimates for who in report.principals)
    assert (ada.answers, ada.unfinished_paths, bo.unfinished_paths) == (2, 0, 1)
    assert (report.unfinished_paths, ada.rationality, ada.optimal_share) == (1, None, None)


def test_a_feature_that_was_out_of_reach_gets_no_estimate():
    principals = [{"name": "al", "actions": "right"}, {"name": "bot", "weights": [1, 1]}]
    world = ROW | {"map": "..#g", "terrain": {".": [1, 0], "g": [0, 1]}}
    report = mpag.play(mpag.load({"world": world, "principals": principals}))
    assert "goal" in report.principals[0].estimates.undetermined
    assert report.principals[1].estimates is None
    assert report.to_frame().weight_goal.isna().all()


def test_past_the_limit_the_fits_are_left_out_and_the_report_says_so():
    options = [f"o{number}" for number in range(400)]
    ballots = [{"name": option, "actions": [option]} for option in options]
    vote = {"world": {"kind": "choice", "options": options}, "mechanism": "plurality"}
    report = mpag.play(mpag.load(vote | {"principals": ballots}))
    assert {(who.estimates.answers, who.estimates.weights) for who in report.principals} == {
        (1, ())
    }
    assert "too many recorded people" in report._repr_html_()
