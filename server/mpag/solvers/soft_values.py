"""The soft value V(w) with its gradient and Hessian, in the ways that suit different worlds.

The gradient is the soft policy's expected feature count. The Hessian sums, over the steps, the
expected covariance across the policy's actions of the expected features to come.
"""

from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np

from mpag.solvers.curvature import Matrices, NearlyDiagonal, RecentSteps
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import Family, table_for
from mpag.solvers.newton import Evaluation
from mpag.solvers.stages import padded, stages_of
from mpag.solvers.values import features_of, rewards_of, soft_pass, summed_over, walk
from mpag.worlds.world import Floats, World

_HESSIAN_FEATURES = 400
_HESSIAN_ENTRIES = 8_000_000
"""Past so many features, or actions × states × features, a Hessian costs more than it saves."""
_HESSIAN_INDICATORS = 90
"""Features that do not overlap, such as one for each state, do well without it far sooner."""
_MANY_FEATURES = 32
"""From here on it pays to write a covariance as a matrix times itself, which is half the work."""


@dataclass(frozen=True, eq=False)
class Softmax(NearlyDiagonal):
    """A ballot: V is a log-sum-exp, and its Hessian is diagonal but for one outer product."""

    world: World
    steps_per_hessian = 1

    @property
    def entries_per_row(self) -> int:
        return 4 * self.world.n_features

    def at(self, weights: Floats) -> Evaluation:
        top = weights.max(axis=1)
        odds = np.exp(weights - top[:, None])
        total = odds.sum(axis=1)
        chances = odds / total[:, None]

        def curvature(l2: float) -> Floats:
            # By Sherman and Morrison, the inverse is diag(scale) + shares · sharesᵀ.
            scale = 1 / (chances + l2)
            shares = chances * scale
            return np.stack([scale, shares / np.sqrt(l2 * shares.sum(axis=1))[:, None]], axis=1)

        return top + np.log(total), chances, curvature


@dataclass(frozen=True, eq=False)
class Tabled(Matrices):
    """From the table of counts, where the Hessian is their covariance and comes all but free."""

    world: World
    family: Family
    steps_per_hessian = 1

    @property
    def entries_per_row(self) -> int:
        return 4 * self.world.n_features**2

    def at(self, weights: Floats) -> Evaluation:
        value, mean, covariance = self.family.moments(weights)
        return value, mean, lambda l2: _inverse(self.world, covariance, l2)


@dataclass(frozen=True, eq=False)
class Passes(Matrices):
    """From a backward and a forward pass, in any world."""

    world: World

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
        value, mean, visits = _passes(stages, weights)
        return value, mean, lambda l2: _inverse(self.world, _hessians(stages, visits), l2)


@dataclass(frozen=True, eq=False)
class PassesWithoutHessian(RecentSteps):
    """A feature's expected sum of squares stands in for its entry on the Hessian's diagonal.

    With a feature for each state, that tells the well-trodden from those seldom reached.
    """

    world: World
    steps_per_hessian = inf

    @cached_property
    def _squares(self) -> Floats:
        return np.square(stages_of(self.world)[-1].features)

    @property
    def entries_per_row(self) -> int:
        return self.rows * self.world.n_features + _pass_entries(self.world)

    def at(self, weights: Floats) -> Evaluation:
        value, mean, visits = _passes(stages_of(self.world), weights)
        squares = np.zeros(weights.shape)
        for steps in visits:
            squares += summed_over(steps.sum(axis=0), self._squares[:, : steps.shape[2]])
        return value, mean, lambda l2: self.begun(1 / (squares + l2))


def soft_value_for(world: World, rows: int) -> Softmax | Tabled | Passes | PassesWithoutHessian:
    if dynamics_of(world).is_ballot:
        return Softmax(world)
    if (family := table_for(world, rows)) is not None:
        return Tabled(world, family)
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


def _inverse(world: World, hessians: Floats, l2: float) -> Floats:
    """A small l2 is raised to the Hessian's rounding error, so that every step descends."""
    rounding = 2e-15 * world.horizon**2.5 * dynamics_of(world).sizes ** 2
    return np.linalg.inv(hessians + np.diag(np.maximum(l2, rounding)))


def _passes(stages: list[World], weights: Floats) -> tuple[Floats, Floats, list[Floats]]:
    """V (B,), the expected count (B, K), and each stage's occupancy."""
    rows = weights[0] if len(weights) == 1 else weights
    values = np.zeros((stages[-1].n_states, *rows.shape[:-1]))
    visits: list[Floats] = []
    for stage in reversed(stages):
        values, policy = soft_pass(stage, rewards_of(stage, rows), values[: stage.n_states])
        visits.insert(0, policy)
    mean, where = np.zeros(weights.shape), None
    for stage, steps in zip(stages, visits, strict=True):
        where = walk(stage, steps, None if where is None else padded(where, stage.n_states))
        mean += features_of(stage, steps.sum(axis=0))
    return np.atleast_1d(stages[0].start @ values), mean, visits


def _hessians(stages: list[World], visits: list[Floats]) -> Floats:
    """(B, K, K), by one backward pass over the features to come (S, K, ...)."""
    batch, features = visits[0].shape[3:], stages[0].n_features
    to_come = np.zeros((stages[-1].n_states, features, *batch))
    total = np.zeros((*batch, features, features))
    for stage, steps in zip(reversed(stages), reversed(visits), strict=True):
        ahead = dynamics_of(stage).moves.ahead
        gained = stage.features[..., None] if batch else stage.features
        to_come = to_come[: stage.n_states]
        weighted = np.empty((stage.n_actions, *to_come.shape))
        # Where a state is never visited its features to come are wrong, but count for nothing.
        per_visit = 1 / np.maximum(steps.sum(axis=1), 1e-300)[:, :, None]
        for chances, scale in zip(steps[::-1, :, :, None], per_visit[::-1], strict=True):
            by_action = ahead(to_come)
            if len(gained) > 1:
                by_action += gained
            summed = np.add.reduce(np.multiply(chances, by_action, out=weighted))
            to_come = summed * scale
            if features < _MANY_FEATURES:
                total += _outer_sum(weighted, by_action, batch) - _outer_sum(summed, to_come, batch)
            else:
                by_action -= to_come
                by_action *= np.sqrt(chances)
                total += _outer_sum(by_action, by_action, batch)
            if len(gained) == 1:
                to_come += gained[0]
    return total.reshape(-1, features, features)


def _outer_sum(left: Floats, right: Floats, batch: tuple[int, ...]) -> Floats:
    """(..., K, K): the outer products along the feature axis, summed over actions and states."""
    shape = (-1, *left.shape[-1 - len(batch) :])
    left, right = left.reshape(shape), right.reshape(shape)
    if batch:  # With the batch's axis first, each of its rows is one matrix product.
        return np.asarray(np.ascontiguousarray(left.T) @ np.ascontiguousarray(right.T).mT)
    return np.asarray(left.T.dot(right))
