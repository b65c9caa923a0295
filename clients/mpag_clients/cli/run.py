from pathlib import Path

import click

from mpag.errors import MpagError, located
from mpag.game.report import Report
from mpag.game.scenario_file import read_scenario
from mpag.scenarios.spec import ScenarioSpec
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import html_option, json_option, plugin_option, seed_option
from mpag_clients.cli.output import present
from mpag_clients.client import Client


@click.command()
@click.argument("scenario")
@seed_option
@html_option
@json_option
@plugin_option
def run(
    scenario: str, seed: int | None, html: Path | None, as_json: bool, plugins: tuple[Path, ...]
) -> None:
    """Play SCENARIO, a file or an example's name, through a server; store it and report it."""
    spec = read_scenario(scenario)
    with connect(plugins) as connection, located(scenario):
        report = played(Client(connection), spec, seed)
    present(report, as_json, html)


def played(client: Client, spec: ScenarioSpec, seed: int | None) -> Report:
    """The report of a game among bots. Raises unless it was played to its end."""
    spec.require_only_bots()
    session = client.create(spec, seed)
    try:
        report = client.report(session.id, wait=True)
    except KeyboardInterrupt:
        client.cancel(session.id)
        raise
    if report.status != "finished":
        raise MpagError(f"session {session.id} {report.status}: {report.reason}")
    return report
