"""Recorded paths as people write them: as a list, or as one text with spaces between the steps."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from pydantic import TypeAdapter

from mpag.errors import InvalidInput, located
from mpag.records import explained, require_known_keys
from mpag.scenarios.spec import OtherWorld, RecordedPath
from mpag.worlds.fields import Names
from mpag.worlds.spec import Cell, GridSpec, TableSpec, WorldSpec

_KEYS = ("world", "actions", "states")
_CELLS = TypeAdapter(list[Cell])
_CELL = re.compile(r"([0-9]{1,9}) *[,:] *([0-9]{1,9})")


class PathReader:
    """Reads each path in the world that it names. The first is called `world`, like its table."""

    def __init__(self, world: WorldSpec, others: Sequence[OtherWorld] = ()) -> None:
        self._names = Names("world", ("world", *(other.name for other in others)))
        self._readers = [_StepReader(own) for own in (world, *(one.world for one in others))]

    def read(self, given: Mapping[str, object], place: Callable[[str], str] = str) -> RecordedPath:
        """`place` says where a key's value stands, for a complaint."""
        world, fields = 0, {}
        if "world" in given:
            with located(place("world")):
                world = self._names.index(given["world"])
        reader = self._readers[world]
        for key, parse in (("actions", reader.actions), ("states", reader.states)):
            if key in given:
                with located(place(key)):
                    fields[key] = parse(given[key])
        return RecordedPath.model_validate({"world": world, **fields})

    def read_all(self, tables: object) -> list[RecordedPath]:
        if not isinstance(tables, list):
            raise InvalidInput("paths: expected a list of tables")
        paths = []
        for number, table in enumerate(tables, 1):
            with located(f"path {number}"):
                if isinstance(table, dict):
                    require_known_keys(table, _KEYS)
                elif not isinstance(table, RecordedPath):
                    raise InvalidInput(f"expected a table with any of {', '.join(_KEYS)}")
                paths.append(self.read(table) if isinstance(table, dict) else table)
        return paths


class _StepReader:
    def __init__(self, world: WorldSpec) -> None:
        self._world = world
        self._actions = Names("action", world.action_names)

    def actions(self, given: object) -> list[str]:
        names = self._actions
        return [names.names[names.index(step)] for step in _steps(given, names)]

    def states(self, given: object) -> list[int]:
        """On a grid, [row, column] pairs; elsewhere names, or numbers where states have none."""
        if not isinstance(self._world, GridSpec):
            return list(map(self._states.index, _steps(given, self._states)))
        if isinstance(given, str):
            if _CELL.sub("", given).strip(" \t\r\n[](),;"):
                raise InvalidInput("write each cell as row,column with spaces between: 2,0 2,1")
            given = _CELL.findall(given)
        with explained():
            return [self._world.state_at(*cell) for cell in _CELLS.validate_python(given)]

    @cached_property
    def _states(self) -> Names:
        if isinstance(self._world, TableSpec):
            return Names("state", tuple(map(self._world.state_name, range(self._world.n_states))))
        return Names("state", ("0",))


def _steps(given: object, names: Names) -> list[object]:
    if isinstance(given, list):
        return given
    if not isinstance(given, str):
        raise InvalidInput(f"expected a list of {names.what}s")
    if given in names:
        return [given]
    # A name with a space in it stands in quotation marks.
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|([^\s,;]+)', given)]
