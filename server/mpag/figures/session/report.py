"""The report of a game."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from mpag.figures.blocks import (
    SCREEN,
    Block,
    Document,
    Gallery,
    Headlines,
    Medium,
    Table,
    Text,
    Tone,
)
from mpag.figures.drawing import place_count
from mpag.figures.session import words
from mpag.figures.session.estimates import estimate_blocks, estimate_columns
from mpag.figures.session.maps import galleries, plotted_galleries, principal_map, robot_map
from mpag.figures.session.tables import tables
from mpag.figures.text import provenance
from mpag.game.report import Report
from mpag.game.tidy import payoff_rows
from mpag.game.tidy_answers import Answers

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TONES: dict[str, Tone] = {"finished": "strong", "failed": "bad"}
_MOST_COMPARED = 4
_PLACES_DRAWN = 100_000
"""A larger world gets fewer maps, to keep the page light."""


def describe(report: Report, medium: Medium) -> Document:
    largest = max(map(place_count, (*report.scenario.worlds, report.scenario.acting_world)))
    affordable = max(SCREEN.maps, _PLACES_DRAWN // largest)
    body: list[Block] = [
        *galleries(report, min(medium.maps, affordable)),
        *tables(report, medium.rows),
    ]
    body += estimate_blocks(report, medium.rows)
    summary: list[Block] = [
        Text(words.state_of_play(report), _TONES.get(report.status, "warn")),
        Text(words.bot_play(report), "warn"),
        Headlines(words.headlines(report)),
        *(Text(caveat, "strong") for caveat in words.caveats(report)),
    ]
    origin = provenance(report.session_id, report.seed, report.version)
    return Document("Report", report.name, words.setting(report), body, summary, origin)


def tidy_rows(report: Report) -> Iterator[dict[str, Any]]:
    """A row per round and principal, as in the export of payoffs."""
    return (
        row | {"seed": report.seed} | estimate_columns(report, row["seat"])
        for row in payoff_rows(report)
    )


OTHER_TABLES: dict[str, Callable[[Report], Iterator[dict[str, Any]]]] = {
    "payoffs": tidy_rows,
    "steps": lambda report: Answers.in_report(report).step_rows(),
    "choices": lambda report: Answers.in_report(report).choice_rows(),
}


def plot(report: Report) -> "Figure":
    from mpag.figures.plot_maps import maps_figure

    return maps_figure(plotted_galleries(report, SCREEN.maps))


def side_by_side(games: dict[str, Report]) -> Sequence[Block]:
    """Games with the same principals, a column each. Every one must have a decided round."""
    reports = list(games.values())
    names = [who.name for who in reports[0].principals[:_MOST_COMPARED]]
    maps = [principal_map(one, seat) for seat in range(len(names)) for one in reports]
    rows = [
        (
            title,
            one.beta,
            *(who.payoff for who in one.principals[: len(names)]),
            one.welfare.utilitarian if one.welfare else None,
            one.welfare.best_utilitarian if one.welfare else None,
            one.regret and round(one.regret, 3),
        )
        for title, one in games.items()
    ]
    columns = ["", "β", *(f"{name} payoff" for name in names), "Welfare", "At best", "Regret"]
    note = "Principals are drawn on their true reward."
    gallery = Gallery("", note, [*maps, *map(robot_map, reports)], list(games))
    return gallery, Table("", columns, rows)
