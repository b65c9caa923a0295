"""The table that leads a tournament's report: each mechanism by population, and at worst."""

from collections.abc import Iterator

from mpag.figures.blocks import Cell, Table, Value
from mpag.figures.text import counted, number
from mpag.figures.tournament import words
from mpag.figures.tournament.words import Board, fixed, share
from mpag.tournaments.result import Result, Row, WorstCase

_MEANINGS = {
    "settled": "Settled: games whose play ends in an equilibrium; the others count the mean over "
    "their cycle of best responses.",
    "capped": "Capped: games that ran out of rounds first.",
    "ε": "ε: what a best response would add to Bayes–Nash play, as a share of a principal's range.",
    "inexact": "Inexact: searches that could not try everything.",
    "failed": "Failed games are left out.",
}


def tables(result: Result, intervals: bool, most_populations: int) -> Iterator[Table]:
    """One for each β and number of principals, in as many parts as its populations need."""
    settings: dict[tuple[int, float], list[Board]] = {}
    for board in words.boards(result):
        settings.setdefault((board.rows[0].principals, board.rows[0].beta), []).append(board)
    for (principals, beta), boards in settings.items():
        own = (
            one for one in result.worst_cases if (one.principals, one.beta) == (principals, beta)
        )
        worst = {one.mechanism: one for one in own}
        names = sorted(
            (row.mechanism for row in boards[0].rows),
            key=lambda name: words.loss(result, worst[name].figure if name in worst else None),
        )
        title = f"{words.RANKED[result.ranked_by]} by population, β = {number(beta)}"
        title += f", {counted(principals, 'principal')}"
        for first in range(0, len(boards), most_populations):
            columns: dict[str, list[Value]] = {"Mechanism": list(names)}
            for board in boards[first : first + most_populations]:
                cells = [_cell(result, board, name, intervals) for name in names]
                columns[board.rows[0].population] = list(cells)
            if first + most_populations >= len(boards):
                columns["Worst case"] = [_worst(worst.get(name), boards) for name in names]
            yield Table.of(title + ", continued" * bool(first), columns)


def legend(result: Result) -> str:
    remarks = " ".join(remark for row in result.rows for remark in _remarks(row))
    said = [
        "Bold figures rank first under their population. A mechanism's worst case is its worst "
        "figure, with its rank under that population."
    ]
    return " ".join(said + [meaning for word, meaning in _MEANINGS.items() if word in remarks])


def _cell(result: Result, board: Board, mechanism: str, with_interval: bool) -> Cell:
    row = board.row_of(mechanism)
    found, leads = getattr(row, result.ranked_by), row.rank == 1 and len(board.rows) > 1
    remarks = [*filter(None, [words.interval(found)] * with_interval), *_remarks(row)]
    return Cell(fixed(found), tone="strong" if leads else "plain", numeric=True, remarks=remarks)


def _worst(case: WorstCase | None, boards: list[Board]) -> Cell | None:
    if case is None:
        return None
    board = next(one for one in boards if one.rows[0].population == case.population)
    rank = f"rank {board.rank(board.row_of(case.mechanism))}"
    return Cell(fixed(case.figure), rank, numeric=True, remarks=[case.population])


def _remarks(row: Row) -> Iterator[str]:
    """What a reader must know before trusting this cell's figure."""
    if row.settled:
        yield f"{share(row.settled)} settled"
    if row.capped:
        yield f"{row.capped:,} capped"
    if row.epsilon:
        yield f"ε {fixed(row.epsilon)}"
    if row.exact_responses is not None and row.exact_responses < 1:
        yield f"{share(1 - row.exact_responses)} inexact"
    if row.failed:
        yield f"{row.failed:,} failed"
