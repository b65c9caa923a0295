"""The negative log-likelihood of evidence, less its linear part, as Newton's method needs it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mpag.solvers.curvature import Matrices, RecentSteps
from mpag.solvers.evidence import Evidence, Menus, Walks
from mpag.solvers.family import Family, table_for
from mpag.solvers.newton import Evaluation
from mpag.solvers.rows import Indices, chunks
from mpag.solvers.soft_passes import SoftPasses
from mpag.solvers.soft_values import HESSIAN_FEATURES, Passes, hessian_pays, ridge
from mpag.solvers.stages import stage_order, stages_of
from mpag.worlds.world import Floats, World

Kept = NDArray[np.bool_]


class _Part(NamedTuple):
    """A term's share of the value and the gradient, in each of the rows that it has a part in."""

    rows: Indices | slice
    value: Floats
    gradient: Floats
    hessians: Callable[[], Floats]
    squares: Callable[[], Floats]
    """What stands in for the Hessian's diagonal."""


@dataclass(frozen=True, eq=False)
class _Walked:
    rows: Indices
    world: World
    residuals: Floats
    """(T, S, rows), over the states of the last stage."""

    def only(self, kept: Kept) -> Self:
        return replace(self, rows=self.rows[kept], residuals=self.residuals[..., kept])

    def at(self, weights: Floats) -> _Part:
        stages = stages_of(self.world)
        passes, features = (
            SoftPasses.at(stages, weights[self.rows], self.residuals),
            stages[-1].features,
        )
        return _Part(
            self.rows,
            passes.value,
            passes.total(features),
            passes.hessians,
            lambda: passes.total(np.square(features), unsigned=True),
        )


@dataclass(frozen=True, eq=False)
class _Counted:
    """Whole paths in a world without chance, whose counts are few enough to list."""

    rows: Indices
    family: Family
    shares: Floats

    def only(self, kept: Kept) -> Self:
        return replace(self, rows=self.rows[kept], shares=self.shares[kept])

    def at(self, weights: Floats) -> _Part:
        value, mean, covariance = self.family.moments(weights[self.rows])
        hessians = self.shares[:, None, None] * covariance
        return _Part(
            self.rows,
            self.shares * value,
            self.shares[:, None] * mean,
            lambda: hessians,
            lambda: hessians.diagonal(axis1=1, axis2=2),
        )


@dataclass(frozen=True, eq=False)
class _Chosen:
    """An entry for each menu of each row, in the order of the rows."""

    rows: Indices
    options: Floats
    """(M, K, entries): NumPy is quickest along the last axis."""
    shares: Floats

    def only(self, kept: Kept) -> Self:
        return replace(
            self, rows=self.rows[kept], options=self.options[..., kept], shares=self.shares[kept]
        )

    @cached_property
    def _firsts(self) -> Indices:
        return np.flatnonzero(np.diff(self.rows, prepend=-1))

    def _summed(self, entries: Floats) -> Floats:
        if len(self._firsts) == 1:
            return np.asarray((entries @ self.shares).T[None])
        return np.asarray(np.add.reduceat(entries * self.shares, self._firsts, axis=-1).T)

    def at(self, weights: Floats) -> _Part:
        is_pooled = len(self._firsts) == 1
        if is_pooled:
            odds = weights[self.rows[0]] @ self.options
        else:
            odds = np.einsum("mke,ke->me", self.options, weights.T[:, self.rows])
        top = odds.max(axis=0)
        total = np.exp(odds - top, out=odds).sum(axis=0)
        odds /= total
        others = self.options[1:]  # The first option's features are 0.
        mean = np.einsum("me,mke->ke", odds[1:], others)

        def hessians() -> Floats:
            if is_pooled and len(others) == 1:
                return np.asarray((others * (odds[0] * odds[1] * self.shares)) @ others.mT)
            apart = self.options - mean
            if is_pooled:
                weighted = apart * (odds * self.shares)[:, None]
                return np.asarray((weighted @ apart.mT).sum(axis=0)[None])
            apart *= np.sqrt(odds)[:, None]
            return self._summed(np.einsum("mke,mle->kle", apart, apart))

        def squares() -> Floats:
            return self._summed(np.einsum("me,mke->ke", odds, np.square(self.options - mean)))

        value, rows = self._summed(top + np.log(total)), self.rows[self._firsts]
        return _Part(rows, value, self._summed(mean), hessians, squares)


@dataclass(frozen=True, eq=False)
class _Sum:
    terms: Sequence[_Walked | _Counted | _Chosen]
    size: int
    sizes: Floats
    horizon: int

    def of_rows(self, rows: Indices) -> Self:
        places = np.full(self.size, -1)
        places[rows] = np.arange(len(rows))
        moved = (replace(term, rows=places[term.rows]) for term in self.terms)
        terms = [term.only(term.rows >= 0) for term in moved if term.rows.max() >= 0]
        return replace(self, terms=terms, size=len(rows))

    def sums(
        self, weights: Floats, second: Literal["hessians", "squares"] | None = None
    ) -> tuple[Floats, Floats, Floats]:
        """The value, the gradient and, if asked for, a `second` figure of the parts.

        Each part is dropped before the next is made, so memory does not grow with the worlds.
        """
        value, gradient = np.zeros(len(weights)), np.zeros(weights.shape)
        bend = np.zeros(weights.shape + weights.shape[1:] * (second == "hessians"))
        for term in self.terms:
            part = term.at(weights)
            value[part.rows] += part.value
            gradient[part.rows] += part.gradient
            if second:
                bend[part.rows] += getattr(part, second)()
        return value, gradient, bend


@dataclass(frozen=True, eq=False)
class WithHessians(_Sum, Matrices):
    """With luck there can be several minima. Every step gets a Hessian of its own, so that no row's
    course depends on the rest of its batch."""

    steps_per_hessian = 1

    def at(self, weights: Floats) -> Evaluation:
        value, gradient, hessians = self.sums(weights, "hessians")

        def curvature(l2: Floats) -> Floats:
            return _downhill_inverse(hessians, ridge(self.sizes, self.horizon, l2))

        return value, gradient, curvature


@dataclass(frozen=True, eq=False)
class WithoutHessians(_Sum, RecentSteps):
    steps_per_hessian = inf

    def at(self, weights: Floats) -> Evaluation:
        value, gradient, squares = self.sums(weights, "squares")
        return value, gradient, lambda l2: self.initial(1 / (squares + l2))


def likelihood_of(
    evidence: Evidence, kind: type[WithHessians] | None = None
) -> WithHessians | WithoutHessians:
    """Unless `kind` is given, with Hessians where they pay."""
    worlds = [term.world for term in evidence.terms if isinstance(term, Walks)]
    pays = evidence.counts.shape[1] <= HESSIAN_FEATURES and all(map(hessian_pays, worlds))
    return (kind or (WithHessians if pays else WithoutHessians))(
        [_prepared(term) for term in evidence.terms if term.amounts.nnz],
        len(evidence),
        np.max([term.sizes for term in evidence.terms], axis=0),
        max((world.horizon for world in worlds), default=1),
    )


def batches(evidence: Evidence) -> list[slice]:
    """Its rows, as many at a time as are best fitted together."""
    return chunks(len(evidence), _entries_per_row(evidence))


def _entries_per_row(evidence: Evidence) -> int:
    """How many numbers an average term works on for a row."""
    features, total = evidence.counts.shape[1], 0
    for term in evidence.terms:
        if isinstance(term, Menus):
            total += term.amounts.nnz * features * (features + len(term.options))
        else:
            total += (
                int(np.count_nonzero(np.diff(term.amounts.indptr)))
                * Passes(term.world).entries_per_row
            )
    return int(features**2 + total // (len(evidence) * len(evidence.terms)))


def _prepared(term: Walks | Menus) -> _Walked | _Counted | _Chosen:
    amounts, lengths = term.amounts, np.diff(term.amounts.indptr)
    if isinstance(term, Menus):
        options = np.ascontiguousarray(term.options.mT).take(amounts.indices, axis=2)
        return _Chosen(np.arange(len(lengths)).repeat(lengths), options, amounts.data)
    world, rows = term.world, np.flatnonzero(lengths)
    if (amounts.indices < world.n_states).all() and (family := table_for(world, len(rows))):
        return _Counted(rows, family, amounts.sum(axis=1)[rows])
    by_step = amounts[rows].toarray().T.reshape(world.horizon, world.n_states, -1)
    return _Walked(rows, world, by_step[:, stage_order(world)[: stages_of(world)[-1].n_states]])


def _downhill_inverse(hessians: Floats, penalty: Floats) -> Floats:
    """Where the objective bends down, its curvature is turned up, so that every step descends."""
    # With a diagonal of about 1, no feature's unit has a say in the eigenvectors.
    units = np.sqrt((np.abs(hessians) + penalty).diagonal(axis1=1, axis2=2))
    scale = units[:, :, None] * units[:, None, :]
    hessians, penalty = hessians / scale, penalty / scale
    if (bends_down := np.linalg.eigvalsh(hessians + penalty)[:, 0] <= 0).any():
        sizes, axes = np.linalg.eigh(hessians[bends_down])
        hessians[bends_down] = (axes * np.abs(sizes)[:, None]) @ axes.mT
    return np.asarray(np.linalg.inv(hessians + penalty) / scale)
