"""Renders blocks as a page that needs nothing else, or as the output of a notebook's cell."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from mpag.figures.blocks import NOTEBOOK, PAGE, Document, Plot, described
from mpag.figures.svg_maps import svg_map
from mpag.figures.text import cell_text, counted
from mpag.presented import Presented
from mpag.version import __version__


def page(result: Presented | Document) -> str:
    return _template("page.html").render(report=described(result, PAGE))


def notebook_cell(result: Presented) -> str:
    return _template("report.html").render(report=described(result, NOTEBOOK))


def _svg_plot(plot: Plot) -> Markup:
    from mpag.figures.plots import inline_svg

    return inline_svg(plot.draw())


@cache
def _template(name: str) -> Template:
    """Every value is escaped, except the Markup of maps and plots."""
    environment = Environment(
        loader=PackageLoader("mpag.figures"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(counted=counted, cell=cell_text, kind=lambda one: type(one).__name__)
    environment.globals.update(version=__version__, svg_map=svg_map, svg_plot=_svg_plot)
    return environment.get_template(name)
