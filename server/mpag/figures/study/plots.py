"""A study's results as a plot."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mpag.figures.colours import SERIES
from mpag.figures.plots import MARKERS, new_figure
from mpag.figures.study.results import FIGURES, PLAYERS, Facts, label, player_name


def results_figure(study: Facts, rows: Sequence[Facts]) -> Figure:
    with new_figure(10, 1.3 + 0.6 * len(rows)) as figure:
        panels = figure.subplots(1, len(FIGURES), sharey=True)
        for axes, (name, title) in zip(panels, FIGURES.items(), strict=True):
            axes.set_title(title)
            axes.grid(axis="y", visible=False)
            axes.locator_params(axis="x", nbins=3)
            for index, players in enumerate(PLAYERS):
                estimates = [row.get(players, {}).get(name) for row in rows]
                _draw(axes, estimates, index, player_name(study, players))
        labels = [label(study, row) for row in rows]
        panels[0].set_yticks(range(len(rows)), labels)
        panels[0].set_ylim(len(rows) - 0.5, -0.5)
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def _draw(axes: Axes, estimates: Sequence[Facts | None], index: int, name: str) -> None:
    shown = {line + 0.22 * (index - 1): one for line, one in enumerate(estimates) if one}
    means, colour = [one["mean"] for one in shown.values()], SERIES[index]
    axes.plot(means, list(shown), MARKERS[index], color=colour, markersize=5, label=name)
    for height, one in shown.items():
        if "low" in one:
            axes.hlines(height, one["low"], one["high"], color=colour, linewidth=1.5)
