"""Reads scenario files, on the client: all that they refer to is resolved into plain data."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from mpag.errors import InvalidInput, located
from mpag.files import locate, parse_toml, read_text
from mpag.game.principals_file import read_principals
from mpag.game.spec import RECORDED, ScenarioSpec
from mpag.records import explained, require_known_keys
from mpag.worlds.spec import Cell, GridSpec, WorldSpec

_WORLDS: TypeAdapter[WorldSpec] = TypeAdapter(WorldSpec)
_CELLS = TypeAdapter(list[Cell])


def read_scenario(file_or_example: str | Path) -> ScenarioSpec:
    with located(file_or_example):
        path = locate(file_or_example)
        return parse_scenario({"name": path.stem, **parse_toml(read_text(path))}, path.parent)


def parse_scenario(document: dict[str, Any], folder: Path | None) -> ScenarioSpec:
    """Paths are relative to `folder`. Without one, as on a server, no file may be named."""
    require_known_keys(document, [*ScenarioSpec.model_fields, "principals_file"])
    if "world" not in document:
        raise InvalidInput("there is no [world] table")
    with located("world"), explained():
        world = _WORLDS.validate_python(document["world"])
    fields = {**document, "world": world}
    principals = fields.get("principals", [])
    if not isinstance(principals, list):
        raise InvalidInput("principals: write each one under [[principals]]")
    principals = [_principal(entry, world) for entry in principals]
    if (file := fields.pop("principals_file", None)) is not None:
        with located(f"principals_file {file}"):
            if folder is None:
                raise InvalidInput("a scenario sent as text cannot refer to a file")
            principals += read_principals(folder / str(file), world)
    with explained():
        return ScenarioSpec.model_validate({**fields, "principals": principals})


def _principal(entry: Any, world: WorldSpec) -> Any:
    """Fills in what a file may leave out or write more naturally than it is stored."""
    if not isinstance(entry, dict):
        return entry
    entry = dict(entry)
    if isinstance(entry.get("actions"), list):
        entry.setdefault("player", RECORDED)
        entry["actions"] = [str(action) for action in entry["actions"]]
    if isinstance(world, GridSpec) and "states" in entry:
        with located(f"principal {entry.get('name')}: states"), explained():
            entry["states"] = [
                world.state_at(*at) for at in _CELLS.validate_python(entry["states"])
            ]
    return entry
