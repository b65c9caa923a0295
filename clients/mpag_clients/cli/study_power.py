"""The commands that tell treatments apart, and that say how many groups it takes."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mpag.errors import InvalidInput, located
from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import (
    COUNT,
    json_option,
    plugin_option,
    seed_option,
    study_id_argument,
)
from mpag_clients.cli.output import print_json, progress_bar, show
from mpag_clients.connection import Connection
from mpag_clients.studies import Studies
from mpag_protos.v1.study_pb2 import Study

if TYPE_CHECKING:
    from mpag_clients.rehearsal import Rehearsal

_PILOT_BLOCKS = 10

between_option = click.option(
    "--between",
    type=COUNT,
    nargs=2,
    metavar="A B",
    help="Two treatments, by number.  [default: each against the first]",
)
figure_option = click.option(
    "--figure",
    metavar="NAME",
    help="welfare, regret, payoff, honest, gave_up or won.  [default: welfare]",
)


@click.command()
@study_id_argument
@between_option
@figure_option
@json_option
@plugin_option
def compare(study_id: str, as_json: bool, plugins: tuple[Path, ...], **asked: Any) -> None:
    """Test whether treatments differ, with the groups of each block as pairs."""
    with connect(plugins) as connection:
        studies = Studies(connection)
        found, study = to_dict(studies.compare(study_id, **asked)), to_dict(studies.get(study_id))
    _print(study, found, as_json)


@click.command()
@click.argument("source", metavar="ID_OR_FILE")
@between_option
@figure_option
@click.option(
    "--difference",
    type=float,
    help="The smallest that is worth finding, per round.  [default: the pilot's]",
)
@click.option("--power", type=float, help="The chance of finding it.  [default: 0.8]")
@click.option("--alpha", type=float, help="The level of the test.  [default: 0.05]")
@click.option(
    "--blocks",
    type=click.IntRange(3, 1000),
    metavar="N",
    help=f"With a file: groups of bots per treatment.  [default: {_PILOT_BLOCKS}]",
)
@click.option(
    "--bot",
    "players",
    multiple=True,
    metavar="PLAYER",
    help="With a file: how the bots play. May be repeated.  [default: honest, noisy]",
)
@seed_option
@json_option
@plugin_option
def power(
    source: str,
    blocks: int | None,
    players: tuple[str, ...],
    seed: int | None,
    as_json: bool,
    plugins: tuple[Path, ...],
    **asked: Any,
) -> None:
    """Estimate the groups that `compare` needs, and their cost.

    The pilot is a stored study or rehearsal, or else bots play the study in a file.
    """
    is_stored = re.fullmatch("[0-9a-f]{12}", source)
    if is_stored and (blocks or players or seed is not None):
        raise InvalidInput("--blocks, --bot and --seed need a file, not a stored study")
    with connect(plugins) as connection:
        if not is_stored:
            pilot = _pilot(
                connection, source, seed, blocks or _PILOT_BLOCKS, players, plugins, asked
            )
            source = run_with_progress(pilot).id
        studies = Studies(connection)
        found, study = to_dict(studies.power(source, **asked)), to_dict(studies.get(source))
    _print(study, found, as_json)


COMMANDS = [compare, power]


def run_with_progress(rehearsal: "Rehearsal") -> Study:
    click.echo(f"Rehearsal {rehearsal.study.id}", err=True)
    with progress_bar("Bots that have left") as bar:
        task = bar.add_task("", total=rehearsal.cast.participants)
        return rehearsal.run(lambda: bar.advance(task))


def _pilot(
    connection: Connection,
    file: str,
    seed: int | None,
    blocks: int,
    players: tuple[str, ...],
    plugins: tuple[Path, ...],
    asked: dict[str, Any],
) -> "Rehearsal":
    from mpag.plugins.catalog import Catalog
    from mpag.records import explained
    from mpag.studies.contrasts import PowerQuestion
    from mpag.studies.design import Design
    from mpag.studies.study_file import read_study
    from mpag_clients.rehearsal import pilot

    spec = read_study(file, seed)
    with explained():  # A faulty option is found before the bots have played.
        given = {key: value for key, value in asked.items() if value is not None}
        PowerQuestion.model_validate(given).pairs(Design(spec))
    with located(file):
        return pilot(connection, spec, blocks, players, Catalog.with_plugins(plugins))


def _print(study: dict[str, Any], found: dict[str, Any], as_json: bool) -> None:
    if as_json:
        keys = ("treatment", "scenario", "mechanism", "beta")
        treatments = [{key: one[key] for key in keys} for one in study["treatments"]]
        print_json({"study_id": study["id"], "treatments": treatments, **found})
        return
    from mpag.figures.study import contrasts
    from mpag.figures.terminal import screen

    describe = contrasts.power if "power" in found else contrasts.comparison
    show(screen(describe(study, found)))
