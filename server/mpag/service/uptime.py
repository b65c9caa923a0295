"""The time that counts toward people's limits. It passes only while they can play.

It stands still while the server is stopped, the machine sleeps or the database refuses changes,
and a little longer for clients to reconnect. Time of which it has no record does not count either.
"""

import asyncio
from contextlib import suppress
from math import inf
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mpag.service.clock import SYSTEM_CLOCK, Clock

RECONNECT_SECONDS = 3.0
_BEAT_SECONDS = 1.0
_SILENCE_SECONDS = 5.0
"""A longer gap between two beats is an outage."""
_SPANS_KEPT = 1_000

_SPANS = TypeAdapter(list[tuple[float, float]])


class Uptime:
    def __init__(self, file: Path | None = None, clock: Clock = SYSTEM_CLOCK) -> None:
        """With a file, it carries on from the servers that kept that file before."""
        self.clock = clock
        self._file = file
        self._earlier: list[tuple[float, float]] = []
        if file:
            with suppress(OSError, ValidationError):
                self._earlier = _SPANS.validate_json(file.read_bytes())
        self._began, self._last_beat = inf, self.clock.now()
        """The present span. None has begun until the ports are open."""

    def since(self, moment: float) -> float:
        """The seconds that count, from a time of its clock until now."""
        self._beat()
        seconds = _counted(self._began, self._last_beat, moment)
        for began, ended in reversed(self._earlier):
            if ended <= moment:
                break
            seconds += _counted(began, ended, moment)
        return seconds

    def was_down_since(self, moment: float) -> None:
        if self._began == inf:
            return
        # A fault that keeps coming back makes one outage, and not a span for each try.
        if moment > self._began + RECONNECT_SECONDS:
            ended = min(moment, self._last_beat)
            self._earlier = [*self._earlier[-_SPANS_KEPT:], (self._began, ended)]
        self._began = self._last_beat = self.clock.now()

    async def keep_running(self) -> None:
        """For as long as the ports are open."""
        self._began = self._last_beat = self.clock.now()
        while True:
            await self.clock.sleep(_BEAT_SECONDS)
            self._beat()
            if self._file:
                spans = [*self._earlier, (self._began, self._last_beat)]
                await asyncio.to_thread(_save, self._file, _SPANS.dump_json(spans))

    def _beat(self) -> None:
        if (now := self.clock.now()) - self._last_beat > _SILENCE_SECONDS:
            self.was_down_since(self._last_beat)
        else:
            self._last_beat = now


def _counted(began: float, ended: float, moment: float) -> float:
    return max(0.0, ended - (moment if moment >= began else began + RECONNECT_SECONDS))


def _save(file: Path, data: bytes) -> None:
    # A record that is lost only gives people more time.
    with suppress(OSError):
        (draft := file.with_suffix(".draft")).write_bytes(data)
        draft.replace(file)
