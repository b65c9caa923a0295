"""The terms that add up to V(w): the soft value of a world, or the log-sum-exp of some menus.

Each has a part in some `rows` of a batch of weights (B, K). A term that is shared by all rows has a
slice for them, and amounts of length 1.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from mpag.solvers.family import Family
from mpag.solvers.rows import Indices
from mpag.solvers.soft_passes import soft_passes
from mpag.solvers.stages import Staged
from mpag.worlds.world import Floats


class Part(NamedTuple):
    """A term's share of the value and the gradient, in each of the rows that it has a part in."""

    rows: Indices | slice
    value: Floats
    gradient: Floats
    hessians: Callable[[], Floats]
    rough_hessians: Callable[[], Floats]
    """Good enough for the first steps."""
    squares: Callable[[], Floats]
    """What stands in for the Hessian's diagonal. With a feature for each state, it tells the
    well-trodden from those seldom reached."""


@dataclass(frozen=True, eq=False)
class Term(ABC):
    rows: Indices | slice
    amounts: Floats
    """The last axis goes with `rows`."""

    def of_rows(self, places: Indices) -> Self:
        """`places` has each row's place in a smaller batch, or −1."""
        rows = places[self.rows]
        return replace(self, rows=rows[rows >= 0], amounts=self.amounts[..., rows >= 0])

    @abstractmethod
    def at(self, weights: Floats) -> Part: ...


@dataclass(frozen=True, eq=False)
class Walked(Term):
    """By passes, in any world. Its amounts are residuals (steps, S, rows), in the stages' order."""

    world: Staged

    def at(self, weights: Floats) -> Part:
        passes = soft_passes(self.world, weights[self.rows], self.amounts)
        return Part(
            self.rows,
            passes.value,
            passes.total(self.world.features),
            passes.hessians,
            passes.rough_hessians,
            lambda: passes.total(self._squares, unsigned=True),
        )

    @cached_property
    def _squares(self) -> Floats:
        return np.square(self.world.features)


@dataclass(frozen=True, eq=False)
class Counted(Term):
    """Whole paths in a world whose counts are listed. The Hessian is their covariance."""

    family: Family

    def at(self, weights: Floats) -> Part:
        value, mean, covariance = self.family.moments(weights[self.rows])
        hessians = self.amounts[:, None, None] * covariance
        return Part(
            self.rows,
            self.amounts * value,
            self.amounts[:, None] * mean,
            lambda: hessians,
            lambda: hessians,
            lambda: hessians.diagonal(axis1=1, axis2=2),
        )


@dataclass(frozen=True, eq=False)
class Chosen(Term):
    """An entry for each menu of each row, in the order of the rows."""

    rows: Indices
    options: Floats
    """(M, K, entries): NumPy is quickest along the last axis."""

    def of_rows(self, places: Indices) -> Self:
        return replace(super().of_rows(places), options=self.options[..., places[self.rows] >= 0])

    @cached_property
    def _firsts(self) -> Indices:
        return np.append(0, np.flatnonzero(self.rows[1:] != self.rows[:-1]) + 1)

    def _summed(self, entries: Floats) -> Floats:
        if len(self._firsts) == 1:
            return np.asarray((entries @ self.amounts).T[None])
        return np.asarray(np.add.reduceat(entries * self.amounts, self._firsts, axis=-1).T)

    def at(self, weights: Floats) -> Part:
        is_pooled = len(self._firsts) == 1
        others = self.options[1:]  # The first option's features are 0.
        odds = np.zeros(self.options.shape[::2])
        if is_pooled:
            np.matmul(weights[self.rows[0]], others, out=odds[1:])
        else:
            np.einsum("mke,ke->me", others, weights.T[:, self.rows], out=odds[1:])
        top = np.maximum.reduce(odds)
        odds -= top
        total = np.add.reduce(np.exp(odds, odds))
        odds /= total
        mean = (
            others[0] * odds[1] if len(others) == 1 else np.einsum("me,mke->ke", odds[1:], others)
        )

        def hessians() -> Floats:
            if is_pooled and len(others) == 1:
                return np.asarray((mean * (odds[0] * self.amounts)) @ others.mT)
            apart = self.options - mean
            if is_pooled:
                weighted = apart * (odds * self.amounts)[:, None]
                return np.asarray((weighted @ apart.mT).sum(axis=0)[None])
            apart *= np.sqrt(odds)[:, None]
            return self._summed(np.einsum("mke,mle->kle", apart, apart))

        def squares() -> Floats:
            return self._summed(np.einsum("me,mke->ke", odds, np.square(self.options - mean)))

        value, rows = self._summed(top + np.log(total)), self.rows[self._firsts]
        return Part(rows, value, self._summed(mean), hessians, hessians, squares)
