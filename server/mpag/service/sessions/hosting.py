"""Keeps one open session moving: plays its bots, decides its rounds and enforces its deadlines."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import structlog

from mpag.errors import InvalidInput, SolverError, Unavailable
from mpag.game import events
from mpag.game.events import Event
from mpag.game.moves import needs_person
from mpag.game.state import GameState
from mpag.mechanisms.setting import Setting
from mpag.service.open_files import is_out_of_files
from mpag.service.sessions.audience import ONLOOKER
from mpag.service.sessions.live import LiveSession
from mpag.service.sessions.solving import Setup, next_questions, play_on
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
                elif session.state.asking:
                    await self._play_on_and_keep_asking()
                else:
                    await self._play_on(session.state, len(session.log))
            except Unavailable as error:
                log.warning("retrying", session=session.id, cause=str(error))
                await asyncio.sleep(_RETRY_SECONDS)
        await session.ended()

    def _waits_for_people(self, state: GameState) -> bool:
        asked = state.asked
        return bool(asked) and all(needs_person(self.setting, state, seat) for seat in asked)

    async def _play_on_and_keep_asking(self) -> None:
        """However long a bot searches, people who answer meanwhile get their next question."""
        session, state = self.session, self.session.state
        # The worker that plays on leaves these seats alone, so nobody is asked twice.
        thinking = [seat for seat in state.humans if needs_person(self.setting, state, seat)]
        playing = asyncio.create_task(self._play_on(state, len(session.log)))
        try:
            # A question that fails here is asked again by the next step, which ends the game.
            with suppress(SolverError, InvalidInput, Unavailable):
                while thinking and session.is_open and not playing.done():
                    if due := _between_questions(session.state, thinking):
                        await self._ask(due)
                    else:
                        await self._news_or_end_of(playing)
            await playing
        finally:
            playing.cancel()

    async def _ask(self, seats: list[int]) -> None:
        state = self.session.state
        asked = await self.workers.run(next_questions, self.setup, state, seats)
        await self.session.commit(lambda now: asked if now.status == "open" else [])

    async def _news_or_end_of(self, task: asyncio.Task[None]) -> None:
        news = asyncio.create_task(self.session.news(len(self.session.log), ONLOOKER))
        try:
            await asyncio.wait([task, news], return_when=asyncio.FIRST_COMPLETED)
        finally:
            news.cancel()

    async def _play_on(self, state: GameState, known: int) -> None:
        """From the state after `known` events."""
        session = self.session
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
            if is_out_of_files(error):
                raise Unavailable("no file is left for a worker") from None
            log.exception("solving failed", session=session.id)
            happened = [events.Ended(status="failed", reason=f"internal error: {error!r}")]

        def if_still_due(_: GameState) -> list[Event]:
            # People's moves outdate nothing: they cannot move for a bot or close a turn.
            since = [entry.event for entry in session.log[known:]]
            by_people = state.humans.issuperset(getattr(one, "seat", None) for one in since)
            # But a question whose commit was in doubt may turn out to have been stored.
            return happened if by_people and not _questioned(since) & _questioned(happened) else []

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
        left = min(self._seconds_left(session.state).values(), default=None)
        if left == 0:
            await session.commit(self._timeouts)
            return
        with suppress(TimeoutError):
            async with session.clock.timeout(left):
                await session.news(len(session.log), ONLOOKER)

    def _seconds_left(self, state: GameState) -> dict[int, float]:
        return {
            seat: left
            for seat in state.asked
            if seat in state.humans and state.question(seat)
            if (left := self.session.deadlines.seconds_left(seat)) is not None
        }

    def _timeouts(self, state: GameState) -> list[Event]:
        spec = self.session.stored.spec
        late = [seat for seat, left in self._seconds_left(state).items() if left == 0]
        if late and spec.on_timeout == "end":
            reason = f"{spec.principals[late[0]].name} ran out of time"
            return [events.Ended(status="cancelled", reason=reason)]
        return [events.TakenOver(seat=seat, reason="time ran out") for seat in late]


def _between_questions(state: GameState, seats: list[int]) -> list[int]:
    return [seat for seat in seats if state.is_asked(seat) and not state.question(seat)]


def _questioned(happened: list[Event]) -> set[int]:
    return {one.seat for one in happened if isinstance(one, events.Asked | events.Submitted)}
