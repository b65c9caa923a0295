"""A world cut along its horizon into stages, each with only the states that can be reached by then.

Early steps reach few states, and some states are never reached. With the states in order of first
arrival, each stage is a world of the first so many, and hands over by padding or cutting a vector.
"""

from dataclasses import replace
from itertools import groupby

import numpy as np
from scipy.sparse import csr_array

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.rows import Indices
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World

_FEWEST_STATES = 256
"""A smaller stage saves less than it costs to start."""
_GROWTH = 1.4


@per_world
def stages_of(world: World) -> list[World]:
    """Only the first stage's `start` has a meaning.

    Moves out of a stage's states lead to its first, which spoils values only where nobody can be.
    """
    if world.n_states <= _FEWEST_STATES:
        return [replace(world)]
    arrivals, order = first_arrivals(world), stage_order(world)
    # A step needs the states in which it can begin or end.
    needed = np.searchsorted(arrivals[order], np.arange(world.horizon) + 1, side="right")
    levels = np.floor(np.log(needed[-1] / needed.clip(min=_FEWEST_STATES)) / np.log(_GROWTH))
    stages, ended = [], 0
    for _, steps in groupby(levels.tolist()):
        horizon = len(list(steps))
        ended += horizon
        stages.append(_restricted(world, order[: needed[ended - 1]], horizon))
    return stages


def stage_order(world: World) -> Indices:
    """(S,): the world's states, in the order in which its stages list them."""
    if world.n_states <= _FEWEST_STATES:
        return np.arange(world.n_states)
    return first_arrivals(world).argsort(kind="stable")


def padded(values: Floats, states: int) -> Floats:
    """`values` (S, ...) with zeros for the states that a later stage adds."""
    return np.concatenate([values, np.zeros((states - len(values), *values.shape[1:]))])


@per_world
def first_arrivals(world: World) -> Indices:
    """(S,): the first step at which each state can be reached; beyond the horizon if at none."""
    arrivals = np.where(world.start > 0, 0, world.horizon + 1)
    onward, frontier = dynamics_of(world).moves.onward, arrivals == 0
    for step in range(1, world.horizon + 1):
        frontier = (onward(np.ones((world.n_actions, 1)) * frontier) > 0) & (arrivals > step)
        if not frontier.any():
            break
        arrivals[frontier] = step
    return arrivals


def _restricted(world: World, states: Indices, horizon: int) -> World:
    pairs = np.add.outer(np.arange(world.n_actions) * world.n_states, states).ravel()
    rows = world.transitions[pairs]
    places = np.zeros(world.n_states, dtype=rows.indices.dtype)
    places[states] = np.arange(len(states))
    shape = len(pairs), len(states)
    return replace(
        world,
        transitions=csr_array((rows.data, places[rows.indices], rows.indptr), shape=shape),
        features=world.features[:, states],
        start=world.start[states],
        ends=world.ends[states],
        horizon=horizon,
    )
