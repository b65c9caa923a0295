"""Tells long work from hung work. A worker counts its steps in a file that its parent watches."""

import asyncio
import faulthandler
import mmap
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from mpag.deviations.watch import Watcher, watching
from mpag.errors import SolverTimeout
from mpag.workers.pool import Workers
from mpag.workers.processes import exit_if_orphaned

Result = TypeVar("Result")

_POLL_SECONDS = 0.1
_LONGEST_POLL_SECONDS = 1.0
_FOREVER_SECONDS = 30 * 24 * 3600
_BEATS, _DONE, _TOTAL, _OUT_OF_REACH, _DECISIONS = range(5)
_BYTES = 5 * 8


@dataclass(frozen=True)
class Progress:
    done: int = 0
    total: int = 0
    out_of_reach: bool = False
    decisions: int = 0


async def followed(
    workers: Workers, task: Callable[[], Result], what: str
) -> AsyncGenerator[Progress | Result]:
    """Progress as it changes, then the result. The time limit holds for each step of `task`."""
    with _counters_file() as file, _mapped(file) as counters:
        run = workers.run(
            _pulsing, task, file, workers.timeout, what=what, timeout=_FOREVER_SECONDS
        )
        work = asyncio.create_task(run)
        try:
            told, last_beats, silence = Progress(), 0, 0.0
            while not work.done():
                began = time.monotonic()
                await asyncio.wait([work], timeout=_POLL_SECONDS)
                # A longer wait means that the machine slept, and the worker with it.
                silence += min(time.monotonic() - began, _LONGEST_POLL_SECONDS)
                beats, done, total, out_of_reach, decisions = counters.tolist()
                if beats != last_beats:
                    last_beats, silence = beats, 0.0
                # Work that has not begun is only waiting for a free worker.
                elif beats and silence > workers.timeout:
                    raise SolverTimeout(what, workers.timeout)
                if (now := Progress(done, total, bool(out_of_reach), decisions)) != told:
                    yield (told := now)
            yield work.result()
        finally:
            work.cancel()
            await asyncio.wait([work])


@contextmanager
def _counters_file() -> Iterator[Path]:
    # On Windows a worker that was killed may keep its map for a moment longer.
    with TemporaryDirectory(prefix="mpag-", ignore_cleanup_errors=True) as folder:
        (file := Path(folder, "pulse")).write_bytes(bytes(_BYTES))
        yield file


@contextmanager
def _mapped(file: Path) -> Iterator[memoryview]:
    """Closed on leaving, because Windows refuses to delete a file that is mapped."""
    with (
        file.open("r+b") as opened,
        mmap.mmap(opened.fileno(), _BYTES) as shared,
        memoryview(shared).cast("q") as counters,
    ):
        yield counters


class _Pulse(Watcher):
    def __init__(self, counters: memoryview, timeout: float) -> None:
        self._counters, self._timeout, self._checked = counters, timeout, -inf

    def alive(self) -> None:
        self._counters[_BEATS] += 1
        if time.monotonic() - self._checked > 1:
            self._checked = time.monotonic()
            # If the server is killed, nobody else would end this work, hung or not.
            exit_if_orphaned()
            faulthandler.dump_traceback_later(self._timeout + 6, exit=True)

    def advanced(self, done: int, total: int) -> None:
        self._counters[_TOTAL], self._counters[_DONE] = total, done
        self.alive()

    def weighed(self, decisions: int) -> None:
        self._counters[_DECISIONS] += decisions

    def out_of_reach(self) -> None:
        self._counters[_OUT_OF_REACH] = 1


def _pulsing(task: Callable[[], Result], file: Path, timeout: float) -> Result:
    with _mapped(file) as counters, watching(_Pulse(counters, timeout)) as heartbeat:
        heartbeat.alive()
        return task()
