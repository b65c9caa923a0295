"""The paths of a comparison on the player's own points: side by side where there is room."""

from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.measure import Measurement
from rich.text import Text
from textual import events
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widgets import Static

from mpag.figures.drawing import moves_text
from mpag.figures.terminal_maps import terminal_map
from mpag.figures.text import number
from mpag.worlds.question import option_names
from mpag.worlds.trajectory import Trajectory
from mpag_clients.terminal.menu import trail
from mpag_clients.terminal.scenes import Scene
from mpag_clients.terminal.worlds import SeatWorld

_TEXT_WIDTH = 34
_LEAST_WIDTH = 18
_BORDERS = 2


class Card(Static):
    @dataclass
    class Clicked(Message):
        option: int

    def __init__(self, option: int, content: RenderableType) -> None:
        super().__init__(content)
        self.option = option

    def on_click(self, _: events.Click) -> None:
        self.post_message(self.Clicked(self.option))


class Comparison(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Comparison {
        layout: grid; grid-rows: auto; height: 1fr; scrollbar-gutter: stable;
        Card { height: auto; border: round $foreground 50%; border-title-color: $foreground; }
        Card.chosen { border: double $accent; border-title-style: bold reverse; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.columns = 1
        self._card_width = _LEAST_WIDTH
        self._scene: Scene | None = None
        self._cards: list[Card] = []
        self._cursor: int | None = None

    @property
    def row_width(self) -> int:
        """What it takes to have all paths side by side."""
        return len(self._cards) * self._card_width

    def show(self, scene: Scene, cursor: int | None) -> None:
        is_new = scene != self._scene
        if is_new:
            self._deal(scene)
        if is_new or cursor != self._cursor:
            self._scene, self._cursor = scene, cursor
            self._mark(scene)
            self.call_after_refresh(self._follow)

    def on_resize(self) -> None:
        self._arrange()
        self.call_after_refresh(self._follow)

    def _deal(self, scene: Scene) -> None:
        world, console = scene.world, self.app.console
        self.remove_children()
        self._cards = [Card(at, _drawn(world, path)) for at, path in enumerate(scene.offered)]
        self.mount_all(self._cards)
        width = _TEXT_WIDTH
        if world.layout:
            drawn = terminal_map(world.spec, values=world.heat.values)
            width = Measurement.get(console, console.options.update_width(10**4), drawn).maximum
        self._card_width = max(width, _LEAST_WIDTH) + _BORDERS
        self._arrange()
        self.scroll_home(animate=False)

    def _arrange(self) -> None:
        room = self.scrollable_content_region.width
        self.columns = max(1, min(len(self._cards), room // self._card_width))
        self.styles.grid_size_columns = self.columns
        self.styles.grid_columns = str(max(1, min(self._card_width, room)))

    def _mark(self, scene: Scene) -> None:
        names = option_names(len(self._cards))
        for card, name, path in zip(self._cards, names, scene.offered, strict=True):
            points, is_chosen = scene.world.points(path), card.option == self._cursor
            worth = "" if points is None else f": {number(points)} point{'s' * (points != 1)}"
            card.border_title = f"{'▸ ' * is_chosen}{name}{worth}"
            card.set_class(is_chosen, "chosen")

    def _follow(self) -> None:
        if self._cursor is not None:
            self.scroll_to_widget(self._cards[self._cursor], animate=False)


def _drawn(world: SeatWorld, path: Trajectory) -> RenderableType:
    moves = Text(moves_text(world.spec, path))
    if world.layout:
        return Group(terminal_map(world.spec, path=path, values=world.heat.values), moves)
    if world.is_choice:
        return Group(moves, Text(world.features_text(path.actions[0])))
    return trail(Scene("", world, path))
