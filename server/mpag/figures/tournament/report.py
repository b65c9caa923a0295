"""The report of a tournament. Ranks and comparisons refer to the figure that it was ranked by."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, Any, get_args

from mpag.analysis.statistics import Estimate
from mpag.figures.blocks import (
    Block,
    Cell,
    Document,
    Heading,
    Medium,
    Plot,
    Table,
    Text,
    Tone,
    Value,
)
from mpag.figures.latex import PREAMBLE, latex_tables
from mpag.figures.text import ABSENT, counted, number
from mpag.figures.tournament import robustness, words
from mpag.figures.tournament.words import Board, fixed, share
from mpag.tournaments.result import Result, Row

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_OPEN = 6
_POPULATIONS_ACROSS = 3
_MOST_PAIRS = 3_000


def describe(result: Result, medium: Medium) -> Document:
    boards = words.boards(result) if result.games_done else []
    body: list[Block] = []
    if boards:
        body += robustness.tables(result, medium.wide, _POPULATIONS_ACROSS * (1 + 2 * medium.wide))
        body += [Text(robustness.legend(result), "note"), *(_plots(result) if medium.wide else ())]
    for board in boards:
        table = _full_leaderboard(result, board) if medium.wide else _leaderboard(result, board)
        folded = len(boards) > _MOST_OPEN
        body.append(replace(table, folded=folded and len(result.rows) > medium.rows))
        body += [_pairs(result, board, folded)] if medium.wide and board.comparisons else []
    if boards and medium.wide:
        body += [Heading("How to read this"), Text(words.glossary(result), "note")]
    elif boards:
        body.append(Text(words.legend(result), "note"))
    summary = [Text(words.verdict(result), "strong")]
    summary += [Text(warning, "warn") for warning in words.warnings(result)]
    setting = [" · ".join(words.setting(result, len(result.options) if medium.wide else 100))]
    origin = f"Played by mpag {result.version}."
    if result.id:
        origin += f"\nOpen any game with: mpag tournament game {result.id} NUMBER"
    return Document("Leaderboard", result.name, setting, body, summary, origin)


def latex(result: Result) -> str:
    any_failed = any(row.failed for row in result.rows)
    setting = [f"{'; '.join(words.setting(result, 20))}.", *words.caveats(result)]
    by_columns: dict[tuple[str, ...], list[Table]] = {}
    for table in robustness.tables(result, True, _POPULATIONS_ACROSS + 1):
        by_columns.setdefault(tuple(table.columns), []).append(table)
    caption = " ".join([*setting, words.ranks(result), robustness.legend(result)])
    text = [latex_tables(result.name, caption, parts) for parts in by_columns.values()]
    failures = ["Figures leave out the games that failed."] * any_failed
    caption = " ".join([*setting, words.legend(result), *failures])
    boards = [_leaderboard(result, board) for board in words.boards(result)]
    return "".join([PREAMBLE, *text, latex_tables(result.name, caption, boards)])


def tidy_rows(result: Result) -> Iterator[dict[str, Any]]:
    """A row per cell: a mechanism under one population, β and number of principals."""
    for row in result.rows:
        flat: dict[str, Any] = {"mechanism": row.mechanism}
        for name, value in row:
            if Estimate in get_args(Row.model_fields[name].annotation):
                ends = (value.mean, value.low, value.high) if value else [None] * 3
                flat.update(zip((name, f"{name}_low", f"{name}_high"), ends, strict=True))
            else:
                flat[name] = value
        if row.manipulable and row.median_critical_beta is None:
            flat["median_critical_beta"] = inf
        yield flat | {"ranked_by": result.ranked_by}


def plot(result: Result) -> "Figure":
    from mpag.figures.tournament.plots import ranking_figure

    return ranking_figure(result)


def _figure(text: str, detail: str = "", tone: Tone = "plain") -> Cell:
    return Cell(text, detail, tone, numeric=True)


def _estimate(
    found: Estimate | None, text: str = "", shown: Callable[[Estimate | float | None], str] = fixed
) -> Cell:
    return _figure(text or shown(found), words.interval(found, shown))


def _standings(board: Board) -> dict[str, list[Value]]:
    return {
        "#": [board.rank(row) for row in board.rows],
        "Mechanism": [
            Cell(row.mechanism, tone="strong" if row.rank == 1 else "plain") for row in board.rows
        ],
    }


def _leaderboard(result: Result, board: Board) -> Table:
    """For 80 columns or a printed page. `words.legend` explains its short headings."""
    columns, rows = _standings(board), board.rows
    for name, field in (("Regret", "regret"), ("Least", "egalitarian")):
        if field == result.ranked_by:
            columns[f"{name} [95%]"] = [_estimate(getattr(row, field)) for row in rows]
        else:
            columns[name] = [_figure(fixed(getattr(row, field))) for row in rows]
    if any(row.manipulable for row in result.rows):
        for place, name in enumerate(("Gamed", "Gain", "β*")):
            columns[name] = [_figure(words.lying(row)[place]) for row in rows]
    if any(row.failed for row in result.rows):
        columns["Failed"] = [row.failed for row in rows]
    return Table.of(board.title, columns)


def _full_leaderboard(result: Result, board: Board) -> Table:
    rows = [_all_figures(row) for row in board.rows]
    return Table.of(
        board.title, _standings(board) | {name: [row[name] for row in rows] for name in rows[0]}
    )


def _all_figures(row: Row) -> dict[str, Value]:
    manipulable, gain, critical = words.lying(row)
    return {
        "Regret": _estimate(row.regret),
        "Egalitarian": _estimate(row.egalitarian),
        "Manipulable": _estimate(row.manipulable, manipulable, share) if row.manipulable else None,
        "Gain from lying": _estimate(row.gain, gain) if row.manipulable else None,
        "Median critical β": _figure(critical) if row.manipulable else None,
        "Reward error": _estimate(row.reward_error) if row.reward_error else None,
        "Exact responses": None
        if row.exact_responses is None
        else _figure(share(row.exact_responses)),
        "Settled": _figure(share(row.settled)) if row.settled else None,
        "Capped": row.capped or None,
        "ε": _estimate(row.epsilon) if row.epsilon else None,
        "Failed": _figure(f"{row.failed:,}", tone="bad") if row.failed else None,
        "CPU ms": _figure(fixed(row.seconds and 1000 * row.seconds, 1)),
    }


def _plots(result: Result) -> Iterator[Block]:
    from mpag.figures.tournament import plots

    if any(row.regret for row in result.rows):
        title = f"{words.RANKED[result.ranked_by]} by mechanism"
        yield Plot(
            title,
            "Means with 95% intervals. Any values of β are evenly spaced.",
            lambda: plot(result),
        )
    if any(row.manipulable for row in result.rows):
        caption = (
            "The top left is best. A filled mark is the least β, and hollow ones follow as β "
            "grows. Bars are 95% intervals."
        )
        if words.has_bounds(result.rows):
            caption += " Where a table below shows ≥, the true mark may lie further right."
        yield Plot(
            "Welfare against manipulability",
            caption,
            lambda: plots.welfare_against_manipulability(result),
        )


def _pairs(result: Result, board: Board, folded: bool) -> Table:
    firsts = board.rows[:-1] if len(result.comparisons) <= _MOST_PAIRS else board.rows[:1]
    rows: list[list[Value]] = [
        [
            row.mechanism,
            *[""] * place,
            *(_pair(board, row, other) for other in board.rows[place + 1 :]),
        ]
        for place, row in enumerate(firsts)
    ]
    corner = f"{words.RANKED[result.ranked_by]} of ↓ minus that of →"
    return Table(
        "", [corner, *(row.mechanism for row in board.rows[1:])], rows, "Paired comparisons", folded
    )


def _pair(board: Board, row: Row, other: Row) -> Cell:
    if not (pair := board.between(row, other)):
        return _figure(ABSENT, "no game in common")
    gap = _estimate(words.difference(pair, row))
    games = f" on {counted(pair.games, 'game')}" * (pair.games < row.games)
    tone: Tone = "plain" if pair.tie else "good" if pair.first == row.mechanism else "bad"
    return _figure(
        "tie, " * pair.tie + gap.text, f"{gap.detail}\np = {number(pair.p_value, 2)}{games}", tone
    )
