"""Runs the compliance suite in workers, so that a plug-in which hangs or crashes only fails."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import anyio

from mpag.analysis.compliance import check_mechanism
from mpag.analysis.compliance_report import Compliance, ComplianceReport
from mpag.errors import InvalidInput, SolverError, SolverTimeout, unknown
from mpag.plugins.catalog import Catalog
from mpag.plugins.files import PluginFile
from mpag.records import Component, explained
from mpag.workers.heartbeat import followed
from mpag.workers.pool import Workers, cores

Result = TypeVar("Result")


async def check_in_workers(
    names: Sequence[str],
    parameters: Mapping[str, object],
    plugins: Iterable[Path],
    seed: int,
    timeout: float,
) -> ComplianceReport:
    """Checks those named; by default those in the files or, without files, all."""
    workers = Workers(cores(), timeout)
    catalog = Catalog(tuple(map(PluginFile.read, plugins)))
    chosen = await _run(
        workers, partial(_chosen, catalog, names, parameters), "loading the plug-ins"
    )
    results: dict[str, Compliance] = {}

    async def check(one: Component) -> None:
        try:
            results[one.name] = await _run(
                workers, partial(check_mechanism, one, catalog, seed), "it"
            )
        except InvalidInput as error:
            results[one.name] = Compliance.stopped(one, "loads", error)
        except SolverError as error:
            results[one.name] = Compliance.stopped(one, "finishes", error)

    async with anyio.create_task_group() as group:
        for component in chosen:
            group.start_soon(check, component)
    return ComplianceReport(seed=seed, mechanisms=tuple(results[one.name] for one in chosen))


async def _run(workers: Workers, task: Callable[[], Result], what: str) -> Result:
    """The limit is on each answer and not on their sum, which a busy machine stretches."""
    try:
        updates = [news async for news in followed(workers, task, what)]
    except SolverTimeout:
        raise SolverError(
            f"{what} timed out: no answer in {workers.timeout:g} s. "
            "If it is only slow, raise --timeout"
        ) from None
    return cast(Result, updates[-1])


def _chosen(
    catalog: Catalog, names: Sequence[str], parameters: Mapping[str, object]
) -> list[Component]:
    catalog.require_sound()
    registry = catalog.mechanisms
    for name in names:
        if not registry.has(name):
            raise unknown("mechanism", name, registry.names())
    if not (names := names or (registry.names_in_files() if catalog.files else registry.names())):
        raise InvalidInput("the plug-in files define only players, and no mechanism to check")
    with explained():
        chosen = [
            Component.model_validate({**parameters, "name": name}) for name in dict.fromkeys(names)
        ]
    if parameters:
        for component in chosen:
            registry.make(component)
    return chosen
