"""A tournament's table for a paper. It needs only the booktabs package."""

from mpag.figures.tournament import words
from mpag.tournaments.result import Result, Row

_OPTIONS_NAMED = 20
_SYMBOLS = {
    **{symbol: f"\\{symbol}" for symbol in "&%$#_{}"},
    **{symbol: f"{{{symbol}}}" for symbol in "[]*"},  # after \\, they would be its arguments
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "β": r"$\beta$",
    "≥": r"$\geq$",
    "∞": r"$\infty$",
    "×": r"$\times$",
    "†": r"\dag{}",
    "–": "--",
}


def tournament_latex(result: Result) -> str:
    """A table for each few conditions, so that none outgrows its page."""
    audited = any(row.manipulable for row in result.rows)
    any_failed = any(row.failed for row in result.rows)
    columns = words.columns(audited, any_failed)
    caption = [
        f"{result.name}: {'; '.join(words.setting(result, _OPTIONS_NAMED))}.",
        words.legend(result),
    ]
    caption += words.caveats(result)
    caption += ["Figures leave out the games that failed."] * any_failed
    boards = words.boards(result)
    per_table = max(38 // (len(boards[0].rows) + 1), 1)
    lines = [r"% Needs \usepackage{booktabs}."]
    for first in range(0, len(boards), per_table):
        said = f"{result.name}, continued." if first else " ".join(caption)
        lines += [
            r"\begin{table}\centering\footnotesize\setlength{\tabcolsep}{4pt}",
            rf"\caption{{{_text(said)}}}",
            rf"\begin{{tabular}}{{ll{'r' * (len(columns) - 2)}}}",
            r"\toprule",
            " & ".join(map(_text, columns)) + r" \\",
        ]
        for board in boards[first : first + per_table]:
            title = rf"\multicolumn{{{len(columns)}}}{{l}}{{\emph{{{_text(board.title)}}}}} \\"
            rows = (_line(board, row, audited, any_failed) for row in board.rows)
            lines += [r"\midrule", title, *rows]
        lines += [r"\bottomrule", r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def _line(board: words.Board, row: Row, audited: bool, any_failed: bool) -> str:
    cells = list(map(_text, board.line(row, audited, any_failed)))
    if row.rank == 1:
        cells[1] = rf"\textbf{{{cells[1]}}}"
    return " & ".join(cells) + r" \\"


def _text(text: str) -> str:
    return text.translate(str.maketrans(_SYMBOLS))
