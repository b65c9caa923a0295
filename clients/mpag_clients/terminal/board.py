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
from mpag.figures.drawing import Spot
from mpag.figures.terminal_maps import WALL_STYLE, Cells
from mpag.worlds.spec import MOVES, WALL, GridSpec
from mpag_clients.terminal.scenes import Scene

_CELL_SIZES = (Size(11, 5), Size(9, 4), Size(7, 3), Size(7, 2), Size(6, 2), Size(5, 2), Size(4, 2))
_CELLS_AHEAD = 3


class Board(ScrollView, can_focus=False):
    @dataclass
    class Stepped(Message):
        """A click on the cell where the path ends, or on one beside it."""

        move: str

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._take(scene)
        self._cell = self._tightest

    def show(self, scene: Scene) -> None:
        if scene != self._scene:
            is_elsewhere = scene.world is not self._scene.world
            self._take(scene)
            if is_elsewhere:
                self.on_resize()
            self._follow()
            self.refresh()

    def _take(self, scene: Scene) -> None:
        assert scene.world.layout
        self._scene, self._layout, self._heat = scene, scene.world.layout, scene.world.heat
        self._tightest = Size(2 + self._heat.label_width, 1)
        self._cells = Cells(self._layout, self._heat, self._layout.route(scene.path), scene.mark)

    def pan(self, move: str) -> None:
        down, right = MOVES[move]
        width, height = self._cell
        self.scroll_relative(
            _CELLS_AHEAD * right * width, _CELLS_AHEAD * down * height, animate=False
        )

    def on_resize(self) -> None:
        def whole(cell: Size) -> Size:
            return Size(cell.width * self._layout.width, cell.height * self._layout.height)

        room = self.outer_size.region
        wide = (cell for cell in _CELL_SIZES if cell.width > self._heat.label_width)
        fitting = (cell for cell in wide if room.contains_region(whole(cell).region))
        self._cell = next(fitting, self._tightest)
        self.virtual_size = whole(self._cell)
        self.call_after_refresh(self._follow)

    def on_click(self, click: events.Click) -> None:
        if self._cells.route:
            x, y = click.offset + self.scroll_offset
            row, column = self._cells.route[-1]
            step = y // self._cell.height - row, x // self._cell.width - column
            for move in (move for move, own in MOVES.items() if own == step):
                self.post_message(self.Stepped(move))

    def _follow(self) -> None:
        """Keeps the path's end in view, with as many cells around it as there is room for."""
        if self._cells.route:
            (row, column), (width, height) = self._cells.route[-1], self._cell
            room = self.scrollable_content_region
            across = max(0, min(_CELLS_AHEAD * width, (room.width - width) // 2))
            down = max(0, min(_CELLS_AHEAD * height, (room.height - height) // 2))
            around = Region(column * width, row * height, width, height).grow((down, across) * 2)
            self.scroll_to_region(around, animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        row, line = divmod(top + y, self._cell.height)
        first, cut = divmod(left, self._cell.width)
        last = min(self._layout.width, first + self.size.width // self._cell.width + 2)
        columns = range(first, last) if row < self._layout.height else ()
        segments = [part for column in columns for part in self._slice((row, column), line)]
        return Strip(segments).crop_extend(cut, cut + self.size.width, self.rich_style)

    def _slice(self, spot: Spot, line: int) -> list[Segment]:
        """One line of a cell."""
        (row, column), (width, height) = spot, self._cell
        text = self._cells.lines(spot, width, height)[line]
        if self._layout.rows[row][column] == WALL and spot not in self._cells.links:
            return [Segment(text, Style.parse(WALL_STYLE))]
        colour = self._heat.colour(self._heat[row * self._layout.width + column])
        paper = Style(color=colours.INK, bgcolor=colour, bold=True)
        if line == (height - 1 if height > 2 else 0) and (kind := self._kind(spot, text)):
            return [
                Segment(text[:-1], paper),
                Segment(kind, paper + Style(bold=False, italic=True)),
            ]
        if line != height // 2 or spot not in self._cells.route[-1:]:
            return [Segment(text, paper)]
        before, walker, after = text.partition(self._cells.walker)
        inverse = paper + Style(reverse=True)
        return [Segment(before, paper), Segment(walker, inverse), Segment(after, paper)]

    def _kind(self, spot: Spot, line: str) -> str:
        """A tile's symbol, if there is room. Tiles of equal worth can differ to the robot."""
        spec, symbol = self._scene.world.spec, self._layout.rows[spot[0]][spot[1]]
        has_room = self._cell.height > 1 and line.endswith("  ") and cell_len(symbol) == 1
        is_marked = self._heat and isinstance(spec, GridSpec) and any(spec.terrain.get(symbol, ()))
        return symbol if has_room and is_marked else ""
