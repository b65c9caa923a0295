"""Optimal and soft policies, and what they are expected to collect."""

from collections.abc import Callable
from functools import partial

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.family import table_for
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.values import (
    features_of,
    occupancy,
    optimal_pass,
    rewards_of,
    soft_pass,
    uniform_over_best,
)
from mpag.solvers.values import optimal_action_values as optimal_action_values
from mpag.worlds.world import Floats, Policy, World

TIE = 1e-7
"""Actions tie within this share of the range of the values at their step."""
_ROUNDING = 1e-13
"""So do those that differ by rounding alone, which matters where that range is nil."""


def optimal_policy(world: World, weights: Floats) -> Policy:
    """Uniform over the actions that tie for best."""
    weights = np.asarray(weights, dtype=float)
    values = optimal_action_values(world, weights)
    spread = np.ptp(values, axis=(1, 2))
    steps_left = np.arange(world.horizon, 0, -1)
    tolerance = TIE * spread + np.multiply.outer(steps_left, _ROUNDING * _size(world, weights))
    return uniform_over_best(values, tolerance[:, None, None])


def soft_policy(world: World, weights: Floats) -> Policy:
    """The maximum-causal-entropy policy at temperature 1."""
    return soft_pass(world, rewards_of(world, np.asarray(weights, dtype=float)))[1]


def uniform_policy(world: World) -> Policy:
    return np.broadcast_to(1 / world.n_actions, world.policy_shape)


def expected_features(world: World, policy: Policy) -> Floats:
    """(K,): the exact expected feature count of a policy."""
    return _whole(features_of(world, occupancy(world, policy).sum(axis=0)))


def best_returns(world: World, weights: Floats) -> Floats:
    """(B,): the most that any policy earns under each row of `weights` (B, K)."""

    def planned(rows: Floats) -> Floats:
        returns = np.empty(len(rows))
        for part in chunks(len(rows), world.n_actions * world.n_states):
            rewards = [rewards_of(world, rows[part])] * world.horizon
            returns[part] = world.start @ optimal_pass(world, rewards)
        return _whole(returns)

    return once_per_row(planned, np.asarray(weights, dtype=float))


def optimal_features(world: World, weights: Floats) -> Floats:
    """(B, K): the expected feature count of the optimal policy for each row of `weights`."""
    weights = np.asarray(weights, dtype=float)
    if (table := table_for(world, len(weights))) is None:
        return _planned_features(world, optimal_policy, weights)
    # No step's values range over more than this, so a count that leads by more is the only one.
    reach = 2 * world.horizon * np.abs(weights) @ dynamics_of(world).sizes
    best, lead = table.best(weights)
    counts, near_tie = _whole(table.counts[best]), lead <= 2 * TIE * reach
    if near_tie.any():
        counts[near_tie] = _planned_features(world, optimal_policy, weights[near_tie])
    return counts


def soft_features(world: World, weights: Floats) -> Floats:
    """(B, K): the expected feature count of the soft policy for each row of `weights`."""
    weights = np.asarray(weights, dtype=float)
    if (table := table_for(world, len(weights))) is None:
        return _planned_features(world, soft_policy, weights)
    return _whole(table.moments(weights)[1])


def _planned_features(
    world: World, plan: Callable[[World, Floats], Policy], weights: Floats
) -> Floats:
    return once_per_row(partial(_in_chunks, world, plan), weights)


def _in_chunks(world: World, plan: Callable[[World, Floats], Policy], weights: Floats) -> Floats:
    counts = np.empty_like(weights)
    # Only a few steps are in the cache at a time, but memory must hold them all.
    steps = max(min(world.horizon, 2), world.horizon // 32)
    for part in chunks(len(weights), steps * world.n_actions * world.n_states):
        # NumPy is slow along a short last axis.
        if len(weights[part]) < 8:
            counts[part] = [expected_features(world, plan(world, row)) for row in weights[part]]
        else:
            counts[part] = expected_features(world, plan(world, weights[part]))
    return counts


def _size(world: World, weights: Floats) -> Floats:
    """(...): the largest term in any reward, to which rounding errors are proportional."""
    return np.asarray((np.abs(weights) * dynamics_of(world).sizes).max(axis=-1))


def _whole(values: Floats) -> Floats:
    """Thirds of a whole number add up to it only within rounding: 108, not 108.00000000000001."""
    nearest = np.rint(values)
    return np.where(np.abs(values - nearest) <= 1e-14 * np.abs(values), nearest, values)
