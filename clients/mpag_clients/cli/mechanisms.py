import sys
from pathlib import Path
from typing import Any

import click

from mpag_clients.cli.options import json_option, plugin_option, seed_option, set_option
from mpag_clients.cli.output import present, show


@click.group()
def mechanisms() -> None:
    """List mechanisms, or check their promises."""


@mechanisms.command("list")
@plugin_option
@json_option
def list_(plugins: tuple[Path, ...], as_json: bool) -> None:
    """Show each mechanism's parameters, the worlds that it fits and what it promises."""
    from mpag.plugins.catalog import Catalog
    from mpag.plugins.listing import listing

    found = listing(Catalog.with_plugins(plugins))
    if as_json:
        click.echo(found.to_json())
    else:
        from mpag.figures.listing import describe
        from mpag.figures.terminal import screen

        show(screen(describe(found)))


@mechanisms.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@set_option
@click.option(
    "--timeout",
    type=click.IntRange(1, 24 * 3600),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="A mechanism fails if one answer takes longer.",
)
@seed_option
@plugin_option
@json_option
def check(
    names: tuple[str, ...],
    parameters: dict[str, Any],
    timeout: int,
    seed: int | None,
    plugins: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Search for invalid policies, unrepeatable results and broken promises.

    Without a NAME it checks the mechanisms in the plug-in files or, without any, all of them.
    The exit status is 1 if one fails.
    """
    import anyio

    from mpag.service.checking import check_in_workers

    report = anyio.run(check_in_workers, names, parameters, plugins, seed or 0, timeout)
    present(report, as_json)
    sys.exit(0 if report.passed else 1)
