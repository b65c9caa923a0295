"""Ballots from a PrefLib file (.soc, .soi, .toc, .toi, .cat), a table or a choice scenario.

Every kind is read as a ranking with ties. Options in braces tie, as do those of one category, and
options that a ballot leaves out tie for last.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.files import locate, read_text
from mpag.records import explained
from mpag.scenarios.ratings_file import Remedies, read_ratings
from mpag.solvers.rankings import Rankings
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.world import Floats

CellKind = Literal["ratings", "ranks"]
Lines = list[tuple[int, str]]

MOST_VOTERS = 10**10
MOST_ENTRIES = 10**7  # ballot lines × options

_OPTION = r"\s*+\d{1,9}\s*+"
_GROUP = rf"(?:{_OPTION}|\s*+\{{(?:{_OPTION}(?:,{_OPTION})*+|\s*+)\}}\s*+)"
_BALLOT = re.compile(rf"(\d{{1,18}})\s*+:((?:{_GROUP}(?:,{_GROUP})*+)?)")
_GROUPS = re.compile(r"\{[^}]*\}|\d+")
_NUMBERS = re.compile(r"\d+")
_NAME_KEY = re.compile(r"ALTERNATIVE NAME (\d{1,9})")
_OLD_NAME = re.compile(r"(\d{1,9})\s*,(.*)")
_OLD_TOTALS = re.compile(r"\d+\s*,\s*(\d+)\s*,\s*\d+")
_TABLES = (".csv", ".tsv")
_REMEDIES = Remedies(listing="--option NAME for each", skipping="--skip-incomplete")


@dataclass(frozen=True, eq=False)
class Ballots:
    world: ChoiceSpec
    rankings: Rankings
    voters: Floats
    """(P,): how many cast each ballot."""
    cells: CellKind | None = None
    skipped_rows: int | None = None

    @classmethod
    def sincere(cls, world: ChoiceSpec, utilities: Floats) -> "Ballots":
        """A ballot for each row of `utilities` (N, M)."""
        levels = [np.searchsorted(np.sort(-row), -row) for row in utilities]
        return cls(world, Rankings.of(np.array(levels)), np.ones(len(utilities)))


def read_ballots(
    file_or_example: str | Path,
    options: Sequence[str] = (),
    skip_incomplete: bool = False,
    cells: CellKind | None = None,
) -> Ballots:
    """All but the first argument say how to read a table."""
    with located(file_or_example):
        path = locate(file_or_example)
        if path.suffix.lower() in _TABLES:
            return _of_table(path, options, skip_incomplete, cells)
        if options or skip_incomplete or cells:
            raise InvalidInput("--option, --skip-incomplete and --cells are for a .csv or .tsv")
        if path.suffix.lower() != ".toml":
            return parse_preflib(read_text(path))
    return _of_scenario(file_or_example)


def parse_preflib(text: str) -> Ballots:
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    entries = (line.lstrip("#").partition(":") for _, line in lines if line.startswith("#"))
    header = {" ".join(key.upper().split()): " ".join(value.split()) for key, _, value in entries}
    body = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if body and re.fullmatch(r"\d{1,9}", body[0][1]):
        header, body = _of_old_format(body)
    names = _names(header)
    limits.require_at_most("ballot lines × options", len(body) * len(names), MOST_ENTRIES)
    columns = {option: column for column, option in enumerate(names)}
    complete = header.get("DATA TYPE", "").lower() in ("soc", "toc")
    least_ranked = (_count(header, "NUMBER ALTERNATIVES") or len(names)) * complete
    ballots = []
    for number, line in body:
        with located(f"line {number}"):
            ballots.append(_ballot(line, columns, least_ranked))
    _require_total(sum(voters for voters, _ in ballots), header)
    voters, levels = zip(*(ballot for ballot in ballots if ballot[0]), strict=True)
    with explained():
        world = ChoiceSpec(options=tuple(names.values()))
    return Ballots(world, Rankings.of(np.array(levels)), np.array(voters, dtype=float))


def _of_old_format(lines: Lines) -> tuple[dict[str, str], Lines]:
    """The number of options, a line for each, a line of totals, and ballots without a colon."""
    count = int(lines[0][1])
    if len(lines) < count + 2:
        raise InvalidInput(f"in PrefLib's old format, {count:,} options and the totals must follow")

    def parts(pattern: re.Pattern[str], at: int, expected: str) -> tuple[str, ...]:
        number, line = lines[at]
        if not (found := pattern.fullmatch(line)):
            raise InvalidInput(
                f"line {number}: PrefLib's old format has {expected} here, not {line!r:.60}"
            )
        return found.groups()

    names = (parts(_OLD_NAME, at + 1, "an option, as in `1,tea`,") for at in range(count))
    header = {f"ALTERNATIVE NAME {number}": " ".join(name.split()) for number, name in names}
    (voters,) = parts(_OLD_TOTALS, count + 1, "three totals, as in `7,7,3`,")
    header |= {"NUMBER ALTERNATIVES": str(count), "NUMBER VOTERS": voters}
    return header, [(number, line.replace(",", ":", 1)) for number, line in lines[count + 2 :]]


def _names(header: dict[str, str]) -> dict[int, str]:
    """Each option's name by its number. Some files count from 0, and some repeat a name."""
    given = {int(at[1]): name for key, name in header.items() if (at := _NAME_KEY.fullmatch(key))}
    # Some count only the options that somebody ranked.
    count = max(_count(header, "NUMBER ALTERNATIVES") or 0, len(given))
    if not count:
        raise InvalidInput(
            "a PrefLib file needs a header line `# NUMBER ALTERNATIVES: n`, or a line "
            "`# ALTERNATIVE NAME i: name` for each option; the name of a table must end in .csv"
        )
    limits.require_at_most("the number of options", count, limits.ACTIONS)
    first = 0 if 0 in given else 1
    numbers = sorted(given) if len(given) == count else range(first, first + count)
    for number in sorted(given.keys() - set(numbers)):
        raise InvalidInput(f"ALTERNATIVE NAME {number} is past the {count} options declared")
    names = {at: given.get(at, "")[: limits.NAME_LENGTH - 12] or str(at) for at in numbers}
    uses = Counter(names.values())
    return {at: name if uses[name] == 1 else f"{name} ({at})" for at, name in names.items()}


def _ballot(line: str, columns: dict[int, int], least_ranked: int) -> tuple[int, list[int]]:
    """How many cast it, and each option's level."""
    if not (parts := _BALLOT.fullmatch(line)):
        raise InvalidInput(
            f"expected a count and a ranking, as in `7: 2,{{1,3}}`, not {line!r:.60}"
        )
    levels, listed = [len(columns)] * len(columns), 0
    for group in _GROUPS.findall(parts[2]):
        level = listed
        for option in map(int, _NUMBERS.findall(group) if group[0] == "{" else (group,)):
            if option not in columns:
                raise InvalidInput(
                    f"there is no option {option}: they run from {min(columns)} to {max(columns)}"
                )
            if levels[columns[option]] < len(columns):
                raise InvalidInput(f"option {option} is ranked twice")
            levels[columns[option]] = level
            listed += 1
    if listed < least_ranked:
        raise InvalidInput(
            f"only {listed} of {len(columns)} options are ranked, but DATA TYPE promises all; "
            "truncated ballots are soi or toi"
        )
    return int(parts[1]), levels


def _require_total(voters: int, header: dict[str, str]) -> None:
    if not voters:
        raise InvalidInput("there are no ballots")
    limits.require_at_most("the number of voters", voters, MOST_VOTERS)
    if (declared := _count(header, "NUMBER VOTERS")) not in (None, voters):
        raise InvalidInput(
            f"NUMBER VOTERS is {declared:,}, but the ballots add up to {voters:,}: "
            "is the file cut short, or was it edited?"
        )


def _count(header: dict[str, str], key: str) -> int | None:
    if not (value := header.get(key)):
        return None
    if not re.fullmatch(r"\d{1,18}", value):
        raise InvalidInput(f"{key}: expected a whole number, not {value!r:.60}")
    return int(value)


def _of_table(
    path: Path, options: Sequence[str], skip_incomplete: bool, cells: CellKind | None
) -> Ballots:
    table = read_ratings(path, _REMEDIES, options, skip_incomplete, are_ranks=cells == "ranks")
    with explained():
        world = ChoiceSpec(options=table.options)
    numbers = np.array(table.rows)
    if not cells and _may_be_ranks(numbers):
        raise InvalidInput(
            "the cells may be ranks: pass --cells ranks if the lowest is a voter's best, or "
            "--cells ratings if the highest is"
        )
    ballots = Ballots.sincere(world, -numbers if cells == "ranks" else numbers)
    return replace(ballots, cells=cells or "ratings", skipped_rows=table.skipped_rows)


def _may_be_ranks(numbers: Floats) -> bool:
    """Whether half the rows count places: from 1, with or without ties, or from 0."""
    ordered, places = np.sort(numbers), np.arange(numbers.shape[1])
    from_1 = ((ordered >= 1) & (ordered <= places + 1)).all(axis=1)
    halves_for_ties = (ordered >= 1).all(axis=1) & (ordered.mean(axis=1) == places.mean() + 1)
    return bool((from_1 | halves_for_ties | (ordered == places).all(axis=1)).mean() >= 0.5)


def _of_scenario(file_or_example: str | Path) -> Ballots:
    from mpag.game.scenario_file import read_scenario

    spec = read_scenario(file_or_example)
    with located(file_or_example):
        if not isinstance(spec.world, ChoiceSpec):
            raise InvalidInput("ballots need a choice world")
        for who in spec.principals:
            if not who.weights:
                raise InvalidInput(f"principal {who.name} has no weights to rank the options by")
    return Ballots.sincere(spec.world, np.array([who.weights for who in spec.principals]))
