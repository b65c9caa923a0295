"""A world with its rewards and paths, as inline SVG with a legend."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, hypot

from markupsafe import Markup, escape

from mpag.figures.colours import INK, MUTED, RULE, WALL
from mpag.figures.drawing import (
    AnyPath,
    Heat,
    Layout,
    Spot,
    are_neighbours,
    listed_places,
    moves_text,
    place_name,
    traffic,
    visited,
)
from mpag.figures.text import number, shortened
from mpag.worlds.spec import ChoiceSpec, WorldSpec

Point = tuple[float, float]

_WIDTH = 300
_MOST_SQUARES = 64  # along a side
_LARGEST_CELL = 56
_LABELLED_CELL = 24
_ROW = 22
_NAME_LENGTH = 16


def svg_map(
    world: WorldSpec,
    weights: Sequence[float] = (),
    path: AnyPath | None = None,
    *,
    values: Sequence[float] = (),
    crowd: Sequence[AnyPath] = (),
) -> Markup:
    """The reward under `weights` as a heat map, with `path` drawn on it. Either may be left out.

    `values`, one per state (per option in a choice world), are shown in place of a reward.
    On a map, the paths of a `crowd` are drawn together, thicker where more of them go.
    A world without a map is drawn as a row per state or option.
    """
    heat = Heat.of(world, weights, values)
    if layout := Layout.of(world):
        parts, bottom = _map(layout, heat, path, crowd)
    else:
        parts, bottom = _rows(world, heat, path)
    described = f"Path: {moves_text(world, path)}" if path else "Map"
    return _tag(
        "svg",
        Markup().join(parts),
        viewBox=f"-2 -2 {_WIDTH + 4} {bottom + 4:.0f}",
        width=440,
        role="img",
        aria_label=described,
        font_size=10,
        fill=INK,
    )


def _tag(name: str, content: str = "", /, **attributes: float | str) -> Markup:
    settings = "".join(
        f' {key.replace("_", "-")}="{escape(round(own, 2) if isinstance(own, float) else own)}"'
        for key, own in attributes.items()
    )
    return Markup(f"<{name}{settings}>{escape(content)}</{name}>")


def _map(
    layout: Layout, heat: Heat, path: AnyPath | None, crowd: Sequence[AnyPath]
) -> tuple[list[Markup], float]:
    block = ceil(max(layout.height, layout.width) / _MOST_SQUARES)
    squares = layout.blocks(heat, block)
    size = min(_LARGEST_CELL, _WIDTH / len(squares[0]), 1.5 * _WIDTH / len(squares))
    labelled = size >= _LABELLED_CELL and block == 1
    drawn = list(_cells(layout, heat, squares, size) if labelled else _runs(heat, squares, size))
    drawn += _traffic([layout.route(one, block) for one in crowd], size)
    drawn += _route(layout.route(path, block), size)
    margin = (_WIDTH - size * len(squares[0])) / 2
    parts = [_tag("g", Markup().join(drawn), transform=f"translate({margin:.1f})")]
    bottom = size * len(squares) + 20
    key = ["○ start  ● end"] * bool(path) + ["□ terminal"] * (labelled and bool(layout.terminal))
    parts += [*_scale(heat, bottom - 2), _aside("  ".join(key), bottom - 2)]
    if remark := f"{block}×{block} cells a square" if block > 1 else heat.unit_note * labelled:
        bottom += 14
        parts.append(_aside(remark, bottom - 2))
    return parts, bottom


def _aside(text: str, baseline: float) -> Markup:
    return _tag(
        "text", text, x=_WIDTH, y=baseline, text_anchor="end", fill=MUTED, style="white-space:pre"
    )


def _fill(heat: Heat, value: float | None) -> str:
    return WALL if value is None else heat.colour(value)


def _cells(
    layout: Layout, heat: Heat, squares: list[list[float | None]], size: float
) -> Iterator[Markup]:
    for row, values in enumerate(squares):
        for column, value in enumerate(values):
            x, y, symbol = column * size, row * size, layout.rows[row][column]
            hint = f"[{row}, {column}] {symbol}" + f": {number(value)}" * bool(heat)
            box = {"x": x, "y": y, "width": size, "height": size}
            yield _tag("rect", _tag("title", hint), **box, fill=_fill(heat, value), stroke="#fff")
            if value is None:
                continue
            if row * layout.width + column in layout.terminal:
                inner = {"x": x + 1.5, "y": y + 1.5, "width": size - 3, "height": size - 3}
                yield _tag("rect", **inner, fill="none", stroke=INK, stroke_width=0.8)
            if label := heat.label(value) if heat else symbol.strip("."):
                font = min(11.0, size / 3.4)
                yield _tag("text", label, x=x + 4, y=y + font + 2, font_size=font)


def _runs(heat: Heat, squares: list[list[float | None]], size: float) -> Iterator[Markup]:
    """One shape per colour, which keeps a large map's page small."""
    shapes: dict[str, list[str]] = {}
    for row, values in enumerate(squares):
        column = 0
        for colour, run in groupby(_fill(heat, value) for value in values):
            length = len(list(run))
            shapes.setdefault(colour, []).append(f"M{column} {row}h{length}v1h-{length}z")
            column += length
    drawn = (_tag("path", d="".join(runs), fill=colour) for colour, runs in shapes.items())
    scale = f"scale({size:.4f})"
    yield _tag("g", Markup().join(drawn), transform=scale, shape_rendering="crispEdges")


def _centre(spot: Spot, size: float) -> Point:
    return (spot[1] + 0.5) * size, (spot[0] + 0.55) * size


def _stroke(points: Iterable[Point], width: float, **attributes: float | str) -> Markup:
    return _tag(
        "polyline",
        points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
        fill="none",
        stroke=INK,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
        **attributes,
    )


def _traffic(routes: Sequence[Sequence[Spot]], size: float) -> Iterator[Markup]:
    for step, share in traffic(routes).items():
        yield _stroke(
            [_centre(spot, size) for spot in step], 0.6 + 0.22 * size * share, opacity=0.55
        )


def _route(route: Sequence[Spot], size: float) -> Iterator[Markup]:
    width = min(2.6, max(1.2, size / 14))
    for here, there in dict.fromkeys(pairwise(route)):
        tail, head = _centre(here, size), _centre(there, size)
        if are_neighbours(here, there):
            yield _stroke([tail, head], width)
        else:
            yield _stroke([tail, head], width / 2, stroke_dasharray="2 4")
        if size >= _LABELLED_CELL / 2:
            yield _stroke(_chevron(tail, head, size), width * 0.8)
    if route:
        yield from _ends(_centre(route[0], size), _centre(route[-1], size), max(3.0, size / 8))


def _chevron(tail: Point, head: Point, size: float) -> list[Point]:
    """Nearer the head than the tail, so that a step taken both ways shows both."""
    length = hypot(head[0] - tail[0], head[1] - tail[1])
    dx, dy = (size / 13 * (to - since) / length for since, to in zip(tail, head, strict=True))
    x, y = head[0] - 4 * dx, head[1] - 4 * dy
    return [(x - dx - dy, y - dy + dx), (x, y), (x - dx + dy, y - dy - dx)]


def _ends(first: Point, last: Point, radius: float) -> Iterator[Markup]:
    yield _tag(
        "circle", cx=first[0], cy=first[1], r=radius, fill="#fff", stroke=INK, stroke_width=1.6
    )
    yield _tag("circle", cx=last[0], cy=last[1], r=radius * (0.55 if first == last else 1.0))


def _scale(heat: Heat, baseline: float) -> Iterator[Markup]:
    if heat.low == heat.high:
        yield _tag("text", f"{number(heat.low, 3)} everywhere" * bool(heat), y=baseline, fill=MUTED)
        return
    low = number(heat.low, 3)
    left = 6 * len(low) + 4
    yield _tag("text", low, y=baseline, fill=MUTED)
    for step in range(9):
        colour = heat.colour(heat.low + (heat.high - heat.low) * step / 8)
        yield _tag("rect", x=left + 7 * step, y=baseline - 8, width=7, height=9, fill=colour)
    yield _tag("text", number(heat.high, 3), x=left + 67, y=baseline, fill=MUTED)


def _rows(world: WorldSpec, heat: Heat, path: AnyPath | None) -> tuple[list[Markup], float]:
    """A bar per place; or, under a path through states, a band along which time runs."""
    visits = visited(world, path)
    places, remark = listed_places(world, heat, visits)
    names = [place_name(world, place) for place in places]
    left = 6.0 * min(_NAME_LENGTH, max(map(len, names), default=0)) + 8
    room = _WIDTH - left - (48 if heat else 0)
    is_timeline = bool(visits) and not isinstance(world, ChoiceSpec)
    parts = []
    for row, (place, name) in enumerate(zip(places, names, strict=True)):
        top, value = row * _ROW, heat[place]
        short = shortened(name, _NAME_LENGTH)
        weight = "bold" if place in visits else "normal"
        parts.append(_tag("text", short + _tag("title", name), y=top + 14, font_weight=weight))
        x, width = (0.0, room) if is_timeline else _bar(heat, value, room)
        colour = heat.colour(value) if is_timeline or value else RULE
        parts.append(_tag("rect", x=left + x, y=top + 1, width=width, height=_ROW - 2, fill=colour))
        if heat:
            parts.append(_tag("text", number(value, 3), x=_WIDTH, y=top + 14, text_anchor="end"))
        if place in visits and not is_timeline:
            parts.append(_tag("circle", cx=left + x + width / 2, cy=top + _ROW / 2, r=4))
    if is_timeline:
        parts += _timeline(visits, places, left + 8, room - 16)
    key = f"steps 1 to {len(visits)} →" if is_timeline else "● picked" * bool(visits)
    bottom = _ROW * len(places) + 16
    return [*parts, _aside("; ".join(filter(None, [remark, key])), bottom - 2)], bottom


def _bar(heat: Heat, value: float, room: float) -> tuple[float, float]:
    """Its left edge and width. Losses reach left from zero."""
    low, high = min(heat.low, 0), max(heat.high, 0)
    per_unit = room / ((high - low) or 1)
    return (min(value, 0) - low) * per_unit, max(1.0, abs(value) * per_unit)


def _timeline(visits: Sequence[int], places: list[int], left: float, room: float) -> list[Markup]:
    per_step = room / max(1, len(visits) - 1)
    points = {
        step: (left + step * per_step, (places.index(place) + 0.5) * _ROW)
        for step, place in enumerate(visits)
        if place in places
    }
    shown = list(points.values())
    # Steps through places that are not listed are bridged by a dashed line.
    runs = groupby(enumerate(points), lambda pair: pair[1] - pair[0])
    lines = [_stroke([points[step] for _, step in run], 1.8) for _, run in runs]
    return [_stroke(shown, 0.8, stroke_dasharray="2 4"), *lines, *_ends(shown[0], shown[-1], 3.5)]
