"""Audits, sweeps and equilibria, over a connection that has the admin token."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from mpag.analysis.audit_report import Audit, AuditOptions
from mpag.analysis.equilibria_report import Equilibria, EquilibriaOptions
from mpag.analysis.sweep_report import Sweep, SweepOptions
from mpag.errors import Unavailable
from mpag.scenarios.spec import ScenarioSpec
from mpag.wire.convert import to_message, to_record
from mpag_clients.connection import Connection
from mpag_protos.v1 import audit_pb2 as pb
from mpag_protos.v1 import equilibria_pb2
from mpag_protos.v1.audit_pb2_grpc import AuditServiceStub
from mpag_protos.v1.scenario_pb2 import Scenario

Response = TypeVar(
    "Response",
    pb.RunAuditResponse,
    pb.RunSweepResponse,
    pb.FindEquilibriaResponse,
    pb.ExportNfgResponse,
)
OnProgress = Callable[[pb.SearchProgress], None]


class AuditClient:
    def __init__(self, connection: Connection, on_progress: OnProgress = lambda _: None) -> None:
        self._stream, self._on_progress = connection.stream, on_progress
        self._stub = AuditServiceStub(connection.channel)

    def audit(self, source: ScenarioSpec | str, options: AuditOptions | None = None) -> Audit:
        """Of a scenario, or of the stored session with this id."""
        request = pb.RunAuditRequest(options=to_message(pb.AuditOptions, options or AuditOptions()))
        if isinstance(source, str):
            request.session_id = source
        else:
            request.scenario.CopyFrom(to_message(Scenario, source))
        responses = self._stream(self._stub.RunAudit, request)
        return to_record(Audit, self._result(responses).audit)

    def sweep(self, spec: ScenarioSpec, options: SweepOptions | None = None) -> Sweep:
        request = pb.RunSweepRequest(
            scenario=to_message(Scenario, spec),
            options=to_message(pb.SweepOptions, options or SweepOptions()),
        )
        responses = self._stream(self._stub.RunSweep, request)
        return to_record(Sweep, self._result(responses).sweep)

    def equilibria(
        self, spec: ScenarioSpec, options: EquilibriaOptions | None = None
    ) -> Equilibria:
        request = pb.FindEquilibriaRequest(
            scenario=to_message(Scenario, spec), options=_equilibria_options(options)
        )
        responses = self._stream(self._stub.FindEquilibria, request)
        return to_record(Equilibria, self._result(responses).equilibria)

    def nfg(self, spec: ScenarioSpec, options: EquilibriaOptions | None = None) -> Iterator[str]:
        """The text of Gambit's file, in pieces."""
        request = pb.ExportNfgRequest(
            scenario=to_message(Scenario, spec), options=_equilibria_options(options)
        )
        responses = self._stream(self._stub.ExportNfg, request, resumable=False)
        return (response.text for response in self._without_progress(responses))

    def _result(self, responses: Iterable[Response]) -> Response:
        for response in self._without_progress(responses):
            return response
        raise Unavailable("the server ended the call without a result")

    def _without_progress(self, responses: Iterable[Response]) -> Iterator[Response]:
        for response in responses:
            if response.HasField("progress"):
                self._on_progress(response.progress)
            else:
                yield response


def _equilibria_options(options: EquilibriaOptions | None) -> equilibria_pb2.EquilibriaOptions:
    return to_message(equilibria_pb2.EquilibriaOptions, options or EquilibriaOptions())
