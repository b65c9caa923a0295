"""Works out a row once for each submission, as audits and tournaments ask again and again."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from mpag.mechanisms.profiles import Profiles
from mpag.solvers.rows import Indices
from mpag.worlds.cache import cached
from mpag.worlds.world import Floats, World

_MOST_NUMBERS = 2**20
"""Enough for every transcript that an exact search tries by default, with a few features."""
_NUMBERS_PER_NAME = 16
"""Most of a submission is shared with others."""


class _Rows(dict[Hashable, Floats]):
    """It counts in the world's cache as if it were full."""

    nbytes = 8 * _MOST_NUMBERS


def per_submission(
    world: World, key: Hashable, profiles: Profiles, work: Callable[[Indices], Floats]
) -> Floats:
    """A row for each submission of the pool, from `work`, which is given places in the pool.

    A row's last digits depend on the batch that it was worked out in. So a lone profile, which is
    what a game decides and reports, is worked out afresh and never depends on earlier calls.
    """
    if len(profiles) == 1:
        return work(np.arange(len(profiles.pool)))
    by_count = profiles.setting.is_plain and not world.has_chance
    names = [count.tobytes() for count in profiles.counts] if by_count else profiles.pool
    return once_each(world, (key, profiles.setting.worlds_key), list(names), work)


def once_each(
    world: World, key: Hashable, names: Sequence[Hashable], work: Callable[[Indices], Floats]
) -> Floats:
    """A row for each name. `work` is given the places of only those that are new under `key`."""
    known = cached(world, key, _Rows)
    rows = list(map(known.get, names))  # Hashing a submission is most of the work, so once each.
    if new := {names[place]: place for place, row in enumerate(rows) if row is None}:
        found = dict(zip(new, work(np.array(list(new.values()))), strict=True))
        rows = [found[name] if row is None else row for name, row in zip(names, rows, strict=True)]
        most = _MOST_NUMBERS // (world.n_features + _NUMBERS_PER_NAME)
        if len(known) + len(found) > most:
            known.clear()
        if len(found) <= most:
            known.update(found)
    return np.array(rows)
