"""V(w) as Newton's method needs it: with its gradient, and its curvature in the form that pays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal, Self

import numpy as np

from mpag.solvers.curvature import Matrices, NearlyDiagonal, RecentSteps, downhill_inverse
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import family_for
from mpag.solvers.newton import Evaluation, Wanted
from mpag.solvers.rows import Indices
from mpag.solvers.scales import magnitudes
from mpag.solvers.stages import staged
from mpag.solvers.terms import Counted, Term, Walked
from mpag.worlds.world import Floats, World

_HESSIAN_FEATURES = 400
_HESSIAN_ENTRIES = 8_000_000
"""Past so many features, or actions × states × features, a Hessian costs more than it saves."""
_HESSIAN_INDICATORS = 90
"""Features that do not overlap, such as one for each state, do well without it far sooner."""


class Softmax(NearlyDiagonal):
    """A ballot: V is a log-sum-exp, and its Hessian is diagonal but for one outer product."""

    steps_per_hessian = 1

    def of_rows(self, rows: Indices) -> Self:
        return self

    def at(self, weights: Floats, _: Wanted = "hessians") -> Evaluation:
        top = weights.max(axis=1)
        odds = np.exp(weights - top[:, None])
        total = odds.sum(axis=1)
        chances = odds / total[:, None]

        def curvature(l2: Floats) -> Floats:
            # By Sherman and Morrison, the inverse is diag(scale) + shares · sharesᵀ.
            scale = 1 / (chances + l2)
            shares = chances * scale
            return np.stack([scale, shares / np.sqrt(shares @ l2)[:, None]], axis=1)

        return top + np.log(total), chances, curvature


@dataclass(frozen=True, eq=False)
class _Sum:
    terms: Sequence[Term]
    size: int
    """The number of rows."""
    sizes: Floats
    """(K,): each feature's largest absolute value."""
    horizon: int

    def of_rows(self, rows: Indices) -> Self:
        places = np.full(self.size, -1)
        places[rows] = np.arange(len(rows))
        terms = [term.of_rows(places) for term in self.terms if places[term.rows].max() >= 0]
        return replace(self, terms=terms, size=len(rows))

    def sums(
        self, weights: Floats, second: Wanted | Literal["squares"] = None
    ) -> tuple[Floats, Floats, Callable[[], Floats]]:
        """The value, the gradient and a call for a `second` figure of the parts, if one is named.

        Each part is dropped before the next is made, so memory does not grow with the worlds.
        """
        value, gradient = np.zeros(len(weights)), np.zeros(weights.shape)
        total = np.zeros(weights.shape + weights.shape[1:] * (second not in (None, "squares")))
        for term in self.terms:
            part = term.at(weights)
            if len(self.terms) == 1 and len(part.value) == len(weights):
                return part.value, part.gradient, getattr(part, second) if second else lambda: total
            value[part.rows] += part.value
            gradient[part.rows] += part.gradient
            if second:
                total[part.rows] += getattr(part, second)()
        return value, gradient, lambda: total


@dataclass(frozen=True, eq=False)
class WithHessians(_Sum, Matrices):
    steps_per_hessian: int
    is_convex: bool

    def at(self, weights: Floats, wanted: Wanted = "hessians") -> Evaluation:
        value, gradient, hessians = self.sums(weights, wanted)

        def curvature(l2: Floats) -> Floats:
            found = hessians()
            ridge = np.maximum(l2, self._rounding)[..., None] * np.eye(len(self.sizes))
            if self.is_convex or wanted == "rough_hessians":
                return np.asarray(np.linalg.inv(found + ridge))
            return downhill_inverse(found, ridge)

        return value, gradient, curvature

    @cached_property
    def _rounding(self) -> Floats:
        """(K,): the Hessian's. A smaller l2 is raised to it, to keep steps downhill."""
        return np.asarray(2e-15 * self.horizon**2.5 * self.sizes**2)


@dataclass(frozen=True, eq=False)
class WithoutHessians(_Sum, RecentSteps):
    steps_per_hessian = inf

    def at(self, weights: Floats, _: Wanted = "hessians") -> Evaluation:
        value, gradient, squares = self.sums(weights, "squares")
        return value, gradient, lambda l2: self.initial(1 / (squares() + l2))


def sum_of(
    terms: Sequence[Term],
    rows: int,
    sizes: Floats,
    worlds: Sequence[World],
    *,
    hessians: bool = False,
) -> WithHessians | WithoutHessians:
    """With Hessians if they pay in these worlds, or are asked for."""
    horizon = max((world.horizon for world in worlds), default=1)
    if not (hessians or (len(sizes) <= _HESSIAN_FEATURES and all(map(_hessian_pays, worlds)))):
        return WithoutHessians(terms, rows, sizes, horizon)
    walked = [term for term in terms if isinstance(term, Walked)]
    is_convex = all(term.amounts.min() >= 0 for term in walked)
    # By passes, a Hessian costs about as much as so many steps without one.
    period = 2 + len(sizes) // 4 if walked else 1
    return WithHessians(terms, rows, sizes, horizon, period, is_convex)


def start_value(world: World, rows: int) -> tuple[Softmax | WithHessians | WithoutHessians, int]:
    """V at the world's start, for a batch of so many rows, and how many numbers each works on."""
    sizes, everyone = magnitudes(world).largest, slice(None)
    if dynamics_of(world).is_ballot:
        return Softmax(), 4 * len(sizes)
    if (family := family_for(world, rows)) is not None:
        counted = Counted(everyone, np.ones(1), family)
        return sum_of([counted], rows, sizes, [world], hessians=True), 4 * len(sizes) ** 2
    cut = staged(world)
    walked = Walked(everyone, world.start[None, cut.states, None], cut)
    return sum_of([walked], rows, sizes, [world]), entries_per_row(world)


def entries_per_row(world: World) -> int:
    """Of passes. A large Hessian counts by its work, being quicker alone than in a short batch."""
    features, passes = world.n_features, _pairs(world) * max(1, world.horizon // 8)
    if not _hessian_pays(world):
        return RecentSteps.rows * features + passes
    return features**2 + max(passes, _pairs(world) * features**2 // 16)


def _hessian_pays(world: World) -> bool:
    features = world.n_features
    if features > _HESSIAN_FEATURES or _pairs(world) * features > _HESSIAN_ENTRIES:
        return False
    return features <= _HESSIAN_INDICATORS or np.count_nonzero(world.features, axis=2).max() > 1


def _pairs(world: World) -> int:
    return world.n_actions * len(staged(world).states)
