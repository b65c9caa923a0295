"""Seats with their shares. With equal ones merged, 2,000 voters cost as much as their ten picks."""

from collections.abc import Iterator

import numpy as np

from mpag.mechanisms.profiles import Profiles
from mpag.solvers.rows import Indices, chunks
from mpag.worlds.world import Floats

_FEW_SEATS = 8


def weighted_seats(profiles: Profiles, merged: bool) -> Iterator[tuple[Indices, Floats]]:
    """The profiles in order, in parts of bounded size: places in the pool and shares, each (B, D).

    If equal seats are `merged`, a short row is filled up with one of its places again, at share 0.
    """
    seats, (pool, features) = profiles.index.shape[1], profiles.counts.shape
    merged = merged and seats > _FEW_SEATS
    for part in chunks(
        len(profiles), max(seats, (min(seats, pool) if merged else seats) * features)
    ):
        index = profiles.index[part]
        yield _merged(index) if merged else (index, np.full(index.shape, 1 / seats))


def _merged(index: Indices) -> tuple[Indices, Floats]:
    ordered = np.sort(index, axis=1)
    column = (np.diff(ordered, axis=1, prepend=ordered[:, :1]) > 0).cumsum(axis=1)
    width = int(column.max()) + 1
    members = ordered[:, :1].repeat(width, axis=1)
    np.put_along_axis(members, column, ordered, axis=1)
    cells = column + width * np.arange(len(index))[:, None]
    seats = np.bincount(cells.ravel(), minlength=members.size).reshape(members.shape)
    return members, seats / index.shape[1]
