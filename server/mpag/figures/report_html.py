"""A session's report as one self-contained page."""

from mpag.figures import report_words as words
from mpag.figures.page import render_page
from mpag.figures.report_pictures import galleries
from mpag.figures.report_tables import tables
from mpag.figures.svg_maps import svg_map
from mpag.game.report import Report

_MOST_ROWS = 300
_MOST_PICTURES = 120


def report_html(report: Report) -> str:
    return render_page(
        "report.html",
        report.name,
        report=report,
        words=words,
        galleries=galleries(report, _MOST_PICTURES),
        tables=tables(report, _MOST_ROWS),
        svg_map=svg_map,
    )
