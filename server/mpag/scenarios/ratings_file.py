"""Reads tables with a row per person and a column per option. No world names the columns."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, isfinite
from pathlib import Path
from statistics import median_high, median_low
from typing import NamedTuple

from mpag import limits
from mpag.errors import InvalidInput, unknown
from mpag.records import require_distinct
from mpag.scenarios.principals_file import DESCRIPTIONS
from mpag.scenarios.sheets import (
    Cells,
    Row,
    Sheet,
    is_aside,
    is_blank,
    is_number,
    plain_name,
    words_of,
)

MOST_RATINGS = 2_000_000
_MOST_RATERS = 20 * limits.PRINCIPALS
_ROWS_NAMED = 8

_SELDOM_AN_OPTION = re.compile(r"id .*|.* id|count|voters|frequency|weight|age")
_PERHAPS_A_LABEL = re.compile(
    r"(.* )?(number|num|nr|index|idx|code|key|row|case|subject|person|[pus]id)|.* no|no\.|level 0"
)


class Remedies(NamedTuple):
    """How the user lists the options, and skips rows, in the file or command at hand."""

    listing: str
    skipping: str


@dataclass(frozen=True)
class Ratings:
    options: tuple[str, ...]
    rows: list[list[float]]
    skipped_rows: int | None
    """None unless skipping was asked for."""


def read_ratings(
    path: Path,
    remedies: Remedies,
    options: Sequence[str] = (),
    skip_incomplete: bool = False,
    are_ranks: bool = False,
    expected: Collection[str] = (),
) -> Ratings:
    """Without `options`, every column that is no aside, unless one may be something else.

    A column with an `expected` name is not doubted. A blank among ranks is an infinite one.
    """
    sheet, columns = _listed(path, options) if options else _unlisted(path, remedies)
    limits.require_at_most("the number of ratings", len(sheet.rows) * len(columns), MOST_RATINGS)
    read, kept, incomplete = sheet.number_reader(columns), [], []
    for row in sheet.rows:
        gaps = {at for at in columns if is_blank(row[1][at])}
        if gaps and (skip_incomplete or not are_ranks):
            incomplete.append(row)
        else:
            kept.append([inf if at in gaps else read(row, at) for at in columns])
    if incomplete and not (skip_incomplete and kept):
        raise _blanks_refused(sheet, columns, incomplete, remedies)
    names = tuple(sheet.header[at] for at in columns)
    if not options:
        _refuse_labels(names, kept, set(map(plain_name, expected)), remedies)
    return Ratings(names, kept, len(incomplete) if skip_incomplete else None)


def _listed(path: Path, options: Sequence[str]) -> tuple[Sheet, list[int]]:
    sheet = Sheet.with_columns(path, options, _MOST_RATERS)
    header, columns = list(enumerate(sheet.header)), []
    spellings = [(at, plain_name(name)) for at, name in header]
    for option, spelling in zip(options, map(plain_name, options), strict=True):
        found = [at for at, name in header if name == option]
        found = found or [at for at, name in spellings if name == spelling]
        if not found:
            raise unknown("column", option, filter(None, sheet.header))
        if len(found) > 1 or found[0] in columns:
            raise InvalidInput(f"duplicate column {option!r}")
        columns += found
    return sheet, columns


def _unlisted(path: Path, remedies: Remedies) -> tuple[Sheet, list[int]]:
    wanted = "the names of two or more options above their numbers"
    sheet = Sheet.read(path, _heads_ratings, wanted, _MOST_RATERS)
    columns = [
        at
        for at, name in enumerate(sheet.header)
        if not is_aside(name) and plain_name(name) not in DESCRIPTIONS
    ]
    names = [sheet.header[at] for at in columns]
    if not names:
        raise InvalidInput("there is no column of ratings")
    if all(is_number(name) or is_blank(name) for name in names):
        raise InvalidInput(
            "the first row must name the columns; if those numbers are their names, "
            f"list the options with {remedies.listing}"
        )
    require_distinct("column", names)
    for at in columns:
        if not any(is_number(cells[at]) for _, cells in sheet.rows):
            raise _doubted(sheet.header[at], "holds no plain number", remedies)
    return sheet, columns


def _heads_ratings(cells: Cells, below: Sequence[Cells]) -> bool:
    """Numbers follow it, perhaps after the rows of people who rated nothing."""
    if (width := sum(map(bool, cells))) < 2:
        return False
    for row in below:
        if any(map(is_number, row)):
            return True
        filled = sum(not is_blank(cell) for cell in row)
        if filled > 1 and filled >= min(width, len(row)):
            return False
    return False


def _blanks_refused(
    sheet: Sheet, columns: Sequence[int], incomplete: Sequence[Row], remedies: Remedies
) -> InvalidInput:
    column = next(at for at in columns if is_blank(incomplete[0][1][at]))
    first = f"the first is in {sheet.place(incomplete[0], column)}"
    if len(incomplete) == len(sheet.rows):
        return InvalidInput(
            f"every row has a blank rating ({first}): list fewer options with {remedies.listing}"
        )
    numbers = [str(number) for number, _ in incomplete[:_ROWS_NAMED]]
    more = len(incomplete) - len(numbers)
    *others, last = numbers + [f"{more:,} more"] * bool(more)
    rows = f"rows {', '.join(others)} and {last}" if others else f"row {last}"
    return InvalidInput(
        f"ratings are blank in {rows} ({first}): fill them in, or leave such rows out with "
        f"{remedies.skipping}"
    )


def _refuse_labels(
    names: Sequence[str], rows: list[list[float]], expected: set[str], remedies: Remedies
) -> None:
    """Ids taken for ratings would outweigh the real ones, and decide every game."""
    columns = [list(filter(isfinite, column)) for column in zip(*rows, strict=True)]
    sizes = [max(map(abs, column), default=0.0) for column in columns]
    for at, (name, values) in enumerate(zip(names, columns, strict=True)):
        usual = max(median_high(sizes[:at] + sizes[at + 1 :] or sizes), 1)
        if plain_name(name) not in expected and _may_be_labels(words_of(name), values, usual):
            raise _doubted(name, "may hold ids or other facts about people", remedies)


def _may_be_labels(name: str, values: list[float], usual: float) -> bool:
    """`usual` is how large the ratings in other columns get."""
    if _SELDOM_AN_OPTION.fullmatch(name):
        return True
    if len(values) < 2 or not all(value.is_integer() for value in values):
        return False
    count, distinct = len(values), len(set(values))
    steps = {after - before for before, after in pairwise(values)}
    is_run = max(values) - min(values) == count - 1
    # The more that chance could explain a pattern, the more rows it takes.
    return (
        (distinct == count and bool(_PERHAPS_A_LABEL.fullmatch(name)))
        or (count >= 3 and distinct > count / 2 and median_low(values) > 3 * usual)
        or (count >= 4 and steps == {1})
        or (count >= 8 and distinct == count and (is_run or min(steps) > 0 or max(steps) < 0))
        or (count >= 100 and distinct == count and max(values) > 3 * usual)
    )


def _doubted(name: str, why: str, remedies: Remedies) -> InvalidInput:
    return InvalidInput(
        f"column {name!r} {why}: list the columns that are options with {remedies.listing}"
    )
