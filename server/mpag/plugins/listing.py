"""Describes the mechanisms and players that a host can use."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

from mpag.errors import InvalidInput
from mpag.mechanisms.base import Mechanism
from mpag.named import Kind, Named, parameters_of
from mpag.plugins.catalog import Catalog
from mpag.plugins.parameters import adapter
from mpag.plugins.registry import Registry
from mpag.records import Record


class Parameter(Record):
    name: str
    type: str
    required: bool
    default: JsonValue = None
    """Absent if it is required, or if the default depends on the world."""


class Entry(Record):
    name: str
    origin: str
    summary: str
    parameters: tuple[Parameter, ...]
    worlds: str | None = None
    promises: tuple[str, ...] | None = None


class Listing(Record):
    mechanisms: tuple[Entry, ...]
    players: tuple[Entry, ...]
    problems: tuple[str, ...]
    """Installed plug-ins that cannot be used. They do not keep the others from being listed."""


def listing(catalog: Catalog) -> Listing:
    problems: list[str] = []
    mechanisms = tuple(_entries(catalog.mechanisms, problems))
    players = tuple(_entries(catalog.players, problems))
    return Listing(mechanisms=mechanisms, players=players, problems=tuple(problems))


def _entries(registry: Registry[Kind], problems: list[str]) -> Iterator[Entry]:
    problems += [
        f"entry point {entry}: ignored, as the name is built in" for entry in registry.overruled()
    ]
    for name, origin in registry.origins().items():
        try:
            kind = registry.find(name)
        except InvalidInput as error:
            problems.append(str(error))
            continue
        entry = Entry(
            name=name,
            origin=origin,
            summary=kind.first_paragraph(),
            parameters=tuple(_parameters(kind)),
        )
        if issubclass(kind, Mechanism):
            entry = entry.model_copy(update={"worlds": kind.worlds, "promises": (*kind.promises,)})
        yield entry


def _parameters(kind: type[Named]) -> Iterator[Parameter]:
    schema = adapter(kind).json_schema()
    for field in parameters_of(kind):
        own = schema["properties"][field.name]
        yield Parameter(
            name=field.name,
            type=_type(own),
            required=field.default is field.default_factory is dataclasses.MISSING,
            default=own.get("default"),
        )


def _type(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " or ".join(_type(one) for one in schema["anyOf"] if one.get("type") != "null")
    if "enum" in schema:
        return " or ".join(map(json.dumps, schema["enum"]))
    name: str = schema.get("type", "value")
    return {"array": "list", "object": "table", "string": "text"}.get(name, name)
