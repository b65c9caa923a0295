"""A lottery and its worst case, for the terminal."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from mpag.analysis.distortion import Distortion
from mpag.figures.text import counted, heading, listed, note, number, table

_GROUPS_SHOWN = 8
_OPTIONS_NAMED = 6


def render_distortion(found: Distortion) -> RenderableType:
    voters = counted(sum(found.voters), "voter")
    return Group(
        Text(f"{found.mechanism}: {voters}, {counted(len(found.options), 'option')}\n", "bold"),
        *_reading(found),
        _options(found),
        heading(f"Distortion: {_amount(found.distortion)}{'' if found.exact else ', estimated'}"),
        *_uncertainty(found),
        Text(
            f"In the worst case {found.best_option} is worth {number(max(found.welfare))} to the "
            f"voters, and the lottery {number(found.lottery_welfare)}.\n"
        ),
        *_witness(found),
    )


def _amount(distortion: float | None) -> str:
    return "unbounded" if distortion is None else number(distortion, 5)


def _reading(found: Distortion) -> list[Text]:
    if not found.cells:
        return []
    best = "lowest" if found.cells == "ranks" else "highest"
    said = f"The cells are read as {found.cells}: a voter likes the {best} best."
    if found.skipped_rows:
        said += f" Skipped {counted(found.skipped_rows, 'row')} with blank {found.cells}."
    return [Text(f"{said}\n")]


def _options(found: Distortion) -> RenderableType:
    columns: dict[str, Sequence[str | float] | None] = {
        "option": found.options,
        "score": found.scores,
        "chance": found.lottery,
        "± (95%)": found.estimate.lottery_margins if found.estimate else None,
        "worst-case welfare": found.welfare,
    }
    known = {name: values for name, values in columns.items() if values}
    return table(list(known), zip(*known.values(), strict=True))


def _uncertainty(found: Distortion) -> list[Text]:
    if not (estimate := found.estimate):
        return []
    return [
        note(
            f"Voters broke their ties at random, {estimate.draws} times. Within the chances' "
            f"intervals it runs from {_amount(estimate.distortion_low)} to "
            f"{_amount(estimate.distortion_high)}."
        )
    ]


def _witness(found: Distortion) -> list[RenderableType]:
    groups: Counter[tuple[str, ...]] = Counter()
    for voters, utilities in zip(found.voters, found.utilities, strict=True):
        liked = (name for name, worth in zip(found.options, utilities, strict=True) if worth)
        groups[tuple(liked)] += voters
    rows = [
        (voters, _listed(liked, len(found.options)))
        for liked, voters in groups.most_common(_GROUPS_SHOWN)
    ]
    witness = table(["voters", "spread their utility evenly over"], rows)
    if (others := len(groups) - len(rows)) > 0:
        return [witness, note(f"and {counted(others, 'more group')}; --json has every ballot's")]
    return [witness]


def _listed(names: Sequence[str], options: int) -> str:
    return "all options" if len(names) == options else listed(names, _OPTIONS_NAMED)
