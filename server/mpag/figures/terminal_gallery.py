"""A gallery of maps for the terminal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from mpag.figures.blocks import Gallery
from mpag.figures.terminal_maps import map_key, terminal_map
from mpag.figures.terminal_text import notes

_LEAST_WIDTH = 24
_COMFORTABLE_WIDTH = 36
_GAP = 2


def map_keys(galleries: Iterable[Gallery]) -> list[Text]:
    """Each one once."""
    keys = (map_key(one.world) for gallery in galleries for one in gallery.maps)
    return list({key.plain: key for key in keys}.values())


@dataclass(frozen=True)
class MapGrid:
    """Maps between their titles and captions, in columns of equal width."""

    gallery: Gallery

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
            Group(Text(one.title, no_wrap=True, overflow="ellipsis"), own, *notes(one.caption))
            for one, own in zip(maps, drawn, strict=True)
        ]
        for first in range(0, len(cells), count):
            grid.add_row(*cells[first : first + count])
        yield grid
