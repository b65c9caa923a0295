"""Plays the games that a tournament still lacks, and stores them as they come."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, aclosing, suppress
from functools import partial
from typing import Any, TypeVar

import structlog

from mpag.errors import MpagError, Unavailable
from mpag.service.app import App
from mpag.store import tournaments as store
from mpag.tournaments.executors import Executor
from mpag.tournaments.result import Score
from mpag.tournaments.schedule import TICK_SECONDS, play_games
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.tasks import GIVEN_UP_AFTER, Strikes

Result = TypeVar("Result")

_IDLE_WRITE_SECONDS = 1.0
_TRIES = 3

log = structlog.get_logger()


class _Disowned(Exception):
    """It was cancelled, perhaps from another process."""


class Run:
    """One stretch of a tournament that this server owns."""

    def __init__(self, app: App, tournament_id: str, spec: TournamentSpec, seconds: float) -> None:
        self.app, self.id, self.spec = app, tournament_id, spec
        self._strikes = Strikes(spec.cells())
        self._unwritten: dict[int, list[Score]] = {}
        self._left = self._played = 0
        self._began = self._written = time.monotonic()
        self._seconds_before = seconds
        self._first_result = 0.0

    async def run(
        self, places: asyncio.Semaphore, opening: AbstractAsyncContextManager[Executor]
    ) -> None:
        """Being cancelled leaves it open, for the next server to resume."""
        ending: dict[str, Any] = {}
        try:
            while places.locked():
                await asyncio.sleep(_IDLE_WRITE_SECONDS)
                self._began = time.monotonic()
                await self._write(waiting=True)
            async with places, opening as executor:
                await self._play(executor, await self._patiently(self._done))
            await self._write()
            await self._patiently(self._finish)
        except _Disowned:
            pass
        except MpagError as error:
            ending = {"status": "failed", "reason": str(error)}
        except Exception:
            log.exception("tournament failed", tournament=self.id)
            ending = {"status": "failed", "reason": "internal error; see the server's log"}
        finally:
            await self._record(owner=None, **ending)

    async def _done(self) -> set[int]:
        read = self.app.database.read
        done = await read(store.games_done, self.id)
        for fault in await read(store.faults, self.id, list(GIVEN_UP_AFTER)):
            self._strikes.note(*fault)
        self._left = self.spec.games - len(done)
        return done

    async def _play(self, executor: Executor, done: set[int]) -> None:
        games = play_games(self.spec, self.app.catalog, executor, self._strikes, done)
        async with aclosing(games):
            async for ended in games:
                if ended:
                    self._unwritten |= ended
                    self._left -= len(ended)
                    self._played += len(ended) if self._first_result else 0
                    self._first_result = self._first_result or time.monotonic()
                pause = TICK_SECONDS if self._unwritten else _IDLE_WRITE_SECONDS
                if time.monotonic() - self._written >= pause:
                    await self._write()

    async def _write(self, waiting: bool = False) -> None:
        if not await self._patiently(partial(self._record, waiting=waiting)):
            raise _Disowned

    async def _finish(self) -> None:
        given_up = self._strikes.given_up()
        await self.app.database.write(store.finish, self.id, self.app.owners.me, given_up)

    async def _patiently(self, step: Callable[[], Awaitable[Result]]) -> Result:
        """Waits for a database that is away. One that answers and keeps refusing ends the run."""
        for _ in range(_TRIES - 1):
            try:
                return await step()
            except Unavailable as error:
                log.warning("retrying", tournament=self.id, cause=str(error))
            await self._until_the_database_answers()
        return await step()

    async def _until_the_database_answers(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            with suppress(Unavailable):
                await self.app.database.read(store.load, self.id)
                return

    async def _record(self, **changes: Any) -> bool:
        self._written = time.monotonic()
        progress = {
            "seconds": self._seconds_before + self._written - self._began,
            "seconds_left": self._seconds_left(),
        }
        is_mine = await self.app.database.write(
            store.record, self.id, self.app.owners.me, self._unwritten, progress | changes
        )
        self._unwritten = {}
        return is_mine

    def _seconds_left(self) -> float | None:
        """From the pace since the first result, which leaves out the workers' start."""
        if self._played < 4:
            return None
        return (time.monotonic() - self._first_result) / self._played * self._left
