"""Scenario files. The client reads them, and resolves all that they refer to into plain data."""

from pathlib import Path
from typing import Any

import tomli_w

from mpag import limits
from mpag.errors import InvalidInput, located, unknown
from mpag.files import beside, locate, parse_toml, read_text, require_kind
from mpag.records import Component, explained, in_bulk, require_known_keys
from mpag.scenarios.choices_file import ChoicesTable, read_choices, with_choices
from mpag.scenarios.principals_file import read_principals
from mpag.scenarios.recordings import PathReader
from mpag.scenarios.spec import (
    FILE_DEFAULTS,
    RECORDED,
    OtherWorld,
    PrincipalSpec,
    RecordedPath,
    ScenarioSpec,
)
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec, WorldSpec

_KINDS = ("grid", "choice", "table", "gymnasium")
_WRITTEN_APART = {"world", "other_worlds", "robot_world", "mechanism", "principals"}


def read_scenario(file_or_example: str | Path) -> ScenarioSpec:
    with located(file_or_example):
        path = locate(file_or_example)
        return parse_scenario({"name": path.stem, **parse_toml(read_text(path))}, path.parent)


@in_bulk()
def parse_scenario(document: dict[str, Any], folder: Path | None) -> ScenarioSpec:
    """Paths are relative to `folder`. Without one, as on a server, no file or code may be named."""
    require_kind(document, "scenario")
    require_known_keys(document, [*ScenarioSpec.model_fields, "principals_file", "choices"])
    world = parse_world(document.get("world"), folder)
    others = _other_worlds(document, folder)
    fields = {**FILE_DEFAULTS, **document, "world": world, "other_worlds": others}
    if (robot_world := document.get("robot_world")) is not None:
        fields["robot_world"] = parse_world(robot_world, folder, "robot_world")
    entries = fields.get("principals", [])
    if not isinstance(entries, list):
        raise InvalidInput("principals: write each one under [[principals]]")
    recordings = PathReader(world, others)
    principals = [_principal(entry, seat, recordings) for seat, entry in enumerate(entries)]
    if (file := fields.pop("principals_file", None)) is not None:
        with located(f"principals_file {file}"):
            principals += read_principals(beside(folder, file), world, len(principals), others)
    if (choices := fields.pop("choices", None)) is not None:
        principals = _with_choices(principals, choices, world, folder)
    if not principals:
        raise InvalidInput(
            "there are no principals: add [[principals]], [choices], "
            "or a principals_file above the first [table]"
        )
    with explained():
        return ScenarioSpec.model_validate({**fields, "principals": principals})


def _with_choices(
    principals: list[PrincipalSpec], given: object, world: WorldSpec, folder: Path | None
) -> list[PrincipalSpec]:
    with located("choices"), explained():
        if not isinstance(given, dict):
            raise InvalidInput("write a [choices] table, with the key `file`")
        _refuse_misplaced(given)
        table = ChoicesTable.model_validate(given)
    with located(f"choices file {table.file}"):
        choices = read_choices(beside(folder, table.file), table, world.feature_names)
        return with_choices(principals, choices)


def _other_worlds(document: dict[str, Any], folder: Path | None) -> list[OtherWorld]:
    tables = document.get("other_worlds", {})
    if isinstance(tables, list) and all(isinstance(one, OtherWorld) for one in tables):
        return tables
    if not isinstance(tables, dict) or "kind" in tables:
        raise InvalidInput("other_worlds: write each one under [other_worlds.NAME]")
    limits.require_at_most("the number of other worlds", len(tables), limits.WORLDS)
    if "world" in tables:
        raise InvalidInput("other_worlds: `world` is the name of [world]; choose another")
    with located("other_worlds"), explained():
        return [
            OtherWorld(name=name, world=parse_world(own, folder, name))
            for name, own in tables.items()
        ]


def parse_world(table: object, folder: Path | None, key: str = "world") -> WorldSpec:
    if isinstance(table, GridSpec | ChoiceSpec | TableSpec):
        return table
    if not isinstance(table, dict):
        raise InvalidInput(f"there is no [{key}] table")
    with located(key), explained():
        _refuse_misplaced(table)
        match table.get("kind"):
            case "grid":
                return GridSpec.model_validate(table)
            case "choice":
                return ChoiceSpec.model_validate(table)
            case "table":
                # Imported only when needed, since they add to every command's start-up.
                from mpag.worlds.table_file import parse_table

                return parse_table(table, folder)
            case "gymnasium" if folder is None:
                raise InvalidInput("a scenario sent as text cannot name a Gymnasium environment")
            case "gymnasium":
                from mpag.worlds.gymnasium_table import GymnasiumSpec, gymnasium_table

                return gymnasium_table(GymnasiumSpec.model_validate(table))
            case None:
                raise InvalidInput(f"kind is missing; valid: {', '.join(_KINDS)}")
            case kind:
                raise unknown("kind", kind, _KINDS)


def _refuse_misplaced(table: dict[str, Any]) -> None:
    """In TOML, a key written below a [table] belongs to that table."""
    for key in ("beta", "order", "rounds", "principals_file"):
        if key in table:
            raise InvalidInput(f"{key} belongs at the top of the file, above the first [table]")


def _principal(entry: object, seat: int, recordings: PathReader) -> PrincipalSpec:
    """Fills in what a file may leave out or write more naturally than it is stored."""
    if isinstance(entry, PrincipalSpec):
        return entry
    if not isinstance(entry, dict):
        raise InvalidInput("principals: write each one under [[principals]]")
    name, fields = entry.get("name"), dict(entry)
    is_named = isinstance(name, str) and name.isprintable() and name
    with located(f"principal {name}" if is_named else f"principals[{seat}]"), explained():
        _refuse_misplaced(fields)
        if fields.keys() & {"actions", "states", "paths", "choices"}:
            fields.setdefault("player", RECORDED)
        if steps := {key: fields[key] for key in ("actions", "states") if key in fields}:
            path = recordings.read(steps)
            fields |= {"actions": path.actions, "states": path.states}
        if "paths" in fields:
            fields["paths"] = recordings.read_all(fields["paths"])
        return PrincipalSpec.model_validate(fields)


def scenario_toml(spec: ScenarioSpec) -> str:
    """A file that refers to no other, and that `read_scenario` reads back as an equal scenario."""
    others = {other.name: _world_table(other.world) for other in spec.other_worlds}
    document = {
        "name": spec.name,
        **spec.model_dump(exclude_defaults=True, exclude=_WRITTEN_APART),
        "world": _world_table(spec.world),
        **({"other_worlds": others} if others else {}),
        **({"robot_world": _world_table(spec.robot_world)} if spec.robot_world else {}),
        "mechanism": _component_table(spec.mechanism),
        "principals": [_principal_table(who, spec) for who in spec.principals],
    }
    return tomli_w.dumps(document, multiline_strings=True)


def _world_table(world: WorldSpec) -> dict[str, Any]:
    return {"kind": world.kind, **world.model_dump(exclude_defaults=True)}


def _component_table(component: Component) -> dict[str, Any]:
    if None in component.parameters.values():
        raise InvalidInput(f"{component} cannot be written: TOML has no null")
    return {"name": component.name, **component.parameters}


def _principal_table(who: PrincipalSpec, spec: ScenarioSpec) -> dict[str, Any]:
    table = who.model_dump(exclude_defaults=True)
    table["player"] = _component_table(who.player) if who.player.parameters else who.player.name
    if who.paths:
        table["paths"] = [_path_table(path, spec) for path in who.paths]
    return table | _path_table(RecordedPath(actions=who.actions, states=who.states), spec)


def _path_table(path: RecordedPath, spec: ScenarioSpec) -> dict[str, Any]:
    table, world = path.model_dump(exclude_defaults=True), spec.world_at(path.world)
    if path.world:
        table["world"] = spec.world_name(path.world)
    if path.states and isinstance(world, GridSpec):
        table["states"] = list(map(world.cell, path.states))
    if path.states and isinstance(world, TableSpec):
        table["states"] = list(map(world.state_name, path.states))
    return table
