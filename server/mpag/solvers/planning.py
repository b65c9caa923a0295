"""Optimal and soft policies, and what they are expected to collect."""

import numpy as np
from scipy.special import logsumexp

from mpag.worlds.world import Floats, Policy, World

TIE = 1e-7


def optimal_policy(world: World, weights: Floats) -> Policy:
    """Uniform over the actions that tie for best."""
    rewards = world.rewards(np.asarray(weights, dtype=float))
    policy = np.empty(world.policy_shape)
    values = np.zeros(world.n_states)
    for step in reversed(range(world.horizon)):
        q = rewards + (world.transitions @ values).reshape(world.n_actions, -1)
        values = q.max(axis=0)
        best = q >= values - TIE * np.ptp(q)
        policy[step] = best / best.sum(axis=0)
    return policy


def _soft(world: World, weights: Floats) -> tuple[float, Policy]:
    rewards = world.rewards(np.asarray(weights, dtype=float))
    policy = np.empty(world.policy_shape)
    values = np.zeros(world.n_states)
    for step in reversed(range(world.horizon)):
        q = rewards + (world.transitions @ values).reshape(world.n_actions, -1)
        values = logsumexp(q, axis=0)
        policy[step] = np.exp(q - values)
    return float(world.start @ values), policy


def soft_policy(world: World, weights: Floats) -> Policy:
    """The maximum-causal-entropy policy at temperature 1."""
    return _soft(world, weights)[1]


def uniform_policy(world: World) -> Policy:
    return np.broadcast_to(1 / world.n_actions, world.policy_shape)


def expected_features(world: World, policy: Policy) -> Floats:
    """(K,): the exact expected feature count of a policy."""
    visits = np.zeros((world.n_actions, world.n_states))
    where = world.start
    backward = world.transitions.T
    for probabilities in policy:
        occupancy = probabilities * where
        visits += occupancy
        where = backward @ occupancy.ravel()
    return np.asarray((visits[..., None] * world.features).sum(axis=(0, 1)))


def best_returns(world: World, weights: Floats) -> Floats:
    """(B,): the most that any policy earns under each row of `weights` (B, K)."""
    return np.einsum("bk,bk->b", optimal_features(world, weights), weights)


def optimal_features(world: World, weights: Floats) -> Floats:
    """(B, K): the expected feature count of the optimal policy for each row of `weights`."""
    return np.array([expected_features(world, optimal_policy(world, row)) for row in weights])


def soft_features(world: World, weights: Floats) -> Floats:
    """(B, K): the expected feature count of the soft policy for each row of `weights`."""
    return np.array([expected_features(world, soft_policy(world, row)) for row in weights])
