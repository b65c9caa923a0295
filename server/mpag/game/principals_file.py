"""Reads tables with a row per principal: their ratings, and perhaps their recorded paths."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from mpag import limits
from mpag.errors import InvalidInput, located, unknown
from mpag.game.recordings import RecordingReader
from mpag.game.sheets import Cells, Row, Sheet, is_number, plain_name
from mpag.game.spec import HUMAN, RECORDED, PrincipalSpec
from mpag.records import explained, require_distinct
from mpag.worlds.spec import WorldSpec

_DESCRIPTIONS = ("name", "player", "actions", "states")
_SKIPPED = "#"
_ASIDES = re.compile(r"(user|participant|respondent)?( ?id)?|(note|comment|remark)s?|timestamp")
_MOST_RATERS = 20 * limits.PRINCIPALS


def read_principals(path: Path, world: WorldSpec, seated: int = 0) -> list[PrincipalSpec]:
    """A row without a name is named after its seat, which follows the `seated` ones."""
    features = world.feature_names
    valid = [*(name for name in _DESCRIPTIONS if name not in features), *features]
    plain = set(map(plain_name, valid))
    sheet = Sheet.read(
        path,
        lambda cells, _: len(plain.intersection(map(plain_name, cells))),
        f"any of the columns {', '.join(valid)}",
        limits.PRINCIPALS,
    )
    columns = _columns(sheet.header, valid)
    missing = [name for name in features if name not in columns]
    weights = [columns.pop(name) for name in features if name in columns]
    if weights and missing:
        raise InvalidInput(f"there is no weight column for {', '.join(missing)}")
    read = _row_reader(sheet, columns, weights, world)
    principals = [read(row, seat) for seat, row in enumerate(sheet.rows, seated + 1)]
    first_rows: dict[str, int] = {}
    for (number, _), who in zip(sheet.rows, principals, strict=True):
        if (first := first_rows.setdefault(who.name, number)) != number:
            raise InvalidInput(f"row {number}: duplicate name {who.name!r}, as in row {first}")
    return principals


def read_ratings(path: Path) -> tuple[tuple[str, ...], list[list[float]]]:
    """The names of the weight columns, and each person's weights. It needs no world."""
    sheet = Sheet.read(path, _heads_ratings, "two or more names above numbers", _MOST_RATERS)
    columns = [
        at
        for at, name in enumerate(sheet.header)
        if not _is_aside(name) and plain_name(name) not in _DESCRIPTIONS
    ]
    names = tuple(sheet.header[at] for at in columns)
    if not names:
        raise InvalidInput("there is no column of ratings")
    if all(map(is_number, names)):
        raise InvalidInput("the first row must name the columns, and not by numbers alone")
    require_distinct("column", names)
    return names, list(map(sheet.number_reader(columns), sheet.rows))


def _heads_ratings(cells: Cells, below: Cells) -> bool:
    return sum(map(bool, cells)) > 1 and any(map(is_number, below))


def _is_aside(header: str) -> bool:
    """Any other unknown column is refused: it might be a misnamed weight, player or path."""
    return header.startswith(_SKIPPED) or bool(_ASIDES.fullmatch(plain_name(header)))


def _columns(header: Cells, valid: Sequence[str]) -> dict[str, int]:
    """Where each valid name stands. Spelling is forgiven where that leaves one name."""
    alike: dict[str, list[str]] = {}
    for name in valid:
        alike.setdefault(plain_name(name), []).append(name)
    columns: dict[str, int] = {}
    for at, given in enumerate(header):
        meant = [given] if given in valid else alike.get(plain_name(given), [])
        if len(meant) == 1:
            if columns.setdefault(meant[0], at) != at:
                raise InvalidInput(f"duplicate column {meant[0]!r}")
        elif not _is_aside(given):
            complaint = unknown("column", given, valid)
            raise InvalidInput(f"{complaint}. To skip a column, begin its header with {_SKIPPED}")
    return columns


def _row_reader(
    sheet: Sheet, described: dict[str, int], weights: list[int], world: WorldSpec
) -> Callable[[Row, int], PrincipalSpec]:
    read_weights, recordings = sheet.number_reader(weights), RecordingReader(world)

    def read(row: Row, seat: int) -> PrincipalSpec:
        number, cells = row
        given = {key: cells[at] for key, at in described.items() if cells[at]}
        player = given.get("player", RECORDED if "actions" in given else "honest").lower()
        is_unknown = player in (RECORDED, HUMAN) and not any(cells[at] for at in weights)
        fields: dict[str, object] = {
            "name": given.get("name", f"p{seat}"),
            "player": player,
            "weights": () if is_unknown else read_weights(row),
        }
        for key, parse in (("actions", recordings.actions), ("states", recordings.states)):
            if key in given:
                with located(sheet.place(row, described[key])):
                    fields[key] = parse(given[key])
        with located(f"row {number}"), explained():
            return PrincipalSpec.model_validate(fields)

    return read
