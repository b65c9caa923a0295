"""What the test of a claim ends with: verdicts, and the data of their pictures."""

from typing import Literal, Self

from mpag.game.report import Path
from mpag.records import Record
from mpag.worlds.spec import WorldSpec

Source = Literal["paper", "ours"]


class Check(Record):
    source: Source
    """Whether the paper makes this claim, or it corrects or adds to one of the paper's."""
    claim: str
    computed: str
    values: dict[str, float]
    """The numbers in `computed`, in full."""
    verdict: Literal["holds", "fails"]

    @classmethod
    def of(cls, source: Source, claim: str, holds: object, computed: str, **values: float) -> Self:
        """`computed` is a format string over `values`."""
        return cls(
            source=source,
            claim=claim,
            computed=computed.format(**values),
            values=values,
            verdict="holds" if holds else "fails",
        )


class Series(Record):
    label: str
    x: tuple[float, ...]
    y: tuple[float, ...]
    margins: tuple[float, ...] = ()
    """Half the width of each y's 95% interval, where y is an estimate."""
    style: Literal["line", "points", "reference"] = "line"


class Panel(Record):
    title: str
    x_label: str
    y_label: str
    series: tuple[Series, ...]
    x_scale: Literal["linear", "log", "symlog"] = "linear"
    y_scale: Literal["linear", "log"] = "linear"


class Plot(Record):
    name: str
    """Of its files."""
    caption: str
    panels: tuple[Panel, ...]


class Map(Record):
    title: str
    weights: tuple[float, ...]
    path: Path | None = None


class Atlas(Record):
    """Several pictures of one world."""

    name: str
    caption: str
    world: WorldSpec
    maps: tuple[Map, ...]


class Section(Record):
    name: str
    title: str
    method: str
    checks: tuple[Check, ...]
    atlases: tuple[Atlas, ...] = ()
    plots: tuple[Plot, ...] = ()


class Paper(Record):
    version: str
    seed: int
    sections: tuple[Section, ...]
