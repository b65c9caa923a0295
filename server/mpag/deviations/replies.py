"""The answers that one principal could give to a question without chance, and what each costs."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import inf

import numpy as np

from mpag.deviations.candidates import Candidates, Rows, count_codes
from mpag.deviations.planner import Planner
from mpag.deviations.rules import Rules
from mpag.deviations.walks import Walker
from mpag.mechanisms.setting import picked
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed
from mpag.solvers.planning import optimal_policy
from mpag.solvers.ties import shortfalls
from mpag.worlds.cache import cached
from mpag.worlds.choice import pick
from mpag.worlds.question import Question, question_of, reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats

_FEW_ENOUGH_TO_SCAN = 4_000


@dataclass(frozen=True, eq=False)
class Replies:
    """To one question. A candidate is a submission of that one answer."""

    rules: Rules
    question: Question
    weights: Floats
    prefix: Trajectory | None = None
    """The moves that the seat has already made."""
    _by_distance: dict[Trajectory, Rows] = field(default_factory=dict, init=False)

    def listed(self, limit: int, cost: float = inf) -> Candidates[Submission] | None:
        """At least all that lose no more than `cost` of the best return; None if too many."""
        question = self.question
        if question.menu_size:
            counts = self.rules.setting.options_of(question)
            if (counts == counts[0]).all():
                return Candidates(
                    counts[:1],
                    counts[:1],
                    count_codes(counts[:1], 0),
                    lambda _: (reply(question, Trajectory((0,))),),
                )
            return Candidates(
                counts,
                counts,
                np.arange(len(counts))[:, None],
                lambda row: (reply(question, pick(row)),),
            )
        walker = self._walker
        if cost < inf:
            paths = walker.listed(limit, self._planner.regrets, cost)
        else:
            key = ("paths", walker.by_count, walker.prefix, limit)
            paths = cached(walker.world, key, lambda: walker.listed(limit, None, inf))
        if paths is None:
            return None
        bare = paths.deviation
        return replace(paths, deviation=lambda row: (reply(question, bare(row)[0]),))

    def costs(self, counts: Floats) -> Floats:
        """Of counts (C, K) among which is an optimal one."""
        return shortfalls(self.rules.setting.worlds[self.question.world], self.weights, counts)

    def is_optimal(self, answer: Trajectory) -> bool:
        if self.question.menu_size:
            return bool(self._menu_costs[picked(answer)] == 0)
        steps = np.arange(len(self._walker.prefix.actions), len(answer.actions))
        moves = steps, np.take(answer.actions, steps), np.take(answer.states, steps)
        return not (len(steps) and self._planner.regrets[moves].any())

    def least_gap(self) -> float:
        if self.question.menu_size:
            return float(self._menu_costs.min(initial=inf, where=self._menu_costs > 0))
        return self._planner.least_gap()

    def best_for(self, pretended: Floats) -> Trajectory:
        if (table := self._scanned) is None:
            world = self._walker.world
            policy = optimal_policy(world, pretended, exact=True)
            return reply(self.question, world.follow(policy, Seed(0), self._walker.prefix))
        if pretended is self.weights:
            return self._honest
        return table.deviation(int((table.counts @ pretended).argmax()))[0]

    def near(self, answer: Trajectory, rng: np.random.Generator) -> Trajectory | None:
        """Another answer with a like count, if they can be listed. Many lies are no optimum."""
        if (table := self._scanned) is None or question_of(answer) != self.question:
            return None
        if answer not in self._by_distance:
            units = np.ptp(table.counts, axis=0)
            apart = table.counts - self.rules.setting.feature_counts((answer,))
            distances = np.square(apart / np.where(units, units, 1)).sum(axis=1)
            self._by_distance[answer] = distances.argsort(kind="stable")
        rank = min(rng.geometric(0.15), len(table) - 1)
        return table.deviation(int(self._by_distance[answer][rank]))[0]

    @cached_property
    def _scanned(self) -> Candidates[Submission] | None:
        """All answers, if a search can scan them in place of planning. Each is built only once."""
        table = self.listed(_FEW_ENOUGH_TO_SCAN)
        return table and replace(table, deviation=cache(table.deviation))

    @cached_property
    def _honest(self) -> Trajectory:
        """By the rule for ties, which a huge term does not blur as it does a plain product."""
        assert self._scanned is not None
        return self._scanned.deviation(int(self.costs(self._scanned.counts).argmin()))[0]

    @cached_property
    def _menu_costs(self) -> Floats:
        return self.costs(self.rules.setting.options_of(self.question))

    @cached_property
    def _walker(self) -> Walker:
        world = self.rules.setting.world_of(self.question)
        by_count = self.rules.mechanism.reads_only_counts(world)
        return Walker(world, by_count, self.prefix or world.begin(Seed(0)))

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._walker.world, self.weights, self._walker.prefix)
