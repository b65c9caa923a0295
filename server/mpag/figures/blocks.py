"""The blocks of a report, which `terminal`, `html` and `latex` render. All their text is plain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Literal, cast

from mpag.figures.text import is_numeric

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from mpag.game.report import Path
    from mpag.presented import Presented
    from mpag.worlds.spec import WorldSpec

Tone = Literal["plain", "note", "strong", "good", "warn", "bad"]


@dataclass(frozen=True)
class Medium:
    """How much it holds: rows per table, maps per gallery, and more than 80 columns."""

    rows: int
    maps: int
    wide: bool


SCREEN = Medium(rows=12, maps=6, wide=False)
NOTEBOOK = Medium(rows=12, maps=6, wide=True)
PAGE = Medium(rows=300, maps=120, wide=True)


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    """A paragraph, or nothing if it is empty. Any tone but plain and note makes it a callout."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Headlines:
    figures: Sequence[tuple[str, str, str]]
    """A label, a figure and its explanation."""


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    """In smaller print, such as an interval."""
    tone: Tone = "plain"
    numeric: bool = False
    link: str = ""
    """The title of a heading or table in the same report."""
    remarks: Sequence[str] = ()
    """In smaller print, each on a line of its own below."""


Value = Cell | str | float | None


@dataclass(frozen=True)
class Table:
    """Numbers are formatted and right-aligned, and None is a dash. Without rows it is left out."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]
    note: str = ""
    folded: bool = False
    """Whether it starts closed, where it can be opened."""

    @classmethod
    def of(cls, title: str, columns: Mapping[str, Sequence[Value]], *notes: str) -> "Table":
        """Leaves out the columns that hold nothing."""
        kept = {name: own for name, own in columns.items() if any(c is not None for c in own)}
        rows = list(zip(*kept.values(), strict=True))
        return cls(title, list(kept), rows, " ".join(filter(None, notes)))

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds only figures."""
        return [
            all(one.numeric if isinstance(one, Cell) else is_numeric(one) or not one for one in own)
            for own in zip(*self.rows, strict=True)
        ]


@dataclass(frozen=True)
class Map:
    """A world with a reward (or `values`, one per place), and a path or a crowd of them."""

    world: "WorldSpec"
    title: str
    caption: str = ""
    weights: Sequence[float] = ()
    path: "Path | None" = None
    values: Sequence[float] = ()
    crowd: "Sequence[Path]" = ()


@dataclass(frozen=True)
class Gallery:
    title: str
    note: str
    maps: Sequence[Map]
    columns: Sequence[str] = ()
    """Their headings, which may be empty. Without any, a line takes as many maps as fit."""
    folded: bool = False
    """Whether, even with columns, a page starts with only the first few maps open."""


@dataclass(frozen=True)
class Plot:
    """Drawn only by media that can show it, so that the others never load matplotlib."""

    title: str
    caption: str
    draw: "Callable[[], Figure]"


Block = Heading | Text | Headlines | Table | Gallery | Plot


@dataclass(frozen=True)
class Document:
    kind: str
    title: str
    setting: Sequence[str]
    body: Sequence[Block]
    summary: Sequence[Block] = ()
    """Goes where the reader looks first: at the top of a page, and at the foot of a terminal."""
    provenance: str = ""


def described(result: "Presented | Document", medium: Medium) -> Document:
    if isinstance(result, Document):
        return result
    presenter = import_module(f"mpag.figures.{result.presenter}")
    return cast(Document, presenter.describe(result, medium))
