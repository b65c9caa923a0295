"""The deviations that a search has evaluated for one principal, and what follows from them.

A deviation's benefit is what the robot's return rises by, and its advantage at β is
benefit − β · cost. No benefit exceeds the slack: the most that the robot could earn, minus what it
earns after the best honest demonstration. That bound rules out whatever costs too much.
"""

from math import inf
from typing import Generic

import numpy as np

from mpag.deviations.candidates import Candidates, Deviation, Rows
from mpag.deviations.space import Space
from mpag.solvers.scales import rounding
from mpag.solvers.ties import shortfalls
from mpag.worlds.world import Floats


class Findings(Generic[Deviation]):
    """Deviations are numbered in the order in which they were evaluated."""

    def __init__(self, space: Space[Deviation], beta: float) -> None:
        self.space: Space[Deviation] = space
        self.beta = beta
        self.cost = np.empty(0)
        self.robot = np.empty((0, space.world.n_features))
        self.baseline = 0
        """The honest demonstration that serves the principal best."""
        self.benefit = np.empty(0)
        self.slack = inf
        self.honest = np.empty(0, dtype=np.intp)
        self.covered = -inf
        """Every deviation that costs no more than this is among those evaluated."""
        self.discarded = 0
        """How many more were evaluated on the way to these."""
        self.parts: list[tuple[Candidates[Deviation], Rows]] = []

    def __len__(self) -> int:
        return len(self.cost)

    def add(
        self, candidates: Candidates[Deviation], rows: Rows, cost: Floats, shared: bool = False
    ) -> None:
        robot = self.space.robots(candidates, rows, shared)
        free = np.flatnonzero((cost == 0) | self.space.pay_varies)
        honest = len(self) + free[self.space.is_honest(candidates, rows[free])]
        self.honest = np.concatenate([self.honest, honest])
        self.cost = np.concatenate([self.cost, cost])
        self.robot = np.vstack([self.robot, robot])
        self.parts.append((candidates, rows))
        if len(honest):
            self._choose_baseline()
        unmeasured = self.space.gains(self.robot[len(self.benefit) :], self.robot[self.baseline])
        self.benefit = np.concatenate([self.benefit, self._beyond_a_tie(unmeasured)])

    def _choose_baseline(self) -> None:
        space = self.space
        behind = shortfalls(space.world, space.weights, self.robot[self.honest])
        behind += self.beta * self.cost[self.honest]
        best = self.honest[np.argmax(behind <= behind.min() + space.tie)]
        self.baseline, self.benefit = int(best), np.empty(0)
        self.slack = float(space.gains(space.robot_extremes[1], self.robot[self.baseline]))

    def _beyond_a_tie(self, gains: Floats) -> Floats:
        return np.where(abs(gains) > self.space.tie, gains, 0.0)

    def source(self, number: int) -> tuple[Candidates[Deviation], int]:
        for candidates, rows in self.parts:
            if number < len(rows):
                return candidates, int(rows[number])
            number -= len(rows)
        raise IndexError(number)

    def deviation(self, number: int) -> Deviation:
        candidates, row = self.source(number)
        return candidates.deviation(row)

    @property
    def worst_honest(self) -> int | None:
        """The honest demonstration that serves the principal least, if it certainly does less."""
        advantage = self.advantage(self.beta)
        worst = int(self.honest[advantage[self.honest].argmin()])
        return worst if advantage[worst] < -self.space.tie and not self.space.is_sampled else None

    def advantage(self, beta: float) -> Floats:
        advantage = self.benefit - beta * (self.cost - self.cost[self.baseline])
        # A huge benefit and a huge cost cancel only within their rounding.
        return np.where(
            abs(advantage) < rounding(self.space.world) * abs(self.benefit), 0.0, advantage
        )

    def best(self, beta: float) -> Rows:
        """The deviations with the highest payoff and, among those, the highest own return."""
        advantage = self.advantage(beta)
        top, space = float(advantage.max()), self.space
        best = np.flatnonzero(advantage >= top - space.tie - rounding(space.world) * abs(top))
        return best.compress(self.cost[best] <= space.with_rounding(float(self.cost[best].min())))

    def best_lie(self, beta: float) -> int | None:
        """None if nothing beats honesty."""
        return int(self.best(beta)[0]) if self.advantage(beta).max() > self.space.tie else None

    @property
    def ratio(self) -> Floats:
        """The β up to which each deviation that costs something pays."""
        ratio = np.divide(self.benefit, self.cost, out=np.zeros(len(self)), where=self.cost > 0)
        return np.asarray(ratio.clip(min=0))

    def critical(self) -> tuple[float, int | None]:
        """The least β at which honesty is best, or ∞, and the lie that pays until then."""
        beta, lie = 0.0, None
        while True:
            advantage = self.advantage(beta)
            best = int(advantage.argmax())
            if advantage[best] - advantage[self.honest].max() <= self.space.tie or best == lie:
                return beta, lie
            # β must rise at least until some honest demonstration that pays more catches up.
            cheaper = self.honest[self.cost[self.honest] < self.cost[best]]
            if not len(cheaper):
                return inf, best
            ahead, dearer = (
                self.benefit[best] - self.benefit[cheaper],
                self.cost[best] - self.cost[cheaper],
            )
            beta, lie = float((ahead / dearer).min()), best

    def reach(self, beta: float) -> float:
        """The highest cost at which a deviation could beat all that were evaluated, at this β."""
        room = self.slack - float(self.advantage(beta).max()) - self.space.tie
        if beta == 0:
            return inf if room > 0 else -inf
        return room / beta if room / beta > self.space.least_cost else -inf

    def critical_reach(self) -> float:
        """The highest cost at which a deviation could raise the critical β."""
        beta, _ = self.critical()
        return -inf if beta == inf else self.reach(beta)

    @property
    def all_honest_tried(self) -> bool:
        return self.covered >= (inf if self.space.pay_varies else 0)

    @property
    def baseline_is_exact(self) -> bool:
        has_it_all = self.slack <= self.space.tie and not self.space.pay_varies
        return not self.space.is_sampled and (self.all_honest_tried or has_it_all)

    def gain_is_exact(self, beta: float) -> bool:
        return self.baseline_is_exact and self.covered >= self.reach(beta)

    @property
    def critical_is_exact(self) -> bool:
        return self.baseline_is_exact and self.covered >= self.critical_reach()
