"""The game at the keyboard."""

import sys
from math import ceil, inf
from string import ascii_letters
from typing import ClassVar

from rich.console import Console
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from mpag.errors import Forbidden, InvalidInput, NotFound, Unauthenticated, Unavailable
from mpag.worlds.choice import pick
from mpag.worlds.question import option_names
from mpag.worlds.spec import MOVES
from mpag_clients.history import History
from mpag_clients.seat import Seat
from mpag_clients.terminal import words
from mpag_clients.terminal.background_seat import (
    BackgroundSeat,
    Broken,
    News,
    Previewed,
    Reachable,
    Refused,
)
from mpag_clients.terminal.board import Board
from mpag_clients.terminal.comparison import Card
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.scenes import ROBOT, Scene, scenes
from mpag_clients.terminal.view import View
from mpag_protos.v1 import seat_pb2 as pb

_ARROWS = ("up", "down", "left", "right")
_STAY = list(MOVES).index("stay")
_FRAME_SECONDS = 0.2
_MOST_FRAMES = 20
_DOUBLE_CLICK_SECONDS = 0.18
_NEW_RESULT_SECONDS = 1.0


def require_terminal(remedy: str) -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InvalidInput(f"playing at the keyboard needs a terminal; {remedy}")


def play_in_terminal(seat: Seat) -> History:
    """Until the player leaves, which may be before the session ends."""
    require_terminal("to let a bot play this seat, add --bot honest")
    try:
        with Console(stderr=True).status("Reaching the server…"):
            app = GameApp(seat, seat.join(reading=True).briefing)
        if error := app.run():
            raise error
    except (Unauthenticated, Forbidden, NotFound) as error:
        advice = "Check that you have all of it, or ask the host for a new one."
        raise InvalidInput(f"this link does not work ({error}). {advice}") from None
    except Unavailable as error:
        raise Unavailable(f"{error}\n{words.COME_BACK}") from None
    if app.return_code:
        sys.exit(app.return_code)
    return app.game.history


class GameApp(App[Exception]):
    """Its result is the error that ended it, if one did."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(arrow, f"arrow('{arrow}')") for arrow in _ARROWS),
        *(Binding(f"shift+{arrow}", f"pan('{arrow}')") for arrow in _ARROWS),
        *(Binding(str(action + 1), f"choose({action})") for action in range(9)),
        Binding("space", "arrow('stay')"),
        Binding("f", "finish"),
        Binding("backspace,u", "undo"),
        Binding("enter", "confirm"),
        Binding("p", "preview"),
        Binding("r", "look(0)"),
        Binding("tab", "look(1)", priority=True),
        Binding("shift+tab", "look(-1)", priority=True),
        Binding("pageup", "scroll(-8)"),
        Binding("pagedown", "scroll(8)"),
        Binding("question_mark", "page('rules')"),
        Binding("h", "page('history')"),
        Binding("escape", "page(None)"),
        Binding("q,ctrl+c", "quit", priority=True),
        *(Binding(key, f"letter('{key.upper()}')") for key in ascii_letters if key not in "fhpqru"),
    ]

    def __init__(self, seat: Seat, briefing: pb.Briefing) -> None:
        super().__init__()
        self.game = Game(History(briefing))
        self.view = View(self.game)
        self.page: str | None = None
        self._seat = BackgroundSeat(seat, self.post_message)
        self._clock_runs = False
        self._is_reachable = True
        self._notice = ""
        self._dropped = ""
        """Why a key did nothing. Unlike a notice, it outlasts the news that was on its way."""
        # Events' own times: a busy machine handles two quick presses far apart.
        self._clicked_at = self._pressed_at = self._result_at = -inf
        self._is_second_click = False
        self._preview: pb.PreviewResponse | None = None
        self._cursor: int | None = None
        self._looking_at = 0
        self._scene = Scene("", self.game.world)
        self._steps_drawn = 0

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self._draw()
        self._seat.open()
        self.set_interval(_FRAME_SECONDS, self._tick)

    def on_unmount(self) -> None:
        self._seat.close()

    async def on_event(self, event: events.Event) -> None:
        """The second half of a double click reaches no widget."""
        if isinstance(event, events.MouseDown) and not event.is_forwarded:
            self._is_second_click = event.time < self._clicked_at + _DOUBLE_CLICK_SECONDS
            if not self._is_second_click:
                self._clicked_at = event.time
        if self._is_second_click and isinstance(event, events.MouseDown | events.MouseUp):
            self._drop("A double click counts once.")
        else:
            await super().on_event(event)

    def on_key(self, key: events.Key) -> None:
        self._pressed_at = key.time

    def on_news(self, news: News) -> None:
        game = self.game
        was_loaded, before = game.is_loaded, (game.place, game.now.asked, game.result)
        was_taken_over, question = game.now.taken_over, game.place[:3]
        game.update(news.response)
        if before != (game.place, game.now.asked, game.result):
            self._forget()
        if game.result != before[2]:
            self._result_at, self._dropped = news.time, ""
        if (game.world.is_choice and not game.unsent) or question != game.place[:3]:
            # So that a second Enter does not answer the next turn or question.
            self._cursor = None
        has_played = game.history.results or game.own_picks or any(game.place[2:])
        if game.history.ending or game.now.taken_over != was_taken_over:
            self.page = None
        elif game.is_loaded and not (was_loaded or has_played):
            self.page = "rules"
        if news.response.HasField("progress"):
            self._draw()

    def on_previewed(self, answer: Previewed) -> None:
        if answer.path == self.game.path and self.game.may_move:
            self._preview, self._looking_at = answer.response, 0
            self._tell(words.previewed(self.game, answer.response))

    def on_reachable(self, change: Reachable) -> None:
        self._is_reachable = change.is_reachable
        self._draw()

    def on_refused(self, refusal: Refused) -> None:
        self.game.sent = None
        self._tell(f"That did not work: {refusal.error}.")

    def on_broken(self, fault: Broken) -> None:
        self.exit(fault.error)

    def on_board_stepped(self, click: Board.Stepped) -> None:
        if self.game.world.is_grid and self._shows_question:
            self.action_arrow(click.move)

    def on_option_list_option_selected(self, click: OptionList.OptionSelected) -> None:
        if self._shows_question:
            self.action_choose(click.option_index)

    def on_card_clicked(self, click: Card.Clicked) -> None:
        self._point_at(click.option)

    def action_arrow(self, move: str) -> None:
        (down, right), count = MOVES[move], self.game.world.model.n_actions
        is_comparison = bool(self.game.question.paths)
        ahead = down or right * is_comparison
        if self.page:
            self.view.scroll_text(down)
        elif self.game.world.is_grid:
            self._step(list(MOVES).index(move))
        elif ahead and self._cursor is None:
            self._point_at(min(ahead, 0) % count)
        elif ahead and self._cursor is not None:
            row = self.view.comparison.columns if is_comparison and down else 1
            self._point_at((self._cursor + ahead * (row if row < count else 1)) % count)

    def action_letter(self, letter: str) -> None:
        if letter in (names := option_names(len(self.game.question.paths))):
            self._point_at(names.index(letter))

    def action_choose(self, action: int) -> None:
        if not self.game.world.is_grid and action < self.game.world.model.n_actions:
            self._point_at(action)
            self._step(action)

    def action_finish(self) -> None:
        game = self.game
        if (
            self._may_move
            and game.path
            and game.world.is_grid
            and game.world.model.is_deterministic
        ):
            game.path = game.world.model.trace([_STAY] * game.steps_left, game.path)
            self._changed()

    def action_undo(self) -> None:
        if not self._accepts() or self.game.world.is_choice:
            return
        if self.game.world.model.is_deterministic:
            self.game.undo()
            self._changed()
        else:
            self._drop("Each step here is final.")

    def action_confirm(self) -> None:
        game = self.game
        if self.page:
            self.action_page(None)
        elif game.result and game.history.ending:
            return
        elif game.result and self._pressed_at < self._result_at + _NEW_RESULT_SECONDS:
            self._drop("This is the round's result.")
        elif game.result:
            game.results_seen = len(game.history.results)
            self._changed()
        elif not self._shows_question:
            self.action_look(0)
        elif game.may_move and game.is_whole and game.unsent:
            self._send(game.unsent)
        elif game.may_move and game.world.is_grid and game.world.model.is_deterministic:
            self._tell("You have steps left. Walk on, or press f to stay here until the end.")
        elif self._cursor is not None:
            self._step(self._cursor)
        elif self._accepts() and not game.world.is_grid:
            self._drop("Choose first.")

    def action_preview(self) -> None:
        game = self.game
        if not (self._may_move and game.briefing.preview and game.path):
            return
        action = _STAY if game.world.is_grid else self._cursor
        if action is None:
            self._tell("Choose first, with ↑ and ↓.")
        else:
            self._seat.preview(game.path, game.world.completed(game.path, action))
            self._tell("Asking the robot…")

    def action_look(self, further: int) -> None:
        self._looking_at = self._looking_at + further if further else 0
        self._steps_drawn = 0
        self._draw()

    def action_pan(self, move: str) -> None:
        if self.view.board:
            self.view.board.pan(move)

    def action_scroll(self, lines: int) -> None:
        self.view.scroll_text(lines)

    def action_page(self, page: str | None) -> None:
        if page != "history" or self.game.history.results:
            self.page = None if page == self.page else page
            self._draw()

    @property
    def _may_move(self) -> bool:
        return self.game.may_move and not self.page

    @property
    def _shows_question(self) -> bool:
        """Or, in a plain game, anything: all of it is in the one world."""
        return self._scene.is_open or not self.game.asking

    def _accepts(self) -> bool:
        """A move is not kept for later: it was chosen without knowing where the last one led."""
        if self.game.now.asked and self.game.sent == self.game.place and not self.page:
            self._drop("That did not count: your last move was still on its way.")
        return self._may_move

    def _point_at(self, action: int) -> None:
        if self._accepts():
            self._cursor = action
            if self.game.world.is_choice:
                self.game.path = pick(action)
            self._changed()

    def _step(self, action: int) -> None:
        if not self._accepts():
            return
        if self.game.world.model.is_deterministic:
            self.game.draft(action)
            self._changed()
        else:
            self._send((action,))

    def _send(self, actions: tuple[int, ...]) -> None:
        self.game.sent = self.game.place
        self._seat.move(self.game.place, actions)
        self._changed()

    def _forget(self) -> None:
        self._notice, self._preview, self._looking_at = "", None, 0

    def _drop(self, why: str) -> None:
        self._dropped = f"{why} "
        self._draw()

    def _changed(self) -> None:
        self._dropped = ""
        self._forget()
        self._draw()

    def _tell(self, notice: str) -> None:
        self._notice = notice
        self._draw()

    def _draw(self) -> None:
        game = self.game
        if game.is_loaded and self.page != "rules" and not self._clock_runs:
            self._clock_runs = True
            self._seat.start_clock()
        choices = scenes(game, self._preview)
        if (scene := choices[self._looking_at % len(choices)]) != self._scene:
            self._scene, self._steps_drawn = scene, 0
        banner, keys = self._notice or words.status(game), words.keys(game, len(choices) > 1)
        if game.may_move and not self._shows_question:
            banner, keys = words.LOOKING, ([("enter", "back to the question")], keys[1])
        if self.page:
            banner, keys = words.page_banner(game, self.page), words.PAGE_KEYS
        is_lost = not (self._is_reachable or game.history.ending)
        banner = self._dropped * (not self.page) + (words.OFFLINE if is_lost else banner)
        self.view.draw_frame(banner, is_lost, keys)
        self.view.draw_page(self.page, scene)
        self._draw_scene()

    @property
    def _is_animating(self) -> bool:
        scene = self._scene
        is_animated = scene.mark == ROBOT and self.animation_level != "none"
        return is_animated and scene.until(self._steps_drawn) != scene

    def _draw_scene(self) -> None:
        scene = self._scene.until(self._steps_drawn) if self._is_animating else self._scene
        self.view.draw_scene(scene, self._cursor)

    def _tick(self) -> None:
        self.view.draw_clock()
        if self._is_animating and not self.page:
            self._steps_drawn += ceil(self._scene.world.model.horizon / _MOST_FRAMES)
            self._draw_scene()
