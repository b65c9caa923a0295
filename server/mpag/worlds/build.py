"""From a description to a World."""

from functools import lru_cache

from pydantic import TypeAdapter

from mpag.worlds.choice import choice_world
from mpag.worlds.grid import grid_world
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec
from mpag.worlds.world import World

_SPECS: TypeAdapter[WorldSpec] = TypeAdapter(WorldSpec)


def build_world(spec: WorldSpec) -> World:
    """Equal descriptions share one World, and with it all that solvers have worked out for it."""
    return _built(spec.model_dump_json())


@lru_cache(maxsize=8)
def _built(description: str) -> World:
    match spec := _SPECS.validate_json(description):
        case GridSpec():
            return grid_world(spec)
        case ChoiceSpec():
            return choice_world(spec)
