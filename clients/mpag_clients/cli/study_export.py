"""The command that exports a study."""

from pathlib import Path

import click

from mpag.studies.codebook import TABLES
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import format_option, plugin_option, study_id_argument
from mpag_clients.cli.output import make_folder, write_out
from mpag_clients.studies import Studies

# During play, a table is read before those that it refers to. The last two need the mechanism.
_IN_A_FOLDER = (
    *("design", "codebook", "steps", "choices", "rounds", "survey", "groups", "participants"),
    *("answers", "honesty"),
)


@click.command()
@study_id_argument
@click.option(
    "--table",
    type=click.Choice([*TABLES, "design"]),
    help="Only this one. Outside ids are in `ids` alone.  [default without --out: rounds]",
)
@format_option
@click.option(
    "--out",
    "-o",
    metavar="PATH",
    type=click.Path(path_type=Path),
    help="The folder for all tables but `ids`; with --table, the file for that one.",
)
@plugin_option
def export(
    study_id: str, table: str | None, format: str, out: Path | None, plugins: tuple[Path, ...]
) -> None:
    """Write a study as tidy tables, with a codebook, seeds and versions. It may be running."""
    with connect(plugins) as connection:
        studies = Studies(connection)
        if table or not out:
            write_out(studies.export(study_id, table or "rounds", format), out)
            return
        studies.get(study_id)
        make_folder(out)
        for name in _IN_A_FOLDER:
            file = out / f"{name}.{'json' if name == 'design' else format}"
            write_out(studies.export(study_id, name, format), file)
