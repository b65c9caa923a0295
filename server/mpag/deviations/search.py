"""The search for lies, for best-responding players and audits alike.

Where deviations can be listed, they are evaluated from the cheapest up until the β bound rules out
the rest. Elsewhere an evolutionary search looks for good lies. Each that it finds tightens the
bound, after which those that remain may be few enough to list.
"""

from dataclasses import dataclass
from math import inf
from typing import Generic

import numpy as np

from mpag.deviations.budget import Budget
from mpag.deviations.candidates import Candidates, Deviation, Rows
from mpag.deviations.findings import Findings
from mpag.deviations.selection import most_promising, parents_of
from mpag.deviations.space import Space
from mpag.deviations.watch import watcher
from mpag.seeds import Seed
from mpag.worlds.world import Floats

_FIRST_CHUNK = 256
_GENERATIONS = 12
_LARGEST_GENERATION = 256
_BARREN_GENERATIONS = 4


@dataclass(frozen=True)
class Objective:
    beta: float
    critical: bool = False
    """Whether the critical β is wanted too."""


class Search(Generic[Deviation]):
    def __init__(
        self, space: Space[Deviation], objective: Objective, budget: Budget, seed: Seed
    ) -> None:
        self.space: Space[Deviation] = space
        self.objective, self.seed = objective, seed
        self.limit = max(budget.total // space.draws, 1)
        self.exploring = max(budget.exploring // space.draws, 1)
        self.found: Findings[Deviation] = Findings(space, objective.beta)
        self._seen: set[bytes] = set()
        self._too_costly = inf
        """The deviations up to this cost are known to be too many to list."""

    def run(self, hint: Candidates[Deviation] | None = None) -> Findings[Deviation]:
        """`hint` is tried early if there has to be a search."""
        if (everything := self.space.everything(self.limit)) is not None:
            self._cheapest_first(everything, inf, shared=True)
            return self.found
        self._try(self.space.sincere(), 1)
        if self._is_unbeatable():
            self._prove(0.0, self.exploring)  # Only to learn whether other honest ones do worse.
        elif not self._prove_the_most():
            watcher().out_of_reach()
            # Until all honest ones are tried, no gain that is found is even a lower bound.
            self._prove(0.0, max(self.limit - self.exploring, self.limit * 3 // 4))
            if hint is not None:
                self._try(hint, len(hint))
            self._explore()
        return self.found

    def _is_unbeatable(self) -> bool:
        """Whether honesty already gets the most that can be had, from the robot and from β."""
        space = self.space
        return not space.is_sampled and self.found.slack <= space.tie and space.least_cost == 0

    def _reach(self) -> float:
        """The highest cost that can matter. Ties go to the cheaper, so the best one's counts."""
        found, beta = self.found, self.objective.beta
        if not len(found.honest) or self.space.pay_varies:
            return inf
        reach = max(0.0, found.reach(beta), found.cost[found.best(beta)].max())
        return max(reach, found.critical_reach()) if self.objective.critical else reach

    def _cheapest_first(self, table: Candidates[Deviation], covers: float, shared: bool) -> None:
        """Chunks do not depend on β, so that a search at another β finds their answers kept."""
        costs = self.space.costs(table)
        rows = np.argsort(costs, kind="stable")
        if not shared:
            rows = self._unseen(table, rows)
        done = 0
        while done < len(rows) and costs[rows[done]] <= self.space.with_rounding(self._reach()):
            chunk = rows[done : done + max(done, _FIRST_CHUNK)]
            self._add(table, chunk, costs, shared)
            done += len(chunk)
        left_off = np.nextafter(costs[rows[done]], -inf) if done < len(rows) else inf
        self.found.covered = max(self.found.covered, min(covers, left_off))

    def _prove(self, cost: float, at_most: float = inf) -> bool:
        """Evaluates all that matters up to this cost, if what is left of the budget allows."""
        if self.found.covered >= cost:
            return True
        if cost >= self._too_costly:
            return False
        table = self.space.within(cost, int(min(at_most, self.limit)))
        left = self.limit - len(self.found)
        if table is None or len(self._unseen(table, np.arange(len(table)))) > left:
            self._too_costly = cost
            return False
        self._cheapest_first(table, cost, shared=False)
        return True

    def _explore(self) -> None:
        rng = self.seed.generator()
        size = min(max(self.exploring // _GENERATIONS, 4), _LARGEST_GENERATION)
        stop = min(len(self.found) + self.exploring, self.limit)
        self._try(
            self.space.openings(self.objective.beta, rng, size), min(size, stop - len(self.found))
        )
        barren = 0
        while barren < _BARREN_GENERATIONS and not self._is_unbeatable():
            if self._prove_the_most() or len(self.found) >= stop:
                return
            reach = self._reach()
            betas = self._betas()
            parents = [self.found.source(one) for one in parents_of(self.found, betas, rng)]
            offspring = self.space.variations(parents, rng, size)
            costs = self.space.costs(offspring)
            rows = self._unseen(offspring, np.flatnonzero(costs <= reach))
            wanted = min(size, stop - len(self.found))
            chosen = most_promising(self.found, offspring.paid[rows], costs[rows], betas, wanted)
            self._add(offspring, rows[chosen], costs)
            barren = 0 if len(rows) else barren + 1

    def _prove_the_most(self) -> bool:
        """Settles the gain if that has come within the budget, and then all else if that has."""
        self._prove(max(0.0, self.found.reach(self.objective.beta)))
        return self._prove(self._reach())

    def _betas(self) -> list[float]:
        """A lie that pays at the critical β so far raises it, so that β is searched at too."""
        critical = float(self.found.ratio.max())
        return [self.objective.beta, critical] if self.objective.critical else [self.objective.beta]

    def _try(self, candidates: Candidates[Deviation], at_most: int) -> None:
        rows = self._unseen(candidates, np.arange(len(candidates)))
        at_most = min(at_most, self.limit - len(self.found))
        self._add(candidates, rows[: max(at_most, 0)], self.space.costs(candidates))

    def _unseen(self, candidates: Candidates[Deviation], rows: Rows) -> Rows:
        first: dict[bytes, int] = {}
        for key, row in zip(candidates.keys(rows), rows.tolist(), strict=True):
            if key not in self._seen:
                first.setdefault(key, row)
        return np.array(list(first.values()), dtype=np.intp)

    def _add(
        self, candidates: Candidates[Deviation], rows: Rows, costs: Floats, shared: bool = False
    ) -> None:
        if len(rows):
            self.found.add(candidates, rows, costs[rows], shared)
        if not shared:
            self._seen.update(candidates.keys(rows))
