"""The corners of a world's polytope of feature counts, and the policies between them."""

from collections.abc import Iterable, Sequence

import numpy as np

from mpag.solvers.values import occupancy, optimal_pass, uniform_over_best
from mpag.worlds.world import Floats, Policy, World

_ROUNDING = 1e-15
_UNVISITED = 1e-200
"""Added to all visits, so that a state which no policy reaches gets their plain average."""


def greedy_policy(world: World, rewards: Sequence[Floats]) -> Policy:
    """The best policy for a reward (A or 1, S) per step.

    Unlike `optimal_policy` it gives up nothing to near ties, as a duality gap demands.
    """
    moves = np.empty(world.policy_shape)
    values = optimal_pass(world, rewards, moves)
    return uniform_over_best(moves, _ROUNDING * float(np.abs(values).max()))


def mixed_policy(world: World, policies: Iterable[Policy], shares: Iterable[float]) -> Policy:
    """One Markov policy with the occupancy of drawing one of `policies` and following it.

    They are read one at a time, so a generator keeps memory small.
    """
    return blend(((policy, occupancy(world, policy)) for policy in policies), shares)


def blend(policies_with_visits: Iterable[tuple[Policy, Floats]], shares: Iterable[float]) -> Policy:
    """`mixed_policy`, for policies whose occupancy is known."""
    pairs = zip(policies_with_visits, shares, strict=True)
    total = sum(share * (visits + _UNVISITED * policy) for (policy, visits), share in pairs)
    return policy_of(np.asarray(total))


def policy_of(visits: Floats) -> Policy:
    """The policy with this occupancy (T, A, S). It is uniform in states that are never visited."""
    totals = visits.sum(axis=1, keepdims=True)
    uniform = np.full(visits.shape, 1 / visits.shape[1])
    return np.asarray(np.divide(visits, totals, out=uniform, where=totals > 0))
