"""The terminal game under Textual's pilot, on a thread of its own, for tests that are not async.

with Terminal(Seat.at(link)) as player:
    player.begin()
    player.press("up", "f", "enter")
    player.wait_for("The game is over")
"""

import time
from contextlib import ExitStack

from anyio.from_thread import start_blocking_portal
from textual.events import Key, MouseDown, MouseUp

from mpag_clients.seat import Seat
from mpag_clients.terminal.app import GameApp


def open_game(server, spec, seed=0, **options):
    session = server.client.create(spec, seed)
    return session, Terminal(Seat.at(session.seats[0].link), **options)


class Terminal:
    def __init__(self, seat, size=(80, 24), animated=False):
        self.seat, self.size, self.animated = seat, size, animated

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.seat)
            self._portal = stack.enter_context(start_blocking_portal())
            briefing = self.seat.join(reading=True).briefing
            self.app = self._portal.call(GameApp, self.seat, briefing)
            self.app.animation_level = "full" if self.animated else "none"
            running = self._portal.wrap_async_context_manager(self.app.run_test(size=self.size))
            self._pilot = stack.enter_context(running)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def begin(self):
        """Leaves the rules that greet a new player."""
        self.wait_for("How to play")
        self.press("enter")

    def go_on(self):
        """Leaves a round's result, which takes a look of one second."""
        self.wait_for("Press Enter for round")
        self.press_at(time.monotonic() + 1, "enter")

    def press(self, *keys):
        self._portal.call(self._pilot.press, *keys)

    def press_at(self, when, key):
        self._portal.call(self._send, Key(key, None), when)

    def click(self, x, y, when=None):
        for kind in (MouseDown, MouseUp):
            event = kind(None, x, y, 0, 0, button=1, shift=False, meta=False, ctrl=False)
            self._portal.call(self._send, event, when or time.monotonic())

    async def _send(self, event, when):
        """As a terminal's driver does, which stamps each event when it reads it."""
        event.time = when
        with self.app._context():
            self.app.post_message(event)
            await self._pilot.pause()

    def lines(self):
        """The screen, as plain text."""
        return [strip.text for strip in self._portal.call(self._strips)]

    def _strips(self):
        # Textual's only public view of the screen is an SVG picture.
        with self.app._context():
            return self.app.screen._compositor.render_strips()

    def text(self):
        """The screen with each run of white space as one space."""
        return " ".join(" ".join(self.lines()).split())

    def wait_for(self, *phrases, seconds=60):
        deadline = time.monotonic() + seconds
        while not all(phrase in (text := self.text()) for phrase in phrases):
            assert time.monotonic() < deadline, "\n".join([f"no {phrases} in:", *self.lines()])
            time.sleep(0.05)
        return text
