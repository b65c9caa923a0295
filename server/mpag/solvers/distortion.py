"""The worst-case distortion of a lottery (Eq. 9), given only the voters' rankings.

Utilities are non-negative, sum to 1 for each voter, and are equal within a tie. Those that agree
with a ranking form a simplex, whose corners are uniform on its top k options. A ratio of linear
functions peaks at a corner, and Dinkelbach's method finds it in a few steps of O(NM) each.
"""

from dataclasses import dataclass
from math import inf

import numpy as np

from mpag.solvers.rankings import Ints, Rankings
from mpag.worlds.world import Floats


@dataclass(frozen=True, eq=False)
class WorstCase:
    distortion: float
    """The best option's welfare over the lottery's. Infinite if the lottery's can be nil."""
    utilities: Floats
    """(P, M): utilities that reach it, for the voters of each ranking."""


class Adversary:
    """Chooses the utilities behind P rankings, each held by a number of `voters` (P,)."""

    def __init__(self, rankings: Rankings, voters: Floats) -> None:
        self._voters = voters
        self._stop = rankings.stop
        self._order = rankings.order
        self._sizes = np.arange(1, rankings.n_options + 1)
        splits_a_tie = np.take_along_axis(rankings.stop, self._order, axis=1) != self._sizes
        self._barred = np.where(splits_a_tie, inf, 0.0)

    def worst_case(self, lottery: Floats) -> WorstCase:
        favourites = self._uniform_on_top(self._stop.min(axis=1))
        if not (self._voters @ favourites) @ lottery:
            return WorstCase(inf, favourites)
        worst = self._case(lottery, favourites)
        while True:
            (utilities,) = self.attacks(lottery, worst.distortion, 1)
            if (worse := self._case(lottery, utilities)).distortion <= worst.distortion:
                return worst
            worst = worse

    def attacks(self, lottery: Floats, ratio: float, count: int) -> list[Floats]:
        """Utilities (P, M) that put an option furthest above `ratio` times the lottery's welfare.

        One set for each of the `count` options that get furthest.
        """
        # Column k − 1 concerns a voter who is uniform on their top k.
        cost = ratio * lottery[self._order].cumsum(axis=1) / self._sizes + self._barred
        best = np.maximum.accumulate((1 / self._sizes - cost)[:, ::-1], axis=1)[:, ::-1]
        # An option may also be left outside the top k.
        np.maximum(best[:, 1:], -np.minimum.accumulate(cost, axis=1)[:, :-1], out=best[:, 1:])
        leads = self._voters @ np.take_along_axis(best, self._stop - 1, axis=1)
        attacks = []
        for option in np.argsort(-leads, kind="stable")[:count]:
            share = (self._sizes >= self._stop[:, option, None]) / self._sizes
            attacks.append(self._uniform_on_top((share - cost).argmax(axis=1) + 1))
        return attacks

    def _uniform_on_top(self, sizes: Ints) -> Floats:
        return np.asarray((self._stop <= sizes[:, None]) / sizes[:, None])

    def _case(self, lottery: Floats, utilities: Floats) -> WorstCase:
        welfare = self._voters @ utilities
        return WorstCase(float(welfare.max() / (welfare @ lottery)), utilities)
