"""Reads tables with a row per principal: their ratings, and perhaps their recorded paths."""

from collections.abc import Callable, Sequence
from pathlib import Path

from mpag import limits
from mpag.errors import InvalidInput, located, unknown
from mpag.records import explained
from mpag.scenarios.recordings import RecordingReader
from mpag.scenarios.sheets import SKIPPED, Cells, Row, Sheet, is_aside, plain_name
from mpag.scenarios.spec import HUMAN, RECORDED, PrincipalSpec
from mpag.worlds.spec import WorldSpec

DESCRIPTIONS = ("name", "player", "actions", "states")


def read_principals(path: Path, world: WorldSpec, seated: int = 0) -> list[PrincipalSpec]:
    """A row without a name is named after its seat, which follows the `seated` ones."""
    features = world.feature_names
    valid = [*(name for name in DESCRIPTIONS if name not in features), *features]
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
        elif not is_aside(given):  # It might be a misnamed weight, player or path.
            complaint = unknown("column", given, valid)
            raise InvalidInput(f"{complaint}. To skip a column, begin its header with {SKIPPED}")
    return columns


def _row_reader(
    sheet: Sheet, described: dict[str, int], weights: list[int], world: WorldSpec
) -> Callable[[Row, int], PrincipalSpec]:
    read_weight, recordings = sheet.number_reader(weights), RecordingReader(world)

    def read(row: Row, seat: int) -> PrincipalSpec:
        number, cells = row
        given = {key: cells[at] for key, at in described.items() if cells[at]}
        player = given.get("player", RECORDED if "actions" in given else "honest").lower()
        is_unknown = player in (RECORDED, HUMAN) and not any(cells[at] for at in weights)
        fields: dict[str, object] = {
            "name": given.get("name", f"p{seat}"),
            "player": player,
            "weights": () if is_unknown else [read_weight(row, at) for at in weights],
        }
        for key, parse in (("actions", recordings.actions), ("states", recordings.states)):
            if key in given:
                with located(sheet.place(row, described[key])):
                    fields[key] = parse(given[key])
        with located(f"row {number}"), explained():
            return PrincipalSpec.model_validate(fields)

    return read
