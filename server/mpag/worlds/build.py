"""From a description to a World."""

from dataclasses import dataclass, field
from functools import lru_cache

from mpag.worlds.choice import choice_world
from mpag.worlds.grid import grid_world
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec, WorldSpec
from mpag.worlds.table import table_world
from mpag.worlds.world import World


@dataclass(frozen=True)
class _Description:
    """A spec that can be hashed, which one that holds a dict cannot."""

    json: str
    spec: WorldSpec = field(compare=False)


def build_world(spec: WorldSpec) -> World:
    """Equal descriptions share one World, and with it all that solvers have worked out for it."""
    return _built(_Description(spec.model_dump_json(), spec))


@lru_cache(maxsize=8)
def _built(description: _Description) -> World:
    match spec := description.spec:
        case GridSpec():
            return grid_world(spec)
        case ChoiceSpec():
            return choice_world(spec)
        case TableSpec():
            return table_world(spec)
