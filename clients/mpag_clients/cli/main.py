"""The entry point. A command's module is imported only when that command runs."""

import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import cast

import click

from mpag.errors import MpagError
from mpag.version import __version__

_OBJECTS_PER_COLLECTION = 4_000

COMMANDS = {
    "demo": "Show honest, strategic and collegial play side by side.",
    "run": "Play a scenario among bots, store it and report it.",
    "audit": "Find who gains by lying, how, and the β that stops it.",
    "equilibria": "Find the best and worst equilibria.",
    "sweep": "Show returns and welfare against β.",
    "distortion": "Compute a voting mechanism's worst-case distortion.",
    "tournament": "Compare mechanisms on many games.",
    "study": "Compare mechanisms on people.",
    "serve": "Serve gRPC and the web pages.",
    "session": "Open, follow and export live sessions.",
    "join": "Take a seat, at the keyboard or as a bot.",
    "mechanisms": "List mechanisms, or check their promises.",
    "paper": "Recompute every figure and claim of the paper.",
    "examples": "List the shipped examples, or print one.",
    "db": "Upgrade, check or back up the database.",
    "token": "Show or rotate the admin token.",
}
"""Each is the attribute of that name in the module of that name."""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"unknown command {cmd_name!r}; valid: {', '.join(COMMANDS)}")
        command: click.Command = getattr(import_module(f"mpag_clients.cli.{cmd_name}"), cmd_name)
        gc.freeze()
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mpag")
def mpag() -> None:
    """Compare robot mechanisms in multi-principal assistance games."""


def main() -> None:
    # The arrays are small and the work is spread over processes, so BLAS threads only spin.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    # gRPC's own log would repeat, in its own words, errors that are explained below.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # A pipe's default encoding may have no β, and JSON and CSV are UTF-8 everywhere.
    for stream in (sys.stdout, sys.stderr):
        cast(TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="backslashreplace")
    # Most of a short command's objects are modules, which the cycle collector need never walk.
    gc.freeze()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        mpag(prog_name="mpag")
    except (MpagError, OSError, UnicodeEncodeError) as error:
        from mpag_clients.cli.output import printable

        click.echo(f"Error: {printable(str(error))}", err=True)
        sys.exit(getattr(error, "exit_status", 1))
