"""A tournament's report as one self-contained page."""

from mpag.figures.page import render_page
from mpag.figures.tournament import plots, words
from mpag.tournaments.result import Result

_MOST_PAIRS_SHOWN = 3_000


def tournament_html(result: Result) -> str:
    audited = any(row.manipulable for row in result.rows)
    played = any(row.regret for row in result.rows)
    return render_page(
        "tournament.html",
        result.name,
        result=result,
        words=words,
        boards=words.boards(result) if result.games_done else [],
        audited=audited,
        regret_plot=plots.regret_against_beta(result) if played else None,
        welfare_plot=plots.welfare_against_manipulability(result) if audited else None,
        panels_left_out=max(plots.panel_count(result) - plots.MOST_PANELS, 0),
        all_pairs=len(result.comparisons) <= _MOST_PAIRS_SHOWN,
    )
