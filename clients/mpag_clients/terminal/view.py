"""The screen's layout. It draws a game and decides nothing."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from mpag_clients.terminal import words
from mpag_clients.terminal.board import Board
from mpag_clients.terminal.comparison import Comparison
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.menu import menu_lines, move_table, trail
from mpag_clients.terminal.pages import history_page, rules_page
from mpag_clients.terminal.scenes import OTHER, ROBOT, YOU, Scene
from mpag_clients.terminal.sidebar import sidebar

PAGES = {"rules": rules_page, "history": history_page}

_BESIDE = 35
"""The columns of the sidebar, the padding and a scrollbar."""


class Scroller(VerticalScroll, can_focus=False):
    pass


class Menu(OptionList, can_focus=False):
    pass


class View(Vertical):
    DEFAULT_CSS = """
    View {
        * { scrollbar-size: 1 1; }
        #top { height: 1; padding: 0 1; background: $primary; color: $text; text-style: bold; }
        #title { width: 1fr; }
        #clock { width: auto; }
        #banner { height: auto; min-height: 2; max-height: 5; padding: 0 1; background: $panel; }
        #banner.urgent { background: $warning; color: $text; text-style: bold; }
        #task { height: auto; padding: 0 1; background: $surface; text-style: bold; }
        #play { padding: 0 1; }
        #caption { height: 1; text-style: bold; }
        #key { color: $text-muted; }
        #trail-pane { height: auto; max-height: 50%; margin-bottom: 1; }
        #trail-pane.whole { height: 1fr; max-height: 100%; margin: 0; }
        #side-pane { width: 32; padding: 0 1; background: $surface; }
        #page-pane { padding: 0 1; }
        #keys { height: 2; padding: 0 1; background: $panel; }
        Board { height: 1fr; overflow: auto auto; background: $background; }
        Menu { height: 1fr; max-height: 100%; border: none; padding: 0; background: $background; }
        Menu.below-map { height: auto; max-height: 40%; }
    }
    """

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        worlds = (*game.worlds, game.robot_world)
        self.board = next((Board(Scene("", world)) for world in worlds if world.layout), None)
        self.comparison = Comparison()
        self._texts: dict[str, RenderableType] = {}

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(id="title"), Static(id="clock"), id="top")
        yield Static(id="banner")
        yield Static(id="task")
        with Horizontal(id="main"):
            with Vertical(id="play"):
                yield Static(id="caption")
                if self.board:
                    yield self.board
                yield from (self.comparison, Static(id="key"))
                yield from (Scroller(Static(id="trail"), id="trail-pane"), Menu())
            yield Scroller(Static(id="side"), id="side-pane")
        yield Scroller(Static(id="page"), id="page-pane")
        yield Static(id="keys")

    def draw_frame(self, banner: str, is_urgent: bool, keys: Iterable[words.Keys]) -> None:
        self._write("title", Text(words.title(self.game)))
        self._write("banner", Text(banner))
        self.query_one("#banner").set_class(is_urgent, "urgent")
        self._write("keys", _key_hints(keys))
        self.draw_clock()

    def draw_clock(self) -> None:
        self._write("clock", Text(words.time_left(self.game)))

    def draw_page(self, page: str | None, scene: Scene) -> None:
        """Without one, the game itself."""
        self.query_one("#main").display = page is None
        self.query_one("#page-pane").display = page is not None
        self._write("task", Text(task := words.task(self.game)))
        self.query_one("#task").display = bool(task and not page)
        content = PAGES[page](self.game) if page else sidebar(self.game, scene.world)
        self.query_one("#page" if page else "#side", Static).update(content)

    def draw_scene(self, scene: Scene, cursor: int | None) -> None:
        world, is_comparison = scene.world, bool(scene.offered)
        cursor = cursor if scene.is_open or not self.game.asking else None
        has_board = bool(world.layout) and not is_comparison
        has_trail = not (world.layout or world.is_choice or is_comparison)
        is_bare = has_trail and scene.path is None and not scene.is_open
        has_menu = not (world.is_grid or is_comparison or is_bare)
        is_list = world.is_choice and has_menu and (scene.is_open or not self.game.asking)
        self._write("caption", Text("What each option is worth to you" if is_list else scene.title))
        self.comparison.display = is_comparison
        self.query_one("#key").display = bool(world.layout)
        self.query_one("#trail-pane").display = has_trail
        (menu := self.query_one(Menu)).display = has_menu
        self._write("key", Text(_key(scene)))
        if self.board:
            self.board.display = has_board
            if has_board:
                self.board.show(scene)
        if is_comparison:
            self.comparison.show(scene, cursor)
        if has_trail:
            self._write("trail", move_table(world) if is_bare else trail(scene))
            pane = self.query_one("#trail-pane").set_class(is_bare, "whole")
            (pane.scroll_home if is_bare else pane.scroll_end)(animate=False)
        if has_menu:
            menu.set_class(has_board, "below-map")
            menu.set_options(menu_lines(self.game, scene, cursor))
            menu.highlighted = cursor if menu.option_count else None
        self.on_resize()

    def on_resize(self) -> None:
        """The sidebar gives way to a comparison whose paths would not all fit beside it."""
        comparison = self.comparison
        is_crowded = comparison.display and comparison.row_width + _BESIDE > self.app.size.width
        self.query_one("#side-pane").display = not is_crowded

    def scroll_text(self, lines: int) -> None:
        for pane in self.query("#side-pane, Comparison, #trail-pane.whole, #page-pane"):
            pane.scroll_relative(y=lines, animate=False)

    def _write(self, name: str, text: RenderableType) -> None:
        """An update lays the screen out again, so what is unchanged is left alone."""
        if self._texts.get(name) != text:
            self._texts[name] = text
            self.query_one(f"#{name}", Static).update(text)


def _key(scene: Scene) -> str:
    layout, heat = scene.world.layout, scene.world.heat
    mark = OTHER if scene.offered else scene.mark
    walker = {YOU: "you", ROBOT: "robot"}.get(mark, "end")
    marks = [f"{mark} {walker}", "○ start", *["□ ends"] * bool(layout and layout.terminal)]
    if heat:
        marks.append(f"numbers: {heat.unit_note or 'your points'}")
    return "  ".join(marks)


def _key_hints(lines: Iterable[words.Keys]) -> Text:
    return Text("\n").join(
        Text("   ").join(Text.assemble((key, "bold"), f" {does}") for key, does in keys)
        for keys in lines
    )
