"""The report of a lottery and its worst case."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from mpag.analysis.distortion import Distortion
from mpag.figures.blocks import Document, Medium, Table, Text, Value
from mpag.figures.text import counted, listed, number

_GROUPS_SHOWN = 8
_OPTIONS_NAMED = 6


def describe(found: Distortion, medium: Medium) -> Document:
    setting = [f"{counted(sum(found.voters), 'voter')}, {counted(len(found.options), 'option')}"]
    if found.cells:
        best = "lowest" if found.cells == "ranks" else "highest"
        setting += [f"The cells are read as {found.cells}: a voter likes the {best} best."]
    if found.skipped_rows:
        setting[-1] += f" Skipped {counted(found.skipped_rows, 'row')} with blank {found.cells}."
    options: dict[str, Sequence[Value]] = {
        "option": found.options,
        "score": found.scores or (),
        "chance": found.lottery,
        "± (95%)": found.estimate.lottery_margins if found.estimate else (),
        "worst-case welfare": found.welfare,
    }
    amount = f"Distortion: {_amount(found.distortion)}{'' if found.exact else ', estimated'}"
    worst = (
        f"In the worst case {found.best_option} is worth {number(max(found.welfare))} to the "
        f"voters, and the lottery {number(found.lottery_welfare)}."
    )
    summary = [Text(amount, "strong"), Text(_uncertainty(found), "note"), Text(worst)]
    return Document(
        "Distortion", found.mechanism, setting, [Table.of("", options), _witness(found)], summary
    )


def tidy_rows(found: Distortion) -> Iterator[dict[str, Any]]:
    """A row per option, each with the distortion of the whole lottery."""
    estimate = found.estimate
    ends = (
        (estimate.distortion_low, estimate.distortion_high) if estimate else [found.distortion] * 2
    )
    for place, (option, chance) in enumerate(zip(found.options, found.lottery, strict=True)):
        margin = estimate.lottery_margins[place] if estimate else 0
        yield {
            "mechanism": found.mechanism,
            "option": option,
            "score": found.scores[place] if found.scores else None,
            "chance": chance,
            "chance_low": max(0.0, chance - margin),
            "chance_high": min(1.0, chance + margin),
            "worst_case_welfare": found.welfare[place],
            "distortion": found.distortion or inf,
            "distortion_low": ends[0] or inf,
            "distortion_high": ends[1] or inf,
            "exact": found.exact,
        }


def _amount(distortion: float | None) -> str:
    return "unbounded" if distortion is None else number(distortion, 5)


def _uncertainty(found: Distortion) -> str:
    if not (estimate := found.estimate):
        return ""
    return (
        f"Voters broke their ties at random, {estimate.draws} times. Within the chances' intervals "
        f"it runs from {_amount(estimate.distortion_low)} to {_amount(estimate.distortion_high)}."
    )


def _witness(found: Distortion) -> Table:
    groups: Counter[tuple[str, ...]] = Counter()
    for voters, utilities in zip(found.voters, found.utilities, strict=True):
        liked = (name for name, worth in zip(found.options, utilities, strict=True) if worth)
        groups[tuple(liked)] += voters
    rows = [
        (voters, "all options" if liked == found.options else listed(liked, _OPTIONS_NAMED))
        for liked, voters in groups.most_common(_GROUPS_SHOWN)
    ]
    others = len(groups) - len(rows)
    rest = f"and {counted(others, 'more group')}; --json has every ballot's" * bool(others)
    return Table("The worst case", ["voters", "spread their utility evenly over"], rows, rest)
