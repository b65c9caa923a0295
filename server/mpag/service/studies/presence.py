"""Who is still there.

A dead connection can look open for minutes, so being connected proves nothing. A page shows that
it is alive by asking for its place again whenever it gets a reply.
"""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf

from mpag.service.clock import Clock

HOLD_SECONDS = 2.0
"""The longest that a reply is held back."""
_PRESENT_SECONDS = 8.0


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since = self._clock.now()
        """Nobody is held to account for the time in which no server was listening."""
        self._accounted_for: dict[str, float] = {}
        self._present_until: dict[str, float] = {}
        self._kept_waiting: Counter[str] = Counter()
        self._news: dict[str, asyncio.Event] = {}
        self._answers: dict[str, asyncio.Event] = {}

    def unseen_since(self, participant: str) -> float:
        if self._kept_waiting[participant]:
            return self._clock.now()
        return self._accounted_for.get(participant, self._since)

    def is_present(self, participant: str) -> bool:
        return self._clock.now() < self._present_until.get(participant, -inf)

    def excuse(self, participant: str) -> None:
        self._accounted_for[participant] = self._clock.now()

    @contextmanager
    def keeping_waiting(self, participant: str) -> Iterator[None]:
        """Time in which they wait for a busy server is no absence."""
        self._kept_waiting[participant] += 1
        try:
            yield
        finally:
            self._kept_waiting[participant] -= 1
            self.excuse(participant)

    def note(self, participant: str) -> None:
        self.excuse(participant)
        self._present_until[participant] = self._clock.now() + _PRESENT_SECONDS
        if answer := self._answers.get(participant):
            answer.set()

    async def hold(self, participant: str) -> None:
        """Waits for news about a participant, or for a roll call."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                await self._news.setdefault(participant, asyncio.Event()).wait()

    def wake(self, participants: Iterable[str]) -> None:
        for participant in participants:
            if news := self._news.pop(participant, None):
                news.set()

    async def roll_call(self, party: Collection[str], seconds: float) -> bool:
        """Whether all of them are heard from after this moment. Any who is not counts as away."""
        self._answers |= {member: asyncio.Event() for member in party}
        self.wake(party)
        with suppress(TimeoutError):
            async with self._clock.timeout(seconds):
                for member in party:
                    await self._answers[member].wait()
        silent = {member for member in party if not self._answers.pop(member).is_set()}
        self._present_until |= dict.fromkeys(silent, -inf)
        return not silent
