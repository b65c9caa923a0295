"""Tables as spreadsheets save them: any usual separator, decimal commas, titles and empty rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path

from mpag import limits
from mpag.errors import InvalidInput
from mpag.files import read_text

Cells = list[str]
Row = tuple[int, Cells]
"""Its number as a spreadsheet shows it, and its cells."""

SKIPPED = "#"

_SEPARATORS = "\t;|,"  # The comma is last, because it may be a decimal mark.
_ROWS_SEARCHED = 100
_NUMBER = re.compile(r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(
    r"[-+−]?[1-9][0-9]{0,2}([.,'’\s])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?"
)
_SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average"}
_SUMMARY_ROWS = 8  # Such as a mean, followed by a deviation and quartiles.
_BLANKS = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "-", "."}
_ASIDES = re.compile(
    r"(user|participant|respondent|voter|rater|ballot)( ?(id|number|no\.?|nr\.?|#))?"
    r"|(subject|person|worker|response|row|case)? ?id"
    r"|(note|comment|remark)s?|timestamp"
    r"|unnamed: [\d.]+|\.\.\.\d+|"  # What pandas and readr call a column without a header.
)


def plain_name(header: str) -> str:
    """Equal for headers that differ only in case, spacing or hyphens."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFKC", header).casefold())


def require_one_spelling(people: Iterable[str]) -> None:
    """Where a name gathers rows, a slip of the shift key must not make two people of one."""
    spellings: dict[str, str] = {}
    for name in people:
        if (first := spellings.setdefault(plain_name(name), name)) != name:
            raise InvalidInput(
                f"{first!r:.60} and {name!r:.60} differ only in case, spacing or encoding: "
                "write them alike if they are one person, or else further apart"
            )


def words_of(header: str) -> str:
    """As `plain_name`, but VoterID is two words."""
    return plain_name(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\w)\.(?=[A-Za-z])", " ", header))


def is_aside(header: str) -> bool:
    """Whether it heads ids or remarks, by a name that leaves no doubt."""
    spellings = plain_name(header), words_of(header)
    return header.startswith(SKIPPED) or any(map(_ASIDES.fullmatch, spellings))


def is_blank(cell: str) -> bool:
    """Also as R, pandas, Stata and spreadsheets write a missing value."""
    return cell.lower() in _BLANKS


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_ungrouped(cell)))


def _ungrouped(cell: str) -> str:
    """Drops thousands separators that can be nothing else, as in 1,250.5 and 1 250,5."""
    grouped = _GROUPED.fullmatch(cell)
    return cell.replace(grouped[1], "") if grouped and not _NUMBER.fullmatch(cell) else cell


@dataclass(frozen=True)
class Sheet:
    header: Cells
    rows: list[Row]
    """Each as wide as the header."""
    separator: str

    @classmethod
    def read(
        cls,
        path: Path,
        header_score: Callable[[Cells, list[Cells]], int],
        wanted: str,
        most_rows: int,
    ) -> "Sheet":
        """The header is the first row with the best score, given its cells and the next rows'."""
        text = read_text(path)
        best, separator, position = 0, ",", 0
        for candidate in _SEPARATORS:
            for at, cells in enumerate(top := _top(text, candidate)):
                if (score := header_score(cells, top[at + 1 :])) > best:
                    best, separator, position = score, candidate, at
        if not best:
            raise InvalidInput(f"there is no header row with {wanted}")
        (_, header), *rows = islice(_rows(text, separator), position, position + most_rows + 2)
        if len(rows) > most_rows:
            raise InvalidInput(f"has more rows than the limit of {most_rows:,}")
        if not rows:
            raise InvalidInput("there is no row below the header")
        while not header[-1]:
            header.pop()
        for row in rows[-_SUMMARY_ROWS:]:
            _refuse_summary(row)
        unnamed = [at for at, name in enumerate(header) if at and not name]
        return cls(header, [_fitted(row, len(header), unnamed) for row in rows], separator)

    @classmethod
    def with_columns(cls, path: Path, names: Sequence[str], most_rows: int) -> "Sheet":
        """The header is the row with most of these names."""
        plain = set(map(plain_name, names))
        return cls.read(
            path,
            lambda cells, _: len(plain.intersection(map(plain_name, cells))),
            f"any of the columns {', '.join(names)}",
            most_rows,
        )

    def columns(self, names: Sequence[str]) -> dict[str, int]:
        """Where these names stand, if they do. Spelling is forgiven where that leaves one name."""
        alike: dict[str, list[str]] = {}
        for name in names:
            alike.setdefault(plain_name(name), []).append(name)
        columns: dict[str, int] = {}
        for at, given in enumerate(self.header):
            meant = [given] if given in names else alike.get(plain_name(given), [])
            if len(meant) == 1 and columns.setdefault(meant[0], at) != at:
                raise InvalidInput(f"duplicate column {meant[0]!r}")
        return columns

    def number_reader(self, columns: Sequence[int]) -> Callable[[Row, int], float]:
        """Reads a cell of these columns. Their other cells settle what 1,234 and 1.234 mean."""
        unclear_marks, known = cache(lambda: self._unclear_marks(columns)), dict[str, float]()

        def read(row: Row, column: int) -> float:
            if (value := known.get(cell := row[1][column])) is None:
                value = known[cell] = self._number(row, column, unclear_marks)
            return value

        return read

    def place(self, row: Row, column: int) -> str:
        return f"row {row[0]}, column {self.header[column]}"

    def _unclear_marks(self, columns: Sequence[int]) -> str:
        """Those that may separate thousands in this table."""
        cells = map(_ungrouped, {cells[column] for _, cells in self.rows for column in columns})
        clear = "".join(c for c in cells if is_number(c) and not _MAYBE_THOUSANDS.fullmatch(c))
        commas, points = "," in clear, "." in clear
        return "." * commas + "," * (points or not (commas or self.separator == ";"))

    def _number(self, row: Row, column: int, unclear_marks: Callable[[], str]) -> float:
        cell = row[1][column]
        if not (_NUMBER.fullmatch(cell) or _NUMBER.fullmatch(cell := _ungrouped(cell))):
            fault = f"{cell!r:.60} is not a plain number" if cell else "the number is blank"
        elif _MAYBE_THOUSANDS.fullmatch(cell) and cell[-4] in unclear_marks():
            whole = re.sub("[.,]", "", cell)
            fault = f"{cell} is ambiguous here: write {whole}, or {cell}0 for a decimal"
        elif abs(value := float(cell.replace(",", ".").replace("−", "-"))) > limits.MAGNITUDE:
            fault = f"{cell:.60} is beyond the limit of ±{limits.MAGNITUDE:g}"
        else:
            return value
        raise InvalidInput(f"{self.place(row, column)}: {fault}")


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty."""
    lines = io.StringIO(text, newline="")
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    reader, number, line, offset = read(lines), 1, 0, 0
    try:
        for cells in reader:
            if reader.line_num > line + 1:
                # A stray quotation mark would silently swallow the rows below it.
                next(read(io.StringIO(text[offset : lines.tell()], newline=""), strict=True))
            if any(stripped := [cell.strip() for cell in cells]):
                yield number, stripped
            number, line, offset = number + 1, reader.line_num, lines.tell()
    except csv.Error as error:
        raise InvalidInput(f"row {number}: {error}; is a quotation mark unclosed?") from None


def _top(text: str, separator: str) -> list[Cells]:
    top: list[Cells] = []
    with suppress(InvalidInput):  # A wrong separator may well garble what follows.
        for _, cells in islice(_rows(text, separator), _ROWS_SEARCHED):
            top.append(cells)
    return top


def _fitted(row: Row, width: int, unnamed: Sequence[int]) -> Row:
    """The first column alone may lack a header: pandas and R put row numbers there."""
    number, cells = row
    cells += [""] * (width - len(cells))
    for at in (*unnamed, *range(width, len(cells))):
        if cells[at]:
            raise InvalidInput(
                f"row {number}, column {at + 1}: {cells[at]!r:.60} stands under no header "
                "(with commas between cells, a decimal comma needs quotation marks)"
            )
    return number, cells[:width]


def _refuse_summary(row: Row) -> None:
    number, cells = row
    if (label := next(filter(None, cells))).casefold().rstrip(":") in _SUMMARIES:
        raise InvalidInput(f"row {number}: {label!r} looks like a summary row; delete or rename it")
