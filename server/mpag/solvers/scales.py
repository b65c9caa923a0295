"""How large each feature is, and how much a policy can change it.

Only states that can be reached count, and each figure follows its own feature's unit. So whatever
is measured in these scales depends neither on units nor on states where nobody can be.
"""

from dataclasses import dataclass

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.rows import chunks
from mpag.solvers.stages import first_arrivals, staged
from mpag.solvers.values import optimal_steps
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
    reached = world.features.compress(first_arrivals(world) < world.horizon, axis=1)
    values = reached.reshape(-1, world.n_features).T.copy()  # NumPy is slow along a short axis.
    above, below = values.max(axis=1, initial=0), -values.min(axis=1, initial=0)
    largest, least = np.maximum(above, below), np.where(values, np.abs(values), np.inf).min(axis=1)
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
    cut, ranges = staged(world), np.empty((len(world.starts), features))
    for part in chunks(features, world.n_actions * len(cut.states) // 4 + 1):
        both_ways = np.concatenate([cut.features[..., part], -cut.features[..., part]], axis=2)
        values = np.zeros(both_ways.shape[1:])
        for first, stop, n, moves in reversed(cut.stages):
            values = optimal_steps(moves, [both_ways[:, :n]] * (stop - first), values[:n])
        best = values[np.flatnonzero(world.start[cut.states])]
        ranges[:, part] = best.reshape(len(best), 2, -1).sum(axis=1)
    return np.where(ranges > rounding(world) * world.horizon * magnitudes(world).largest, ranges, 0)


@per_world
def feature_ranges(world: World) -> Floats:
    """(K,): the root mean square of those ranges over μ₀. It is 0 where policies are all alike."""
    return np.asarray(np.sqrt(world.start[world.starts] @ np.square(ranges_by_start(world))))
