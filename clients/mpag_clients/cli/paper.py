from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from mpag.errors import InvalidInput
from mpag_clients.cli.options import json_option, seed_option
from mpag_clients.cli.output import show


@click.command()
@click.option(
    "--out",
    "-o",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="The folder for the page, the plots and the numbers.",
)
@seed_option
@json_option
def paper(out: Path, seed: int | None, as_json: bool) -> None:
    """Recompute every figure and claim of the paper, and give each claim a verdict."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    from mpag.analysis.paper.recompute import EXPERIMENTS, recompute
    from mpag.figures.blocks import SCREEN
    from mpag.figures.paper.report import INDEX, describe, write_paper
    from mpag.figures.terminal import screen

    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
    columns = ("Recomputing the paper", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True)) as bar:
        found = recompute(seed or 0, bar.track(EXPERIMENTS))
        with _writing(out):
            write_paper(found, out)
    if as_json:
        click.echo(found.to_json())
    else:
        show(screen(describe(found, SCREEN)), "")
    click.echo(f"Wrote {out / INDEX}", err=True)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"{folder}: cannot be written: {error.strerror}") from None
