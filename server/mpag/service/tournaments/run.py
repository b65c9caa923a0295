"""Plays the games that a tournament still lacks, and stores them as they come."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager
from itertools import islice
from typing import Any

import structlog

from mpag.errors import MpagError
from mpag.service.app import App
from mpag.service.tournaments.executors import Executor
from mpag.store import tournaments as store
from mpag.tournaments.games import Game
from mpag.tournaments.result import Score
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.tasks import GIVEN_UP_AFTER, Strikes, Task

_WRITE_SECONDS = 0.25
_IDLE_WRITE_SECONDS = 1.0

log = structlog.get_logger()


class _Disowned(Exception):
    """It was cancelled, perhaps from another process."""


class Run:
    """One stretch of a tournament that this server owns."""

    def __init__(self, app: App, tournament_id: str, spec: TournamentSpec, seconds: float) -> None:
        self.app, self.id, self.spec = app, tournament_id, spec
        self._cells = spec.cells()
        self._strikes = Strikes(self._cells)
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
                await self._write()
            async with places, opening as executor:
                await self._play(executor, await self._missing())
            await self._write()
            given_up = self._strikes.given_up()
            await self.app.database.write(store.finish, self.id, self.app.owners.me, given_up)
        except _Disowned:
            pass
        except MpagError as error:
            ending = {"status": "failed", "reason": str(error)}
        except Exception:
            log.exception("tournament failed", tournament=self.id)
            ending = {"status": "failed", "reason": "internal error; see the server's log"}
        finally:
            await self._record(owner=None, **ending)

    async def _missing(self) -> Iterator[int]:
        read = self.app.database.read
        for fault in await read(store.faults, self.id, list(GIVEN_UP_AFTER)):
            self._strikes.note(*fault)
        done = await read(store.games_done, self.id)
        self._left = self.spec.games - len(done)
        return (number for number in range(1, self.spec.games + 1) if number not in done)

    async def _play(self, executor: Executor, missing: Iterator[int]) -> None:
        width = await executor.width()
        playing: set[asyncio.Task[None]] = set()
        try:
            while self._left:
                for number in islice(missing, max(width - len(playing), 0)):
                    playing.add(asyncio.create_task(self._play_one(executor, number)))
                pause = _WRITE_SECONDS if self._unwritten else _IDLE_WRITE_SECONDS
                if time.monotonic() - self._written >= pause:
                    await self._write()
                    width = await executor.width()
                done, playing = await asyncio.wait(
                    playing, timeout=_WRITE_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                await asyncio.gather(*done)
        finally:
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)

    async def _play_one(self, executor: Executor, number: int) -> None:
        game = await asyncio.to_thread(Game.of, self.spec, number)
        skipped = self._strikes.skipped(number)
        scores = await executor.play(
            Task(game, self._cells, self.app.catalog, self.spec.audit, skipped)
        )
        for cell, score in enumerate(scores):
            self._strikes.note(number, cell, score.fault)
        self._unwritten[number] = scores
        self._left, self._played = self._left - 1, self._played + 1
        self._first_result = self._first_result or time.monotonic()

    async def _write(self) -> None:
        if not await self._record():
            raise _Disowned

    async def _record(self, **changes: Any) -> bool:
        played, self._unwritten, self._written = self._unwritten, {}, time.monotonic()
        progress = {
            "seconds": self._seconds_before + self._written - self._began,
            "seconds_left": self._seconds_left(),
        }
        return await self.app.database.write(
            store.record, self.id, self.app.owners.me, played, progress | changes
        )

    def _seconds_left(self) -> float | None:
        """From the pace since the first result, which leaves out the workers' start."""
        if self._played < 5:
            return None
        return (time.monotonic() - self._first_result) / (self._played - 1) * self._left
