"""Sweeps, settled play and coalitions with several questions, against brute force."""

from dataclasses import dataclass
from itertools import product

import numpy as np
import pytest

import mpag
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from tests.support.lies import every_path
from tests.support.questions import Branching, every_transcript, tiny


@dataclass(frozen=True)
class Deaf(Branching):
    """Only the first answer pays, and none moves the robot."""

    def learn(self, robot_world, answers):
        return mpag.Decision(mpag.optimal_policy(robot_world, np.ones(2)))


def seated(scenario, *players, **keys):
    people = zip(scenario.spec.principals, players, strict=True)
    seats = [{"name": who.name, "weights": who.weights, "player": bot} for who, bot in people]
    return scenario.replace(principals=seats, **keys)


def last_answers(scenario, report):
    return [tuple(p.answer(scenario.spec) for p in who.demonstrations) for who in report.principals]


def payoffs(scenario, report, seats):
    """(profiles, seats): for all that these seats could answer, with the others as they ended."""
    rules, shown = scenario.rules(report.asking), last_answers(scenario, report)
    paid = {
        own: sum(a.question.share * a.features for a in rules.setting.answers(own))
        for own in every_transcript(rules)
    }
    choices = [list(paid) if seat in seats else [own] for seat, own in enumerate(shown)]
    profiles = list(product(*choices))
    robots = rules.mechanism.decisions(Profiles.of(rules.setting, profiles)).expected_features
    own = np.array([[paid[profile[seat]] for seat in seats] for profile in profiles])
    weights = np.array([scenario.principals[seat].weights for seat in seats])
    return np.vecdot(scenario.beta * own + robots[:, None], weights)


@pytest.mark.parametrize("mechanism", ["maxent", Branching(0.5)], ids=["fixed", "adaptive"])
def test_a_swept_liar_earns_the_most_that_any_transcript_does(mechanism):
    gains = []
    for seed in range(4):
        scenario = tiny(seed, mechanism, order="sequential")
        sweep = mpag.sweep(scenario, [0, 0.5], games=2)
        assert [(row.player, row.exact) for row in sweep.rows] == [("best-response", True)] * 2
        for row in sweep.rows:
            at_beta, liar = scenario.replace(beta=row.beta), row.principals[1]
            reports = [mpag.play(at_beta, one) for one in (0, Seed(0).at("sweep", 1).value)]
            best = np.mean([payoffs(at_beta, report, [1]).max() for report in reports])
            assert row.beta * liar.demonstration_return + liar.robot_return == pytest.approx(best)
            gains.append(best - np.mean([report.principals[1].payoff for report in reports]))
    assert max(gains) > 0.1


def test_best_responses_that_settle_are_a_nash_equilibrium_over_whole_transcripts():
    settled, keys = 0, {"order": "sequential", "rounds": 6, "until_settled": True, "beta": 0.2}
    bot = {"name": "best-response", "honest_rounds": 1}
    for seed, mechanism in product(range(4), ["maxent", Branching()]):
        scenario = seated(tiny(seed, mechanism, 3), bot, bot, bot, **keys)
        report = mpag.play(scenario)
        if len(report.rounds) < 6:
            settled += len(report.rounds) > 2
            for seat, who in enumerate(report.principals):
                assert who.payoff == pytest.approx(payoffs(scenario, report, [seat]).max())
    assert settled


@pytest.mark.parametrize("mechanism", ["maxent", Branching(0.5)], ids=["fixed", "adaptive"])
def test_a_coalition_earns_the_most_that_any_pair_of_transcripts_does(mechanism):
    gains = []
    for seed in range(3):
        short = tiny(seed).spec.world.model_copy(update={"horizon": 2})
        honest = tiny(seed, mechanism, 3, world=short, beta=0.1)
        rewards = [who.weights.tolist() for who in honest.principals[1:]]
        bot = {"name": "coalition", "seats": [1, 2], "rewards": rewards, "budget": 10_000}
        bot["honest_rounds"] = 1
        scenario = seated(honest, "honest", bot, bot, rounds=2, order="sequential")
        report = mpag.play(scenario)
        before, after = (sum(who.payoff for who in one.principals[1:]) for one in report.rounds)
        assert after == pytest.approx(payoffs(scenario, report, [1, 2]).sum(axis=1).max())
        gains.append(after - before)
    assert max(gains) > 0.1


@pytest.mark.parametrize(
    "bot",
    [
        "best-response",
        {"name": "coalition", "seats": [0, 1], "budget": 10_000},
        {"name": "coalition", "seats": [0, 1], "budget": 200},
        {"name": "coalition", "seats": [0, 1], "budget": 8},
    ],
    ids=["alone", "every plan", "improved plans", "each alone"],
)
def test_a_seat_that_gains_nothing_by_lying_is_honest_in_unpaid_questions(bot):
    for seed in range(4):
        scenario = seated(tiny(seed, Deaf()), bot, bot, rounds=2, beta=1, order="sequential")
        report = mpag.play(scenario, seed)
        for who, own in zip(scenario.principals, last_answers(scenario, report), strict=True):
            for answer in scenario.setting.answers(own):
                paths = every_path(answer.world, answer.world.begin(Seed(0)))
                best = max(answer.world.feature_count(path) @ who.weights for path in paths)
                assert answer.features @ who.weights == best
