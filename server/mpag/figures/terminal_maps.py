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
    visited,
)
from mpag.figures.terminal_text import note
from mpag.figures.text import number
from mpag.worlds.spec import MOVES, WALL, ChoiceSpec, GridSpec, WorldSpec

WALL_STYLE = f"{colours.WALL} on {colours.WALL}"

_MOST_ROWS = 40
_BAR_WIDTH = 8
_LONGEST_TIMELINE = 12
_SQUARE_WIDTH = 4  # of a cell two lines high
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
    heat = Heat.of(world, weights, values)
    layout = Layout.of(world)
    return _Map(layout, heat, path) if layout else _bars(world, heat, path)


def map_key(world: WorldSpec) -> Text:
    """Explains the marks of `terminal_map`. Print it once, under all the maps."""
    if isinstance(world, ChoiceSpec):
        return note("● picked   █ reward   ░ loss")
    if not (layout := Layout.of(world)):
        return note("█ reward for the best action   ░ loss   ● a step in that state")
    marks = ["○ start", "● end", *["□ terminal"] * bool(layout.terminal)]
    best = "" if isinstance(world, GridSpec) else " for the best action"
    lifted = "" if best else ", above the path where it passes"
    return note("   ".join([*marks, f"numbers: reward per step{best}{lifted}"]))


@dataclass(frozen=True)
class Cells:
    """The characters of a map's cells. A number never touches a mark, a path or another number."""

    layout: Layout
    heat: Heat
    route: Sequence[Spot] = ()
    walker: str = ""
    """Stands where the route ends, in place of a dot."""

    @cached_property
    def links(self) -> dict[Spot, set[Spot]]:
        """For each cell of the route, the directions in which it is joined to another."""
        links: dict[Spot, set[Spot]] = {spot: set() for spot in self.route}
        for here, there in pairwise(self.route):
            if are_neighbours(here, there):
                links[here].add((there[0] - here[0], there[1] - here[1]))
                links[there].add((here[0] - there[0], here[1] - there[1]))
        return links

    def mark(self, spot: Spot) -> str:
        """What the route leaves in the middle of a cell, if it goes there."""
        if spot not in self.links:
            return ""
        if spot == self.route[-1]:
            return self.walker or ("◉" if spot == self.route[0] else "●")
        sides = enumerate((_UP, _DOWN, _LEFT, _RIGHT))
        line = _LINES[sum(2**bit for bit, side in sides if side in self.links[spot])]
        return "○" if spot == self.route[0] else line

    def lines(self, spot: Spot, width: int, height: int) -> list[str]:
        """A number stands in the middle of its cell, or above a mark that needs the middle.

        In a single line there is no above, and the number hides every mark but the walker.
        """
        symbol = self.layout.rows[spot[0]][spot[1]]
        if symbol == WALL and spot not in self.links:
            return ["█" * (width - 1) + " "] * height
        state = spot[0] * self.layout.width + spot[1]
        is_terminal, links = state in self.layout.terminal, self.links.get(spot, set())
        mark, label = self.mark(spot) or "□" * is_terminal, self.heat.label(self.heat[state])
        if not label and (is_terminal or not self.heat) and symbol != "." and cell_len(symbol) == 1:
            label = symbol
        lead, middle = (width - 1) // 2, height // 2

        def centred(text: str) -> str:
            return (" " * ((width - len(text)) // 2) + text).ljust(width)

        sides = [_UP] * middle + [_DOWN] * (height - middle)
        lines = [centred("┃" * (side in links)) for side in sides]
        before, after = ("━" if side in links else " " for side in (_LEFT, _RIGHT))
        lines[middle] = (before * lead + (mark or "·")).ljust(width, after)
        if label and (middle or mark != self.walker or not mark):
            lines[middle - bool(mark and middle)] = centred(label)
        return lines


@dataclass(frozen=True)
class _Map:
    layout: Layout
    heat: Heat
    path: AnyPath | None

    def _fit(self, room: int) -> tuple[int, int]:
        """How many cells of the map go into one square, along a side, and that square's width."""
        block = max(ceil(self.layout.height / _MOST_ROWS), ceil(self.layout.width / max(1, room)))
        room_each = room // ceil(self.layout.width / block)
        if block == 1 and room_each > self.heat.label_width:
            return 1, min(room_each, max(_SQUARE_WIDTH, self.heat.label_width + 1))
        return block, 2 if room_each >= 2 else 1

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        block, width = self._fit(options.max_width)
        total = ceil(self.layout.width / block) * width
        return Measurement(total, total)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        block, width = self._fit(options.max_width)
        cells = Cells(self.layout, self.heat, self.layout.route(self.path, block))
        height = 2 if width > 2 else 1
        for row, values in enumerate(self.layout.blocks(self.heat, block)):
            lines = [Text(no_wrap=True) for _ in range(height)]
            for column, value in enumerate(values):
                spot = (row, column)
                drawn = (
                    cells.lines(spot, width, height)
                    if width > 2
                    else [self._shaded(cells, spot, value, width)]
                )
                for line, text in zip(lines, drawn, strict=True):
                    line.append(text, self._style(spot in cells.links, value, width))
            yield from lines
        if remark := self._remark(block, width):
            yield note(remark)

    def _shaded(self, cells: Cells, spot: Spot, value: float | None, width: int) -> str:
        """A square that is too small for a number."""
        if mark := cells.mark(spot):
            return mark.ljust(width, "━" if _RIGHT in cells.links[spot] else " ")
        if value is None:
            return "█" * width
        return _shade(value / self.heat.extent) * width if value else "·".ljust(width)

    def _style(self, is_on_path: bool, value: float | None, width: int) -> str:
        """Shading is for terminals without colour. With colour it should not pass for a wall."""
        if is_on_path:
            return f"bold {colours.INK} on {self.heat.colour(value or 0.0)}"
        if value is None:
            return WALL_STYLE
        ink = colours.INK if width > 2 else colours.SERIES[value < 0]
        return f"{ink if value else colours.MUTED} on {self.heat.colour(value)}"

    def _remark(self, block: int, width: int) -> str:
        if width > 2:
            return self.heat.unit_note
        remarks = [f"{block}×{block} cells a square"] * (block > 1)
        if self.heat.high > 0:
            remarks.append(f"░▒▓ up to {number(self.heat.high, 3)}")
        if self.heat.low < 0:
            remarks.append(f"-=≡ down to {number(self.heat.low, 3)}")
        return ", ".join(remarks)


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
        cells = [Text(place_name(world, place), "bold" if place in visits else "")]
        if heat:
            cells += [Text(number(heat[place], 3), justify="right"), reward_bar(heat, heat[place])]
        if place in visits:
            cells.append(Text(_timeline(visits, place), no_wrap=True))
        bars.add_row(*cells)
    return Group(bars, note(remark)) if remark else bars


def reward_bar(heat: Heat, value: float) -> Text:
    length = ceil(_BAR_WIDTH * abs(value) / heat.extent - 1e-9)
    glyph, sign = ("█", 1) if value > 0 else ("░", -1)
    return Text(glyph * length, colours.heat_colour(sign), no_wrap=True)


def _timeline(visits: Sequence[int], place: int) -> str:
    """A character for each step of a short path, and of a long one only the count."""
    if len(visits) > _LONGEST_TIMELINE:
        return f"● ×{visits.count(place):,}"
    return "".join("●" if own == place else "·" for own in visits)
