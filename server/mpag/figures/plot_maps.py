"""Renders galleries of maps as one matplotlib figure."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from textwrap import fill, shorten

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from mpag.figures.blocks import Gallery, Map
from mpag.figures.colours import INK, MUTED, WALL
from mpag.figures.drawing import (
    Heat,
    Layout,
    Spot,
    are_neighbours,
    listed_places,
    place_name,
    traffic,
    visited,
)
from mpag.figures.plots import new_figure
from mpag.figures.text import number, shortened

_ACROSS = 4
_MOST_LABELLED = 12  # cells along a side
_INCHES = 2.9


def maps_figure(galleries: Sequence[Gallery]) -> Figure:
    across = min(_ACROSS, max(len(one.maps) for one in galleries))
    lines = [ceil(len(one.maps) / across) for one in galleries]
    with new_figure(_INCHES * across, (_INCHES + 0.5) * sum(lines)) as figure:
        bands = figure.subfigures(len(galleries), height_ratios=lines, squeeze=False)
        for band, gallery, down in zip(bands.flat, galleries, lines, strict=True):
            band.suptitle(gallery.title, x=0.01, ha="left", weight="bold")
            for place, axes in enumerate(band.subplots(down, across, squeeze=False).flat):
                if place < len(gallery.maps):
                    _draw(axes, gallery.maps[place])
                else:
                    axes.set_axis_off()
    return figure


def _draw(axes: Axes, one: Map) -> None:
    heat = Heat.of(one.world, one.weights, one.values)
    axes.grid(False)
    axes.set_title(shortened(one.title, 36), size=10, weight="normal")
    layout = Layout.of(one.world)
    remark = _cells(axes, layout, heat, one) if layout else _bars(axes, heat, one)
    width = 44 if layout else 30  # Bars leave room for their names.
    said = [
        fill(shorten(text, 120, placeholder=" …"), width) for text in (one.caption, remark) if text
    ]
    axes.set_xlabel("\n".join(said), size=8, color=MUTED, loc="left")


def _cells(axes: Axes, layout: Layout, heat: Heat, one: Map) -> str:
    """Returns how to read the colours."""
    squares, side = layout.blocks(heat, 1), max(layout.height, layout.width)
    colours = [[to_rgb(WALL if v is None else heat.colour(v)) for v in row] for row in squares]
    axes.imshow(colours, interpolation="none")
    axes.set(xticks=[], yticks=[], frame_on=False, anchor="W")
    routes = [layout.route(path) for path in one.crowd]
    for (here, there), share in traffic(routes).items():
        axes.plot(*_xy([here, there]), color=INK, alpha=0.55, linewidth=0.5 + 36 * share / side)
    _route(axes, layout.route(one.path), min(9, max(4, 45 / side)))
    if side > _MOST_LABELLED:
        return f"orange to blue: {number(heat.low, 3)} to {number(heat.high, 3)}" * bool(heat)
    across, down = (np.arange(count + 1) - 0.5 for count in (layout.width, layout.height))
    axes.hlines(down[1:-1], across[0], across[-1], "w", lw=0.8, zorder=1)
    axes.vlines(across[1:-1], down[0], down[-1], "w", lw=0.8, zorder=1)
    for row, values in enumerate(squares):
        for column, value in enumerate(values):
            if value is not None:
                label = heat.label(value) if heat else layout.rows[row][column].strip(".")
                label += " □" * (row * layout.width + column in layout.terminal)
                axes.text(
                    column - 0.42, row - 0.42, label.strip(), size=min(8, 60 / side), va="top"
                )
    return heat.unit_note


def _xy(route: Sequence[Spot]) -> tuple[list[float], list[float]]:
    """A little under the middle of each cell, clear of its number."""
    return [column for _, column in route], [row + 0.1 for row, _ in route]


def _route(axes: Axes, route: Sequence[Spot], size: float) -> None:
    for here, there in dict.fromkeys(pairwise(route)):
        x, y = _xy([here, there])
        axes.plot(x, y, "-" if are_neighbours(here, there) else ":", color=INK, linewidth=size / 5)
        if size > 4:
            tip = x[0] + 0.7 * (x[1] - x[0]), y[0] + 0.7 * (y[1] - y[0])
            axes.annotate(
                "",
                tip,
                (x[0], y[0]),
                size=1.4 * size,
                arrowprops={"arrowstyle": "-|>", "color": INK},
            )
    axes.plot(*_xy(route[:1]), "o", color=INK, markerfacecolor="w", markersize=size, zorder=4)
    axes.plot(*_xy(route[-1:]), "o", color=INK, markersize=0.65 * size, zorder=4)


def _bars(axes: Axes, heat: Heat, one: Map) -> str:
    """For a world without a map. Returns what the marks mean, and which places are left out."""
    visits = visited(one.world, one.path)
    places, remark = listed_places(one.world, heat, visits)
    values = [heat[place] for place in places]
    axes.barh(range(len(places)), values, color=list(map(heat.colour, values)))
    names = [shortened(place_name(one.world, at), 16) + " ●" * (at in visits) for at in places]
    axes.set_yticks(range(len(places)), names)
    axes.invert_yaxis()
    return "; ".join(filter(None, ["● visited or picked" * bool(visits), remark]))
