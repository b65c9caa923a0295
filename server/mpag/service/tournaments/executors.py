"""A server's executors, which give way to live sessions."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    nullcontext,
)
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from anyio.from_thread import start_blocking_portal

from mpag.service.settings import Settings
from mpag.tournaments.executors import Executor, Local, on_dask
from mpag.tournaments.result import Score
from mpag.tournaments.tasks import Task

Result = TypeVar("Result")

_NICENESS = 12


class Executors:
    """A server's executors. Its local processes are kept from one tournament to the next."""

    def __init__(self, settings: Settings, people_play: Callable[[], bool]) -> None:
        self._settings, self._people_play, self._held = settings, people_play, ExitStack()

    def open(self, workers: int) -> AbstractAsyncContextManager[Executor]:
        """With `workers` 0, one for each core or each thread of the cluster."""
        settings = self._settings
        if settings.dask_scheduler:
            return on_dask(settings.dask_scheduler, workers, settings.solver_timeout)
        # A command's private server has no live sessions to give way to.
        niceness = 0 if settings.private else _NICENESS
        gives_way = self._people_play if not workers else lambda: False
        local = Local(workers, settings.solver_timeout, niceness)
        return nullcontext(_GivingWay(local, self._loop, gives_way))

    async def prepare(self, work: Callable[[], Result], what: str) -> Result:
        return await _on(self._loop, Local(1, self._settings.solver_timeout).prepare(work, what))

    async def close(self) -> None:
        await asyncio.to_thread(self._held.close)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """Each event loop has its own processes, so those of live sessions keep their priority."""
        return self._held.enter_context(start_blocking_portal()).call(asyncio.get_running_loop)


@dataclass(frozen=True)
class _GivingWay:
    local: Local
    loop: asyncio.AbstractEventLoop
    gives_way: Callable[[], bool]
    """Whether to leave people a core, and to rest after a game for as long as they kept us busy."""

    async def width(self) -> int:
        return max(await self.local.width() - self.gives_way(), 1)

    async def play(self, task: Task) -> list[Score]:
        before = time.process_time()
        scores = await _on(self.loop, self.local.play(task))
        if self.gives_way():
            await asyncio.sleep(time.process_time() - before)
        return scores


async def _on(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, Result]) -> Result:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))
