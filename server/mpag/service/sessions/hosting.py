"""Keeps one open session moving: plays its bots, decides its rounds and enforces its deadlines."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

import structlog

from mpag.errors import InvalidInput, SolverError, Unavailable
from mpag.game import events
from mpag.game.events import Event
from mpag.game.moves import needs_person
from mpag.game.state import GameState
from mpag.mechanisms.setting import Setting
from mpag.service.sessions.live import ONLOOKER, LiveSession
from mpag.service.sessions.solving import Setup, play_on
from mpag.workers.pool import Workers

_RETRY_SECONDS = 0.25

log = structlog.get_logger()


@dataclass(frozen=True)
class Hosting:
    session: LiveSession
    setting: Setting
    setup: Setup
    workers: Workers

    async def run(self) -> None:
        session = self.session
        while session.is_open and not session.stalled:
            try:
                if self._waits_for_people(session.state):
                    await self._wait()
                else:
                    await self._play_on()
            except Unavailable as error:
                log.warning("retrying", session=session.id, cause=str(error))
                await asyncio.sleep(_RETRY_SECONDS)
        await session.ended()

    def _waits_for_people(self, state: GameState) -> bool:
        asked = state.asked
        return bool(asked) and all(needs_person(self.setting, state, seat) for seat in asked)

    async def _play_on(self) -> None:
        session, state, known = self.session, self.session.state, len(self.session.log)
        try:
            happened = await self.workers.run(play_on, self.setup, state, what=self._busy(state))
        except InvalidInput as error:
            # It opened, so a plug-in has gone since. A restart with that plug-in resumes it.
            session.stalled = f"this server cannot play it on: {error}"
            log.error("stalled", session=session.id, cause=str(error))
            return
        except SolverError as error:
            happened = [events.Ended(status="failed", reason=str(error))]
        except Exception as error:
            log.exception("solving failed", session=session.id)
            happened = [events.Ended(status="failed", reason=f"internal error: {error!r}")]

        def if_still_due(_: GameState) -> list[Event]:
            # People's moves outdate nothing: they cannot move for a bot or close a turn.
            since = (getattr(entry.event, "seat", None) for entry in session.log[known:])
            return happened if state.humans.issuperset(since) else []

        await session.commit(if_still_due)

    def _busy(self, state: GameState) -> str:
        spec = self.session.stored.spec
        bots = {
            spec.principals[seat].player.name
            for seat in range(state.seats)
            if seat not in state.humans
        }
        players = f" (or a player: {', '.join(sorted(bots))})" if bots else ""
        return f"mechanism {spec.mechanism.name}{players}"

    async def _wait(self) -> None:
        session = self.session
        due = min(self._deadlines(session.state).values(), default=None)
        if due is not None and due <= time.time():
            await session.commit(self._timeouts)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(None if due is None else due - time.time()):
                await session.news(len(session.log), ONLOOKER)

    def _deadlines(self, state: GameState) -> dict[int, float]:
        due = {
            seat: self.session.deadlines.due(seat)
            for seat in state.asked
            if seat in state.humans and state.question(seat)
        }
        return {seat: at for seat, at in due.items() if at is not None}

    def _timeouts(self, state: GameState) -> list[Event]:
        spec = self.session.stored.spec
        late = [seat for seat, due in self._deadlines(state).items() if due <= time.time()]
        if late and spec.on_timeout == "end":
            reason = f"{spec.principals[late[0]].name} ran out of time"
            return [events.Ended(status="cancelled", reason=reason)]
        return [events.TakenOver(seat=seat, reason="time ran out") for seat in late]
