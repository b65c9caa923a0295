"""The screen's layout. It draws a game and decides nothing."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from mpag.figures.drawing import Heat, Layout, rewards_of
from mpag_clients.terminal import panels, words
from mpag_clients.terminal.board import Board
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.menu import menu_lines, trail
from mpag_clients.terminal.scenes import ROBOT, YOU, Scene

PAGES = {"rules": panels.rules_page, "history": panels.history_page}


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
        #banner { height: 2; padding: 0 1; background: $panel; }
        #banner.urgent { background: $warning; color: $text; text-style: bold; }
        #play { padding: 0 1; }
        #caption { height: 1; text-style: bold; }
        #key { color: $text-muted; }
        #trail-pane { height: auto; max-height: 50%; margin-bottom: 1; }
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
        self.heat = Heat(rewards_of(game.spec, game.briefing.weights))
        self.plan = Layout.of(game.spec)
        self.board = Board(self.plan, self.heat) if self.plan else None
        self._texts: dict[str, Text] = {}

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(id="title"), Static(id="clock"), id="top")
        yield Static(id="banner")
        with Horizontal(id="main"):
            with Vertical(id="play"):
                yield Static(id="caption")
                if self.board:
                    yield from (self.board, Static(id="key"))
                elif not self.game.is_choice:
                    yield Scroller(Static(id="trail"), id="trail-pane")
                if not self.game.is_grid:
                    yield Menu(classes="below-map" if self.board else "")
            yield Scroller(Static(id="side"), id="side-pane")
        yield Scroller(Static(id="page"), id="page-pane")
        yield Static(id="keys")

    def draw_frame(self, banner: str, is_urgent: bool, keys: Iterable[words.Keys]) -> None:
        self._write("title", Text(words.title(self.game)))
        self._write("banner", Text(banner))
        self.query_one("#banner").set_class(is_urgent, "urgent")
        self._write("keys", panels.key_hints(keys))
        self.draw_clock()

    def draw_clock(self) -> None:
        self._write("clock", Text(words.time_left(self.game)))

    def draw_page(self, page: str | None) -> None:
        """Without one, the game itself."""
        self.query_one("#main").display = page is None
        self.query_one("#page-pane").display = page is not None
        content = PAGES[page](self.game) if page else panels.side_panel(self.game, self.heat)
        self.query_one("#page" if page else "#side", Static).update(content)

    def draw_scene(self, scene: Scene, cursor: int | None) -> None:
        game = self.game
        self._write(
            "caption", Text("What each option is worth to you" if game.is_choice else scene.title)
        )
        if self.board:
            self.board.show(scene)
            self._write("key", Text(self._key(scene)))
        elif not game.is_choice:
            self._write("trail", trail(game, scene))
            self.query_one("#trail-pane").scroll_end(animate=False)
        if not game.is_grid:
            menu = self.query_one(Menu).set_options(menu_lines(game, scene, cursor))
            menu.highlighted = cursor if menu.option_count else None

    def scroll_text(self, lines: int) -> None:
        pane = "#side-pane" if self.query_one("#main").display else "#page-pane"
        self.query_one(pane).scroll_relative(y=lines, animate=False)

    def _key(self, scene: Scene) -> str:
        assert self.plan
        walker = {YOU: "you", ROBOT: "robot"}.get(scene.mark, "end")
        marks = [f"{scene.mark} {walker}", "○ start", *["□ ends"] * bool(self.plan.terminal)]
        if self.heat:
            marks.append(f"numbers: {self.heat.unit_note or 'your points'}")
        return "  ".join(marks)

    def _write(self, name: str, text: Text) -> None:
        """An update lays the screen out again, so what is unchanged is left alone."""
        if self._texts.get(name) != text:
            self._texts[name] = text
            self.query_one(f"#{name}", Static).update(text)
