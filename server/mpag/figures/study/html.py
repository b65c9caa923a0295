"""A study's results as one page. It holds no link, code or id, so it can be passed on."""

from collections.abc import Sequence

from markupsafe import Markup
from matplotlib.axes import Axes

from mpag.figures.colours import SERIES
from mpag.figures.page import render_page
from mpag.figures.plots import MARKERS, inline_svg, new_figure
from mpag.figures.study import tables
from mpag.figures.study.tables import Facts


def study_html(study: Facts, results: Sequence[Facts]) -> str:
    complete = [row for row in results if row["composition"] == "complete"]
    return render_page(
        "study.html",
        study["name"],
        study=study,
        words=tables,
        results=results,
        plot=_plot(study, complete) if complete else None,
    )


def _plot(study: Facts, rows: Sequence[Facts]) -> Markup:
    with new_figure(10, 1.3 + 0.6 * len(rows)) as figure:
        panels = figure.subplots(1, len(tables.FIGURES), sharey=True)
        for axes, (name, title) in zip(panels, tables.FIGURES.items(), strict=True):
            axes.set_title(title)
            axes.grid(axis="y", visible=False)
            axes.locator_params(axis="x", nbins=3)
            for index, players in enumerate(tables.PLAYERS):
                estimates = [row.get(players, {}).get(name) for row in rows]
                _draw(axes, estimates, index, tables.player_name(study, players))
        labels = [tables.label(study, row) + tables.version(row) for row in rows]
        panels[0].set_yticks(range(len(rows)), labels)
        panels[0].set_ylim(len(rows) - 0.5, -0.5)
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return inline_svg(figure)


def _draw(axes: Axes, estimates: Sequence[Facts | None], index: int, label: str) -> None:
    shown = {line + 0.22 * (index - 1): one for line, one in enumerate(estimates) if one}
    means, colour = [one["mean"] for one in shown.values()], SERIES[index]
    axes.plot(means, list(shown), MARKERS[index], color=colour, markersize=5, label=label)
    for height, one in shown.items():
        if "low" in one:
            axes.hlines(height, one["low"], one["high"], color=colour, linewidth=1.5)
