"""The soft value V(w), its gradient and its Hessian, by passes over a world's stages.

The gradient is the soft policy's expected feature count. The Hessian sums, over the steps, the
expected covariance across the policy's actions of the expected features to come.

Given a demonstration's residuals (see `residuals.py`), V is the sum of the values over them. The
same passes serve: each step's residual is added to where the policy stands, and can be negative.
"""

from dataclasses import dataclass

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.stages import padded
from mpag.solvers.values import rewards_of, soft_pass, summed_over
from mpag.worlds.world import Floats, Policy, World

_MANY_FEATURES = 32
"""From here on it pays to write a covariance as a matrix times itself, which is half the work."""


@dataclass(frozen=True, eq=False)
class SoftPasses:
    """A backward and a forward pass. With several rows of weights, the batch is the last axis."""

    value: Floats
    """(B,)"""
    stages: list[World]
    policies: list[Policy]
    presences: list[Floats]
    """For each stage, where the policy stands (T, S, ...)."""

    @classmethod
    def at(cls, stages: list[World], weights: Floats, residuals: Floats | None) -> "SoftPasses":
        """`weights` is (B, K), and `residuals` (T, S, B) lists states as the last stage does."""
        rows = weights[0] if len(weights) == 1 else weights
        values, value = np.zeros((stages[-1].n_states, *rows.shape[:-1])), np.zeros(len(weights))
        by_stage = [None] * len(stages) if residuals is None else _by_stage(stages, residuals)
        policies: list[Policy] = []
        for stage, own in zip(stages[::-1], by_stage[::-1], strict=True):
            history, later = None if own is None else np.empty(own.shape), values[: stage.n_states]
            values, policy = soft_pass(stage, rewards_of(stage, rows), later, history)
            policies.insert(0, policy)
            if own is not None and history is not None:
                value += (history * own).sum(axis=(0, 1))
        where, presences = np.zeros(values.shape), []
        if residuals is None:
            value += stages[0].start @ values
            where.T[:] = stages[0].start
        for stage, policy, own in zip(stages, policies, by_stage, strict=True):
            onward, where = dynamics_of(stage).moves.onward, padded(where, stage.n_states)
            presences.append(np.empty((stage.horizon, *where.shape)))
            for step, chances in enumerate(policy):
                presences[-1][step] = where = where if own is None else where + own[step]
                where = onward(chances * where)
        return cls(value, stages, policies, presences)

    def total(self, values: Floats, *, unsigned: bool = False) -> Floats:
        """(B, K): the expected sum of `values` (A or 1, S, K) over the steps."""
        total = np.zeros((len(self.value), values.shape[2]))
        for policy, presence in zip(self.policies, self.presences, strict=True):
            where = np.abs(presence) if unsigned else presence
            if len(values) == 1:
                visits = where.sum(axis=0, keepdims=True)
            else:
                visits = np.einsum("tas...,ts...->as...", policy, where)
            total += summed_over(visits, values[:, : policy.shape[2]])
        return total

    def hessians(self) -> Floats:
        """(B, K, K), by one backward pass over the features to come (S, K, ...)."""
        batch, features = self.policies[0].shape[3:], self.stages[0].n_features
        to_come = np.zeros((self.stages[-1].n_states, features, *batch))
        total = np.zeros((*batch, features, features))
        walked = list(zip(self.stages, self.policies, self.presences, strict=True))
        for stage, policy, presence in reversed(walked):
            ahead, to_come = dynamics_of(stage).moves.ahead, to_come[: stage.n_states]
            gained = stage.features[..., None] if batch else stage.features
            as_square = features >= _MANY_FEATURES and presence.min() >= 0
            weighted = np.empty((stage.n_actions, *to_come.shape))
            for chances, where in zip(policy[::-1, :, :, None], presence[::-1], strict=True):
                by_action = ahead(to_come)
                if len(gained) > 1:
                    by_action += gained
                to_come = np.add.reduce(np.multiply(chances, by_action, out=weighted))
                by_action -= to_come
                visits = chances * where[:, None]
                np.multiply(np.sqrt(visits) if as_square else visits, by_action, out=weighted)
                total += _outer_sum(weighted, weighted if as_square else by_action, batch)
                if len(gained) == 1:
                    to_come += gained[0]
        return total.reshape(-1, features, features)


def _by_stage(stages: list[World], residuals: Floats) -> list[Floats]:
    ends = np.cumsum([stage.horizon for stage in stages[:-1]], dtype=np.intp)
    parts = np.split(residuals[..., 0] if residuals.shape[2] == 1 else residuals, ends)
    return [part[:, : stage.n_states] for stage, part in zip(stages, parts, strict=True)]


def _outer_sum(left: Floats, right: Floats, batch: tuple[int, ...]) -> Floats:
    """(..., K, K): the outer products along the feature axis, summed over actions and states."""
    shape = (-1, *left.shape[-1 - len(batch) :])
    left, right = left.reshape(shape), right.reshape(shape)
    if batch:  # With the batch's axis first, each of its rows is one matrix product.
        return np.asarray(np.ascontiguousarray(left.T) @ np.ascontiguousarray(right.T).mT)
    return np.asarray(left.T.dot(right))
