"""The maximum-entropy fit, in its two forms. They are the same in a world without luck.

likelihood (Eq. 3):  w* = argmin  −mean Σₜ log π_w(aₜ | sₜ, t)  +  Σₖ (l2ₖ / 2) wₖ²
counts (Eq. 4):      w* = argmin  V_soft(w) − w · mean φ(τ)     +  Σₖ (l2ₖ / 2) wₖ²
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from mpag.errors import InvalidInput
from mpag.solvers.arguments import finite_number, per_feature
from mpag.solvers.evidence import Evidence
from mpag.solvers.likelihood import batches, likelihood_of
from mpag.solvers.newton import Newton, Points
from mpag.solvers.rows import Indices, chunks, once_per_row
from mpag.solvers.scales import feature_ranges, magnitudes
from mpag.solvers.soft_values import start_value
from mpag.worlds.cache import cached, cached_for
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

_L2_PER_RANGE = 1e-3
_LEAST_RANGE = 1e-5
"""Of a feature's largest value. A smaller penalty would be lost in the Hessian's rounding."""
_PINNED = 1e20
"""So large a range, of the feature's largest value, holds its weight at 0."""
_TARGETS_PER_ANCHOR = 12
_MOST_ANCHORS = 256
_FEWEST_FOR_ANCHORS = 400
_EASY_L2 = 1e-3
"""Times a feature's largest value squared. A smaller l2 is approached in steps."""


def fit_maxent(world: World, mean_feature_count: ArrayLike, l2: float | None = None) -> Floats:
    """The weights (K,) that match a feature count (K,), by Eq. 4; (B, K) for a batch of counts.

    w* = argmin V_soft(w) − w · count + (l2 / 2) ‖w‖². Where the world has luck, this takes luck
    for a preference, and `fit_likelihood` does not. Without `l2`, each feature has a penalty of its
    own: 0.001 times the square of its count's range over policies.

    The weights are accurate to about 1e-10 of their size, and are 0 for the count of random play.
    """
    targets = per_feature(world, "mean_feature_count", mean_feature_count, batch=True)
    l2 = _checked(l2)

    def fitted() -> Floats:
        sizes, ranges = magnitudes(world).largest, partial(feature_ranges, world)
        fit = partial(_fit_counts, world, *_penalty(l2, ranges, sizes, sizes.shape))
        return once_per_row(fit, targets.reshape(-1, world.n_features)).reshape(targets.shape)

    return cached_for(world, ("fit", l2), targets, fitted)


def fit_likelihood(
    world: World, demonstrations: Sequence[Trajectory], l2: float | None = None
) -> Floats:
    """The weights (K,) under whose soft policy the demonstrated actions are likeliest (Eq. 3).

    w* = argmin −mean Σₜ log π_w(aₜ | sₜ, t) + (l2 / 2) ‖w‖², with `l2` as in `fit_maxent`. Where
    the world has luck this need not be convex, and it is the minimum that is reached from w = 0.
    """
    if not len(demonstrations) or not all(isinstance(one, Trajectory) for one in demonstrations):
        raise InvalidInput("demonstrations must be a list of at least one Trajectory")
    if len(demonstrations) == 1 and not world.has_chance and _is_whole(world, demonstrations[0]):
        return fit_maxent(world, world.feature_count(demonstrations[0]), l2)

    def fitted() -> Floats:
        count = len(demonstrations)
        mean = csr_array((np.full(count, 1 / count), np.arange(count), [0, count]), (1, count))
        return fit_evidence(Evidence.of_paths(world, demonstrations, mean), l2)

    key = ("fit", _checked(l2), demonstrations[0])
    return np.array((cached(world, key, fitted) if len(demonstrations) == 1 else fitted())[0])


def fit_evidence(evidence: Evidence, l2: float | None) -> Floats:
    """(R, K): the likeliest weights for each row of evidence, which is a mean over answers."""
    weights = np.zeros(evidence.counts.shape)
    for part in batches(evidence):
        own = evidence[part]
        weights[part], _, _ = fit_rows(own, _checked(l2), own.ranges)
    return weights


def fit_rows(
    evidence: Evidence, l2: float | None, ranges_of: Callable[[], Floats]
) -> tuple[Floats, Floats, Floats]:
    """(R, K) each: one batch's weights, their penalties, and 1 for those that were fitted."""
    likelihood, targets = likelihood_of(evidence), evidence.counts
    penalty, fitted = _penalty(l2, ranges_of, likelihood.sizes, targets.shape)
    newton = Newton(likelihood, penalty, likelihood.sizes, likelihood.horizon)
    weights, origin = np.zeros(targets.shape), newton.origin(len(targets))
    if len(rows := _informative(newton, origin, targets, fitted)):
        rest = newton if len(rows) == len(targets) else newton.of_rows(rows)
        weights[rows] = rest.minimise(origin[rows], targets[rows]) * fitted[rows] + 0.0
    return weights, penalty, fitted


def _is_whole(world: World, path: Trajectory) -> bool:
    return path.states[0] == world.starts[0] and not world.needs_move(path)


def _checked(l2: float | None) -> float | None:
    if l2 is not None and (l2 := finite_number("l2", l2)) <= 0:
        raise InvalidInput(f"l2 must be above 0, not {l2:g}: without it most fits are endless")
    return l2


def _penalty(
    l2: float | None, ranges_of: Callable[[], Floats], sizes: Floats, shape: tuple[int, ...]
) -> tuple[Floats, Floats]:
    """Each weight's l2, and 1 or 0 for whether it is fitted at all."""
    if l2 is not None:
        return np.full(shape, l2), np.ones(shape)
    fitted, pinned = (ranges := ranges_of()) > 0, _PINNED * np.maximum(sizes, 1)
    ranges = np.where(fitted, np.maximum(ranges, _LEAST_RANGE * sizes), pinned)
    return _L2_PER_RANGE * np.square(ranges), fitted.astype(float)


def _fit_counts(world: World, l2: Floats, fitted: Floats, targets: Floats) -> Floats:
    soft_value, entries_per_row = start_value(world, len(targets))
    sizes = magnitudes(world).largest
    newton = Newton(soft_value, np.maximum(l2, _EASY_L2 * sizes**2), sizes, world.horizon)
    origin = newton.origin(1)
    weights, informative = np.zeros(targets.shape), _informative(newton, origin, targets, fitted)
    for part in chunks(len(informative), entries_per_row):
        own = targets[informative[part]]
        weights[informative[part]] = _lower_l2(newton, l2, own, _fit_warmly(newton, origin, own))
    return np.where(fitted, weights, 0.0)


def _informative(newton: Newton, origin: Points, targets: Floats, fitted: Floats) -> Indices:
    """The rows that differ from random play. Weights made of rounding errors would break ties."""
    return np.flatnonzero((fitted * np.abs(targets - origin.slope) > newton.noise).any(axis=1))


def _fit_warmly(newton: Newton, origin: Points, targets: Floats) -> Floats:
    """Fits a sample of the targets first, and starts each from the result that suits it best."""
    if len(targets) < _FEWEST_FOR_ANCHORS:
        return newton.minimise(origin[np.zeros(len(targets), dtype=np.intp)], targets)
    stride = max(_TARGETS_PER_ANCHOR, len(targets) // _MOST_ANCHORS)
    sample = _fit_warmly(newton, origin, targets[::stride])
    anchors = newton.points(np.concatenate([origin.weights, sample]))
    nearest = (anchors.value - targets @ anchors.weights.T).argmin(axis=1)
    return newton.minimise(anchors[nearest], targets)


def _lower_l2(newton: Newton, l2: Floats, targets: Floats, weights: Floats) -> Floats:
    """Follows fitted weights from `newton.l2` down to `l2`, a tenth at a time.

    For a lucky demonstration, whose count no policy expects, they grow as 1 / l2, along a valley
    too narrow to find from afar. So each fit starts on the last one's tangent.
    """
    while (newton.l2 > l2).any():
        lower = np.maximum(l2, newton.l2 / 10)
        release = (newton.l2 / lower - 1) * newton.l2 * weights
        guess = weights + newton.soft_value.solve(newton.points(weights).curvature, release)
        newton = replace(newton, l2=lower)
        weights = newton.minimise(newton.points(guess), targets)
    return weights
