"""Where a tournament's games are played: in processes of this machine, or on a Dask cluster.

Either way a game runs in a child process that can be killed, so that a plug-in that hangs or
crashes takes neither a server nor a Dask worker with it.
"""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    aclosing,
    asynccontextmanager,
    nullcontext,
)
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Protocol, TypeVar

from anyio.from_thread import start_blocking_portal

from mpag.errors import MpagError, SolverError, SolverTimeout, Unavailable
from mpag.service.heartbeat import Progress, followed
from mpag.service.settings import Settings
from mpag.service.workers import Workers, cores
from mpag.tournaments.result import Fault, Score
from mpag.tournaments.tasks import Task, failed
from mpag.version import __version__

Result = TypeVar("Result")

_NICENESS = 12
_MOST_WORKERS_PER_CORE = 4
_CONNECT_SECONDS = 10


class Executor(Protocol):
    async def width(self) -> int:
        """How many tasks to keep in flight."""

    async def play(self, task: Task) -> list[Score]:
        """Raises only for a fault of the machines, never for one of the game."""


class Executors:
    """A server's executors. Its local processes are kept from one tournament to the next."""

    def __init__(self, settings: Settings, people_play: Callable[[], bool]) -> None:
        self._settings, self._people_play, self._held = settings, people_play, ExitStack()

    def open(self, workers: int) -> AbstractAsyncContextManager[Executor]:
        """With `workers` 0, one for each core or each thread of the cluster."""
        settings = self._settings
        if settings.dask_scheduler:
            return _on_dask(settings.dask_scheduler, workers, settings.solver_timeout)
        count = min(workers or cores(), _MOST_WORKERS_PER_CORE * cores())
        # A command's private server has no live sessions to give way to.
        niceness = 0 if settings.private else _NICENESS
        gives_way = self._people_play if not workers else lambda: False
        return nullcontext(_Local(self._loop, count, settings.solver_timeout, niceness, gives_way))

    async def prepare(self, work: Callable[[], Result], what: str) -> Result:
        """Runs a short piece of work in a local process, which then need not start for a game."""
        return await _on(self._loop, Workers(1, self._settings.solver_timeout).run(work, what=what))

    async def close(self) -> None:
        await asyncio.to_thread(self._held.close)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """Each event loop has its own processes, so those of live sessions keep their priority."""
        return self._held.enter_context(start_blocking_portal()).call(asyncio.get_running_loop)


@dataclass(frozen=True)
class _Local:
    loop: asyncio.AbstractEventLoop
    count: int
    timeout: float
    niceness: int
    gives_way: Callable[[], bool]
    """Whether to leave people a core, and to rest after a game for as long as they kept us busy."""

    async def width(self) -> int:
        return max(self.count - self.gives_way(), 1)

    async def play(self, task: Task) -> list[Score]:
        before = time.process_time()
        scores = await _on(self.loop, _contained(task, self.timeout, self.niceness))
        if self.gives_way():
            await asyncio.sleep(time.process_time() - before)
        return scores


async def _on(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, Result]) -> Result:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


@dataclass(frozen=True)
class _Dask:
    client: Any
    most: int
    timeout: float

    async def width(self) -> int:
        """Asked anew as it goes, since workers come and go. One task more each hides the trip."""
        async with _cluster_faults():
            return self.most or max(2 * sum((await self.client.nthreads()).values()), 1)

    async def play(self, task: Task) -> list[Score]:
        async with _cluster_faults():
            # As a partial, so that Dask does not search the task for its own objects.
            work = partial(_on_worker, task, self.timeout, __version__)
            future = self.client.submit(work, pure=False)
            try:
                scores: list[Score] = await future
                return scores
            finally:
                future.release()


@asynccontextmanager
async def _on_dask(address: str, workers: int, timeout: float) -> AsyncIterator[Executor]:
    try:
        distributed = await asyncio.to_thread(import_module, "distributed")
    except ImportError:
        raise MpagError("MPAG_DASK_SCHEDULER is set, so install mpag[dask]") from None
    async with _cluster_faults():
        client = await distributed.Client(
            address, asynchronous=True, set_as_default=False, timeout=_CONNECT_SECONDS
        )
    try:
        yield _Dask(client, workers, timeout)
    finally:
        await client.close()


@asynccontextmanager
async def _cluster_faults() -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:
        raise Unavailable(
            f"the Dask cluster failed: {str(error) or type(error).__name__}"
        ) from error


async def _on_worker(task: Task, timeout: float, version: str) -> list[Score]:
    if version != __version__:
        raise MpagError(f"a worker has mpag {__version__}, but the server has {version}")
    return await _contained(task, timeout, 0)


async def _contained(task: Task, timeout: float, niceness: int) -> list[Score]:
    """If a cell hangs or crashes, the task starts again without it."""
    while True:
        work, at = partial(_at_priority, task, niceness), Progress()
        try:
            async with aclosing(followed(Workers(1, timeout), work, "the game")) as updates:
                async for news in updates:
                    if not isinstance(news, Progress):
                        return news
                    at = news
        except SolverError as error:
            if not at.total:
                raise MpagError(f"no worker process could start: {error}") from None
            fault: Fault = "hung" if isinstance(error, SolverTimeout) else "crashed"
            task = task.losing(at.done, failed(fault, str(error)))


def _at_priority(task: Task, niceness: int) -> list[Score]:
    if niceness and hasattr(os, "nice"):
        os.nice(max(niceness - os.nice(0), 0))
    return task()
