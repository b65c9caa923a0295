"""The corners of a world's polytope of feature counts, and the policies between them."""

from collections.abc import Iterable, Sequence

import numpy as np

from mpag.solvers.values import features_of, occupancy, optimal_steps, rewards_of
from mpag.worlds.world import Floats, Policy, World

_UNVISITED = 1e-200
"""Added to all visits, so that a state which no policy reaches gets their plain average."""


def greedy_policy(world: World, rewards: Sequence[Floats]) -> Policy:
    """The best policy for a reward (A or 1, S) per step.

    Unlike `optimal_policy` it gives up nothing to near ties, as a duality gap demands.
    """
    best = np.empty(world.policy_shape)
    for row, (actions, values) in zip(best[::-1], optimal_steps(world, rewards[::-1]), strict=True):
        np.equal(actions, values, out=row)
    best /= best.sum(axis=1, keepdims=True)
    return best


def corner(world: World, direction: Floats) -> tuple[Floats, Policy]:
    """The linear oracle: the feature count (K,) furthest along `direction`, and its policy."""
    policy = greedy_policy(world, [rewards_of(world, direction)] * world.horizon)
    return features_of(world, occupancy(world, policy).sum(axis=0)), policy


def mixed_policy(world: World, policies: Iterable[Policy], shares: Iterable[float]) -> Policy:
    """One Markov policy with the occupancy of drawing one of `policies` and following it.

    They are read one at a time, so a generator keeps memory small.
    """
    visits = np.zeros(world.policy_shape)
    for policy, share in zip(policies, shares, strict=True):
        visits += share * (occupancy(world, policy) + _UNVISITED * policy)
    return policy_of(visits)


def policy_of(visits: Floats) -> Policy:
    """The policy with this occupancy (T, A, S). It is uniform in states that are never visited."""
    totals = visits.sum(axis=1, keepdims=True)
    uniform = np.full(visits.shape, 1 / visits.shape[1])
    return np.asarray(np.divide(visits, totals, out=uniform, where=totals > 0))
