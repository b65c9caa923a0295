"""Tells long work from hung work. A worker counts its steps in a file that its parent watches."""

import asyncio
import faulthandler
import os
import time
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import numpy as np

from mpag.deviations.watch import Watcher, watching
from mpag.errors import SolverTimeout
from mpag.workers.pool import Workers

Result = TypeVar("Result")

_POLL_SECONDS = 0.1
_FOREVER_SECONDS = 30 * 24 * 3600
_BEATS, _DONE, _TOTAL, _OUT_OF_REACH = range(4)


@dataclass(frozen=True)
class Progress:
    done: int = 0
    total: int = 0
    out_of_reach: bool = False


async def followed(
    workers: Workers, task: Callable[[], Result], what: str
) -> AsyncGenerator[Progress | Result]:
    """Progress as it changes, then the result. The time limit holds for each step of `task`."""
    with TemporaryDirectory(prefix="mpag-") as folder:
        file = Path(folder, "pulse")
        counters = np.memmap(file, np.int64, "w+", shape=4)
        run = workers.run(
            _pulsing, task, file, workers.timeout, what=what, timeout=_FOREVER_SECONDS
        )
        work = asyncio.create_task(run)
        try:
            told, last_beats, last_heard = Progress(), 0, 0.0
            while not work.done():
                await asyncio.wait([work], timeout=_POLL_SECONDS)
                beats, done, total, out_of_reach = counters.tolist()
                if beats != last_beats:
                    last_beats, last_heard = beats, time.monotonic()
                # Work that has not begun is only waiting for a free worker.
                elif beats and time.monotonic() - last_heard > workers.timeout:
                    raise SolverTimeout(what, workers.timeout)
                if (now := Progress(done, total, bool(out_of_reach))) != told:
                    yield (told := now)
            yield work.result()
        finally:
            work.cancel()
            await asyncio.wait([work])


class _Pulse(Watcher):
    def __init__(self, file: Path, timeout: float) -> None:
        self._counters = np.memmap(file, np.int64, "r+")
        self._timeout, self._server, self._checked = timeout, os.getppid(), -np.inf

    def alive(self) -> None:
        self._counters[_BEATS] += 1
        if time.monotonic() - self._checked > 1:
            self._checked = time.monotonic()
            # If the server is killed, nobody else would end this work, hung or not.
            if os.getppid() != self._server:
                os._exit(1)
            faulthandler.dump_traceback_later(self._timeout + 6, exit=True)

    def advanced(self, done: int, total: int) -> None:
        self._counters[[_TOTAL, _DONE]] = total, done
        self.alive()

    def out_of_reach(self) -> None:
        self._counters[_OUT_OF_REACH] = 1


def _pulsing(task: Callable[[], Result], file: Path, timeout: float) -> Result:
    with watching(_Pulse(file, timeout)) as heartbeat:
        heartbeat.alive()
        return task()
