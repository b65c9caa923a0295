"""A tournament's leaderboard, for 80 columns."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from mpag.figures.text import heading, note, table
from mpag.figures.tournament import words
from mpag.tournaments.result import Result

_OPTIONS_NAMED = 100


def render_tournament(result: Result) -> RenderableType:
    audited = any(row.manipulable for row in result.rows)
    parts: list[RenderableType] = [
        Text(f"{result.name} ({result.id})", style="bold"),
        note(" · ".join(words.setting(result, _OPTIONS_NAMED))),
    ]
    for board in words.boards(result) if result.games_done else ():
        parts += [heading(board.title), _leaderboard(board, audited), *_searches(board)]
    parts += [note(f"\n{words.legend(result)}")] * bool(result.games_done)
    parts += [heading(verdict)] if (verdict := words.verdict(result)) else []
    return Group(*parts, *(Text(f"\n{one}", style="yellow") for one in words.warnings(result)))


def _leaderboard(board: words.Board, audited: bool) -> Table:
    any_failed = any(row.failed for row in board.rows)
    lines = [board.line(row, audited, any_failed) for row in board.rows]
    shown = table(words.columns(audited, any_failed), lines)
    for column in shown.columns[2:]:
        column.justify, column.no_wrap = "right", True
    shown.columns[0].no_wrap = True
    for line, row in zip(shown.rows, board.rows, strict=True):
        line.style = "bold" if row.rank == 1 else None
    return shown


def _searches(board: words.Board) -> list[Text]:
    """How far the strategic play can be trusted, as a range over the mechanisms."""
    shares: dict[str, list[float | None]] = {
        "Exact best responses": [row.exact_responses for row in board.rows],
        "Games that settled": [row.settled.mean for row in board.rows if row.settled],
    }
    said = []
    for what, values in shares.items():
        if known := [value for value in values if value is not None]:
            ends = dict.fromkeys(map(words.share, (min(known), max(known))))
            said.append(f"{what}: {' to '.join(ends)}.")
    return [note(" ".join(said))] if said else []
