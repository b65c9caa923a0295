import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from mpag.errors import located
from mpag_clients.cli.options import json_option, plugin_option, seed_option
from mpag_clients.cli.output import show


@click.command()
@click.argument("ballots")
@click.option(
    "--mechanism",
    "-m",
    required=True,
    metavar="NAME",
    help="""A name, or a table as in a scenario: '{name = "duple", options = ["a", "c"]}'.""",
)
@seed_option
@json_option
@plugin_option
def distortion(
    ballots: str, mechanism: str, seed: int | None, as_json: bool, plugins: tuple[Path, ...]
) -> None:
    """Show the lottery of sincere play on BALLOTS, and its worst-case distortion (Eq. 9).

    BALLOTS is a PrefLib file (.soc, .soi, .toc, .toi, .cat), or a scenario with a choice world.
    """
    from mpag.analysis.ballots import read_ballots
    from mpag.analysis.distortion import distortion as worst_case
    from mpag.files import parse_toml
    from mpag.game.catalog import Catalog
    from mpag.records import Component, explained

    with located("--mechanism"), explained():
        is_table = mechanism.lstrip().startswith("{")
        component = Component.model_validate(
            parse_toml(f"table = {mechanism}")["table"] if is_table else mechanism
        )
    cast, catalog = read_ballots(ballots), Catalog.with_plugins(plugins)
    # What a plug-in prints must not end up in the report.
    with redirect_stdout(sys.stderr):
        found = worst_case(cast, component, catalog, seed or 0)
    if as_json:
        click.echo(found.to_json())
    else:
        from mpag.figures.distortion import render_distortion

        show(render_distortion(found))
