"""A world cut along its horizon into stages, each with only the states that can be reached by then.

Early steps reach few states, and some states are never reached. With the states in order of first
arrival, each stage works on the first so many.
"""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.moves import Moves
from mpag.solvers.rows import Indices
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World

_FEWEST_STATES = 100
"""A smaller stage saves less than it costs to start."""
_GROWTH = 1.4
_WORTH_CUTTING = 0.8
"""If the steps need more than this share of the states, on average, one stage has them all."""


class Stage(NamedTuple):
    first: int
    stop: int
    """Its first step, and one past its last."""
    n_states: int
    moves: Moves
    """Those that leave its states stay put, which spoils values only where nobody can be."""


@dataclass(frozen=True, eq=False)
class Staged:
    stages: list[Stage]
    states: Indices
    """(S,): those of the last stage, as the world numbers them."""
    features: Floats
    """(A or 1, S, K), in that order."""

    @property
    def horizon(self) -> int:
        return self.stages[-1].stop

    def rewards(self, weights: Floats) -> Floats:
        """(A or 1, S, ...), for weights (K,) or (B, K)."""
        rewards: Floats = self.features.reshape(-1, weights.shape[-1]).dot(weights.T)
        return rewards.reshape(self.features.shape[:2] + weights.shape[:-1])


@per_world
def staged(world: World) -> Staged:
    moves, arrivals = dynamics_of(world).moves, first_arrivals(world)
    order = arrivals.argsort(kind="stable")
    # A step needs the states in which it can begin or end.
    needed = arrivals[order].searchsorted(np.arange(world.horizon) + 1, side="right")
    worked_on = needed.clip(min=_FEWEST_STATES)
    if worked_on.mean() > _WORTH_CUTTING * world.n_states:
        whole = Stage(0, world.horizon, world.n_states, moves)
        return Staged([whole], np.arange(world.n_states), world.features)
    stages, stop = [], 0
    for _, steps in groupby(np.log(worked_on[-1] / worked_on) // np.log(_GROWTH)):
        first, stop = stop, stop + len(list(steps))
        states = order[: needed[stop - 1]]
        stages.append(Stage(first, stop, len(states), moves.among(states)))
    return Staged(stages, states, world.features.take(states, axis=1))


@per_world
def first_arrivals(world: World) -> Indices:
    """(S,): the first step at which each state can be reached; beyond the horizon if at none."""
    arrivals = np.where(world.start > 0, 0, world.horizon + 1)
    moves, frontier = dynamics_of(world).moves, world.starts
    for step in range(1, world.horizon + 1):
        reached = moves.reached_from(frontier)
        if not len(new := reached[arrivals[reached] > step]):
            break
        arrivals[new] = step
        (frontier,) = (arrivals == step).nonzero()
    return arrivals
