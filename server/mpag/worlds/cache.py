"""One bounded cache for each world, of what has been worked out from it.

All of it goes when the world does, so nothing in it may refer to that world. A key names all the
inputs of a call, and so a result is the same whether it was kept or not.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from math import prod
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from mpag.worlds.world import Floats, World

Result = TypeVar("Result")

BYTES_PER_WORLD = 64 * 2**20
_BYTES_PER_ENTRY = 1024
_SMALL = 50_000
"""Numbers in a policy."""

_CACHES: WeakKeyDictionary[World, LRUCache[Hashable, tuple[Any, int]]] = WeakKeyDictionary()
_LOCK = Lock()


def cached(world: World, key: Hashable, compute: Callable[[], Result]) -> Result:
    """`compute()`, or what it gave before. A result counts by its `nbytes`, if it has them."""
    result: Result
    with _LOCK:
        if (cache := _CACHES.get(world)) is None:
            cache = _CACHES[world] = LRUCache(BYTES_PER_WORLD, lambda entry: entry[1])
        if key in cache:
            result, _ = cache[key]
            return result
    result = compute()
    if (size := _BYTES_PER_ENTRY + getattr(result, "nbytes", 0)) <= BYTES_PER_WORLD:
        with _LOCK:
            cache[key] = result, size
    return result


def per_world(compute: Callable[[World], Result]) -> Callable[[World], Result]:
    """Caches a function of the world alone."""

    @wraps(compute)
    def of(world: World) -> Result:
        return cached(world, compute, lambda: compute(world))

    return of


def cached_for(world: World, key: Hashable, given: Floats, compute: Callable[[], Floats]) -> Floats:
    """`cached`, for a public function of one row of numbers. The caller gets a copy of its own.

    A mechanism that decides one profile at a time asks again about each seat that did not change.
    """
    if given.ndim > 1 or prod(world.policy_shape) > _SMALL:
        return compute()
    return cached(world, (key, given.tobytes()), compute).copy()
