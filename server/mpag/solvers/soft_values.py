"""The soft value V(w) with its gradient and Hessian, in the ways that suit different worlds."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Self

import numpy as np

from mpag.solvers.curvature import Matrices, NearlyDiagonal, RecentSteps
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import Family, table_for
from mpag.solvers.newton import Evaluation
from mpag.solvers.rows import Indices
from mpag.solvers.scales import magnitudes
from mpag.solvers.soft_passes import SoftPasses
from mpag.solvers.stages import stages_of
from mpag.worlds.world import Floats, World

HESSIAN_FEATURES = 400
_HESSIAN_ENTRIES = 8_000_000
"""Past so many features, or actions × states × features, a Hessian costs more than it saves."""
_HESSIAN_INDICATORS = 90
"""Features that do not overlap, such as one for each state, do well without it far sooner."""


@dataclass(frozen=True, eq=False)
class _InWorld:
    world: World

    def of_rows(self, rows: Indices) -> Self:
        """All rows share one V."""
        return self


@dataclass(frozen=True, eq=False)
class Softmax(_InWorld, NearlyDiagonal):
    """A ballot: V is a log-sum-exp, and its Hessian is diagonal but for one outer product."""

    steps_per_hessian = 1

    @property
    def entries_per_row(self) -> int:
        return 4 * self.world.n_features

    def at(self, weights: Floats) -> Evaluation:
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
class Tabled(_InWorld, Matrices):
    """From the table of counts, where the Hessian is their covariance and comes all but free."""

    family: Family
    steps_per_hessian = 1

    @property
    def entries_per_row(self) -> int:
        return 4 * self.world.n_features**2

    def at(self, weights: Floats) -> Evaluation:
        value, mean, covariance = self.family.moments(weights)
        return value, mean, lambda l2: _inverse(self.world, covariance, l2)


@dataclass(frozen=True, eq=False)
class Passes(_InWorld, Matrices):
    """From a backward and a forward pass, in any world."""

    @property
    def entries_per_row(self) -> int:
        """A large Hessian counts by its work, since it is quicker alone than in a short batch."""
        hessian = self.world.n_features**2
        return hessian + max(_pass_entries(self.world), _pairs(self.world) * hessian // 16)

    @property
    def steps_per_hessian(self) -> int:
        """About as many passes as a Hessian costs."""
        return 2 + self.world.n_features // 4

    def at(self, weights: Floats) -> Evaluation:
        stages = stages_of(self.world)
        passes = SoftPasses.at(stages, weights, None)
        mean = passes.total(stages[-1].features)
        return passes.value, mean, lambda l2: _inverse(self.world, passes.hessians(), l2)


@dataclass(frozen=True, eq=False)
class PassesWithoutHessian(_InWorld, RecentSteps):
    """A feature's expected sum of squares stands in for its entry on the Hessian's diagonal.

    With a feature for each state, that tells the well-trodden from those seldom reached.
    """

    steps_per_hessian = inf

    @cached_property
    def _squares(self) -> Floats:
        return np.square(stages_of(self.world)[-1].features)

    @property
    def entries_per_row(self) -> int:
        return self.rows * self.world.n_features + _pass_entries(self.world)

    def at(self, weights: Floats) -> Evaluation:
        stages = stages_of(self.world)
        passes = SoftPasses.at(stages, weights, None)
        mean, squares = passes.total(stages[-1].features), passes.total(self._squares)
        return passes.value, mean, lambda l2: self.initial(1 / (squares + l2))


def soft_value_for(world: World, rows: int) -> Softmax | Tabled | Passes | PassesWithoutHessian:
    if dynamics_of(world).is_ballot:
        return Softmax(world)
    if (family := table_for(world, rows)) is not None:
        return Tabled(world, family)
    return Passes(world) if hessian_pays(world) else PassesWithoutHessian(world)


def hessian_pays(world: World) -> bool:
    features = world.n_features
    if features > HESSIAN_FEATURES or _pairs(world) * features > _HESSIAN_ENTRIES:
        return False
    return features <= _HESSIAN_INDICATORS or np.count_nonzero(world.features, axis=2).max() > 1


def _pairs(world: World) -> int:
    return world.n_actions * stages_of(world)[-1].n_states


def _pass_entries(world: World) -> int:
    return _pairs(world) * max(1, world.horizon // 8)


def _inverse(world: World, hessians: Floats, l2: Floats) -> Floats:
    penalty = ridge(magnitudes(world).largest, world.horizon, l2)
    return np.asarray(np.linalg.inv(hessians + penalty), float)


def ridge(sizes: Floats, horizon: int, l2: Floats) -> Floats:
    """(..., K, K). A small l2 is raised to the Hessian's rounding error, to keep steps downhill."""
    rounding = 2e-15 * horizon**2.5 * sizes**2
    return np.asarray(np.maximum(l2, rounding)[..., None] * np.eye(len(sizes)))
