"""Profiles with equal submissions merged, so that 2,000 voters cost as much as their ten picks."""

from collections.abc import Iterator

import numpy as np

from mpag.mechanisms.profiles import Profiles
from mpag.solvers.rows import Indices, chunks
from mpag.worlds.world import Floats

_FEW_SEATS = 8


def panels(profiles: Profiles) -> Iterator[tuple[Indices, Floats]]:
    """The profiles in order, in parts of bounded size: members (B, D) and their shares (B, D).

    A member is a place in the pool. A short row is filled up with a member again, at share 0.
    """
    seats, (pool, features) = profiles.index.shape[1], profiles.counts.shape
    for part in chunks(len(profiles), max(seats, min(seats, pool) * features)):
        index = profiles.index[part]
        yield (index, np.full(index.shape, 1 / seats)) if seats <= _FEW_SEATS else _merged(index)


def _merged(index: Indices) -> tuple[Indices, Floats]:
    ordered = np.sort(index, axis=1)
    column = (np.diff(ordered, axis=1, prepend=ordered[:, :1]) > 0).cumsum(axis=1)
    width = int(column.max()) + 1
    members = ordered[:, :1].repeat(width, axis=1)
    np.put_along_axis(members, column, ordered, axis=1)
    cells = column + width * np.arange(len(index))[:, None]
    seats = np.bincount(cells.ravel(), minlength=members.size).reshape(members.shape)
    return members, seats / index.shape[1]
