"""The paper's claims with their verdicts."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from mpag.analysis.paper.evidence import Atlas, Check, Paper, Section
from mpag.figures import html
from mpag.figures.blocks import (
    PAGE,
    Block,
    Cell,
    Document,
    Gallery,
    Heading,
    Headlines,
    Map,
    Medium,
    Plot,
    Table,
    Text,
)
from mpag.figures.paper.plots import draw_plot
from mpag.figures.plot_maps import maps_figure

INDEX = "index.html"


def write_paper(paper: Paper, folder: Path) -> None:
    """One self-contained page, each picture again as a file, and all the numbers as JSON."""
    for section in paper.sections:
        figures = {one.name: draw_plot(one) for one in section.plots}
        figures |= {one.name: maps_figure([_gallery(one)]) for one in section.atlases}
        for name, figure in figures.items():
            figure.savefig(folder / f"{name}.svg")
            figure.savefig(folder / f"{name}.png")
    (folder / INDEX).write_text(html.page(describe(paper, PAGE)), encoding="utf-8")
    (folder / "paper.json").write_text(paper.to_json(), encoding="utf-8")


def describe(paper: Paper, medium: Medium) -> Document:
    setting = (
        "The figures and claims of “Multi-Principal Assistance Games: Definition and Collegial "
        f"Mechanisms” (arXiv 2012.14536), computed afresh with seed {paper.seed}. A claim holds if "
        "its experiment bears it out, and fails if that finds a counterexample."
    )
    checks = [check for section in paper.sections for check in section.checks]
    held = [
        (label, _held([check for check in checks if check.source == source]), "hold")
        for source, label in (
            ("paper", "The paper's claims"),
            ("ours", "Our corrections and additions"),
        )
    ]
    contents = [(Cell(one.title, link=one.title), _held(one.checks)) for one in paper.sections]
    body: list[Block] = [Table("", ["Section", "Claims that hold"], contents * medium.wide)]
    body += [block for section in paper.sections for block in _section(section, medium)]
    return Document("", "The paper, recomputed", [setting], body, [Headlines(held)])


def _held(checks: Sequence[Check]) -> str:
    return f"{sum(check.verdict == 'holds' for check in checks)} of {len(checks)}"


def _section(section: Section, medium: Medium) -> Iterator[Block]:
    rows = [
        [
            Cell(check.verdict, tone="good" if check.verdict == "holds" else "bad"),
            Cell(check.source, tone="note"),
            *(
                (check.claim, check.computed)
                if medium.wide
                else [Cell(check.claim, check.computed)]
            ),
        ]
        for check in section.checks
    ]
    if not medium.wide:
        yield Table(section.title, [""] * 3, rows)
        return
    yield from (Heading(section.title), Text(section.method))
    yield Table("", ["Verdict", "Whose", "Claim", "Computed"], rows)
    yield from map(_gallery, section.atlases)
    for plot in section.plots:
        yield Plot("", f"{plot.caption} File: {plot.name}.svg", partial(draw_plot, plot))


def _gallery(atlas: Atlas) -> Gallery:
    maps = [Map(atlas.world, one.title, "", one.weights, one.path) for one in atlas.maps]
    return Gallery("", f"{atlas.caption} File: {atlas.name}.svg", maps, [""] * 4)
