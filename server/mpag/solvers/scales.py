"""How large each feature is, and how much a policy can change it.

Only states that can be reached count, and each figure follows its own feature's unit. So whatever
is measured in these scales depends neither on units nor on states where nobody can be.
"""

from dataclasses import dataclass

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.rows import chunks
from mpag.solvers.stages import first_arrivals, stages_of
from mpag.solvers.values import optimal_pass, rewards_of
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class Magnitudes:
    """(K,) each, of a feature's absolute values."""

    largest: Floats
    least: Floats
    """Other than 0, if there is another."""
    cancelling: Floats
    """The largest on its lesser side of 0: how much of a step's value another can take away."""


@per_world
def magnitudes(world: World) -> Magnitudes:
    if dynamics_of(world).is_ballot:
        ones = np.ones(world.n_features)
        return Magnitudes(ones, ones, 0 * ones)
    values = world.features[:, first_arrivals(world) < world.horizon].reshape(-1, world.n_features)
    above, below = values.max(axis=0, initial=0), -values.min(axis=0, initial=0)
    largest, least = np.maximum(above, below), np.where(values, np.abs(values), np.inf).min(axis=0)
    return Magnitudes(largest, np.minimum(least, largest), np.minimum(above, below))


def rounding(world: World) -> float:
    """The share of a sum over the horizon, of terms of one sign, that rounding can account for."""
    return 1e-15 * (world.horizon + 4)


@per_world
def ranges_by_start(world: World) -> Floats:
    """(starts, K): each feature's largest expected count under any policy, less its least."""
    features = world.n_features
    if dynamics_of(world).is_ballot and features > 1:
        return np.ones((1, features))
    stages, ranges = stages_of(world), np.empty((len(world.starts), features))
    for part in chunks(features, world.n_actions * stages[-1].n_states // 4 + 1):
        units = np.eye(features)[part]
        both_ways = np.vstack([units, -units])
        values = np.zeros((stages[-1].n_states, len(both_ways)))
        for stage in reversed(stages):
            rewards = [rewards_of(stage, both_ways)] * stage.horizon
            values = optimal_pass(stage, rewards, afterwards=values[: stage.n_states])
        ranges[:, part] = sum(np.hsplit(values[stages[0].starts], 2))
    return np.where(ranges > rounding(world) * world.horizon * magnitudes(world).largest, ranges, 0)


@per_world
def feature_ranges(world: World) -> Floats:
    """(K,): the root mean square of those ranges over μ₀. It is 0 where policies are all alike."""
    return np.asarray(np.sqrt(world.start[world.starts] @ np.square(ranges_by_start(world))))
