"""Options that several commands share."""

import os
from pathlib import Path
from typing import Any

import click

from mpag.errors import InvalidInput


class _OutputFile(click.Path):
    """Checked before the work, which can take minutes."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        file = Path(value)
        if not file.parent.is_dir():
            self.fail(f"{file} cannot be written: there is no folder {file.parent}", param, ctx)
        if value != "-" and not (file.exists() or os.access(file.parent, os.W_OK)):
            self.fail(f"{file} cannot be written: its folder is read-only", param, ctx)
        super().convert(value, param, ctx)
        return file


OUTPUT_FILE = _OutputFile(dir_okay=False, readable=False, writable=True)
INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(1, 2**31 - 1)

study_id_argument = click.argument("study_id", metavar="ID")

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON document and nothing else."
)

plugin_option = click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE.py",
    type=INPUT_FILE,
    help="A file of your own mechanisms or players. May be repeated.",
)

html_option = click.option(
    "--html",
    metavar="FILE",
    type=OUTPUT_FILE,
    help="Also write the report as one self-contained page.",
)

_PLOT_SUFFIXES = (".svg", ".pdf", ".png")


def _plot_file(context: click.Context, option: click.Parameter, file: Path | None) -> Path | None:
    if file and file.suffix.lower() not in _PLOT_SUFFIXES:
        raise click.BadParameter(f"the name must end in {', '.join(_PLOT_SUFFIXES)}")
    return file


plot_option = click.option(
    "--plot",
    metavar="FILE",
    type=OUTPUT_FILE,
    callback=_plot_file,
    help=f"Also write the plot: {', '.join(_PLOT_SUFFIXES)}.",
)

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="Makes all draws repeatable."
)

out_option = click.option(
    "--out",
    "-o",
    metavar="FILE",
    type=OUTPUT_FILE,
    help="Write to this file, not to standard output.",
)

format_option = click.option(
    "--format", type=click.Choice(["csv", "jsonl"]), default="csv", show_default=True
)


def _parameters(_context: object, _option: object, settings: tuple[str, ...]) -> dict[str, Any]:
    """A value is read as TOML if it can be, and otherwise as text."""
    from mpag.files import parse_toml

    parameters = {}
    for key, _, value in (setting.partition("=") for setting in settings):
        try:
            parameters[key] = parse_toml(f"value = {value}")["value"]
        except InvalidInput:
            parameters[key] = value
    return parameters


set_option = click.option(
    "--set",
    "parameters",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_parameters,
    help="Set a parameter. May be repeated.",
)
