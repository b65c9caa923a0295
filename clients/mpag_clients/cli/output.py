"""How commands print and write."""

import json
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mpag.errors import InvalidInput

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.progress import Progress

    from mpag.presented import Plotted, Presented


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False))


def printable(text: str) -> str:
    """Escapes what a terminal would take for a command. Messages quote files and servers."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def tell(document: object, as_json: bool, text: str) -> None:
    """The outcome of a command, for a program or for a person."""
    if as_json:
        print_json(document)
    else:
        click.echo(printable(text))


def local_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def show(*renderables: "RenderableType") -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False)
    for renderable in renderables:
        console.print(renderable)


def show_listing(columns: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Its first column holds ids, which are never broken, so that they can be copied."""
    from mpag.figures.terminal_text import table

    listing = table(columns, rows)
    listing.columns[0].no_wrap = True
    show(listing)


def progress_bar(label: str) -> "Progress":
    """On standard error, if that is a terminal, and only while it is open."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True, highlight=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"{folder}: cannot be written: {error.strerror}") from None


def write_out(pieces: Iterable[str], file: Path | None) -> None:
    """Streams text to standard output, or to a file that appears only once it is whole."""
    if file is None or str(file) == "-" or (file.exists() and not file.is_file()):
        with click.open_file(file or "-", "wb") as stream:
            stream.writelines(piece.encode() for piece in pieces)
        return
    from mpag.files import drafted

    with drafted(file) as draft, draft.open("w", encoding="utf-8", newline="") as text:
        text.writelines(pieces)
    print(f"Wrote {file}", file=sys.stderr)


def present(result: "Presented", as_json: bool, html: Path | None = None) -> None:
    if as_json:
        click.echo(result.to_json())
    else:
        from mpag.figures.terminal import screen

        show(screen(result))
    if html:
        from mpag.figures.html import page

        write_out([page(result)], html)


def write_plot(result: "Plotted", file: Path | None) -> None:
    """In the format that the file's suffix names."""
    from mpag.files import drafted

    if file:
        with drafted(file) as draft:
            result.plot().savefig(draft, format=file.suffix[1:])
        print(f"Wrote {file}", file=sys.stderr)
