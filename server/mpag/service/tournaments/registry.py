"""The tournaments that one server runs."""

import asyncio
import json
import secrets
from typing import Any

import structlog
from sqlalchemy import Connection, Row

from mpag.errors import InvalidInput, MpagError, NotNow
from mpag.service.app import App
from mpag.service.tournaments.executors import Executors
from mpag.service.tournaments.run import Run
from mpag.store import tournaments as store
from mpag.store.queries import open_ids
from mpag.tournaments.entrants import (
    admitted,
    plugin_digests,
)
from mpag.tournaments.spec import TournamentSpec
from mpag.version import __version__

_AT_ONCE = 3
"""Each has processes of its own, so any more wait for their turn."""

log = structlog.get_logger()


class Tournaments:
    def __init__(self, app: App) -> None:
        self._app, self._database = app, app.database
        self._runs: dict[str, asyncio.Task[None]] = {}
        self._unrecorded: dict[str, str] = {}
        """Why each run stopped that could not tell the database, which still names its owner."""
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._changing = asyncio.Lock()
        self._executors = Executors(app.settings, app.sessions.any_seat_connected)

    async def create(self, spec: TournamentSpec, workers: int, request_id: str) -> str:
        """Starts a tournament, or finds the one that this request started before."""
        spec = await admitted(spec, self._app.catalog, self._executors.prepare)
        # Shielded: once it is stored it must also run, even if the caller has hung up.
        return await asyncio.shield(self._store_and_start(spec, workers, request_id))

    async def resume(self, tournament_id: str, workers: int = 0) -> None:
        await asyncio.shield(self._claim_and_start(tournament_id, workers))

    async def resume_all(self) -> None:
        for tournament_id in await self._database.read(open_ids, store.tournaments):
            try:
                await self.resume(tournament_id)
            except MpagError as error:
                log.warning("tournament not resumed", tournament=tournament_id, why=str(error))

    async def cancel(self, tournament_id: str) -> None:
        async with self._changing:
            await self._database.write(store.cancel, tournament_id)
            await self._stop(tournament_id)

    def summary(self, connection: Connection, row: Row[Any]) -> dict[str, Any]:
        fault = self._unrecorded.get(row.id) if row.owner == self._app.owners.me else None
        running = fault is None and self._app.owners.is_alive(connection, row.owner)
        return {column: getattr(row, column) for column in store.SUMMARY} | {
            "running": running,
            "waiting": running and row.waiting,
            "reason": fault or _other_release(row) or row.reason,
            "seconds_left": row.seconds_left if running else None,
        }

    async def close(self) -> None:
        await asyncio.gather(*map(self._stop, list(self._runs)))
        await self._executors.close()

    @property
    def _is_full(self) -> bool:
        return len(self._runs) >= _AT_ONCE

    async def _store_and_start(self, spec: TournamentSpec, workers: int, request_id: str) -> str:
        row = {
            "id": secrets.token_hex(6),
            "request_id": request_id,
            "version": __version__,
            "plugins": json.dumps(await self._plugins(spec)),
            "name": spec.name,
            "games": spec.games,
            "cells": len(spec.cells()),
            "owner": self._app.owners.me,
            "workers": workers,
            "status": "open",
        }
        text = await asyncio.to_thread(spec.model_dump_json)
        async with self._changing:
            made = await self._database.write(store.insert, text, row | {"waiting": self._is_full})
            if made == row["id"]:
                self._start(made, spec, workers, 0.0)
                return made
        if await self._database.read(store.spec_of, made) != spec:
            raise InvalidInput("this request_id was already used for a different tournament")
        # A commit can fail after it took effect, and then nothing was started.
        if (await self._database.read(store.load, made)).owner == self._app.owners.me:
            await self._claim_and_start(made, workers)
        return made

    async def _claim_and_start(self, tournament_id: str, workers: int) -> None:
        async with self._changing:
            row = await self._database.read(store.load, tournament_id)
            is_mine = row.owner == self._app.owners.me and tournament_id in self._runs
            if is_mine or row.status == "finished":
                return
            if reason := _other_release(row):
                raise NotNow(reason)
            await self._stop(tournament_id)
            spec = await self._database.read(store.spec_of, tournament_id)
            _require_same_plugins(row, await self._plugins(spec))
            workers = workers or row.workers
            if await self._database.write(self._claim, tournament_id, workers):
                self._start(tournament_id, spec, workers, row.seconds)

    def _claim(self, connection: Connection, tournament_id: str, workers: int) -> bool:
        if store.load(connection, tournament_id, locked=True).status == "finished":
            return False
        self._app.owners.claim(connection, store.tournaments, tournament_id)
        reopened = {"status": "open", "reason": "", "workers": workers, "seconds_left": None}
        reopened["waiting"] = self._is_full
        return store.record(connection, tournament_id, self._app.owners.me, {}, reopened)

    def _start(
        self, tournament_id: str, spec: TournamentSpec, workers: int, seconds: float
    ) -> None:
        run = Run(self._app, tournament_id, spec, seconds)
        self._unrecorded.pop(tournament_id, None)
        task = asyncio.create_task(run.run(self._places, self._executors.open(workers)))
        self._runs[tournament_id] = task
        task.add_done_callback(lambda _: self._ended(tournament_id, task))
        log.info("tournament started", tournament=tournament_id)

    def _ended(self, tournament_id: str, task: asyncio.Task[None]) -> None:
        del self._runs[tournament_id]
        error = None if task.cancelled() else task.exception()
        if error:
            self._unrecorded[tournament_id] = str(error)
        log.info("tournament stopped", tournament=tournament_id, exc_info=error)

    async def _stop(self, tournament_id: str) -> None:
        if tournament_id in self._runs:
            task = self._runs[tournament_id]
            task.cancel()
            await asyncio.wait([task])

    async def _plugins(self, spec: TournamentSpec) -> dict[str, str]:
        return await asyncio.to_thread(plugin_digests, spec, self._app.catalog)


def _other_release(row: Row[Any]) -> str:
    """Why this release cannot play it on, if it cannot."""
    if row.version == __version__ or row.status == "finished":
        return ""
    return (
        f"mpag {row.version} began this tournament, and games of {__version__} must not be mixed "
        f"with its own. `mpag tournament show {row.id}` reports those played, and {_afresh(row)}"
    )


def _afresh(row: Row[Any]) -> str:
    return f"`mpag tournament rerun {row.id}` plays it afresh"


def _require_same_plugins(row: Row[Any], plugins: dict[str, str]) -> None:
    """Games played by different code must not be averaged under one name."""
    for name, digest in json.loads(row.plugins).items():
        if name not in plugins:
            raise NotNow(f"the {name} is not here: install it, or resume with its --plugin file")
        if plugins[name] != digest:
            raise NotNow(f"the {name} has changed since this tournament began: {_afresh(row)}")
