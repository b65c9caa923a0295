"""A clock that stands still until a test moves it, shared with a server through a file.

python -m tests.support.clock FILE serve ...
"""

import asyncio
import mmap
import signal
import sys
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from mpag.service.background import in_background
from mpag.service.clock import Clock
from tests.support.servers import Server, eventually

_NOW, _WANTED, _NOTED = range(3)
_POLL_SECONDS = 0.01


class HeldClock(Clock):
    def __init__(self, file):
        with file.open("r+b") as opened:
            self._times = memoryview(mmap.mmap(opened.fileno(), 0)).cast("d")

    @classmethod
    def in_new_file(cls, file):
        file.write_bytes(bytes(3 * 8))
        clock = cls(file)
        clock.jump(int(time.time()))
        return clock

    def now(self):
        return self._times[_NOW]

    def advance(self, seconds: int):
        """The server lives through each of these seconds, and keeps its record of them."""
        self._times[_WANTED] += seconds
        eventually(lambda: self._times[_NOTED] == self._times[_WANTED])

    def jump(self, seconds: int):
        """Time that passes while the server is stopped, or its machine sleeps."""
        self._times[_NOW] = self._times[_WANTED] = self.now() + seconds

    async def sleep(self, seconds):
        """Time passes only here, between two beats of the server's uptime, so it misses none."""
        until = self._times[_NOTED] = self.now()
        until += seconds
        while self._times[_WANTED] < until:
            await asyncio.sleep(_POLL_SECONDS)
        self._times[_NOW] = max(until, self.now())

    @asynccontextmanager
    async def timeout(self, seconds):
        async def expire():
            while self.now() < until:
                await asyncio.sleep(_POLL_SECONDS)
            limit.reschedule(0)

        until = self.now() + (float("inf") if seconds is None else seconds)
        async with asyncio.timeout(None) as limit, in_background(expire()):
            yield


class ClockedServer(Server):
    """A server on which no time passes but by `clock.advance` and `clock.jump`."""

    def __init__(self, home, *args, **options):
        super().__init__(home, *args, **options)
        self.clock = HeldClock.in_new_file(file := self.home.path / "clock")
        self.program = [sys.executable, "-m", __name__, file]

    def crash_for_an_hour(self):
        self.stop(signal.SIGKILL)
        self.clock.jump(3_600)
        self.start()

    def sleep_for_an_hour(self):
        with self.paused():
            self.clock.jump(3_600)


OUTAGES = [ClockedServer.crash_for_an_hour, ClockedServer.sleep_for_an_hour]

if __name__ == "__main__":
    from mpag_clients.cli import main, serve

    serve.running = partial(serve.running, clock=HeldClock(Path(sys.argv.pop(1))))
    main.main()
