"""The maximum-entropy fit (Eq. 3 and 4)."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize

from mpag.solvers.planning import expected_features
from mpag.solvers.values import rewards_of, soft_pass
from mpag.worlds.world import Floats, World


def default_l2(world: World) -> float:
    return 0.025 * (float(np.abs(world.features).max()) or 1.0) ** 2


def fit_maxent(world: World, mean_feature_count: ArrayLike, l2: float | None = None) -> Floats:
    """Weights (K,) for one count (K,), or (B, K) for a batch of counts."""
    target = np.asarray(mean_feature_count, dtype=float)
    if target.ndim == 2:
        return np.array([fit_maxent(world, row, l2) for row in target])
    penalty = default_l2(world) if l2 is None else l2

    def objective(weights: Floats) -> tuple[float, Floats]:
        values, policy = soft_pass(world, rewards_of(world, weights))
        value = world.start @ values
        gradient = expected_features(world, policy) - target + penalty * weights
        return value - weights @ target + penalty / 2 * weights @ weights, gradient

    options = {"gtol": 1e-9}
    return minimize(objective, np.zeros_like(target), jac=True, options=options).x
