"""Works out a row once for each submission, as audits and tournaments ask again and again."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from mpag.mechanisms.profiles import Profiles
from mpag.solvers.rows import Indices
from mpag.worlds.cache import cached
from mpag.worlds.world import Floats, World

_MOST_NUMBERS = 200_000
_NUMBERS_PER_ANSWERS = 16
"""What a name counts for if it is a submission, most of which is shared with others."""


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
    found = {name: row for name in names if (row := known.get(name)) is not None}
    if new := {name: place for place, name in enumerate(names) if name not in found}:
        found.update(zip(new, work(np.array(list(new.values()))), strict=True))
        numbers = world.n_features + (0 if isinstance(names[0], bytes) else _NUMBERS_PER_ANSWERS)
        if (len(known) + len(new)) * numbers > _MOST_NUMBERS:
            known.clear()
        if len(found) * numbers <= _MOST_NUMBERS:
            known.update(found)
    return np.array([found[name] for name in names])
