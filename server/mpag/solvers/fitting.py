"""The maximum-entropy fit (Eq. 3 and 4):  w* = argmin V_soft(w) − w · count + (l2 / 2) ‖w‖²."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from mpag.errors import InvalidInput
from mpag.solvers.arguments import finite_number, per_feature
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.newton import Newton, Points
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.soft_values import soft_value_for
from mpag.worlds.world import Floats, World

_TARGETS_PER_ANCHOR = 12
_MOST_ANCHORS = 256
_FEWEST_FOR_ANCHORS = 400
_EASY_L2 = 1e-3
"""Times the largest feature squared. A smaller l2 is approached in steps."""


def default_l2(world: World) -> float:
    """It grows with the features' unit so that changing the unit changes no behaviour."""
    return 0.025 * (float(dynamics_of(world).sizes.max()) or 1.0) ** 2


def fit_maxent(world: World, mean_feature_count: ArrayLike, l2: float | None = None) -> Floats:
    """Weights (K,) for one count (K,), or (B, K) for a batch of counts.

    They are accurate to about 1e-10 of their size, and exactly zero for the count of random play.
    """
    targets = per_feature(world, "mean_feature_count", mean_feature_count, batch=True)
    penalty = default_l2(world) if l2 is None else finite_number("l2", l2)
    if penalty <= 0:
        raise InvalidInput(f"l2 must be above 0, not {penalty:g}: without it most fits are endless")
    rows = targets.reshape(-1, world.n_features)
    return once_per_row(partial(_fit_distinct, world, penalty), rows).reshape(targets.shape)


def _fit_distinct(world: World, l2: float, targets: Floats) -> Floats:
    soft_value = soft_value_for(world, len(targets))
    sizes = dynamics_of(world).sizes
    newton = Newton(soft_value, max(l2, _EASY_L2 * sizes.max() ** 2), sizes, world.horizon)
    origin = newton.points(np.zeros((1, world.n_features)))
    weights = np.zeros(targets.shape)
    # Weights made of rounding errors would break ties, since only their direction matters.
    telling = np.flatnonzero((np.abs(targets - origin.slope) > newton.noise).any(axis=1))
    for part in chunks(len(telling), soft_value.entries_per_row):
        own = targets[telling[part]]
        weights[telling[part]] = _lower_l2(newton, l2, own, _fit_warmly(newton, origin, own))
    return weights


def _fit_warmly(newton: Newton, origin: Points, targets: Floats) -> Floats:
    """Fits a sample of the targets first, and starts each from the result that suits it best."""
    if len(targets) < _FEWEST_FOR_ANCHORS:
        return newton.minimise(origin[np.zeros(len(targets), dtype=np.intp)], targets)
    stride = max(_TARGETS_PER_ANCHOR, len(targets) // _MOST_ANCHORS)
    sample = _fit_warmly(newton, origin, targets[::stride])
    anchors = newton.points(np.concatenate([origin.weights, sample]))
    nearest = (anchors.value - targets @ anchors.weights.T).argmin(axis=1)
    return newton.minimise(anchors[nearest], targets)


def _lower_l2(newton: Newton, l2: float, targets: Floats, weights: Floats) -> Floats:
    """Follows fitted weights from `newton.l2` down to `l2`, a tenth at a time.

    For a lucky demonstration, whose count no policy expects, they grow as 1 / l2, along a valley
    too narrow to find from afar. So each fit starts on the last one's tangent.
    """
    while newton.l2 > l2:
        lower = max(l2, newton.l2 / 10)
        tangent = newton.soft_value.solve(newton.points(weights).curvature, newton.l2 * weights)
        guess = weights + (newton.l2 / lower - 1) * tangent
        newton = replace(newton, l2=lower)
        weights = newton.minimise(newton.points(guess), targets)
    return weights
