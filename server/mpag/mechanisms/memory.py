"""Keeps what a mechanism worked out from a world, as audits and tournaments ask again and again.

All of it goes when the world does. Nothing is kept that could not be worked out again.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

import numpy as np

from mpag.mechanisms.profiles import Profiles
from mpag.solvers.dynamics import per_world
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats, World

Result = TypeVar("Result")

_MOST_KEYS = 16
_MOST_NUMBERS = 200_000


@per_world
def _kept(world: World) -> dict[Hashable, Any]:
    return {}


def remembered(world: World, key: Hashable, work: Callable[[], Result]) -> Result:
    kept = _kept(world)
    result: Result | None = kept.get(key)
    if result is None:
        if len(kept) >= _MOST_KEYS:
            kept.clear()
        result = kept[key] = work()
    return result


def per_submission(
    world: World, key: Hashable, profiles: Profiles, work: Callable[[Indices], Floats]
) -> Floats:
    """A row for each submission of the pool, from `work`, which is given places in the pool.

    A row's last digits depend on the batch that it was worked out in. So a lone profile, which is
    what a game decides and reports, is worked out afresh and never depends on earlier calls.
    """
    if len(profiles) == 1:
        return work(np.arange(len(profiles.pool)))
    names = profiles.pool if world.has_luck else [count.tobytes() for count in profiles.counts]
    return once_each(world, key, list(names), work)


def once_each(
    world: World, key: Hashable, names: Sequence[Hashable], work: Callable[[Indices], Floats]
) -> Floats:
    """A row for each name. `work` is given the places of only those that are new under `key`."""
    known: dict[Hashable, Floats] = remembered(world, key, dict)
    found = {name: row for name in names if (row := known.get(name)) is not None}
    if new := {name: place for place, name in enumerate(names) if name not in found}:
        found.update(zip(new, work(np.array(list(new.values()))), strict=True))
        numbers = world.n_features + 2 * world.horizon * world.has_luck
        if (len(known) + len(new)) * numbers > _MOST_NUMBERS:
            known.clear()
        if len(found) * numbers <= _MOST_NUMBERS:
            known.update(found)
    return np.array([found[name] for name in names])
