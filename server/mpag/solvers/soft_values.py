"""The soft value V(w) with its gradient and Hessian, in the three ways that suit different worlds.

The gradient is the soft policy's expected feature count. The Hessian sums, over the steps, the
expected covariance across the policy's actions of the expected features to come.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import Family, table_for
from mpag.solvers.stages import padded, stages_of
from mpag.solvers.values import features_of, rewards_of, soft_pass, walk
from mpag.worlds.world import Floats, World

Evaluation = tuple[Floats, Floats, Callable[[float], Floats]]

_HESSIAN_ENTRIES = 8_000_000
"""Past so many actions × states × features, a diagonal guess stands in for the Hessian."""
_NEVER = 10**9


class Softmax:
    """A ballot: V is a log-sum-exp, and its Hessian is diagonal but for one outer product."""

    steps_per_hessian = 1

    def __init__(self, world: World) -> None:
        self.entries_per_row = 4 * world.n_features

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

    def solve(self, curvature: Floats, gradient: Floats) -> Floats:
        scale, shares = curvature[:, 0], curvature[:, 1]
        return np.asarray(scale * gradient + shares * np.vecdot(shares, gradient)[:, None])


@dataclass(frozen=True, eq=False)
class _WithMatrix:
    world: World

    def solve(self, curvature: Floats, gradient: Floats) -> Floats:
        return np.asarray(np.matvec(curvature, gradient))

    def inverse(self, hessians: Floats, l2: float) -> Floats:
        """A small l2 is raised to the Hessian's rounding error, so that every step descends."""
        rounding = 2e-15 * self.world.horizon**2.5 * dynamics_of(self.world).sizes ** 2
        return np.linalg.inv(hessians + np.diag(np.maximum(l2, rounding)))


@dataclass(frozen=True, eq=False)
class Tabled(_WithMatrix):
    """From the table of counts, where the Hessian is their covariance and comes all but free."""

    family: Family
    steps_per_hessian = 1

    @property
    def entries_per_row(self) -> int:
        return 4 * self.world.n_features**2

    def at(self, weights: Floats) -> Evaluation:
        value, mean, covariance = self.family.moments(weights)
        return value, mean, lambda l2: self.inverse(covariance, l2)


@dataclass(frozen=True, eq=False)
class Passes(_WithMatrix):
    """From a backward and a forward pass, in any world."""

    @property
    def entries_per_row(self) -> int:
        return self.world.n_features**2 + self._pairs * max(1, self.world.horizon // 8)

    @property
    def steps_per_hessian(self) -> int:
        """About as many passes as a Hessian costs."""
        features = self.world.n_features
        return _NEVER if self._pairs * features > _HESSIAN_ENTRIES else 2 + features // 4

    @property
    def _pairs(self) -> int:
        return self.world.n_actions * stages_of(self.world)[-1].n_states

    def at(self, weights: Floats) -> Evaluation:
        stages = stages_of(self.world)
        rows = weights[0] if len(weights) == 1 else weights
        values, where, visits = None, None, []
        for stage in reversed(stages):
            afterwards = None if values is None else values[: stage.n_states]
            values, policy = soft_pass(stage, rewards_of(stage, rows), afterwards)
            visits.insert(0, policy)
        mean = np.zeros(weights.shape)
        for stage, steps in zip(stages, visits, strict=True):
            where = walk(stage, steps, None if where is None else padded(where, stage.n_states))
            mean += features_of(stage, steps.sum(axis=0))

        def curvature(l2: float) -> Floats:
            if self.steps_per_hessian == _NEVER:
                guess = np.diag(self.world.horizon * dynamics_of(self.world).sizes ** 2)
                return self.inverse(guess[None], l2).repeat(len(weights), axis=0)
            return self.inverse(_hessians(stages, visits), l2)

        return np.atleast_1d(np.dot(stages[0].start, values)), mean, curvature


def soft_value_for(world: World, rows: int) -> Softmax | Tabled | Passes:
    if dynamics_of(world).is_ballot:
        return Softmax(world)
    family = table_for(world, rows)
    return Passes(world) if family is None else Tabled(world, family)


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
            total += _outer_sum(weighted, by_action, batch) - _outer_sum(summed, to_come, batch)
            if len(gained) == 1:
                to_come += gained[0]
    return total.reshape(-1, features, features)


def _outer_sum(left: Floats, right: Floats, batch: tuple[int, ...]) -> Floats:
    """(..., K, K): the outer products along the feature axis, summed over actions and states."""
    shape = (-1, *left.shape[-1 - len(batch) :])
    left, right = left.reshape(shape), right.reshape(shape)
    return np.asarray(np.einsum("nkb,nlb->bkl", left, right) if batch else left.T.dot(right))
