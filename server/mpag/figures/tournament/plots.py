"""A tournament's plots. Each has a panel for each population and number of principals."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from mpag.analysis.statistics import Estimate
from mpag.errors import InvalidInput
from mpag.figures.colours import SERIES
from mpag.figures.plots import MARKERS, new_figure
from mpag.figures.text import counted, number, shortened
from mpag.tournaments.result import Result, Row

_MOST_PANELS = 12
_ACROSS = 3
_MOST_TICKS = 7
_LABEL_LENGTH = 40
_AXES = {
    "regret": "Regret (lower is better)",
    "egalitarian": "Least-served return (higher is better)",
}

Draw = Callable[[Axes, Sequence[Row], int, dict[str, Any]], None]


def ranking_figure(result: Result) -> Figure:
    """The figure that ranks, with its 95% interval: against β or, with only one, by mechanism."""
    if not any(row.regret for row in result.rows):
        raise InvalidInput("there is nothing to plot: no mechanism has finished a game")
    return (_against_beta if len({row.beta for row in result.rows}) > 1 else _by_mechanism)(result)


def _by_mechanism(result: Result) -> Figure:
    names = [_short(name) for name in dict.fromkeys(row.mechanism for row in result.rows)]

    def draw(axes: Axes, rows: Sequence[Row], place: int, style: dict[str, Any]) -> None:
        if found := getattr(rows[0], result.ranked_by):
            axes.errorbar(found.mean, place, xerr=_errors([found]), capsize=3, **style)
        else:
            axes.text(
                0.02, place, "no game finished", va="center", transform=axes.get_yaxis_transform()
            )
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(names) - 0.5, -0.5)
        axes.grid(False, axis="y")

    return _panels(
        result, draw, f"{_AXES[result.ranked_by]}\nβ = {number(result.rows[0].beta)}", ""
    )


def _against_beta(result: Result) -> Figure:
    betas = sorted({row.beta for row in result.rows})
    count = len({row.mechanism for row in result.rows})

    def draw(axes: Axes, rows: Sequence[Row], place: int, style: dict[str, Any]) -> None:
        # Side by side at each β, so that intervals do not hide each other.
        shift = (place - (count - 1) / 2) * min(0.06, 0.6 / count)
        known = [row for row in rows if row.regret]
        found = [getattr(row, result.ranked_by) for row in known]
        at = [betas.index(row.beta) + shift for row in known]
        axes.errorbar(at, [one.mean for one in found], _errors(found), linewidth=1.3, **style)
        step = ceil(len(betas) / _MOST_TICKS)
        axes.set_xticks(range(0, len(betas), step), [number(beta) for beta in betas[::step]])
        axes.set_xlim(-0.45, len(betas) - 0.55)
        axes.grid(False, axis="x")

    return _panels(result, draw, "β", _AXES[result.ranked_by])


def welfare_against_manipulability(result: Result) -> Figure:
    least = min(row.beta for row in result.rows)

    def draw(axes: Axes, rows: Sequence[Row], place: int, style: dict[str, Any]) -> None:
        points = [(r.manipulable, r.welfare, r.beta) for r in rows if r.manipulable and r.welfare]
        shares, welfares = [one[0].mean for one in points], [one[1].mean for one in points]
        axes.plot(shares, welfares, color=style["color"], linewidth=1, alpha=0.6)
        for share, welfare, beta in points:
            fill = style["color"] if beta == least else "white"
            errors = _errors([welfare]), _errors([share])
            at = share.mean, welfare.mean
            axes.errorbar(*at, *errors, color=style["color"], linewidth=0.8, alpha=0.25)
            axes.plot(*at, markerfacecolor=fill, zorder=4 if beta == least else 3, **style)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))

    return _panels(result, draw, "Games in which a lie pays", "Mean normalised return")


def _panels(result: Result, draw: Draw, x_label: str, y_label: str) -> Figure:
    """Without a `y_label`, that axis names the mechanisms, in place of a legend."""
    mechanisms = list(dict.fromkeys(row.mechanism for row in result.rows))
    grouped = groupby(result.rows, lambda row: (row.population, row.principals))
    every = [(key, sorted(rows, key=lambda row: row.beta)) for key, rows in grouped]
    panels = every[:_MOST_PANELS]
    populations = len({row.population for row in result.rows})
    across = populations if 2 <= populations <= 4 else min(len(panels), _ACROSS)
    down, sizes = ceil(len(panels) / across), {principals for (_, principals), _ in panels}
    legend_columns = 3 if max(map(len, mechanisms)) < 30 else 2
    height = 3 * down + 0.5 + 0.22 * ceil(len(mechanisms) / legend_columns)
    with new_figure(
        9 if across > 1 else 6.5, height if y_label else down * (1.2 + 0.32 * len(mechanisms))
    ) as figure:
        if len(every) > len(panels):
            figure.suptitle(f"The first {len(panels)} of {len(every)} panels")
        grid = figure.subplots(down, across, sharex=True, sharey=True, squeeze=False)
        for axes, ((population, principals), rows) in zip(grid.flat, panels, strict=False):
            size = f"\n{counted(principals, 'principal')}" * (len(sizes) > 1)
            axes.set_title(_short(population) + size, fontsize=10)
            axes.set_xlabel(x_label)
            axes.tick_params(labelbottom=True)
            for place, name in enumerate(mechanisms):
                draw(axes, [row for row in rows if row.mechanism == name], place, _style(place))
        for axes in grid.flat[len(panels) :]:
            axes.remove()
        for axes in grid[:, 0]:
            axes.set_ylabel(y_label)
        if y_label:
            handles = [Line2D([], [], **_style(place)) for place in range(len(mechanisms))]
            labels = list(map(_short, mechanisms))
            figure.legend(handles, labels, loc="outside lower center", ncols=legend_columns)
    return figure


def _style(place: int) -> dict[str, Any]:
    lap, colour = divmod(place, len(SERIES))
    marker = MARKERS[(colour + lap) % len(MARKERS)]
    return {"color": SERIES[colour], "marker": marker, "markersize": 5.5}


def _errors(estimates: Sequence[Estimate]) -> list[list[float]]:
    ends = [(one.mean, one.low or 0.0, one.high or 0.0) for one in estimates]
    return [[mean - low for mean, low, _ in ends], [high - mean for mean, _, high in ends]]


def _short(label: str) -> str:
    return shortened(label, _LABEL_LENGTH)
