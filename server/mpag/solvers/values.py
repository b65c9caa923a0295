"""The backward and forward passes of dynamic programming.

Each takes one reward or, with one more axis at the end of every array, a batch of them.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.moves import Moves
from mpag.worlds.world import Floats, Policy, World

LARGEST_EXPONENT = 600


def rewards_of(world: World, weights: Floats) -> Floats:
    """(A or 1, S, ...): the rewards for weights (K,) or (B, K)."""
    dynamics = dynamics_of(world)
    rewards = weights.T if dynamics.is_ballot else dynamics.features @ weights.T
    return rewards.reshape(-1, world.n_states, *weights.shape[:-1])


def optimal_pass(world: World, rewards: Sequence[Floats], moves: Floats | None = None) -> Floats:
    """The optimal values (S, ...) at the first step, for a reward (A or 1, S, ...) per step.

    `moves` (T, A, S, ...) receives the values of the actions, without the step's own reward where
    that is the same for all of them.
    """
    return optimal_steps(dynamics_of(world).moves, rewards, np.zeros(rewards[0].shape[1:]), moves)


def optimal_steps(
    moves: Moves, rewards: Sequence[Floats], values: Floats, history: Floats | None = None
) -> Floats:
    """Part of `optimal_pass`, back from the `values` after the last of these steps."""
    by_action = len(rewards[0]) > 1
    for step in reversed(range(len(rewards))):
        if by_action or history is not None:
            actions = moves.ahead(values)
            if by_action:
                actions += rewards[step]
            if history is not None:
                history[step] = actions
            values = np.maximum.reduce(actions)
        else:
            values = moves.best_ahead(values)
        if not by_action:
            values += rewards[step][0]
    return values


def uniform_over_best(values: Floats, tolerance: Floats | float) -> Policy:
    """Overwrites the values of actions (T, A, S, ...) with the policy that takes the best."""
    np.greater_equal(values, values.max(axis=1, keepdims=True) - tolerance, out=values)
    values /= values.sum(axis=1, keepdims=True)
    return values


def soft_plan(world: World, weights: Floats) -> tuple[Floats, Policy]:
    """The soft values (T + 1, S, ...) and the soft policy (T, A, S, ...)."""
    values = np.zeros((world.horizon + 1, world.n_states, *weights.shape[:-1]))
    return values, soft_steps(dynamics_of(world).moves, rewards_of(world, weights), values)


def soft_steps(moves: Moves, rewards: Floats, history: Floats) -> Policy:
    """Fills in the values (steps + 1, S, ...) back from their last, and gives the policy."""
    steps, values, by_action = len(history) - 1, history[-1], len(rewards) > 1
    largest = np.abs(values).max() + steps * (np.abs(rewards).max() + log(moves.n_actions))
    odds = np.empty((steps, moves.n_actions, *values.shape))
    totals = np.empty((steps, 1, *values.shape))
    # A product with ones adds up the actions sooner than `sum` does.
    add_up, reward = np.ones(moves.n_actions).dot, rewards[0]
    flat_odds, flat_totals = odds.reshape(steps, moves.n_actions, -1), totals.reshape(steps, -1)
    may_overflow = largest > LARGEST_EXPONENT
    for step in reversed(range(steps)):
        actions = moves.ahead(values)
        if by_action:
            actions += rewards
        if may_overflow:
            best = np.maximum.reduce(actions)
            actions -= best
        np.exp(actions, odds[step])
        add_up(flat_odds[step], flat_totals[step])
        values = np.log(totals[step, 0], history[step])
        if may_overflow:
            values += best
        if not by_action:
            values += reward
    odds *= np.reciprocal(totals, out=totals)
    return odds


def occupancy(world: World, policy: Policy) -> Floats:
    """(T, A, S, ...): the chance of each state and action at each step."""
    onward, where = (
        dynamics_of(world).moves.onward,
        world.start.reshape(-1, *[1] * (policy.ndim - 3)),
    )
    visits = np.array(policy, dtype=float, order="C")
    for pairs in visits:
        pairs *= where
        where = onward(pairs)
    return visits


def presence(world: World, policy: Policy) -> Floats:
    """(T, 1, S): the chance of each state at each step. Times the policy, it is the occupancy."""
    onward, steps = dynamics_of(world).moves.onward, [world.start]
    for chances in policy[:-1]:
        steps.append(onward(chances * steps[-1]))
    return np.array(steps)[:, None]


def features_of(world: World, visits: Floats) -> Floats:
    """(..., K): the feature count of visits (A, S, ...)."""
    if dynamics_of(world).is_ballot:
        return visits[:, 0].T
    return summed_over(visits, world.features)


def summed_over(visits: Floats, values: Floats) -> Floats:
    """(..., K): the total of `values` (A or 1, S, K) over visits (A, S, ...)."""
    if len(values) < len(visits):
        visits = visits.sum(axis=0, keepdims=True)
    return visits.reshape(-1, *visits.shape[2:]).T @ values.reshape(-1, values.shape[2])
