"""Who waits for a session's news, and when each is woken.

A seat hears at once what concerns it. That others have joined or answered can wait a little, or a
hall of N seats would be sent N² messages.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from mpag.game import events
from mpag.game.state import GameState
from mpag.scenarios.spec import ScenarioSpec
from mpag.store.sessions import Entry

ONLOOKER = -1
"""Listens like a seat, and is concerned by whatever may leave the server something to do."""

Listener = int | None
"""A seat, ONLOOKER, or None for one who hears every event at once."""

FEW_SEATS = 10
_PAUSE_SECONDS_PER_SEAT = 0.01
_SHORTEST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.05, 10.0
_SERVED_TOGETHER = 8


class Audience:
    def __init__(self, spec: ScenarioSpec, known: int) -> None:
        self.watchers: Counter[int] = Counter()
        """Each seat's open streams."""
        self._deferring: Counter[int] = Counter()
        self._longest_pause = min(_LONGEST_PAUSE_SECONDS, spec.time_limit or _LONGEST_PAUSE_SECONDS)
        self._latest = self._due_to_all = known
        self._due_to: dict[Listener, int] = {}
        self._signals: dict[Listener, asyncio.Event] = {}
        self._pause: asyncio.TimerHandle | None = None
        self._is_crowd = len(spec.human_seats) > FEW_SEATS
        self._turnstile = asyncio.Semaphore(_SERVED_TOGETHER)

    @contextmanager
    def watching(self, seat: int, defers_steps: bool) -> Iterator[None]:
        self.watchers[seat] += 1
        self._deferring[seat] += defers_steps
        try:
            yield
        finally:
            self.watchers[seat] -= 1
            self._deferring[seat] -= defers_steps

    def due_to(self, listener: Listener) -> int:
        """The number of the last entry that should not be kept from this listener any longer."""
        return max(self._due_to_all, self._due_to.get(listener, 0))

    async def woken(self, listener: Listener) -> None:
        await self._signals.setdefault(listener, asyncio.Event()).wait()

    async def take_turn(self) -> None:
        """Lets a crowd through a few at a time, so that other sessions are served in between."""
        if self._is_crowd:
            async with self._turnstile:
                await asyncio.sleep(0)

    def note(self, entries: Sequence[Entry], state: GameState) -> None:
        """New entries, and the state after them."""
        self._latest = entries[-1].number
        concerned: set[Listener] = {None}
        others_may_know = False
        for entry in entries:
            if (seat := getattr(entry.event, "seat", None)) is None:
                self.wake_all()
                return
            if not isinstance(entry.event, events.Moved):
                concerned.update(_concerned_by(entry.event, seat, state))
                others_may_know = True
            elif not self.watchers[seat] == self._deferring[seat] == 1:
                concerned.add(seat)
        self._due_to |= dict.fromkeys(concerned, self._latest)
        self._wake(concerned)
        if others_may_know and not self._pause:
            loop = asyncio.get_running_loop()
            self._pause = loop.call_later(self._pause_seconds(state), self.wake_all)

    def wake_all(self) -> None:
        if self._pause:
            self._pause.cancel()
        self._pause, self._due_to_all = None, self._latest
        self._wake(list(self._signals))

    def _pause_seconds(self, state: GameState) -> float:
        pause = (len(state.humans) - FEW_SEATS) * _PAUSE_SECONDS_PER_SEAT
        return min(max(pause, _SHORTEST_PAUSE_SECONDS), self._longest_pause)

    def _wake(self, listeners: Iterable[Listener]) -> None:
        for listener in listeners:
            if signal := self._signals.pop(listener, None):
                signal.set()


def _concerned_by(event: events.Event, seat: int, state: GameState) -> list[int]:
    if state.all_submitted:
        # The turn's end usually follows at once, and can share a message with this.
        return [ONLOOKER]
    if isinstance(event, events.Joined):
        return [seat]
    if state.order == "sequential":
        return [seat, ONLOOKER, *state.asked]
    is_sealed_for_good = isinstance(event, events.Demonstrated) and not state.asking
    return [seat] if is_sealed_for_good else [seat, ONLOOKER]
