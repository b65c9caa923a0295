"""Draws the plots of the paper's claims."""

from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mpag.analysis.paper.evidence import Panel, Plot
from mpag.figures.colours import MUTED, SERIES
from mpag.figures.plots import MARKERS, new_figure


def draw_plot(plot: Plot) -> Figure:
    several = len(plot.panels) > 1
    with new_figure(9.0 if several else 7.5, 3.8) as figure:
        (row,) = figure.subplots(1, len(plot.panels), sharey=True, squeeze=False)
        for axes, panel in zip(row, plot.panels, strict=True):
            _draw_panel(axes, panel)
        row[0].set_ylabel(plot.panels[0].y_label)
        if plot.panels[0].y_scale == "linear":
            row[0].set_ylim(bottom=-0.03 * row[0].get_ylim()[1])
        figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure


def _draw_panel(axes: Axes, panel: Panel) -> None:
    looks, dashes = zip(SERIES, MARKERS, strict=True), cycle(["--", ":"])
    for series in panel.series:
        x, y, label = series.x, series.y, series.label
        if series.style == "reference":
            axes.plot(x, y, next(dashes), color=MUTED, linewidth=1.4, label=label)
            continue
        colour, marker = next(looks)
        line = "-" if series.style == "line" else ""
        axes.plot(x, y, marker + line, color=colour, markersize=4.5, label=label, zorder=3)
        if series.margins:
            axes.errorbar(x, y, series.margins, fmt="none", color=colour, linewidth=1)
    axes.set(title=panel.title, xlabel=panel.x_label, yscale=panel.y_scale)
    if panel.x_scale == "symlog":
        axes.set_xscale("symlog", linthresh=1, linscale=0.5)
        axes.set_xlim(left=-0.2)
    elif panel.x_scale == "log":
        axes.set_xscale("log")
    else:
        axes.locator_params(axis="x", integer=True)
