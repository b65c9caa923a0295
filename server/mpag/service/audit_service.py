"""Audits, sweeps and equilibria. They run in workers, for as long as they show signs of life."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from mpag.analysis.audit import audit
from mpag.analysis.audit_report import AuditOptions
from mpag.analysis.equilibria import equilibria
from mpag.analysis.equilibria_report import EquilibriaOptions
from mpag.analysis.nfg import write_nfg
from mpag.analysis.sweep import sweep
from mpag.analysis.sweep_report import SweepOptions
from mpag.game.report import Report
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.scenarios.spec import ScenarioSpec
from mpag.service.rpc import Servicer
from mpag.service.table_text import CHARACTERS_PER_PIECE
from mpag.wire.convert import to_message, to_record
from mpag.workers.heartbeat import Progress, followed
from mpag_protos.v1 import audit_pb2 as pb
from mpag_protos.v1 import scenario_pb2
from mpag_protos.v1.equilibria_pb2 import Equilibria

Response = TypeVar(
    "Response",
    pb.RunAuditResponse,
    pb.RunSweepResponse,
    pb.FindEquilibriaResponse,
    pb.ExportNfgResponse,
)


class AuditService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["AuditService"]

    async def run_audit(
        self, request: pb.RunAuditRequest, _: None
    ) -> AsyncIterator[pb.RunAuditResponse]:
        options, report = to_record(AuditOptions, request.options), None
        if request.HasField("session_id"):
            session = await self.app.sessions.read(request.session_id)
            report = await asyncio.to_thread(lambda: session.stored.as_played().report())
        analysis = partial(_audited, options, report)
        source = report.scenario if report else request.scenario
        async with aclosing(self._run(pb.RunAuditResponse, analysis, source)) as responses:
            async for response in responses:
                yield response

    def run_sweep(self, request: pb.RunSweepRequest, _: None) -> AsyncIterator[pb.RunSweepResponse]:
        analysis = partial(_swept, to_record(SweepOptions, request.options))
        return self._run(pb.RunSweepResponse, analysis, request.scenario, " or a player")

    def find_equilibria(
        self, request: pb.FindEquilibriaRequest, _: None
    ) -> AsyncIterator[pb.FindEquilibriaResponse]:
        analysis = partial(_solved, to_record(EquilibriaOptions, request.options))
        return self._run(pb.FindEquilibriaResponse, analysis, request.scenario)

    async def export_nfg(
        self, request: pb.ExportNfgRequest, _: None
    ) -> AsyncIterator[pb.ExportNfgResponse]:
        with TemporaryDirectory(prefix="mpag-") as folder:
            file = Path(folder, "game.nfg")
            analysis = partial(_written, to_record(EquilibriaOptions, request.options), file)
            responses = self._run(pb.ExportNfgResponse, analysis, request.scenario)
            async with aclosing(responses):
                async for response in responses:
                    yield response
            with file.open(encoding="ascii") as text:
                while piece := await asyncio.to_thread(text.read, CHARACTERS_PER_PIECE):
                    yield pb.ExportNfgResponse(text=piece)

    async def _run(
        self,
        kind: type[Response],
        analysis: Callable[[Scenario], Response | None],
        source: ScenarioSpec | scenario_pb2.Scenario,
        other_suspects: str = "",
    ) -> AsyncGenerator[Response]:
        """Its progress, and then its result."""
        if not isinstance(source, ScenarioSpec):
            source = await asyncio.to_thread(to_record, ScenarioSpec, source)
        task = partial(_in_worker, analysis, source, self.app.catalog)
        what = f"mechanism {source.mechanism.name}{other_suspects}"
        async with aclosing(followed(self.app.batch_workers, task, what)) as updates:
            async for news in updates:
                if isinstance(news, Progress):
                    yield kind(progress=pb.SearchProgress(**vars(news)))
                elif news is not None:
                    yield news


def _in_worker(
    analysis: Callable[[Scenario], Response | None], spec: ScenarioSpec, catalog: Catalog
) -> Response | None:
    return analysis(Scenario.build(spec, catalog))


def _audited(
    options: AuditOptions, session: Report | None, scenario: Scenario
) -> pb.RunAuditResponse:
    result = audit(scenario, session=session, **vars(options))
    return pb.RunAuditResponse(audit=to_message(pb.Audit, result))


def _swept(options: SweepOptions, scenario: Scenario) -> pb.RunSweepResponse:
    return pb.RunSweepResponse(sweep=to_message(pb.Sweep, sweep(scenario, **vars(options))))


def _solved(options: EquilibriaOptions, scenario: Scenario) -> pb.FindEquilibriaResponse:
    result = equilibria(scenario, **vars(options))
    return pb.FindEquilibriaResponse(equilibria=to_message(Equilibria, result))


def _written(options: EquilibriaOptions, file: Path, scenario: Scenario) -> None:
    write_nfg(scenario, file, budget=options.budget, seed=options.seed)
