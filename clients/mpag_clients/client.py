"""The host's client."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Literal

from mpag.errors import InvalidInput
from mpag.wire.convert import message_of, to_message, to_record
from mpag_clients.connection import Connection, request_id
from mpag_protos.v1 import events_pb2, scenario_pb2
from mpag_protos.v1 import session_pb2 as pb
from mpag_protos.v1.session_pb2_grpc import SessionServiceStub

if TYPE_CHECKING:
    from mpag.game.report import Report
    from mpag.scenarios.spec import ScenarioSpec


class Client:
    """Sessions, over a connection that has the admin token."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._call = connection, connection.call
        self._stub = SessionServiceStub(connection.channel)

    def create(self, spec: "ScenarioSpec", seed: int | None = None) -> pb.Session:
        scenario = to_message(scenario_pb2.Scenario, spec)
        request = pb.CreateSessionRequest(request_id=request_id(), scenario=scenario, seed=seed)
        return self._call(self._stub.CreateSession, request).session

    def get(self, session_id: str) -> pb.Session:
        return self._call(
            self._stub.GetSession, pb.GetSessionRequest(session_id=session_id)
        ).session

    def sessions(
        self,
        status: str | None = None,
        page_size: int = 0,
        *,
        search: str = "",
        mechanism: str = "",
        opened_by: Literal["host", "study", "rehearsal"] | None = None,
        since: date | None = None,
        until: date | None = None,
    ) -> Iterator[pb.Session]:
        """Those that meet every filter, newest first. Pages are fetched as they are needed.

        Each word of `search` must be part of the name, id, mechanism or origin, in any case.
        `since` and `until` are the first and the last day, by this machine's clock.
        """
        fields = {
            "page_size": page_size,
            "status": status,
            "search": search,
            "mechanism": mechanism,
            "opened_by": opened_by,
            "created_from": since and _start_of(since),
            "created_before": until and _start_of(until, days_later=1),
        }
        request = message_of(pb.ListSessionsRequest, fields)
        for page in self._connection.pages(self._stub.ListSessions, request):
            yield from page.sessions

    def watch(self, session_id: str, after: int = 0) -> Iterator[events_pb2.Event]:
        """Each event once and in order, across reconnections, until the session ends."""
        request = pb.WatchSessionRequest(session_id=session_id, after=after)
        for response in self._connection.stream(self._stub.WatchSession, request):
            for event in response.events:
                request.after = event.number
                yield event

    def report(self, session_id: str, wait: bool = False) -> "Report":
        """With `wait`, once the session has ended."""
        from mpag.game.report import Report

        request = pb.GetReportRequest(session_id=session_id, wait=wait)
        return to_record(Report, self._call(self._stub.GetReport, request).report)

    def cancel(self, session_id: str) -> pb.Session:
        request = pb.CancelSessionRequest(request_id=request_id(), session_id=session_id)
        return self._call(self._stub.CancelSession, request).session

    def replace_seat(self, session_id: str, name: str) -> pb.Session:
        request = pb.ReplaceSeatRequest(request_id=request_id(), session_id=session_id, name=name)
        return self._call(self._stub.ReplaceSeat, request).session

    def reissue_seat(self, session_id: str, name: str) -> pb.Session:
        request = pb.ReissueSeatRequest(request_id=request_id(), session_id=session_id, name=name)
        return self._call(self._stub.ReissueSeat, request).session

    def verify(self, session_id: str) -> pb.VerifySessionResponse:
        return self._call(self._stub.VerifySession, pb.VerifySessionRequest(session_id=session_id))

    def export(
        self,
        session_ids: Sequence[str] = (),
        table: Literal["payoffs", "steps", "choices", "events"] = "payoffs",
        format: Literal["csv", "jsonl"] = "csv",
    ) -> Iterator[str]:
        """Pieces of text. If the server goes midway this raises, and never just stops."""
        fields = {"session_ids": session_ids, "table": table, "format": format}
        request = message_of(pb.ExportSessionsRequest, fields)
        return self._connection.text(self._stub.ExportSessions, request)


def _start_of(day: date, days_later: int = 0) -> float:
    try:
        return (datetime.combine(day, time()) + timedelta(days_later)).timestamp()
    except (OverflowError, OSError, ValueError):
        raise InvalidInput(f"the day {day:%Y-%m-%d} is beyond this machine's calendar") from None
