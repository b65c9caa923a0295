"""Keeps one study moving: forms groups, opens their games, and settles with those who leave.

Each step is worked out from the stored roster, so after a restart it simply goes on.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import structlog

from mpag.errors import InvalidInput, NotNow, SolverError, Unavailable
from mpag.game import events
from mpag.service.sessions.audience import ONLOOKER
from mpag.service.sessions.live import LiveSession
from mpag.service.sessions.registry import Sessions
from mpag.service.studies.live import LiveStudy
from mpag.service.studies.seats import unseat_removed
from mpag.service.studies.waiting import discount_outages
from mpag.service.uptime import RECONNECT_SECONDS, Uptime
from mpag.studies import groups, journey
from mpag.studies.roster import Change, Roster

_TICK_SECONDS = 0.25
_ROLL_CALL_SECONDS = 5.0
_RETRY_SECONDS = 1.0

log = structlog.get_logger()


class Running:
    def __init__(self, study: LiveStudy, sessions: Sessions, uptime: Uptime) -> None:
        self._uptime = uptime
        self._clock = uptime.clock
        self._study = study
        self._sessions = sessions
        self._tasks = asyncio.TaskGroup()
        self._called: set[str] = set()
        self._groups_followed = 0
        self._swept = 0.0

    async def run(self) -> None:
        study = self._study
        async with self._tasks:
            self._follow_new_groups()
            if study.roster.lobby:
                # Or the first to reconnect would be sent away while the others are on their way.
                await asyncio.sleep(RECONNECT_SECONDS)
            while True:
                await self._persist(partial(discount_outages, study, self._uptime))
                study.changed.clear()
                self._follow_new_groups()
                self._call_parties()
                await self._persist(self._drop_the_absent)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_TICK_SECONDS if study.roster.unplaced else None):
                        await study.changed.wait()

    async def _persist(self, step: Callable[[], Awaitable[object]]) -> None:
        while not await self._succeeds(step()):
            await asyncio.sleep(_RETRY_SECONDS)

    async def _succeeds(self, step: Awaitable[object]) -> bool:
        """No fault of one step, or of one group's game, may stop the study for everyone."""
        try:
            await step
        except (Unavailable, NotNow) as error:
            log.warning("retrying", study=self._study.id, cause=str(error))
        except Exception:
            log.exception("a step of a study failed", study=self._study.id)
        else:
            return True
        return False

    def _call_parties(self) -> None:
        roster = self._study.roster
        present = set(filter(self._study.presence.is_present, roster.lobby))
        for party in list(groups.parties(roster, present, self._called, self._clock.now())):
            self._called.update(party)
            self._tasks.create_task(self._call(party))

    async def _call(self, party: list[str]) -> None:
        study = self._study
        seconds = min(_ROLL_CALL_SECONDS, study.roster.spec.time_limit)
        if await study.presence.roll_call(party, seconds):
            # If this fails they stay in the lobby, and must answer a new roll call.
            await self._succeeds(
                study.commit(lambda now: groups.leave_lobby(now, party, self._clock.now()))
            )
        self._called.difference_update(party)

    async def _drop_the_absent(self) -> None:
        if time.monotonic() - self._swept < _TICK_SECONDS:
            return
        self._swept = time.monotonic()
        roster, presence = self._study.roster, self._study.presence
        for who in roster.unplaced.values():
            # A practice game keeps its own time.
            if who.stage == "practice" and self._sessions.running(who.practice_session or ""):
                presence.excuse(who.id)

        def dropped(now: Roster) -> Change:
            limit = now.spec.absence_limit
            away = {who: self._uptime.since(presence.unseen_since(who)) for who in now.unplaced}
            gone = [who for who, seconds in away.items() if seconds > limit]
            return journey.end_unplaced(now, gone, "dropped", self._clock.now())

        if dropped(roster):  # Looked at first, so that the lobby waits for no commit in vain.
            await self._study.commit(dropped)

    def _follow_new_groups(self) -> None:
        formed = self._study.roster.groups
        for number in range(self._groups_followed + 1, len(formed) + 1):
            if formed[number].status == "open":
                self._tasks.create_task(self._persist(partial(self._follow, number)))
        self._groups_followed = len(formed)

    async def _follow(self, number: int) -> None:
        study = self._study
        try:
            session = await self._game_of(number)
        except (InvalidInput, SolverError) as error:
            log.error("no game for a group", study=study.id, group=number, cause=str(error))
            await self._settle(number, [events.Ended(status="failed")])
            return
        while study.roster.groups[number].status == "open":
            known = len(session.log)
            await unseat_removed(study, self._sessions, number)
            if not session.is_open or len(session.state.humans) < len(study.roster.members(number)):
                await self._settle(number, session.stored.events)
            await session.news(known, ONLOOKER)

    async def _game_of(self, number: int) -> LiveSession:
        study, roster = self._study, self._study.roster
        if session_id := roster.groups[number].session_id:
            return await self._sessions.own(session_id)
        members = roster.members(number)
        session = await self._sessions.create(
            roster.design.game(number, [who.seat for who in members if who.seat is not None]),
            roster.design.game_seed(number),
            f"study:{study.id}:group:{number}",
            study.origin,
        )
        await study.commit(lambda now: groups.open_game(now, number, session.id))
        study.presence.wake(who.id for who in members)
        return session

    async def _settle(self, number: int, happened: list[events.Event]) -> None:
        rehearsal = self._study.stored.rehearsal
        await self._study.commit(
            lambda now: groups.settle(now, number, happened, rehearsal, self._clock.now())
        )
