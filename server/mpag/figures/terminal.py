"""Renders blocks for the terminal. It loads neither NumPy nor matplotlib, and leaves plots out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from mpag.figures import blocks
from mpag.figures.terminal_maps import map_key, terminal_map
from mpag.figures.terminal_text import heading, note, table
from mpag.presented import Presented

_LEAST_WIDTH = 24
_COMFORTABLE_WIDTH = 36
_GAP = 2
_STYLES = {
    "plain": "",
    "note": "dim",
    "strong": "bold",
    "good": "bold green",
    "warn": "bold yellow",
    "bad": "bold red",
}


def screen(result: Presented | blocks.Document) -> RenderableType:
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
        if galleries and block is galleries[-1]:
            keys = (map_key(one.world) for gallery in galleries for one in gallery.maps)
            parts += {key.plain: key for key in keys}.values()
    return Group(*parts)


def _block(block: blocks.Block) -> Iterator[RenderableType]:
    match block:
        case blocks.Heading(text):
            yield heading(text)
        case blocks.Text(text, tone) if text:
            yield Text(f"\n{text}", _STYLES[tone])
        case blocks.Headlines(figures) if figures:
            grid = Table.grid(padding=(0, _GAP))
            for label, figure, meaning in figures:
                grid.add_row(
                    Text(label, "bold"), Text(figure, "bold", justify="right"), note(meaning)
                )
            yield Group(Text(), grid)
        case blocks.Table(title, rows=rows) if rows:
            yield Group(heading(title) if title else Text(), _table(block), *_notes(block.note))
        case blocks.Gallery(title):
            yield Group(heading(title) if title else Text(), *_notes(block.note), _Gallery(block))


def _notes(text: str) -> list[Text]:
    return [note(text)] if text else []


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


@dataclass(frozen=True)
class _Gallery:
    """Maps between their titles and captions, in columns of equal width."""

    gallery: blocks.Gallery

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Table]:
        maps, columns = self.gallery.maps, self.gallery.columns
        drawn = [terminal_map(one.world, one.weights, one.path, values=one.values) for one in maps]
        needed = max(Measurement.get(console, options, one).maximum for one in drawn)
        fitting = max(1, (options.max_width + _GAP) // (max(_LEAST_WIDTH, needed) + _GAP))
        count = len(columns) or min(len(maps), fitting)
        room = (options.max_width - _GAP * (count - 1)) // count
        grid = Table.grid(padding=(0, _GAP, 1, 0), collapse_padding=False)
        for _ in range(count):
            grid.add_column(width=min(room, max(needed, _COMFORTABLE_WIDTH)))
        if any(columns):
            grid.add_row(*(Text(name, "bold") for name in columns))
        cells = [
            Group(Text(one.title, no_wrap=True, overflow="ellipsis"), own, *_notes(one.caption))
            for one, own in zip(maps, drawn, strict=True)
        ]
        for first in range(0, len(cells), count):
            grid.add_row(*cells[first : first + count])
        yield grid
