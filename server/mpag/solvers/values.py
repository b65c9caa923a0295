"""The backward and forward passes of dynamic programming.

Each takes one reward or, with one more axis at the end of every array, a batch of them.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.worlds.world import Floats, Policy, World


def rewards_of(world: World, weights: Floats) -> Floats:
    """(A or 1, S, ...): the rewards for weights (K,) or (B, K)."""
    dynamics = dynamics_of(world)
    rewards = weights.T if dynamics.is_ballot else dynamics.features @ weights.T
    return rewards.reshape(-1, world.n_states, *weights.shape[:-1])


def optimal_steps(world: World, rewards: Iterable[Floats]) -> Iterator[tuple[Floats, Floats]]:
    """Optimal values of actions (A, S, ...) and states (S, ...). Both run last step first."""
    ahead, values = dynamics_of(world).ahead, None
    for reward in rewards:
        shape = (world.n_actions, *reward.shape[1:])
        actions = np.zeros(shape) if values is None else ahead.dot(values).reshape(shape)
        actions += reward
        values = np.maximum.reduce(actions)
        yield actions, values


def soft_pass(world: World, rewards: Floats) -> tuple[Floats, Policy]:
    """The soft Bellman values (S, ...) at the first step, and the soft policy (T, A, S, ...)."""
    ahead = dynamics_of(world).ahead
    values = np.zeros(rewards.shape[1:])
    policy = np.empty((world.horizon, world.n_actions, *values.shape))
    for odds in policy[::-1]:
        np.add(ahead.dot(values).reshape(odds.shape), rewards, out=odds)
        best = np.maximum.reduce(odds)
        odds -= best
        total = np.add.reduce(np.exp(odds, out=odds))
        odds /= total
        values = best + np.log(total)
    return values, policy


def occupancy(world: World, policy: Policy) -> Floats:
    """(T, A, S, ...): the chance of each state and action at each step."""
    onward, batch = dynamics_of(world).onward, policy.shape[3:]
    visits = np.empty(policy.shape)
    where = world.start[:, None] if batch else world.start
    pairs = visits.reshape(world.horizon, -1, *batch)
    for chances, now, flat in zip(policy, visits, pairs, strict=True):
        np.multiply(chances, where, out=now)
        where = onward.dot(flat)
    return visits


def features_of(world: World, visits: Floats) -> Floats:
    """(..., K): the feature count of visits (A, S, ...)."""
    dynamics = dynamics_of(world)
    if len(world.features) == 1:
        return np.asarray(visits.sum(axis=0).T @ dynamics.features)
    pairs = visits.reshape(-1, *visits.shape[2:]).T
    return pairs if dynamics.is_ballot else pairs @ dynamics.features


def optimal_action_values(world: World, weights: Floats) -> Floats:
    """(T, A, S): the most that can be earned from each step on, by taking each action there.

    For a batch of weights (B, K), (T, A, S, B).
    """
    rewards = rewards_of(world, np.asarray(weights, dtype=float))
    table = np.empty((*world.policy_shape, *rewards.shape[2:]))
    steps = optimal_steps(world, [rewards] * world.horizon)
    for row, (actions, _) in zip(table[::-1], steps, strict=True):
        row[:] = actions
    return table
