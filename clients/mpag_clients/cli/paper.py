from pathlib import Path

import click

from mpag_clients.cli.options import json_option, seed_option
from mpag_clients.cli.output import make_folder, progress_bar, show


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
    from mpag.analysis.paper.recompute import EXPERIMENTS, recompute
    from mpag.figures.blocks import SCREEN
    from mpag.figures.paper.report import INDEX, describe, write_paper
    from mpag.figures.terminal import screen

    make_folder(out)
    with progress_bar("Recomputing the paper") as bar:
        found = recompute(seed or 0, bar.track(EXPERIMENTS))
        write_paper(found, out)
    if as_json:
        click.echo(found.to_json())
    else:
        show(screen(describe(found, SCREEN)), "")
    click.echo(f"Wrote {out / INDEX}", err=True)
