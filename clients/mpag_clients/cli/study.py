"""Commands on studies. Only those that need it import more than the client."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mpag.errors import located
from mpag.wire.convert import to_dict
from mpag_clients.cli import study_payments, study_people, study_power
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import (
    html_option,
    json_option,
    plugin_option,
    seed_option,
    study_id_argument,
)
from mpag_clients.cli.output import local_time, print_json, printable, show, show_listing, write_out
from mpag_clients.cli.study_export import export
from mpag_clients.studies import Studies
from mpag_protos.v1.study_pb2 import Study

if TYPE_CHECKING:
    from rich.console import RenderableType


@click.group(
    commands=[export, *study_people.COMMANDS, *study_payments.COMMANDS, *study_power.COMMANDS]
)
def study() -> None:
    """Compare mechanisms on people."""


@study.command()
@click.argument("file")
@seed_option
@json_option
def create(file: str, seed: int | None, as_json: bool) -> None:
    """Check the study in FILE, open it on the running server, and print its link and cost."""
    from mpag.studies.study_file import read_study

    spec = read_study(file, seed)
    with connect(needs_links=True) as connection, located(file):
        _describe(Studies(connection).create(spec), as_json)


@study.command()
@click.argument("file")
@click.option(
    "--participants", type=click.IntRange(1, 100_000), default=24, show_default=True, metavar="N"
)
@click.option(
    "--dropouts",
    type=float,
    default=0.0,
    metavar="SHARE",
    help="The share of bots that leave: before the lobby, in it, or during the game.",
)
@click.option(
    "--bot",
    "players",
    multiple=True,
    default=("honest", "noisy"),
    show_default=True,
    metavar="PLAYER",
    help="How the bots play. May be repeated; they take the players in turn.",
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0.5, 3600),
    default=4.0,
    show_default=True,
    metavar="SECONDS",
    help="With drop-outs, this replaces the study's own limit, so that they are found quickly.",
)
@seed_option
@json_option
@plugin_option
def rehearse(
    file: str, seed: int | None, as_json: bool, plugins: tuple[Path, ...], **cast: Any
) -> None:
    """Send bots through a copy of the study in FILE, from the link to the code."""
    from mpag.plugins.catalog import Catalog
    from mpag.studies.study_file import read_study
    from mpag_clients.rehearsal import Cast, Rehearsal

    spec, bots, catalog = read_study(file, seed), Cast(**cast), Catalog.with_plugins(plugins)
    with connect(plugins) as connection:
        with located(file):
            rehearsal = Rehearsal(connection, spec, bots, catalog)
        ended = study_power.run_with_progress(rehearsal)
    _describe(ended, as_json)
    if not as_json:
        click.echo(f"\nFor its results: mpag study show {ended.id}")


@study.command("list")
@json_option
def list_studies(as_json: bool) -> None:
    """List studies and rehearsals, newest first."""
    keys = ("id", "name", "rehearsal", "intake", "arrived", "created")
    with connect() as connection:
        rows = list(map(to_dict, Studies(connection).studies()))
    if as_json:
        print_json({"studies": [{key: row[key] for key in (*keys, "full")} for row in rows]})
    elif rows:
        for row in rows:
            row["intake"] = "full" if row["full"] else row["intake"]
            row["created"] = local_time(row["created"])
        cells = [[row[key] for key in keys] for row in rows]
        show_listing([key.capitalize() for key in keys], cells)
    else:
        click.echo("There are no studies yet.")


@study.command("show")
@study_id_argument
@click.option("--no-results", is_flag=True, help="Only who is where, which needs no replays.")
@html_option
@json_option
@plugin_option
def show_study(
    study_id: str, no_results: bool, html: Path | None, as_json: bool, plugins: tuple[Path, ...]
) -> None:
    """Print who is where, and the results per treatment beside those of bots."""
    with connect(plugins) as connection:
        studies = Studies(connection)
        found = studies.get(study_id)
        results = None if no_results else list(map(to_dict, studies.results(study_id)))
    _describe(found, as_json, results)
    if html:
        from mpag.figures.blocks import PAGE
        from mpag.figures.html import page
        from mpag.figures.study.report import describe

        write_out([page(describe(to_dict(found), results, PAGE))], html)


@study.command()
@study_id_argument
def watch(study_id: str) -> None:
    """Follow arrivals, the lobby, groups and drop-outs, until Ctrl-C."""
    from rich.live import Live

    with connect(needs_links=True) as connection, Live(auto_refresh=False) as screen:
        while True:
            screen.update(_screen(to_dict(Studies(connection).get(study_id))), refresh=True)
            time.sleep(1)


@study.command()
@study_id_argument
@click.argument("state", type=click.Choice(["open", "paused", "closed"]))
@json_option
def intake(study_id: str, state: str, as_json: bool) -> None:
    """Let newcomers in, keep them waiting at the door, or turn them away with a code."""
    with connect() as connection:
        changed = Studies(connection).set_intake(study_id, state)
    if as_json:
        _describe(changed, as_json)
    elif changed.full:
        click.echo("The study is full, so newcomers are turned away with a code.")
    else:
        click.echo(f"Intake is {state}. Those who have a place go on.")


def _describe(found: Study, as_json: bool, results: list[dict[str, Any]] | None = None) -> None:
    facts = to_dict(found)
    if as_json:
        counts = {"participants": found.arrived, **facts["outcomes"]}
        print_json(facts | counts | ({} if results is None else {"results": results}))
        return
    show(_screen(facts, results))
    if found.link:
        # Not through rich, which would break a link across lines.
        click.echo(printable(f"\nLink: {found.link}\nFor Prolific: {found.prolific_link}"))


def _screen(facts: dict[str, Any], results: list[dict[str, Any]] | None = None) -> "RenderableType":
    from mpag.figures.blocks import SCREEN
    from mpag.figures.study.report import describe
    from mpag.figures.terminal import screen

    return screen(describe(facts, results, SCREEN))
