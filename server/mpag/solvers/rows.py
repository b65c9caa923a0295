"""Batches of rows: finding the equal ones, and working through them in bounded memory."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mpag.worlds.world import Floats

Indices = NDArray[np.intp]

_ENTRIES_AT_ONCE = 2**17
"""About what a core's cache holds."""


def group_rows(rows: Floats, tolerance: Floats | float = 0.0) -> tuple[Indices, NDArray[np.bool_]]:
    """An order that puts equal rows side by side, and where in it each group begins.

    One sort on a projection is far quicker than a sort per column. Neighbours are then compared
    in full, so rows that differ by more than `tolerance` are never grouped.
    """
    unrelated = np.cos(np.arange(1.0, rows.shape[1] + 1))
    order = np.argsort(rows @ unrelated)
    ordered = rows.take(order, axis=0)
    begins = np.ones(len(rows), dtype=np.bool_)
    begins[1:] = (np.abs(ordered[1:] - ordered[:-1]) > tolerance) @ np.ones(rows.shape[1]) > 0
    return order, begins


def once_per_row(work: Callable[[Floats], Floats], rows: Floats) -> Floats:
    """`work(rows)`, with repeated rows worked out once."""
    if len(rows) < 2:
        return work(rows)
    order, begins = group_rows(rows)
    group = np.empty_like(order)
    group[order] = begins.cumsum() - 1
    return work(rows[order[begins]])[group]


def chunks(count: int, entries_each: int) -> list[slice]:
    """Slices of a batch whose every row needs so many numbers while it is worked on."""
    size = max(1, _ENTRIES_AT_ONCE // entries_each)
    return [slice(first, first + size) for first in range(0, count, size)]
