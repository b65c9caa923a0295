"""Makes float arrays of what plug-ins answer with: lists, tensors, data frames and the like."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mpag.errors import SolverError
from mpag.worlds.world import Floats

_ROUNDINGS = 16


def floats(value: Any, field: str) -> Floats:
    return _numbers(value, field).astype(float, copy=False)


def vector(value: Any, field: str) -> Floats:
    return floats(_unwrapped(value), field)


def probabilities(value: Any, field: str, axis: int) -> Floats:
    """Those of low precision are made to sum to 1, or an audit would take the rest for a gain."""
    given = _numbers(value if axis else _unwrapped(value), field)
    chances = given.astype(float, copy=False)
    if given.dtype in (np.float16, np.float32) and given.ndim > axis:
        sums = chances.sum(axis=axis, keepdims=True)
        if (abs(sums - 1) < _ROUNDINGS * np.finfo(given.dtype).eps).all():
            return np.asarray(chances / sums)
    return chances


def indices(value: Any, field: str) -> tuple[int, ...]:
    numbers = vector(value, field)
    if numbers.ndim != 1 or not all(number.is_integer() for number in numbers):
        raise SolverError(f"{field} must be a list of whole numbers")
    return tuple(map(int, numbers))


def parts(value: Any, field: str) -> list[Any]:
    """The items of a list, or the slices of a stacked array."""
    with _reading(value, field):
        return list(np.asarray(value) if hasattr(value, "__array__") else value)


def _unwrapped(value: Any) -> Any:
    """np.matrix cannot have one axis, so a row or a column of it stands for a vector."""
    return value.A1 if isinstance(value, np.matrix) and 1 in value.shape else value


def _numbers(value: Any, field: str) -> NDArray[Any]:
    if type(value) is np.ndarray and value.dtype == float:
        return value
    with _reading(value, field):
        array = np.asarray(value)
        if value is None or array.dtype.kind not in "biufO":
            raise TypeError("it holds no real numbers")
        return array.astype(float) if array.dtype == object else array


@contextmanager
def _reading(value: Any, field: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise SolverError(
            f"{field} cannot be read as an array of numbers ({type(value).__name__}): {error}"
        ) from error
