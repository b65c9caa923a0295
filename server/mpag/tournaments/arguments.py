"""Reads the arguments of `mpag.tournament`: a file's keys, with objects among them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mpag.errors import located
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.records import plain
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.tournament_file import parse_tournament, read_tournament

Source = str | Path | Mapping[str, Any] | None


def read_arguments(
    source: Source, plugins: Iterable[str | Path] | str | Path, keys: Mapping[str, Any]
) -> tuple[TournamentSpec, Catalog]:
    """The tournament as plain data, and the catalog in which its names find their objects."""
    catalog = Catalog.with_plugins([plugins] if isinstance(plugins, str | Path) else plugins)
    keys = plain({**source, **keys} if isinstance(source, Mapping) else keys)
    for key in keys.keys() & {"mechanisms", "populations"}:
        keys[key] = keys[key] if isinstance(keys[key], list) else [keys[key]]
    with located("mechanisms"):
        for place, given in enumerate(keys.get("mechanisms", ())):
            catalog, keys["mechanisms"][place] = catalog.with_mechanism(given)
    with located("populations"):
        for population in keys.get("populations", ()):
            if isinstance(population, dict) and "player" in population:
                catalog, player = catalog.with_player(population["player"])
                population["player"] = player.model_dump() if player.parameters else player.name
    if "worlds" in keys:
        keys["worlds"] = _worlds(keys["worlds"])
    if isinstance(preferences := keys.get("preferences"), dict) and "file" in preferences:
        preferences["file"] = _from_here(preferences["file"])
    if source is None or isinstance(source, Mapping):
        return parse_tournament(dict(keys), Path()), catalog
    return read_tournament(source, **keys), catalog


def _worlds(given: object) -> dict[str, Any]:
    """Scenarios alone stand for a table that lists them under `files`."""
    table = given if isinstance(given, dict) else {"files": given}
    if "scenarios" in table:
        table["files"] = table.pop("scenarios")
    if "files" in table:
        listed = table["files"] if isinstance(table["files"], list) else [table["files"]]
        table["files"] = [
            one.spec if isinstance(one, Scenario) else _from_here(one) for one in listed
        ]
    return table


def _from_here(name: object) -> object:
    """A path in a keyword starts at the working folder, and not at the tournament's file."""
    return str(Path(name).absolute()) if isinstance(name, str) and Path(name).is_file() else name
