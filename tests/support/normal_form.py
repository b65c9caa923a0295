"""Tiny games, with every profile of real answers decided one at a time."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

import mpag
from mpag.game.decide import decide
from mpag.seeds import Seed
from tests.support.lies import every_path, every_submission
from tests.support.questions import every_transcript

TIE = 1e-6


def game(world, weights, mechanism="maxent", **keys):
    people = [
        {"name": f"p{seat}", "weights": list(map(float, w))} for seat, w in enumerate(weights)
    ]
    return mpag.load({"world": world, "principals": people, "mechanism": mechanism} | keys)


def vote(weights, mechanism="plurality", **keys):
    options = list("abcdefgh"[: len(weights[0])])
    return game({"kind": "choice", "options": options}, weights, mechanism, **keys)


def maze(seed, seats, mechanism="maxent", horizon=3, start=0, **keys):
    """Five rooms with two doors each. Rewards are small whole numbers, so ties are common."""
    rng = np.random.default_rng(seed)
    doors = np.eye(5)[[rng.permutation(5)[:2] for _ in range(5)]]
    world = mpag.world_from_arrays(doors, rng.integers(0, 3, (5, 3)), start, horizon)
    return game(world, rng.integers(-2, 4, (seats, 3)), mechanism, **keys)


@dataclass(frozen=True)
class Pennies(mpag.Mechanism):
    """Picks the option whose number is the sum of the votes, so the last to move always wins."""

    def decide(self, world, demonstrations):
        picked = sum(shown.actions[0] for shown in demonstrations) % world.n_actions
        return mpag.Decision(mpag.optimal_policy(world, np.eye(world.n_actions)[picked]))


class BruteForce:
    """Arrays have an axis for each seat's answers, after one for the principal."""

    def __init__(self, scenario):
        self.scenario, self.weights = scenario, np.array([p.weights for p in scenario.principals])
        self.rules = rules = scenario.drawn_rules(Seed(0))
        plain, start = rules.setting.is_plain, rules.world.begin(Seed(0))
        self.answers = every_submission(rules, start) if plain else list(every_transcript(rules))
        self.own = self.weights @ np.array(list(map(self._paid, self.answers))).T
        self.honest = np.array(
            [[self._is_honest(w, a) for a in self.answers] for w in self.weights]
        )
        seats = len(self.weights)
        robots = np.array(list(map(self.robot, product(self.answers, repeat=seats))))
        self.robot_returns = (self.weights @ robots.T).reshape(seats, *[len(self.answers)] * seats)
        self.regrets = scenario.normaliser.regrets(robots).reshape(self.robot_returns.shape[1:])

    def robot(self, profile):
        world, turns = self.rules.world, self.rules.turns
        completes = (1 - turns.stop_probability) ** turns.count
        at_random = mpag.expected_features(world, mpag.soft_policy(world, 0 * self.weights[0]))
        decided = decide(self.rules, list(profile)).expected_features(world)
        return completes * decided + (1 - completes) * at_random

    def along(self, seat, values):
        return np.expand_dims(values, [axis for axis in range(len(self.weights)) if axis != seat])

    def payoffs(self, beta):
        own = (self.along(seat, values) for seat, values in enumerate(self.own))
        return np.array([r + beta * o for r, o in zip(self.robot_returns, own, strict=True)])

    def equilibria(self, beta):
        """Masks of the profiles that are Nash, truth-biased, and both Nash and honest."""
        nash = biased = honest = True
        for seat, payoff in enumerate(self.payoffs(beta)):
            best = payoff >= payoff.max(axis=seat, keepdims=True) - TIE
            among, is_honest = best, self.along(seat, self.honest[seat])
            if self.rules.mechanism.chooses_questions:  # A free lie is not told for nothing.
                among = best & (is_honest | ~(best & is_honest).any(axis=seat, keepdims=True))
            own = np.where(among, self.along(seat, self.own[seat]), -np.inf)
            nash, honest = nash & best, honest & best & is_honest
            biased = biased & (own >= own.max(axis=seat, keepdims=True) - TIE)
        return nash, biased, honest

    def place(self, demonstrations):
        return self.answers.index(tuple(one.answer(self.scenario.spec) for one in demonstrations))

    def _paid(self, shown):
        if not self.rules.setting.is_plain:
            return sum(a.question.share * a.features for a in self.rules.setting.answers(shown))
        decay = self.rules.turns.discount * (1 - self.rules.turns.stop_probability)
        new = [(turn, path) for turn, path in enumerate(shown) if path not in shown[:turn]]
        return sum(decay**turn * self.rules.world.feature_count(path) for turn, path in new)

    def _is_honest(self, weights, shown):
        if self.rules.turns.count > 1:
            picks = [path.actions[0] for path in shown]
            return (
                len({*picks}) == len(picks)
                and [*weights[picks]] == sorted(weights)[::-1][: len(picks)]
            )
        answers = self.rules.setting.answers(shown)
        return all(a.features @ weights > (_counts(a.world) @ weights).max() - TIE for a in answers)


@cache
def _counts(world):
    return np.array(list(map(world.feature_count, every_path(world, world.begin(Seed(0))))))
