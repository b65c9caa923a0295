"""The round whose equilibria are sought, and what is reported of a profile in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from mpag.analysis.equilibria_report import Equilibrium, Extremes, SeatInEquilibrium
from mpag.analysis.statistics import mean_interval
from mpag.deviations.batches import batch_size, robots_of
from mpag.deviations.budget import Budget
from mpag.deviations.candidates import Rows
from mpag.deviations.payoffs import robot_features
from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.errors import InvalidInput
from mpag.game.decide import decide
from mpag.game.report import Path
from mpag.game.scenario import Scenario
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.turns import Submission
from mpag.normal_form.responses import Principals
from mpag.normal_form.strategies import Strategies
from mpag.normal_form.strategy_sets import played_out
from mpag.seeds import Seed
from mpag.worlds.world import Floats

_EXACT_FACTOR, _SEARCH_FACTOR = 150, 2
"""Default budgets, in those of an audit. Where strategies can be listed, decisions are cheap."""
_ENTRIES_PER_WORK = 8
"""So many features of seats take about as long to read as one unit of `Rules.work`."""
_SEATS_AT_EVERY_BETA = 100


class _Outcome(NamedTuple):
    robots: Floats
    """(draws, K), or one row without luck."""
    path: Path


@dataclass(frozen=True, eq=False)
class Round:
    scenario: Scenario
    rules: Rules
    weights: Floats
    """(N, K)"""
    seed: Seed
    _outcomes: dict[tuple[Strategies, bytes], _Outcome] = field(default_factory=dict)

    @classmethod
    def of(cls, scenario: Scenario, seed: int) -> "Round":
        """The first, with the questions that this seed draws. Whoever holds a seat is strategic."""
        for who in scenario.principals:
            if who.weights is None:
                raise InvalidInput(
                    f"principal {who.name} has no weights, and an equilibrium needs everyone's"
                )
        rules = scenario.drawn_rules(Seed(seed))
        return cls(scenario, rules, scenario.normaliser.weights, Seed(seed))

    @property
    def search_budget(self) -> int:
        """The default for a search that proves nothing."""
        return _SEARCH_FACTOR * self._audit_budget

    @property
    def exact_budget(self) -> int:
        """The default for a table of all profiles."""
        is_batched = self.rules.mechanism.writes("decide_batch")
        return _EXACT_FACTOR * self._audit_budget if is_batched else self.search_budget

    @property
    def _audit_budget(self) -> int:
        return Budget.of(None, max(self.rules.work, self.weights.size // _ENTRIES_PER_WORK)).total

    def extremes(
        self, principals: Principals, beta: float, profiles: Sequence[Rows], draws: int = 0
    ) -> Extremes:
        """Of the best and the worst by welfare, then those of the least and the greatest regret.

        With luck, each is played out so many more times.
        """
        outcomes = [self._outcome(principals.strategies, own, draws) for own in profiles]
        ends = [
            self._described(principals, beta, *one)
            for one in zip(profiles, outcomes[:2], strict=False)
        ]
        # Fresh draws can turn the order round.
        best, worst = sorted(ends, key=lambda one: -one.welfare)
        regrets = [self.scenario.normaliser.regrets(one.robots).mean() for one in outcomes]
        return Extremes(
            best=best, worst=worst, price_of_stability=min(regrets), price_of_anarchy=max(regrets)
        )

    def sampled_profiles(self, rewards: Floats, draws: int, seed: Seed) -> list[list[Submission]]:
        """What seats show that answer optimally for these rewards (N, K), with their own luck."""
        each = [played_out(self.rules, w, draws, seed.at(seat)) for seat, w in enumerate(rewards)]
        return list(map(list, zip(*each, strict=True)))

    def _outcome(self, strategies: Strategies, profile: Rows, draws: int) -> _Outcome:
        if (key := (strategies, profile.tobytes())) not in self._outcomes:
            world, decision = self.rules.world, decide(self.rules, strategies.submissions(profile))
            if strategies.pretended is None:
                decided = decision.expected_features(world)
                robots = robot_features(world, self.rules.turns, decided)[None]
            else:
                strategies.allowance.spend(draws)
                robots = self._fresh_robots(strategies.pretended[profile], draws)
            path = decision.sample(world, self.seed.at("robot", 1))
            self._outcomes[key] = _Outcome(robots, Path.of(self.scenario.spec.acting_world, path))
            watcher().alive()
        return self._outcomes[key]

    def _fresh_robots(self, pretended: Floats, draws: int) -> Floats:
        shown = self.sampled_profiles(pretended, draws, self.seed.at("fresh"))
        size = batch_size(self.rules, len(pretended))
        parts = (shown[first : first + size] for first in range(0, draws, size))
        batches = (Profiles.of(self.rules.setting, part) for part in parts)
        return np.vstack([robots_of(self.rules, own)[0] for own in batches])

    def _described(
        self, principals: Principals, beta: float, profile: Rows, outcome: _Outcome
    ) -> Equilibrium:
        robot, regrets = (
            outcome.robots.mean(axis=0),
            self.scenario.normaliser.regrets(outcome.robots),
        )
        welfares = (outcome.robots @ self.weights.T).sum(axis=1)
        is_sampled = principals.strategies.pretended is not None
        has_seats = beta == self.scenario.beta or len(profile) <= _SEATS_AT_EVERY_BETA
        return Equilibrium(
            welfare=welfares.mean(),
            regret=regrets.mean(),
            welfare_interval=mean_interval(welfares) if is_sampled else None,
            regret_interval=mean_interval(regrets, (0, 1)) if is_sampled else None,
            principals=tuple(self._seats(principals, beta, profile, robot)) if has_seats else (),
            robot_features=robot.tolist(),
            robot_trajectory=outcome.path,
        )

    def _seats(
        self, principals: Principals, beta: float, profile: Rows, robot: Floats
    ) -> Iterator[SeatInEquilibrium]:
        scenario, strategies = self.scenario, principals.strategies
        own, returns = np.vecdot(self.weights, strategies.paid[profile]), self.weights @ robot
        path_of, pretended = cache(partial(Path.of_answer, scenario.spec)), strategies.pretended
        for seat, shown in enumerate(strategies.submissions(profile)):
            yield SeatInEquilibrium(
                name=scenario.principals[seat].name,
                demonstrations=tuple(map(path_of, shown)),
                pretended_weights=() if pretended is None else pretended[profile[seat]].tolist(),
                honest=bool(principals.honest[seat, profile[seat]]),
                demonstration_return=own[seat],
                robot_return=returns[seat],
                payoff=beta * own[seat] + returns[seat],
            )
