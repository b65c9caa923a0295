"""Optimal and soft policies, and what they are expected to collect."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from mpag.solvers.family import family_for
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.ties import fit_slack, regrets, sum_error
from mpag.solvers.values import features_of, occupancy, optimal_pass, rewards_of, soft_plan
from mpag.worlds.cache import cached_for
from mpag.worlds.world import Floats, Policy, World


def optimal_policy(world: World, weights: ArrayLike, *, exact: bool = False) -> Policy:
    """(T, A, S): uniform over the actions that tie for the best return under `weights` (K,).

    Actions tie if rounding or the error of a fit could explain their difference. With `exact` the
    weights are taken to be a true reward, so that only rounding can.
    """
    weights = np.asarray(weights, dtype=float)

    def planned() -> Policy:
        policy = regrets(world, weights, 0.0 if exact else fit_slack(world, weights))
        np.equal(policy, 0, out=policy)
        policy /= policy.sum(axis=1, keepdims=True)
        return policy

    return cached_for(world, ("optimal", exact), weights, planned)


def soft_policy(world: World, weights: Floats) -> Policy:
    """The maximum-causal-entropy policy at temperature 1."""
    return soft_plan(world, np.asarray(weights, dtype=float))[1]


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


def optimal_features(world: World, weights: Floats, *, exact: bool = False) -> Floats:
    """(B, K): the expected feature count of `optimal_policy` for each row of `weights`."""
    weights = np.asarray(weights, dtype=float)
    slack = 0.0 if exact else fit_slack(world, weights)
    counts, unsettled = np.empty_like(weights), np.ones(len(weights), dtype=np.bool_)
    if (family := family_for(world, len(weights))) is not None:
        best, lead = family.best(weights)
        counts = _whole(family.counts[best])
        unsettled = lead <= 2 * (slack + sum_error(world, weights))
    if unsettled.any():
        plan = partial(optimal_policy, exact=exact)
        counts[unsettled] = _planned_features(world, plan, weights[unsettled])
    return counts


def soft_features(world: World, weights: Floats) -> Floats:
    """(B, K): the expected feature count of the soft policy for each row of `weights`."""
    weights = np.asarray(weights, dtype=float)
    if (family := family_for(world, len(weights))) is None:
        return _planned_features(world, soft_policy, weights)
    return _whole(family.moments(weights)[1])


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


def _whole(values: Floats) -> Floats:
    """Thirds of a whole number add up to it only within rounding: 108, not 108.00000000000001."""
    nearest = np.rint(values)
    return np.where(np.abs(values - nearest) <= 1e-14 * np.abs(values), nearest, values)
