"""From a description to a World."""

from threading import Lock

from cachetools import LRUCache, cached

from mpag.worlds.choice import choice_world
from mpag.worlds.grid import grid_world
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec, WorldSpec
from mpag.worlds.table import table_world
from mpag.worlds.world import World


@cached(LRUCache(8), key=lambda spec: spec.model_dump_json(), lock=Lock())
def build_world(spec: WorldSpec) -> World:
    """Equal descriptions share one World, and with it all that has been worked out for it."""
    match spec:
        case GridSpec():
            return grid_world(spec)
        case ChoiceSpec():
            return choice_world(spec)
        case TableSpec():
            return table_world(spec)
