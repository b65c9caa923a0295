"""Ballots from a PrefLib file (.soc, .soi, .toc, .toi, .cat) or from a choice scenario.

Every kind is read as a ranking with ties. Options in braces tie, as do those of one category, and
options that a ballot leaves out tie for last.
"""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.files import locate, read_text
from mpag.records import explained
from mpag.solvers.rankings import Rankings
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.world import Floats

MOST_VOTERS = 10**10
MOST_ENTRIES = 10**7  # ballot lines × options

_OPTION = r"\s*+\d{1,9}\s*+"
_GROUP = rf"(?:{_OPTION}|\s*+\{{(?:{_OPTION}(?:,{_OPTION})*+|\s*+)\}}\s*+)"
_BALLOT = re.compile(rf"(\d{{1,18}})\s*+:((?:{_GROUP}(?:,{_GROUP})*+)?)")
_GROUPS = re.compile(r"\{[^}]*\}|\d+")
_NUMBERS = re.compile(r"\d+")
_NAME_KEY = re.compile(r"ALTERNATIVE NAME (\d{1,9})")


@dataclass(frozen=True, eq=False)
class Ballots:
    world: ChoiceSpec
    rankings: Rankings
    voters: Floats
    """(P,): how many cast each ballot."""

    @classmethod
    def sincere(cls, world: ChoiceSpec, utilities: Floats) -> "Ballots":
        """A ballot for each row of `utilities` (N, M)."""
        levels = [np.searchsorted(np.sort(-row), -row) for row in utilities]
        return cls(world, Rankings.of(np.array(levels)), np.ones(len(utilities)))


def read_ballots(file_or_example: str | Path) -> Ballots:
    with located(file_or_example):
        path = locate(file_or_example)
        if path.suffix.lower() != ".toml":
            return parse_preflib(read_text(path))
    return _of_scenario(file_or_example)


def parse_preflib(text: str) -> Ballots:
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    entries = (line.lstrip("#").partition(":") for _, line in lines if line.startswith("#"))
    header = {" ".join(key.upper().split()): " ".join(value.split()) for key, _, value in entries}
    body = [(number, line) for number, line in lines if line and not line.startswith("#")]
    names = _names(header)
    limits.require_at_most("ballot lines × options", len(body) * len(names), MOST_ENTRIES)
    columns = {option: column for column, option in enumerate(names)}
    complete = header.get("DATA TYPE", "").lower() in ("soc", "toc")
    ballots = []
    for number, line in body:
        with located(f"line {number}"):
            ballots.append(_ballot(line, columns, complete))
    _require_total(sum(voters for voters, _ in ballots), header)
    voters, levels = zip(*(ballot for ballot in ballots if ballot[0]), strict=True)
    with explained():
        world = ChoiceSpec(options=tuple(names.values()))
    return Ballots(world, Rankings.of(np.array(levels)), np.array(voters, dtype=float))


def _names(header: dict[str, str]) -> dict[int, str]:
    """Each option's name by its number. Some files count from 0, and some repeat a name."""
    given = {int(at[1]): name for key, name in header.items() if (at := _NAME_KEY.fullmatch(key))}
    count = _count(header, "NUMBER ALTERNATIVES") or len(given)
    if not count:
        raise InvalidInput(
            "a PrefLib file needs a header line `# NUMBER ALTERNATIVES: n`, or a line "
            "`# ALTERNATIVE NAME i: name` for each option"
        )
    limits.require_at_most("the number of options", count, limits.ACTIONS)
    first = 0 if 0 in given else 1
    numbers = sorted(given) if len(given) == count else range(first, first + count)
    for number in sorted(given.keys() - set(numbers)):
        raise InvalidInput(f"ALTERNATIVE NAME {number} is past the {count} options declared")
    names = {at: given.get(at, "")[: limits.NAME_LENGTH - 12] or str(at) for at in numbers}
    uses = Counter(names.values())
    return {at: name if uses[name] == 1 else f"{name} ({at})" for at, name in names.items()}


def _ballot(line: str, columns: dict[int, int], complete: bool) -> tuple[int, list[int]]:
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
    if complete and listed < len(columns):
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
