"""Tournament files. The client reads them, and resolves all that they refer to into plain data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.files import beside, beside_or_example, locate, parse_toml, read_text, require_kind
from mpag.game.scenario_file import read_scenario
from mpag.records import Name, Spec, explained, require_known_keys
from mpag.scenarios.ratings_file import Remedies, read_ratings
from mpag.scenarios.spec import RECORDED, ScenarioSpec
from mpag.tournaments.spec import TournamentSpec

_KEYS = [key for key in TournamentSpec.model_fields if key != "own_questions"]
_LISTS = ("principals", "betas", "populations", "mechanisms")
_RECORDED = (RECORDED, {"name": RECORDED})
_REMEDIES = Remedies(
    listing='options = ["…", "…"] under [preferences]',
    skipping="skip_incomplete = true under [preferences]",
)


class _Reading(Spec):
    """The keys that say how to read a file of ratings."""

    options: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.ACTIONS)] = ()
    skip_incomplete: bool = False


def read_tournament(file_or_example: str | Path, **changes: object) -> TournamentSpec:
    """`changes` take the place of the file's keys."""
    with located(file_or_example):
        path = locate(file_or_example)
        document = tournament_keys(read_text(path))
        return parse_tournament({"name": path.stem, **document, **changes}, path.parent)


def tournament_keys(text: str) -> dict[str, Any]:
    """Every key has a default, but a file without any is a mistake."""
    if not (document := parse_toml(text)):
        raise InvalidInput("the file is empty: see `mpag examples league`")
    return document


def parse_tournament(document: dict[str, Any], folder: Path | None) -> TournamentSpec:
    """Paths are relative to `folder`. Without one, as on a server, no file may be named."""
    require_kind(document, "tournament")
    require_known_keys(document, _KEYS)
    fields = {**document, **{key: _listed(key, document[key]) for key in _LISTS if key in document}}
    worlds, preferences = _table(document, "worlds"), _table(document, "preferences")
    _table(document, "feedback")
    _require_only_a_source(worlds, "family", "scenarios", "files", "worlds")
    _require_only_a_source(
        preferences, "model", "ratings", "file", "preferences", *_Reading.model_fields
    )
    scenarios: list[ScenarioSpec] = []
    if "files" in worlds:
        with located("worlds.files"):
            scenarios = [_scenario(name, folder) for name in _listed("files", worlds.pop("files"))]
        worlds = {"family": "scenarios", **worlds, "scenarios": scenarios}
        if (
            "file" not in preferences
            and preferences.setdefault("model", "scenarios") == "scenarios"
            and not any(one in _RECORDED for one in fields.get("populations", ()))
        ):
            known = (sum(bool(who.weights) for who in one.principals) for one in scenarios)
            fields = {"games": len(scenarios), "principals": [max(min(known), 1)], **fields}
    if (file := preferences.pop("file", None)) is not None:
        preferences = _ratings(file, folder, preferences, scenarios)
        if worlds.get("family") != "scenarios":
            key = "options" if worlds.get("family") == "choice" else "features"
            worlds.setdefault(key, len(preferences["columns"]))
    with explained():
        return TournamentSpec.model_validate(
            fields | {"worlds": worlds, "preferences": preferences}
        )


def _ratings(
    file: object, folder: Path | None, keys: dict[str, Any], scenarios: Sequence[ScenarioSpec]
) -> dict[str, Any]:
    with located("preferences"), explained():
        reading = _Reading.model_validate({key: keys[key] for key in keys.keys() - {"model"}})
    features = {name for one in scenarios for name in one.world.feature_names}
    with located(f"preferences.file {file}"):
        found = read_ratings(beside(folder, file), _REMEDIES, **dict(reading), expected=features)
    return {
        "model": "ratings",
        "columns": found.options,
        "ratings": found.rows,
        "skipped_rows": found.skipped_rows,
    }


def _listed(key: str, value: object) -> list[object]:
    """One value stands for a list of it."""
    if value == []:
        raise InvalidInput(f"{key}: the list is empty")
    return value if isinstance(value, list) else [value]


def _table(document: dict[str, Any], name: str) -> dict[str, Any]:
    table = document.get(name, {})
    if not isinstance(table, dict):
        raise InvalidInput(f"{name}: write its keys under [{name}]")
    for key in table.keys() & _KEYS:
        raise InvalidInput(f"{name}: {key} belongs at the top of the file, above the first [table]")
    return dict(table)


def _require_only_a_source(
    table: dict[str, Any], key: str, kind: str, source: str, name: str, *more: str
) -> None:
    """In a file's own terms: the keys that its sources are resolved into would mean nothing."""
    with located(name):
        if source in table and table.get(key, kind) != kind:
            raise InvalidInput(f'{source} goes only with {key} = "{kind}"')
        if source in table or table.get(key) == kind:
            require_known_keys(table, [key, source, *more])


def _scenario(name: object, folder: Path | None) -> ScenarioSpec:
    if isinstance(name, ScenarioSpec):
        return name
    return read_scenario(beside_or_example(folder, name))
