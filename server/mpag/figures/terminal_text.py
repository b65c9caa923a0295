"""Headings, notes and tables for the terminal. Users' text is never taken for rich markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from mpag.figures.text import cell_text, is_numeric

Cell = RenderableType | float | None


def heading(text: str) -> Text:
    return Text(f"\n{text}", style="bold")


def note(text: str) -> Text:
    return Text(text, style="dim")


def notes(text: str) -> list[Text]:
    return [note(text)] if text else []


def table(columns: Sequence[str], rows: Iterable[Sequence[Cell]], title: str = "") -> Table:
    """Strings are shown as they are, numbers formatted and right-aligned, and None as a dash."""
    rows = list(rows)
    shown = Table(
        title=Text(title, style="bold") if title else None,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    for index, name in enumerate(columns):
        numeric = all(is_numeric(row[index]) for row in rows)
        shown.add_column(Text(name), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        shown.add_row(*map(_renderable, row))
    return shown


def _renderable(cell: Cell) -> RenderableType:
    if cell is None or isinstance(cell, str | int | float):
        return Text(cell_text(cell))
    return cell
