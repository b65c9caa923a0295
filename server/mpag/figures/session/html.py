"""A session's report as one self-contained page."""

from mpag.figures.drawing import place_count
from mpag.figures.page import render_page
from mpag.figures.session import words
from mpag.figures.session.pictures import galleries
from mpag.figures.session.tables import tables
from mpag.figures.svg_maps import svg_map
from mpag.game.report import Report

_MOST_ROWS = 300
_MOST_PICTURES = 120
_LEAST_PICTURES = 6
_PLACES_DRAWN = 100_000
"""A larger world gets fewer pictures, to keep the page light."""


def report_html(report: Report) -> str:
    affordable = max(_LEAST_PICTURES, _PLACES_DRAWN // place_count(report.scenario.world))
    return render_page(
        "report.html",
        report.name,
        report=report,
        words=words,
        galleries=galleries(report, min(_MOST_PICTURES, affordable)),
        tables=tables(report, _MOST_ROWS),
        svg_map=svg_map,
    )
