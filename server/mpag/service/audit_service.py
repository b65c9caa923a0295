"""Audits and sweeps. They run in worker processes, for as long as they show signs of life."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from functools import partial
from typing import TypeVar

from mpag.analysis.audit import audit
from mpag.analysis.audit_report import AuditOptions
from mpag.analysis.sweep import sweep
from mpag.analysis.sweep_report import SweepOptions
from mpag.game.report import Report
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.scenarios.spec import ScenarioSpec
from mpag.service.rpc import Servicer
from mpag.wire.convert import to_message, to_record
from mpag.workers.heartbeat import Progress, followed
from mpag_protos.v1 import audit_pb2 as pb

Response = TypeVar("Response", pb.RunAuditResponse, pb.RunSweepResponse)


class AuditService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["AuditService"]

    async def run_audit(
        self, request: pb.RunAuditRequest, _: None
    ) -> AsyncIterator[pb.RunAuditResponse]:
        options, report = to_record(AuditOptions, request.options), None
        if request.HasField("session_id"):
            session = await self.app.sessions.read(request.session_id)
            report = await asyncio.to_thread(lambda: session.stored.as_played().report())
            spec = report.scenario
        else:
            spec = await asyncio.to_thread(to_record, ScenarioSpec, request.scenario)
        task = partial(_audited, spec, self.app.catalog, options, report)
        what = f"mechanism {spec.mechanism.name}"
        async with aclosing(self._responses(pb.RunAuditResponse, task, what)) as responses:
            async for response in responses:
                yield response

    async def run_sweep(
        self, request: pb.RunSweepRequest, _: None
    ) -> AsyncIterator[pb.RunSweepResponse]:
        options = to_record(SweepOptions, request.options)
        spec = await asyncio.to_thread(to_record, ScenarioSpec, request.scenario)
        task = partial(_swept, spec, self.app.catalog, options)
        what = f"mechanism {spec.mechanism.name} or a player"
        async with aclosing(self._responses(pb.RunSweepResponse, task, what)) as responses:
            async for response in responses:
                yield response

    async def _responses(
        self, kind: type[Response], task: Callable[[], bytes], what: str
    ) -> AsyncGenerator[Response]:
        async with aclosing(followed(self.app.batch_workers, task, what)) as updates:
            async for news in updates:
                if isinstance(news, Progress):
                    yield kind(progress=pb.SearchProgress(**vars(news)))
                else:
                    yield kind.FromString(news)


def _audited(
    spec: ScenarioSpec, catalog: Catalog, options: AuditOptions, session: Report | None
) -> bytes:
    result = audit(Scenario.build(spec, catalog), session=session, **vars(options))
    return pb.RunAuditResponse(audit=to_message(pb.Audit, result)).SerializeToString()


def _swept(spec: ScenarioSpec, catalog: Catalog, options: SweepOptions) -> bytes:
    result = sweep(Scenario.build(spec, catalog), **vars(options))
    return pb.RunSweepResponse(sweep=to_message(pb.Sweep, result)).SerializeToString()
