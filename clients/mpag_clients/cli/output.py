"""How commands print and write."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mpag.presented import Plotted, Presented


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False))


def show(*renderables: "RenderableType") -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False)
    for renderable in renderables:
        console.print(renderable)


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
