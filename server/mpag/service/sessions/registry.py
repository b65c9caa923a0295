"""The sessions that one server runs."""

import asyncio
import secrets
from functools import partial
from weakref import WeakValueDictionary

import structlog
from cachetools import LRUCache
from pydantic import ValidationError

from mpag.errors import InvalidInput, NotNow
from mpag.game import events
from mpag.game.moves import require_open
from mpag.game.state import GameState
from mpag.game.worlds import setting_of
from mpag.mechanisms.setting import Setting
from mpag.plugins.catalog import Catalog
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import secret_seed
from mpag.service.sessions.audience import FEW_SEATS
from mpag.service.sessions.hosting import Hosting
from mpag.service.sessions.live import LiveSession
from mpag.service.sessions.solving import Setup, open_game
from mpag.service.uptime import Uptime
from mpag.store import sessions as store
from mpag.store.claims import Claims
from mpag.store.queries import open_ids
from mpag.store.sessions import Entry, StoredSession
from mpag.version import __version__
from mpag.workers.pool import Workers, on_thread_if_large

_ENDED_ENTRIES = 20_000

log = structlog.get_logger()


class Sessions:
    def __init__(self, claims: Claims, workers: Workers, catalog: Catalog, uptime: Uptime) -> None:
        self._uptime = uptime
        self._database = claims.database
        self._claims = claims
        self._workers = workers
        self._catalog = catalog
        self._hosted: dict[str, tuple[Hosting, asyncio.Task[None]]] = {}
        self._claiming: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._ended = LRUCache[str, LiveSession](_ENDED_ENTRIES, lambda session: len(session.log))
        """Large ones, since all their seats may come back to look at the result."""

    async def create(
        self, spec: ScenarioSpec, seed: int | None, request_id: str, origin: str = ""
    ) -> LiveSession:
        """Opens a session, or returns the one that this request opened before."""
        setup = Setup(
            spec.model_dump_json(), self._catalog, secret_seed() if seed is None else seed
        )
        opening, summary = await self._workers.run(
            open_game, setup, what=f"setting up mechanism {spec.mechanism.name}"
        )
        now = self._uptime.clock.now()
        entries = [Entry(number, now, event) for number, event in enumerate(opening, 1)]
        stored = StoredSession(
            secrets.token_hex(6), now, __version__, origin, setup.seed, spec, summary, entries
        )
        # Shielded: once it is stored it must also run, even if the caller has hung up.
        session = await asyncio.shield(self._store_and_host(stored, request_id))
        if session.stored.as_played().spec != spec or seed not in (None, session.stored.seed):
            raise InvalidInput("this request_id was already used for a different session")
        return session

    def running(self, session_id: str) -> LiveSession | None:
        hosted = self._hosted.get(session_id)
        return hosted[0].session if hosted else None

    def any_seat_connected(self) -> bool:
        return any(one.session.audience.watchers.total() for one, _ in self._hosted.values())

    async def read(self, session_id: str) -> LiveSession:
        """Any session, without taking it over."""
        if session := self.running(session_id) or self._ended.get(session_id):
            return session
        stored = await self._database.read(store.load, session_id)
        return self.running(session_id) or LiveSession(stored, self._database)

    async def own(self, session_id: str) -> LiveSession:
        """A session to change. If it is open and its server is dead, this one resumes it."""
        session = await self.read(session_id)
        if session.owned or not session.is_open:
            return session
        return await self._resume(session_id, adopted_at=self._uptime.clock.now())

    async def resume_all(self) -> None:
        async def resume(session_id: str) -> None:
            try:
                await self._resume(session_id)
            except NotNow:
                log.info("left to its owner", session=session_id)
            except ValidationError:
                log.error("unreadable: run `mpag db check`", session=session_id)

        await asyncio.gather(*map(resume, await self._database.read(open_ids, store.sessions)))

    def setup(self, session: LiveSession) -> Setup:
        return Setup(session.spec_json, self._catalog, session.stored.seed)

    async def setting(self, session: LiveSession) -> Setting:
        if hosted := self._hosted.get(session.id):
            return hosted[0].setting
        spec = session.stored.spec
        build = partial(setting_of, robot_world=spec.robot_world)
        return await on_thread_if_large(len(session.spec_json), build, spec.worlds)

    async def cancel(self, session_id: str, reason: str, request_id: str) -> LiveSession:
        def ending(state: GameState) -> list[events.Ended]:
            if state.status == "cancelled":
                return []
            require_open(state)
            return [events.Ended(status="cancelled", reason=reason)]

        session = await self.own(session_id)
        await session.commit(ending, f"cancel:{request_id}")
        if hosted := self._hosted.get(session_id):
            hosted[1].cancel()
        return session

    async def hand_to_bot(self, session_id: str, seat: int, reason: str) -> LiveSession:
        def takeover(state: GameState) -> list[events.TakenOver]:
            if seat not in state.humans:
                return []
            require_open(state)
            return [events.TakenOver(seat=seat, reason=reason)]

        session = await self.own(session_id)
        if not session.stored.spec.principals[seat].weights:
            raise InvalidInput("this seat's reward is unknown, so no bot can play for it")
        await session.commit(takeover)
        return session

    async def close(self) -> None:
        tasks = [task for _, task in self._hosted.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _store_and_host(self, stored: StoredSession, request_id: str) -> LiveSession:
        async with self._claiming.setdefault(stored.id, asyncio.Lock()):
            me = self._claims.owners.me
            made = await self._database.write(store.insert, stored, request_id, me)
            if made == stored.id:
                log.info("session opened", session=stored.id, origin=stored.origin)
                return await self._host(stored)
        return await self.own(made)

    async def _resume(self, session_id: str, adopted_at: float = 0.0) -> LiveSession:
        async with self._claiming.setdefault(session_id, asyncio.Lock()):
            if running := self.running(session_id):
                return running
            stored = await self._claims.take(store.sessions, session_id, store.load)
            return await self._host(stored, adopted_at)

    async def _host(self, stored: StoredSession, adopted_at: float = 0.0) -> LiveSession:
        claim = self._claims.on(store.sessions, stored.id, take_back=self.own)
        session = LiveSession(stored, self._database, claim, self._uptime)
        session.deadlines.adopted_at = adopted_at
        setting = await self.setting(session)
        hosting = Hosting(session, setting, self.setup(session), self._workers)
        task = claim.start(hosting.run())
        self._hosted[session.id] = hosting, task
        task.add_done_callback(lambda _: self._release(session, task))
        return session

    def _release(self, session: LiveSession, task: asyncio.Task[None]) -> None:
        del self._hosted[session.id]
        session.disown()
        if not task.cancelled() and (error := task.exception()):
            log.error("hosting failed", session=session.id, exc_info=error)
        elif not session.is_open:
            log.info("session ended", session=session.id, status=session.state.status)
            self._keep_if_crowded(session)

    def _keep_if_crowded(self, session: LiveSession) -> None:
        if len(session.state.joined) > FEW_SEATS and len(session.log) <= _ENDED_ENTRIES:
            self._ended[session.id] = session
