"""Reads tables with a row per principal, or per recorded path: weights, players and paths."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mpag import limits
from mpag.errors import InvalidInput, located, unknown
from mpag.records import explained
from mpag.scenarios.recordings import PathReader
from mpag.scenarios.sheets import SKIPPED, Row, Sheet, is_aside, is_blank, require_one_spelling
from mpag.scenarios.spec import HUMAN, RECORDED, OtherWorld, PrincipalSpec
from mpag.worlds.spec import WorldSpec

DESCRIPTIONS = ("name", "player", "actions", "states")

_Fields = dict[str, Any]


def read_principals(
    path: Path, world: WorldSpec, seated: int = 0, other_worlds: Sequence[OtherWorld] = ()
) -> list[PrincipalSpec]:
    """Rows with a path and the same name are one person's.

    A row without a name is named after its seat, which follows the `seated` ones.
    """
    features = world.feature_names
    valid = [*(name for name in (*DESCRIPTIONS, "world") if name not in features), *features]
    sheet = Sheet.with_columns(path, valid, limits.RECORDED_ANSWERS)
    columns = sheet.columns(valid)
    for at, given in enumerate(sheet.header):
        if at not in columns.values() and not is_aside(given):  # It might be a misnamed one.
            complaint = unknown("column", given, valid)
            raise InvalidInput(f"{complaint}. To skip a column, begin its header with {SKIPPED}")
    missing = [name for name in features if name not in columns]
    weights = [columns.pop(name) for name in features if name in columns]
    if weights and missing:
        raise InvalidInput(f"there is no weight column for {', '.join(missing)}")
    read = _row_reader(sheet, columns, weights, PathReader(world, other_worlds))
    people: dict[str, tuple[int, _Fields]] = {}
    unnamed: dict[str, int] = {}
    for row in sheet.rows:
        fields = read(row)
        if "name" not in fields:
            fields["name"] = f"p{seated + len(people) + 1}"
            unnamed[fields["name"]] = row[0]
        first, person = people.setdefault(name := fields["name"], (row[0], fields))
        if person is not fields:
            if name in unnamed or not (person["paths"] and fields["paths"]):
                raise InvalidInput(f"row {row[0]}: duplicate name {name!r}, as in row {first}")
            with located(f"row {row[0]}"):
                _add_row(person, fields, first)
        if len(people) > limits.PRINCIPALS:
            raise InvalidInput(f"has more principals than the limit of {limits.PRINCIPALS:,}")
    has_several = any(len(own["paths"]) > 1 for _, own in people.values())
    if has_several or "world" in columns:
        require_one_spelling(people)
    if has_several:
        _refuse_unnamed([number for name, number in unnamed.items() if people[name][1]["paths"]])
    return [_principal(*person) for person in people.values()]


def _row_reader(
    sheet: Sheet, described: dict[str, int], weights: list[int], paths: PathReader
) -> Callable[[Row], _Fields]:
    read_weight = sheet.number_reader(weights)

    def read(row: Row) -> _Fields:
        _, cells = row
        given = {key: cells[at] for key, at in described.items() if cells[at]}
        fields: _Fields = {"name": given["name"]} if "name" in given else {}
        path = paths.read(given, lambda key: sheet.place(row, described[key]))
        fields["paths"] = [path] if path.actions or path.states else []
        if "player" in given or fields["paths"]:
            fields["player"] = given.get("player", RECORDED).lower()
        may_be_unknown = fields.get("player") in (RECORDED, HUMAN)
        is_unknown = may_be_unknown and all(is_blank(cells[at]) for at in weights)
        return fields | {"weights": [] if is_unknown else [read_weight(row, at) for at in weights]}

    return read


def _add_row(person: _Fields, further: _Fields, first_row: int) -> None:
    """Weights may stand in any of a person's rows, or in all."""
    for key in ("player", "weights"):
        person[key] = person[key] or further[key]
        if further[key] not in (person[key], []):
            raise InvalidInput(
                f"{person['name']!r}, first seen in row {first_row}, cannot change {key}; "
                "rows with the same name are one person's"
            )
    person["paths"] += further["paths"]


def _refuse_unnamed(rows: Sequence[int]) -> None:
    if rows:
        raise InvalidInput(
            f"row {rows[0]}: it has no name, where people have several rows; say whose path it is"
        )


def _principal(row: int, fields: _Fields) -> PrincipalSpec:
    if len(paths := fields["paths"]) == 1 and not paths[0].world:
        fields = fields | {"paths": (), "actions": paths[0].actions, "states": paths[0].states}
    with located(f"row {row}"), explained():
        return PrincipalSpec.model_validate(fields)
