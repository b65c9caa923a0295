"""The host's side of sessions."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from mpag.errors import InvalidInput, unknown
from mpag.files import parse_toml
from mpag.game import events
from mpag.game.moves import require_open
from mpag.game.scenario_file import parse_scenario
from mpag.game.state import GameState
from mpag.game.verify import describe_difference
from mpag.scenarios.spec import ScenarioSpec
from mpag.service.rpc import Servicer, checked_request_id, page_asked
from mpag.service.sessions.exports import export_sessions
from mpag.service.sessions.live import LiveSession
from mpag.service.sessions.solving import Setup, verify_on
from mpag.store import sessions as store
from mpag.store.session_filter import SessionFilter
from mpag.wire.convert import message_of, to_dict, to_message, to_record
from mpag.workers.pool import on_thread_if_large
from mpag_protos.v1 import events_pb2, report_pb2
from mpag_protos.v1 import session_pb2 as pb

_EVENTS_PER_RESPONSE = 200
_EVENTS_PER_CHECK = 2_000


class SessionService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["SessionService"]

    async def create_session(
        self, request: pb.CreateSessionRequest, _: None
    ) -> pb.CreateSessionResponse:
        request_id = checked_request_id(request.request_id)
        if request.seed < 0:
            raise InvalidInput("seed: it must not be negative")
        spec = await on_thread_if_large(request.ByteSize(), _scenario_in, request)
        seed = request.seed if request.HasField("seed") else None
        session = await self.app.sessions.create(spec, seed, f"api:{request_id}")
        return pb.CreateSessionResponse(session=self._described(session))

    async def get_session(self, request: pb.GetSessionRequest, _: None) -> pb.GetSessionResponse:
        session = await self.app.sessions.read(request.session_id)
        return pb.GetSessionResponse(session=self._described(session))

    async def list_sessions(
        self, request: pb.ListSessionsRequest, _: None
    ) -> pb.ListSessionsResponse:
        asked, database = to_dict(request), self.app.database
        size, beyond = page_asked(asked.pop("page_size"), asked.pop("page_token"))
        where = list(SessionFilter(**asked).conditions(database.engine.name))
        rows = await database.read(store.page, size + 1, beyond, where)
        response = pb.ListSessionsResponse()
        for row in rows[:size]:
            summary = {column: getattr(row, column) for column in store.SUMMARY}
            if running := self.app.sessions.running(row.id):
                summary["seats"] = self._seats(running)
            response.sessions.append(message_of(pb.Session, summary))
        if len(rows) > size:
            response.next_page_token = str(rows[size - 1].number)
        return response

    async def watch_session(
        self, request: pb.WatchSessionRequest, _: None
    ) -> AsyncIterator[pb.WatchSessionResponse]:
        session = await self.app.sessions.read(request.session_id)
        sent = max(0, request.after)
        while session.is_open or sent < len(session.log):
            await session.news(sent)
            if entries := session.log[sent : sent + _EVENTS_PER_RESPONSE]:
                sent += len(entries)
                yield pb.WatchSessionResponse(
                    events=[
                        to_message(events_pb2.Event, event, number=number, time=time)
                        for number, time, event, *_ in entries
                    ]
                )

    async def get_report(self, request: pb.GetReportRequest, _: None) -> pb.GetReportResponse:
        session = await self.app.sessions.read(request.session_id)
        if request.wait:
            await session.ended_unless_stuck()
        report = await asyncio.to_thread(
            lambda: to_message(report_pb2.Report, session.stored.report())
        )
        return pb.GetReportResponse(report=report)

    async def cancel_session(
        self, request: pb.CancelSessionRequest, _: None
    ) -> pb.CancelSessionResponse:
        request_id = checked_request_id(request.request_id)
        session = await self.app.sessions.cancel(
            request.session_id, "the host cancelled it", request_id
        )
        return pb.CancelSessionResponse(session=self._described(session))

    async def replace_seat(self, request: pb.ReplaceSeatRequest, _: None) -> pb.ReplaceSeatResponse:
        checked_request_id(request.request_id)
        seat = _human_seat(await self.app.sessions.read(request.session_id), request.name)
        session = await self.app.sessions.hand_to_bot(request.session_id, seat, "the host chose so")
        return pb.ReplaceSeatResponse(session=self._described(session))

    async def reissue_seat(self, request: pb.ReissueSeatRequest, _: None) -> pb.ReissueSeatResponse:
        request_id = checked_request_id(request.request_id)
        session = await self.app.sessions.own(request.session_id)
        seat = _human_seat(session, request.name)

        def reissue(state: GameState) -> list[events.Reissued]:
            require_open(state)
            return [events.Reissued(seat=seat)]

        await session.commit(reissue, f"reissue:{seat}:{request_id}")
        return pb.ReissueSeatResponse(session=self._described(session))

    async def verify_session(
        self, request: pb.VerifySessionRequest, _: None
    ) -> pb.VerifySessionResponse:
        stored = await self.app.database.read(store.load, request.session_id)
        stored = await asyncio.to_thread(stored.as_played)
        setup = Setup(stored.spec.model_dump_json(), self.app.catalog, stored.seed)
        log, state, checked = stored.events, GameState.before(stored.spec), 0
        while checked < len(log):
            agreed, difference = await self.app.batch_workers.run(
                verify_on,
                setup,
                state,
                log[checked : checked + _EVENTS_PER_CHECK],
                what="the replay",
            )
            state, checked = state.after(log[checked : checked + agreed]), checked + agreed
            if difference:
                written_by = stored.log[checked].version
                difference = describe_difference(stored.spec, checked + 1, written_by, difference)
                return pb.VerifySessionResponse(agrees=False, events=checked, difference=difference)
        return pb.VerifySessionResponse(agrees=True, events=checked)

    async def export_sessions(
        self, request: pb.ExportSessionsRequest, _: None
    ) -> AsyncIterator[pb.ExportSessionsResponse]:
        asked = to_dict(request)
        table, as_jsonl = asked.get("table", "payoffs"), asked.get("format") == "jsonl"
        async for text in export_sessions(self.app, asked["session_ids"], table, as_jsonl):
            yield pb.ExportSessionsResponse(text=text)

    def _described(self, session: LiveSession) -> pb.Session:
        more = {"seats": self._seats(session), "reason": session.state.reason or session.stalled}
        return message_of(pb.Session, session.stored.summary() | more)

    def _seats(self, session: LiveSession) -> list[dict[str, Any]]:
        state, spec = session.state, session.stored.spec
        return [
            {
                "seat": seat,
                "name": spec.principals[seat].name,
                "token": self.app.seat_token(session, seat),
                "link": self.app.seat_link(session, seat),
                "joined": seat in state.joined,
                "connected": session.audience.watchers[seat] > 0,
                "asked": state.is_asked(seat),
                "moves": len(path.actions) if (path := state.path(seat)) else 0,
                "answered": state.question_number(seat),
                "demonstrated": seat in state.submitted,
                "taken_over": seat not in state.humans,
                "remote_bot": seat in state.remote_bots,
            }
            for seat in spec.human_seats
        ]


def _scenario_in(request: pb.CreateSessionRequest) -> ScenarioSpec:
    if request.HasField("toml"):
        return parse_scenario(parse_toml(request.toml), None)
    return to_record(ScenarioSpec, request.scenario)


def _human_seat(session: LiveSession, name: str) -> int:
    spec = session.stored.spec
    seats = {spec.principals[seat].name: seat for seat in spec.human_seats}
    if name not in seats:
        raise unknown("human seat", name, seats)
    return seats[name]
