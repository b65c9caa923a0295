"""How loosely answers pin down a reward, and the policy with the best worst case in such bounds."""

from collections.abc import Callable

import numpy as np

from mpag.errors import SolverError
from mpag.solvers.evidence import Evidence
from mpag.solvers.fairness import Blend
from mpag.solvers.likelihood import batches, likelihood_of
from mpag.solvers.planning import optimal_features
from mpag.solvers.random_policies import random_features
from mpag.solvers.rows import chunks
from mpag.solvers.scales import feature_ranges
from mpag.solvers.ties import TIE
from mpag.worlds.world import Floats, World

_IMPROVEMENT = 1e-8
_LEAST_PIVOT = 1e-9
_NUDGE = 1e-8
_PIVOTS_PER_FEATURE = 200


def half_widths(evidence: Evidence, ridges: Floats) -> Floats:
    """(R, K): how far each weight reaches in the ellipsoid ‖w‖_Σ ≤ 1 of each row of evidence.

    Σ is four times the likelihood's Hessian at w = 0, which for pairs of paths whose counts differ
    by x is the mean of x xᵀ. To it are added `ridges` (R,) times the features' squared ranges. A
    feature that no answer could change has no width.
    """
    widths = np.empty(evidence.counts.shape)
    for part in batches(evidence):
        own = evidence[part]
        likelihood, ranges = likelihood_of(own, hessians=True), own.ranges()
        units = np.where(ranges > 0, ranges, 1 + likelihood.sizes)
        inverse = likelihood.at(np.zeros(units.shape))[2](ridges[part, None] * units**2 / 4)
        widths[part] = (ranges > 0) * np.sqrt(inverse.diagonal(axis1=1, axis2=2) / 4)
    return widths


def safest(world: World, low: Floats, high: Floats) -> tuple[Floats, Callable[[int], Blend]]:
    """The expected features (B, K) and the blend of each row of bounds (B, K) on the weights.

    It maximises the least w · (count − the count of acting at random) over low ≤ w ≤ high, and
    acts at random if no policy is sure of more than 0.
    """
    ranges = feature_ranges(world)
    per_range = np.divide(1, ranges, out=np.zeros(len(ranges)), where=ranges > 0)
    costs = np.hstack([low * ranges, -high * ranges])
    size = np.abs(costs).max(axis=1, keepdims=True)
    # Where fits cancel, what is left of them must not steer the robot.
    costs /= np.where(size > TIE, size, np.inf)
    parts = chunks(len(low), (len(ranges) + 1) ** 2)
    solved = (_simplex(world, per_range, costs[part]) for part in parts)
    rewards, chances, counts = map(np.concatenate, zip(*solved, strict=True))
    return counts, lambda row: Blend(rewards[row], chances[row])


def _simplex(world: World, per_range: Floats, costs: Floats) -> tuple[Floats, Floats, Floats]:
    """The rewards (B, K + 1, K) and chances (B, K + 1) of the best blends, and their counts.

    The revised simplex method, with planning to find the policy that enters. In features' ranges:

        maximise  low · up − high · down   where   up − down = Σ chance · (count − at random)

    `costs` (B, 2K) holds low and −high. The prices of the K rows are the worst weights so far.
    """
    size, features = len(costs), world.n_features
    at_random, own = random_features(world), np.arange(features)
    sides = np.vstack([np.eye(features, features + 1), -np.eye(features, features + 1)])

    def planned(rewards: Floats) -> Floats:
        moved = (optimal_features(world, rewards) - at_random) * per_range
        return np.column_stack([-moved, np.ones(len(moved))])

    # The first basis is the plan on the middle weights, with each feature's `up` or `down`.
    rewards = np.zeros((size, features + 1, features))
    rewards[:, -1] = (costs[:, :features] - costs[:, features:]) / 2 * per_range
    first = planned(rewards[:, -1])
    taken = own + features * (first[:, :-1] > _LEAST_PIVOT)
    basis = np.concatenate([sides[taken], first[:, None]], axis=1)
    worth = np.column_stack([np.take_along_axis(costs, taken, axis=1), np.zeros(size)])
    inverse = np.linalg.inv(basis.mT)
    # Unequal nudges rule out cycles, and settle ties whatever the last digits of the fits are.
    amounts = inverse[..., -1] + _NUDGE * (2 + np.cos(np.arange(features + 1)))
    favour = 1 + 100 * _NUDGE * np.arange(2 * features)

    rows = np.arange(size)
    for _ in range(_PIVOTS_PER_FEATURE * (features + 1)):
        prices = np.vecmat(worth[rows], inverse[rows])
        gains = costs[rows] - prices @ sides.T
        best, places = (gains * favour).argmax(axis=1), np.arange(len(rows))
        column, cost, gain = sides[best], costs[rows, best], gains[places, best]
        worst = prices[:, :-1] * per_range
        if (within := gain <= _IMPROVEMENT).any():
            column[within], cost[within] = planned(worst[within]), 0
        improves = cost - np.vecdot(prices, column) > _IMPROVEMENT
        rows, column, cost, worst = (part[improves] for part in (rows, column, cost, worst))
        if not len(rows):
            break
        change, places = np.matvec(inverse[rows], column), np.arange(len(rows))
        room = np.full(change.shape, np.inf)
        np.divide(amounts[rows], change, out=room, where=change > _LEAST_PIVOT)
        leaves = room.argmin(axis=1)
        pivot = change[places, leaves]
        change[places, leaves] -= 1
        amounts[rows] -= change * room[places, leaves, None]
        inverse[rows] -= change[..., None] * (inverse[rows, leaves] / pivot[:, None])[:, None]
        basis[rows, leaves], worth[rows, leaves], rewards[rows, leaves] = column, cost, worst
    else:
        raise SolverError("pessimistic planning did not converge")

    chances = inverse[..., -1] * basis[..., -1]
    chances *= chances > _LEAST_PIVOT
    chances /= chances.sum(axis=1, keepdims=True)
    unsure = np.vecdot(worth, inverse[..., -1]) < TIE
    rewards[unsure] = 0
    moved = np.vecmat(chances * ~unsure[:, None], basis[..., :-1])
    return rewards, chances, at_random - moved * feature_ranges(world)
