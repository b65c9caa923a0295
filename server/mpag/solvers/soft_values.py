"""The soft value V(w) with its gradient and Hessian, in the ways that suit different worlds."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import inf
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from mpag.solvers.curvature import Matrices, NearlyDiagonal, RecentSteps
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import Family, table_for
from mpag.solvers.newton import Evaluation
from mpag.solvers.rows import Indices
from mpag.solvers.scales import magnitudes
from mpag.solvers.soft_passes import SoftPasses
from mpag.solvers.stages import stage_order, stages_of
from mpag.worlds.world import Floats, World

_HESSIAN_FEATURES = 400
_HESSIAN_ENTRIES = 8_000_000
"""Past so many features, or actions × states × features, a Hessian costs more than it saves."""
_HESSIAN_INDICATORS = 90
"""Features that do not overlap, such as one for each state, do well without it far sooner."""


@dataclass(frozen=True, eq=False)
class _InWorld:
    world: World
    residuals: Floats | None = field(default=None, kw_only=True)
    """(T, S, B), over the states of the last stage. Only passes can take it."""

    def given(self, residuals: csr_array) -> Self:
        """With a row of `residuals_of` for each row of the batch."""
        by_step = residuals.toarray().T.reshape(self.world.horizon, self.world.n_states, -1)
        states = stage_order(self.world)[: stages_of(self.world)[-1].n_states]
        return replace(self, residuals=by_step[:, states])

    def of_rows(self, rows: Indices) -> Self:
        return (
            self if self.residuals is None else replace(self, residuals=self.residuals[..., rows])
        )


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
        """About as many passes as a Hessian costs.

        With luck there can be several minima. Then every step gets one, so that no row's course
        depends on the rest of its batch.
        """
        return 2 + self.world.n_features // 4 if self.residuals is None else 1

    def at(self, weights: Floats) -> Evaluation:
        stages = stages_of(self.world)
        passes = SoftPasses.at(stages, weights, self.residuals)
        invert = partial(_inverse if self.residuals is None else _downhill_inverse, self.world)
        mean = passes.total(stages[-1].features)
        return passes.value, mean, lambda l2: invert(passes.hessians(), l2)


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
        passes = SoftPasses.at(stages, weights, self.residuals)
        mean, squares = (
            passes.total(stages[-1].features),
            passes.total(self._squares, unsigned=True),
        )
        return passes.value, mean, lambda l2: self.initial(1 / (squares + l2))


def soft_value_for(world: World, rows: int) -> Softmax | Tabled | Passes | PassesWithoutHessian:
    if dynamics_of(world).is_ballot:
        return Softmax(world)
    if (family := table_for(world, rows)) is not None:
        return Tabled(world, family)
    return passes_for(world)


def passes_for(world: World) -> Passes | PassesWithoutHessian:
    return Passes(world) if _hessian_pays(world) else PassesWithoutHessian(world)


def _hessian_pays(world: World) -> bool:
    features = world.n_features
    if features > _HESSIAN_FEATURES or _pairs(world) * features > _HESSIAN_ENTRIES:
        return False
    return features <= _HESSIAN_INDICATORS or np.count_nonzero(world.features, axis=2).max() > 1


def _pairs(world: World) -> int:
    return world.n_actions * stages_of(world)[-1].n_states


def _pass_entries(world: World) -> int:
    return _pairs(world) * max(1, world.horizon // 8)


def _inverse(world: World, hessians: Floats, l2: Floats) -> Floats:
    return np.asarray(np.linalg.inv(hessians + _ridge(world, l2)), float)


def _downhill_inverse(world: World, hessians: Floats, l2: Floats) -> Floats:
    """Where the objective bends down, its curvature is turned up, so that every step descends."""
    ridge = _ridge(world, l2)
    # With a diagonal of about 1, no feature's unit has a say in the eigenvectors.
    units = np.sqrt((np.abs(hessians) + ridge).diagonal(axis1=1, axis2=2))
    scale = units[:, :, None] * units[:, None, :]
    hessians, ridge = hessians / scale, ridge / scale
    if (bends_down := np.linalg.eigvalsh(hessians + ridge)[:, 0] <= 0).any():
        sizes, axes = np.linalg.eigh(hessians[bends_down])
        hessians[bends_down] = (axes * np.abs(sizes)[:, None]) @ axes.mT
    return np.asarray(np.linalg.inv(hessians + ridge) / scale)


def _ridge(world: World, l2: Floats) -> Floats:
    """(..., K, K). A small l2 is raised to the Hessian's rounding error, to keep steps downhill."""
    rounding = 2e-15 * world.horizon**2.5 * magnitudes(world).largest ** 2
    return np.asarray(np.maximum(l2, rounding)[..., None] * np.eye(world.n_features))
