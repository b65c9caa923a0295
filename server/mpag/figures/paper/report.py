"""The paper's claims with their verdicts: as a folder with a page and its plots, or a table."""

from pathlib import Path

from markupsafe import Markup
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from mpag.analysis.paper.evidence import Atlas, Check, Paper
from mpag.figures.page import render_page
from mpag.figures.paper.plots import draw_plot
from mpag.figures.plots import inline_svg, save_figure
from mpag.figures.svg_maps import svg_map
from mpag.figures.text import heading, note

PAGE = "index.html"


def write_paper(paper: Paper, folder: Path) -> None:
    """One self-contained page, each picture again as a file, and all the numbers as JSON."""
    pictures: dict[str, Markup] = {}
    for section in paper.sections:
        for plot in section.plots:
            figure = draw_plot(plot)
            pictures[plot.name] = inline_svg(figure)
            for suffix in ("svg", "png"):
                save_figure(figure, folder / f"{plot.name}.{suffix}")
        for atlas in section.atlases:
            pictures[atlas.name] = _draw_atlas(atlas)
            (folder / f"{atlas.name}.svg").write_text(pictures[atlas.name], encoding="utf-8")
    page = render_page("paper.html", "The paper, recomputed", paper=paper, pictures=pictures)
    (folder / PAGE).write_text(page, encoding="utf-8")
    (folder / "paper.json").write_text(paper.to_json(), encoding="utf-8")


def render_paper(paper: Paper) -> RenderableType:
    parts: list[RenderableType] = []
    for section in paper.sections:
        rows = Table.grid(padding=(0, 2))
        for check in section.checks:
            verdict = Text(check.verdict, "green" if check.verdict == "holds" else "bold red")
            rows.add_row(verdict, note(check.source.ljust(5)), _statement(check))
        parts += [heading(section.title), rows]
    return Group(*parts)


def _statement(check: Check) -> Text:
    return Text("\n").join([Text(check.claim), note(check.computed)])


def _draw_atlas(atlas: Atlas) -> Markup:
    maps = [(one.title, svg_map(atlas.world, one.weights, one.path)) for one in atlas.maps]
    return Markup(render_page("paper_atlas.svg", atlas.caption, maps=maps))
