"""CSV for spreadsheets and statistics packages."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(
    file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object] | Mapping[str, object]]
) -> None:
    """Streams rows, given in column order or by column name. Open the file with newline="".

    Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers are written
    in full, booleans as true and false, and None or a missing key as an empty cell.
    """
    writer = csv.writer(file)
    writer.writerow(map(_inert, columns))
    for row in rows:
        writer.writerow(map(_inert, map(row.get, columns) if isinstance(row, Mapping) else row))


def _inert(cell: object) -> object:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
