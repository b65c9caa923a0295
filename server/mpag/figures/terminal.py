"""Renders blocks for the terminal. It leaves plots out, and loads what draws maps only for maps."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from mpag.figures import blocks
from mpag.figures.terminal_text import heading, note, notes, table

if TYPE_CHECKING:
    from mpag.presented import Presented

_STYLES = {
    "plain": "",
    "note": "dim",
    "strong": "bold",
    "good": "bold green",
    "warn": "bold yellow",
    "bad": "bold red",
}


def screen(result: "Presented | blocks.Document") -> RenderableType:
    report = blocks.described(result, blocks.SCREEN)
    title = Text(" of ".join(filter(None, [report.kind, report.title])), "bold")
    rest = [*report.body, *report.summary, blocks.Text(report.provenance, "note")]
    return Group(title, *map(Text, report.setting), rendered(rest))


def rendered(some: Sequence[blocks.Block]) -> RenderableType:
    """A blank line goes before each block. The key to all the maps follows the last of them."""
    galleries = [one for one in some if isinstance(one, blocks.Gallery)]
    parts: list[RenderableType] = []
    for block in some:
        parts += _block(block)
        if isinstance(block, blocks.Gallery):
            from mpag.figures.terminal_gallery import MapGrid, map_keys

            parts += [MapGrid(block), *(map_keys(galleries) if block is galleries[-1] else ())]
    return Group(*parts)


def _block(block: blocks.Block) -> Iterator[RenderableType]:
    match block:
        case blocks.Heading(text):
            yield heading(text)
        case blocks.Text(text, tone) if text:
            yield Text(f"\n{text}", _STYLES[tone])
        case blocks.Headlines(figures) if figures:
            grid = Table.grid(padding=(0, 2))
            for label, figure, meaning in figures:
                grid.add_row(
                    Text(label, "bold"), Text(figure, "bold", justify="right"), note(meaning)
                )
            yield Group(Text(), grid)
        case blocks.Table(title, rows=rows) if rows:
            yield Group(heading(title) if title else Text(), _table(block), *notes(block.note))
        case blocks.Gallery(title):
            yield Group(heading(title) if title else Text(), *notes(block.note))


def _table(block: blocks.Table) -> Table:
    shown = table(block.columns, (list(map(_cell, row)) for row in block.rows))
    shown.show_header = any(block.columns)
    for column, numeric in zip(shown.columns, block.numeric, strict=True):
        column.justify = "right" if numeric else "left"
    return shown


def _cell(cell: blocks.Value) -> Text | str | float | None:
    if not isinstance(cell, blocks.Cell):
        return cell
    gap = (" " if cell.numeric else "\n") * bool(cell.text and cell.detail)
    small = "\n".join([gap + cell.detail, *cell.remarks])
    return Text.assemble((cell.text, _STYLES[cell.tone]), (small, "dim"))
