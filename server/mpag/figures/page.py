"""Self-contained HTML pages. A template in templates/ extends base.html, which lists the styles."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mpag.figures import text
from mpag.version import __version__


def render_page(template: str, title: str, **context: object) -> str:
    """Every value is escaped, except the Markup that svg_map and inline_svg return."""
    return _environment().get_template(template).render(title=title, **context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("mpag.figures"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number=text.number, percent=text.percent, counted=text.counted, cell=text.cell_text
    )
    environment.tests.update(numeric=text.is_numeric)
    environment.globals.update(version=__version__, interval=text.interval)
    return environment
