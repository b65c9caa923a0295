"""A sweep as a plot."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mpag.analysis.sweep_report import Sweep, SweepRow
from mpag.figures.colours import INK, MUTED, SERIES
from mpag.figures.plots import MARKERS, new_figure
from mpag.figures.sweep import report
from mpag.figures.text import shortened

_WIDE_RANGE = 50
"""Values of β that span more than this factor get a logarithmic axis."""


def sweep_figure(sweep: Sweep) -> Figure:
    """A column for each kind of player: the robot's returns above, and their sum below."""
    players, has_welfare = report.by_player(sweep), sweep.best_utilitarian is not None
    with new_figure(4 + 2.75 * len(players), 3.4 + 2.4 * has_welfare) as figure:
        grid = figure.subplots(
            1 + has_welfare, len(players), sharex=True, sharey="row", squeeze=False
        )
        for column, (player, rows) in zip(grid.T, players.items(), strict=True):
            column[0].set_title(report.TITLES[player])
            column[-1].set_xlabel("β")
            _scale(column[0], [row.beta for row in rows])
            _returns(column[0], sweep, rows)
            if has_welfare:
                _welfare(column[1], sweep, rows)
        for line, label in zip(grid, ["Robot's return", report.WELFARE], strict=False):
            line[0].set_ylabel(label)
            # Given outright, because matplotlib would drop a name that starts with "_".
            drawn = line[-1].get_lines()
            labels = [one.get_label() for one in drawn]
            line[-1].legend(drawn, labels, loc="center left", bbox_to_anchor=(1, 0.5))
    return figure


def _returns(axes: Axes, sweep: Sweep, rows: Sequence[SweepRow]) -> None:
    returns = [report.robot_returns(sweep, row) for row in rows]
    for name, colour, marker in zip(returns[0], SERIES, MARKERS, strict=False):
        label = shortened(name, 24) + " (strategic)" * (name in sweep.strategic)
        _line(axes, rows, [one[name] for one in returns], label, colour, marker)


def _welfare(axes: Axes, sweep: Sweep, rows: Sequence[SweepRow]) -> None:
    means = [mean for row in rows if (mean := report.welfare(row))]
    _line(axes, rows, means, "as played", INK, "o", most=sweep.best_utilitarian)
    for label, level, colour, style in (
        ("if honest", sweep.honest.welfare, SERIES[2], "--"),
        ("at best", sweep.best_utilitarian, MUTED, ":"),
    ):
        axes.axhline(
            level or 0, color=colour, linestyle=style, linewidth=1.3, label=label, zorder=1
        )


def _line(
    axes: Axes,
    rows: Sequence[SweepRow],
    means: Sequence[report.Mean],
    label: str,
    colour: str,
    marker: str,
    most: float | None = None,
) -> None:
    betas, (values, margins) = [row.beta for row in rows], np.array(means).T
    axes.plot(betas, values, color=colour, marker=marker, markersize=4, label=label)
    axes.fill_between(
        betas, values - margins, (values + margins).clip(max=most), color=colour, alpha=0.15, lw=0
    )


def _scale(axes: Axes, betas: Sequence[float]) -> None:
    positive = [beta for beta in betas if beta]
    if positive and max(positive) > _WIDE_RANGE * min(positive):
        axes.set_xscale("symlog", linthresh=min(positive), linscale=0.5)
