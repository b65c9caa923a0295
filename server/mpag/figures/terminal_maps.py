"""A world with its rewards and a path, for the terminal. Everything can be read without colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from mpag.figures import colours
from mpag.figures.drawing import (
    AnyPath,
    Heat,
    Layout,
    Spot,
    are_neighbours,
    listed_places,
    place_name,
    rewards_of,
    visited,
)
from mpag.figures.text import note, number
from mpag.worlds.spec import MOVES, ChoiceSpec, GridSpec, WorldSpec

_MOST_ROWS = 40
_BAR_WIDTH = 8
_UP, _DOWN, _LEFT, _RIGHT = (MOVES[move] for move in ("up", "down", "left", "right"))
_LINES = "•╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"  # by the sum of: up 1, down 2, left 4, right 8


def terminal_map(
    world: WorldSpec,
    weights: Sequence[float] = (),
    path: AnyPath | None = None,
    *,
    values: Sequence[float] = (),
) -> RenderableType:
    """The reward under `weights` as a heat map, with `path` drawn on it. Either may be left out.

    `values`, one per state (per option in a choice world), are shown in place of a reward.
    A world without a map is drawn as bars. A map shrinks to fit the width that it is given.
    """
    heat = Heat(values if len(values) else rewards_of(world, weights))
    layout = Layout.of(world)
    return _Map(layout, heat, path) if layout else _bars(world, heat, path)


def map_key(world: WorldSpec) -> Text:
    """Explains the marks of `terminal_map`. Print it once, under all the maps."""
    if isinstance(world, ChoiceSpec):
        return note("● picked   █ reward   ░ loss")
    if not (layout := Layout.of(world)):
        return note("█ reward for the best action   ░ loss   @ the steps spent in that state")
    marks = ["○ start", "● end", *["□ terminal"] * bool(layout.terminal)]
    best = "" if isinstance(world, GridSpec) else ", for the best action"
    return note("   ".join([*marks, f"numbers: reward per step{best}"]))


@dataclass(frozen=True)
class _Map:
    layout: Layout
    heat: Heat
    path: AnyPath | None

    @cached_property
    def _labelled_width(self) -> int:
        """Of a cell that has room for its mark and its number."""
        return 2 + max(2, *(len(self.heat.label(value)) for value in {0.0, *self.heat.values}))

    def _fit(self, room: int) -> tuple[int, int]:
        """How many cells of the map go into one square, along a side, and that square's width."""
        block = max(ceil(self.layout.height / _MOST_ROWS), ceil(self.layout.width / max(1, room)))
        room_each = room // ceil(self.layout.width / block)
        if block == 1 and room_each >= self._labelled_width - 1:
            return 1, min(room_each, self._labelled_width)
        return block, 2 if room_each >= 2 else 1

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        block, width = self._fit(options.max_width)
        total = ceil(self.layout.width / block) * width
        return Measurement(total, total)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        block, width = self._fit(options.max_width)
        route = self.layout.route(self.path, block)
        links = path_links(route)
        ends = {route[0]: "○", route[-1]: "◉" if route[0] == route[-1] else "●"} if route else {}
        for row, values in enumerate(self.layout.blocks(self.heat, block)):
            line = Text(no_wrap=True)
            for column, value in enumerate(values):
                spot = (row, column)
                if value is None and spot not in links:
                    line.append("█" * width, colours.WALL)
                    continue
                cell = self._cell(spot, value or 0.0, links.get(spot), ends.get(spot), width)
                ink = f"bold {colours.INK}" if spot in links else _ink(value or 0.0, width)
                line.append(cell, f"{ink} on {self.heat.colour(value or 0.0)}")
            yield line
        if remark := self._remark(block, width):
            yield note(remark)

    def _cell(
        self, spot: Spot, value: float, links: set[Spot] | None, end: str | None, width: int
    ) -> str:
        mark = "" if links is None else end or path_line(links)
        fill = "━" if links and _RIGHT in links else " "
        if width <= 2:
            shade = _shade(value / self.heat.extent)
            return mark.ljust(width, fill) if mark else shade * width if value else "·".ljust(width)
        row, column = spot
        symbol = self.layout.rows[row][column]
        terrain = symbol if symbol != "." and cell_len(symbol) == 1 else ""
        label = self.heat.label(value) if self.heat else terrain
        if not mark and row * self.layout.width + column in self.layout.terminal:
            mark = "□"
        lead = "━" if links and _LEFT in links else " "
        body = (mark or (" " if label else "·")) + label
        return (lead * (width == self._labelled_width) + body).ljust(width, fill)

    def _remark(self, block: int, width: int) -> str:
        if width > 2:
            return self.heat.unit_note
        remarks = [f"{block}×{block} cells a square"] * (block > 1)
        if self.heat.high > 0:
            remarks.append(f"░▒▓ up to {number(self.heat.high, 3)}")
        if self.heat.low < 0:
            remarks.append(f"-=≡ down to {number(self.heat.low, 3)}")
        return ", ".join(remarks)


def path_links(route: Sequence[Spot]) -> dict[Spot, set[Spot]]:
    """For each cell of a route, the directions in which it is joined to another."""
    links: dict[Spot, set[Spot]] = {spot: set() for spot in route}
    for here, there in pairwise(route):
        if are_neighbours(here, there):
            links[here].add((there[0] - here[0], there[1] - here[1]))
            links[there].add((here[0] - there[0], here[1] - there[1]))
    return links


def path_line(links: set[Spot]) -> str:
    sides = (_UP, _DOWN, _LEFT, _RIGHT)
    return _LINES[sum(2**bit for bit, side in enumerate(sides) if side in links)]


def _ink(value: float, width: int) -> str:
    """Shading is for terminals without colour. With colour it should not pass for a wall."""
    if not value:
        return colours.MUTED
    return colours.INK if width > 2 else colours.SERIES[value < 0]


def _shade(share: float) -> str:
    return ("░▒▓" if share > 0 else "-=≡")[min(2, int(3 * abs(share)))]


def _bars(world: WorldSpec, heat: Heat, path: AnyPath | None) -> RenderableType:
    visits = visited(world, path)
    places, remark = listed_places(world, heat, visits)
    bars = Table.grid(padding=(0, 1))
    bars.add_column(overflow="fold", max_width=28)
    if heat:
        bars.add_column(no_wrap=True)
    for place in places:
        steps = [step for step, own in enumerate(visits, 1) if own == place]
        cells = [Text(place_name(world, place), "bold" if steps else "")]
        if heat:
            cells += [Text(number(heat[place], 3), justify="right"), reward_bar(heat, heat[place])]
        if steps:
            cells.append(Text("●" if isinstance(world, ChoiceSpec) else _steps_text(steps)))
        bars.add_row(*cells)
    return Group(bars, note(remark)) if remark else bars


def reward_bar(heat: Heat, value: float) -> Text:
    length = ceil(_BAR_WIDTH * abs(value) / heat.extent - 1e-9)
    glyph, sign = ("█", 1) if value > 0 else ("░", -1)
    return Text(glyph * length, colours.heat_colour(sign), no_wrap=True)


def _steps_text(steps: Sequence[int]) -> str:
    if len(steps) > 2 and steps[-1] - steps[0] == len(steps) - 1:
        return f"@{steps[0]}–{steps[-1]}"
    return (
        "@" + ",".join(map(str, steps)) if len(steps) <= 3 else f"@{steps[0]}+{len(steps) - 1} more"
    )
