"""A scenario as Python gives it: a file's keys, among whose values may be objects."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mpag.errors import located
from mpag.game.scenario_file import parse_scenario
from mpag.plugins.catalog import Catalog
from mpag.plugins.registry import is_object
from mpag.records import Component, plain
from mpag.scenarios.spec import PrincipalSpec, ScenarioSpec
from mpag.worlds.table_constructor import spec_of
from mpag.worlds.world import World


def read_keys(keys: Mapping[str, Any], catalog: Catalog) -> tuple[ScenarioSpec, Catalog]:
    """The spec, and a catalog with just the objects that it names."""
    document = plain(keys)
    others = document.get("other_worlds")
    for table in (document, others) if isinstance(others, dict) else (document,):
        table |= {key: spec_of(value) for key, value in table.items() if isinstance(value, World)}
    listed = document.get("principals")
    entries = listed if isinstance(listed, list) else []
    catalog = _still_named(catalog, document.get("mechanism"), *map(_player, entries))
    if is_object(document.get("mechanism")):
        with located("mechanism"):
            catalog, document["mechanism"] = catalog.with_mechanism(document["mechanism"])
    taken: dict[int, Component] = {}
    for entry, player in zip(entries, list(map(_player, entries)), strict=True):
        if is_object(player):
            if id(player) not in taken:
                with located(f"principal {entry.get('name')}"):
                    catalog, taken[id(player)] = catalog.with_player(player)
            entry["player"] = taken[id(player)]
    return parse_scenario(document, Path()), catalog


def _player(entry: object) -> object:
    if isinstance(entry, PrincipalSpec):
        return entry.player
    return entry.get("player") if isinstance(entry, dict) else None


def _still_named(catalog: Catalog, *given: object) -> Catalog:
    """Frees the labels of objects that have been replaced, as by a class that was redefined."""
    named = (one.get("name") if isinstance(one, dict) else one for one in given)
    labels = {str(one) for one in named if not is_object(one)}
    return replace(catalog, objects=tuple(one for one in catalog.objects if one.label in labels))
