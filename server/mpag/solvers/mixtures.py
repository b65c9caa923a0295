"""The corners of a world's polytope of feature counts, and the policies between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from mpag.solvers.rows import chunks
from mpag.solvers.values import optimal_pass, presence, uniform_over_best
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
    return blend(world, map(partial(with_presence, world), policies), shares)


def with_presence(world: World, policy: Policy) -> tuple[Policy, Floats]:
    return policy, presence(world, policy)


def blend(world: World, walked: Iterator[tuple[Policy, Floats]], shares: Iterable[float]) -> Policy:
    """`mixed_policy`, for policies that come with their presence."""
    visits = np.zeros(world.policy_shape)

    def add(share: float, policy: Policy, where: Floats) -> None:
        for steps in chunks(world.horizon, policy[0].size):
            visits[steps] += policy[steps] * (share * (where[steps] + _UNVISITED))

    # No name holds a policy here, so that each is freed before the next is made.
    for share in shares:
        add(share, *next(walked))
    return policy_of(visits)


def policy_of(visits: Floats) -> Policy:
    """Overwrites an occupancy (T, A, S) with its policy, which is uniform where nobody comes."""
    visits += ~visits.any(axis=1, keepdims=True)
    visits /= visits.sum(axis=1, keepdims=True)
    return visits
