"""The backward and forward passes of dynamic programming.

Each takes one reward or, with one more axis at the end of every array, a batch of them.
"""

from collections.abc import Iterable, Iterator
from math import log

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.worlds.world import Floats, Policy, World

_LARGEST_EXPONENT = 600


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


def soft_pass(
    world: World, rewards: Floats, afterwards: Floats | None = None
) -> tuple[Floats, Policy]:
    """The soft Bellman values (S, ...) at the first step, and the soft policy (T, A, S, ...).

    `afterwards` holds the values of the states after the last step, if they are not zero.
    """
    ahead, shape = dynamics_of(world).ahead, rewards.shape[1:]
    values = np.zeros(shape) if afterwards is None else afterwards
    largest = np.abs(values).max() + world.horizon * (np.abs(rewards).max() + log(world.n_actions))
    may_overflow, by_action = largest > _LARGEST_EXPONENT, len(rewards) > 1
    reward, each_action = rewards.reshape(len(rewards), -1), np.ones(world.n_actions)
    odds = np.empty((world.horizon, world.n_actions, values.size))
    totals = np.empty((world.horizon, 1, values.size))
    for row, total in zip(odds[::-1], totals[::-1, 0], strict=True):
        actions, offset = ahead.dot(values).reshape(row.shape), reward[0]
        if by_action:
            actions += reward
        if may_overflow:
            best = np.maximum.reduce(actions)
            actions -= best
            offset = best if by_action else best + offset
        each_action.dot(np.exp(actions, out=row), out=total)
        values = np.log(total)
        if may_overflow or not by_action:
            values += offset
        values = values.reshape(shape)
    odds *= 1 / totals
    return values, odds.reshape(world.horizon, world.n_actions, *shape)


def occupancy(world: World, policy: Policy, start: Floats | None = None) -> Floats:
    """(T, A, S, ...): the chance of each state and action at each step, from μ₀ or `start`."""
    onward, batch = dynamics_of(world).onward, policy.shape[3:]
    visits = np.empty(policy.shape)
    where = world.start.reshape(-1, *[1] * len(batch)) if start is None else start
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
