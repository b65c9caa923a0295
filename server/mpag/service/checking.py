"""Runs the compliance suite in workers, so that a plug-in which hangs or crashes only fails."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import anyio

from mpag.analysis.compliance import check_mechanism
from mpag.analysis.compliance_report import Compliance, ComplianceReport
from mpag.errors import InvalidInput, SolverError, unknown
from mpag.game.catalog import Catalog
from mpag.plugins import PluginFile
from mpag.records import Component, explained
from mpag.service.workers import Workers, cores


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
    chosen = await workers.run(_chosen, catalog, names, parameters, what="loading the plug-ins")
    results: dict[str, Compliance] = {}

    async def check(one: Component) -> None:
        try:
            results[one.name] = await workers.run(check_mechanism, one, catalog, seed, what="it")
        except InvalidInput as error:
            results[one.name] = Compliance.stopped(one, "loads", error)
        except SolverError as error:
            results[one.name] = Compliance.stopped(one, "finishes", error)

    async with anyio.create_task_group() as group:
        for component in chosen:
            group.start_soon(check, component)
    return ComplianceReport(seed=seed, mechanisms=tuple(results[one.name] for one in chosen))


def _chosen(
    catalog: Catalog, names: Sequence[str], parameters: Mapping[str, object]
) -> list[Component]:
    catalog.require_sound()
    shelf = catalog.mechanisms
    for name in names:
        if not shelf.has(name):
            raise unknown("mechanism", name, shelf.names())
    if not (names := names or (shelf.names_in_files() if catalog.files else shelf.names())):
        raise InvalidInput("the plug-in files define only players, and no mechanism to check")
    with explained():
        chosen = [
            Component.model_validate({**parameters, "name": name}) for name in dict.fromkeys(names)
        ]
    if parameters:
        for component in chosen:
            shelf.make(component)
    return chosen
