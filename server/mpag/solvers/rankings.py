"""Rankings with ties, and electorates that hold them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from mpag.worlds.world import Floats

Ints = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Rankings:
    """P rankings of M options. Places count from 0, the best; tied options share theirs."""

    start: Ints
    """(P, M): the first place that each option takes."""
    stop: Ints
    """(P, M): one past the last."""

    @classmethod
    def of(cls, levels: Ints) -> "Rankings":
        """From levels (P, M) between 0 and M: a lower one is better, and equal ones tie."""
        count, width = len(levels), levels.shape[1] + 1
        cells = levels + width * np.arange(count)[:, None]
        sizes = np.bincount(cells.ravel(), minlength=count * width)
        stop = sizes.reshape(count, width).cumsum(axis=1).ravel()[cells]
        return cls(stop - sizes[cells], stop)

    def __getitem__(self, rows: Ints) -> "Rankings":
        return Rankings(self.start[rows], self.stop[rows])

    @property
    def n_options(self) -> int:
        return int(self.start.shape[1])

    @cached_property
    def order(self) -> Ints:
        """(P, M): the options from best to worst."""
        return self.start.argsort(axis=1, kind="stable")

    def points(self, by_place: Floats) -> Floats:
        """(P, M): the mean over each option's places. Places past `by_place` are worth nothing."""
        totals = np.concatenate([[0], np.cumsum(by_place)])
        shared = totals.take(self.stop, mode="clip") - totals.take(self.start, mode="clip")
        return np.asarray(shared / (self.stop - self.start))


@dataclass(frozen=True, eq=False)
class Electorates:
    """B electorates of N blocs. All the voters of a bloc hold the same ranking."""

    rankings: Rankings
    index: Ints
    """(B, N): which ranking each bloc holds in each electorate."""
    voters: Floats
    """(N,): the size of each bloc."""

    @classmethod
    def one(cls, rankings: Rankings, voters: Floats) -> "Electorates":
        return cls(rankings, np.arange(len(voters))[None], voters)

    def total(self, per_ranking: Floats) -> Floats:
        """(B, ...): the sum over voters of something (P, ...) known for each ranking."""
        count, blocs = self.index.shape
        holders = csr_array(
            (np.tile(self.voters, count), self.index.ravel(), blocs * np.arange(count + 1)),
            shape=(count, len(per_ranking)),
        )
        return np.asarray(holders @ per_ranking)
