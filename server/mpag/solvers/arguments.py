"""Checks on the numbers that users hand to the solvers."""

from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from mpag import limits
from mpag.errors import InvalidInput
from mpag.worlds.world import Floats, World

_LARGEST = limits.MAGNITUDE * limits.HORIZON * limits.PRINCIPALS
"""The pooled count of the largest game."""


def per_feature(world: World, name: str, given: ArrayLike, *, batch: bool = False) -> Floats:
    """`given` as (K,) or, if a batch is allowed, (B, K)."""
    wanted = f"{name} needs one number for each of the {world.n_features} features"
    try:
        values = np.asarray(given, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidInput(f"{wanted}: {error}") from None
    if values.shape[-1:] != (world.n_features,) or values.ndim > 1 + batch:
        raise InvalidInput(f"{wanted}, but its shape is {values.shape}")
    if not np.isfinite(values).all():
        raise InvalidInput(f"{name} must be finite, but holds {values[~np.isfinite(values)][0]}")
    if (largest := np.abs(values).max(initial=0)) > _LARGEST:
        raise InvalidInput(f"{name} holds {largest:g}, above the limit of {_LARGEST:g}")
    return values


def finite_number(name: str, given: object) -> float:
    if not isinstance(given, Real) or isinstance(given, bool) or not np.isfinite(float(given)):
        raise InvalidInput(f"{name} must be a finite number, not {given!r}")
    return float(given)
