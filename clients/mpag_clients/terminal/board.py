"""The map to play on. Only the cells in view are drawn, so a large one scrolls as fast as any."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from mpag.figures import colours
from mpag.figures.drawing import Heat, Layout, Spot
from mpag.figures.terminal_maps import path_line, path_links
from mpag.worlds.spec import MOVES, WALL
from mpag_clients.terminal.scenes import Scene

_CELL_SIZES = (Size(11, 5), Size(9, 4), Size(7, 3), Size(7, 2), Size(6, 2))
_CELLS_AHEAD = 3


class Board(ScrollView, can_focus=False):
    @dataclass
    class Stepped(Message):
        """A click on the cell where the path ends, or on one beside it."""

        move: str

    def __init__(self, plan: Layout, heat: Heat) -> None:
        super().__init__()
        self._plan, self._heat = plan, heat
        self._tightest = Size(2 + max(2, *(len(heat.label(v)) for v in {0.0, *heat.values})), 1)
        self._cell = self._tightest
        self._scene = Scene("", None)
        self._route: list[Spot] = []
        self.path_links: dict[Spot, set[Spot]] = {}

    def show(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene, self._route = scene, self._plan.route(scene.path)
            self.path_links = path_links(self._route)
            self._follow()
            self.refresh()

    def pan(self, move: str) -> None:
        down, right = MOVES[move]
        width, height = self._cell
        self.scroll_relative(
            _CELLS_AHEAD * right * width, _CELLS_AHEAD * down * height, animate=False
        )

    def on_resize(self) -> None:
        def whole(cell: Size) -> Size:
            return Size(cell.width * self._plan.width, cell.height * self._plan.height)

        room = self.outer_size.region
        fitting = (cell for cell in _CELL_SIZES if room.contains_region(whole(cell).region))
        self._cell = next(fitting, self._tightest)
        self.virtual_size = whole(self._cell)
        self.call_after_refresh(self._follow)

    def on_click(self, click: events.Click) -> None:
        if self._route:
            x, y = click.offset + self.scroll_offset
            row, column = self._route[-1]
            step = y // self._cell.height - row, x // self._cell.width - column
            for move in (move for move, own in MOVES.items() if own == step):
                self.post_message(self.Stepped(move))

    def _follow(self) -> None:
        """Keeps the path's end in view, with as many cells around it as there is room for."""
        if self._route:
            (row, column), (width, height) = self._route[-1], self._cell
            room = self.scrollable_content_region
            across = max(0, min(_CELLS_AHEAD * width, (room.width - width) // 2))
            down = max(0, min(_CELLS_AHEAD * height, (room.height - height) // 2))
            around = Region(column * width, row * height, width, height).grow((down, across) * 2)
            self.scroll_to_region(around, animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        row, line = divmod(top + y, self._cell.height)
        first, cut = divmod(left, self._cell.width)
        last = min(self._plan.width, first + self.size.width // self._cell.width + 2)
        columns = range(first, last) if row < self._plan.height else ()
        segments = [part for column in columns for part in self._slice((row, column), line)]
        return Strip(segments).crop_extend(cut, cut + self.size.width, self.rich_style)

    def _slice(self, spot: Spot, line: int) -> list[Segment]:
        """One line of a cell. The path runs through its middle, and the reward stands above."""
        (row, column), (width, height) = spot, self._cell
        if self._plan.rows[row][column] == WALL:
            return [Segment("▓" * width, Style(color=colours.WALL, bgcolor=colours.MUTED))]
        state = row * self._plan.width + column
        links = self.path_links.get(spot, set())
        middle, lead = (
            height // 2,
            1 if height == 1 else min(width // 2, width - self._tightest.width + 1),
        )
        label = self._label(spot, state) if line == max(0, middle - 1) else ""
        if line == middle:
            before, after = ("━" if MOVES[side] in links else " " for side in ("left", "right"))
            mark = self._mark(spot, state) or (" " if label else "·")
        else:
            before = after = " "
            mark = "┃" if MOVES["up" if line < middle else "down"] in links else " "
        paper = Style(color=colours.INK, bgcolor=self._heat.colour(self._heat[state]))
        is_token = line == middle and self._route[-1:] == [spot]
        return [
            Segment(before * lead, paper),
            Segment(mark, paper + Style(bold=is_token, reverse=is_token)),
            Segment(label.ljust(width - lead - 1, after), paper + Style(bold=bool(label))),
        ]

    def _label(self, spot: Spot, state: int) -> str:
        """Where no number tells tiles apart, their symbol on the map does."""
        symbol = self._plan.rows[spot[0]][spot[1]]
        is_named = not self._heat or state in self._plan.terminal
        is_plain = symbol == "." or cell_len(symbol) != 1
        return self._heat.label(self._heat[state]) or symbol * (is_named and not is_plain)

    def _mark(self, spot: Spot, state: int) -> str:
        if spot not in self.path_links:
            return "□" * (state in self._plan.terminal)
        if spot == self._route[-1]:
            return self._scene.mark
        return "○" if spot == self._route[0] else path_line(self.path_links[spot])
