"""Plots in one style, without pyplot. Importing this loads matplotlib, so import it late."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any

import matplotlib
from cycler import cycler
from markupsafe import Markup
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter, LogFormatterSciNotation

from mpag.figures.colours import INK, MUTED, RULE, SERIES
from mpag.figures.text import number

MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
"""One per colour of SERIES, so that lines can be told apart in grey too."""

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "text.usetex": False,
    "text.color": INK,
    "font.size": 10,
    "axes.formatter.use_mathtext": False,
    "axes.prop_cycle": cycler(color=SERIES),
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "lines.linewidth": 2,
    "legend.frameon": False,
    "savefig.dpi": 200,
    "pdf.fonttype": 42,
    "svg.fonttype": "none",
    "svg.hashsalt": "mpag",
}
_STYLE_IN_USE = RLock()  # matplotlib's settings are global to the process


class StyledFigure(Figure):
    """Keeps the style whenever it is drawn or saved, and shows in a notebook without pyplot."""

    def draw(self, renderer: RendererBase) -> None:
        with _styled():
            super().draw(renderer)

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with _styled():
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        """At twice the size at which it is shown, to be sharp on dense screens."""
        drawn = io.BytesIO()
        self.savefig(drawn, format="png", dpi=2 * self.dpi)
        return drawn.getvalue(), {"width": round(self.bbox.width)}


@contextmanager
def new_figure(width: float = 7.0, height: float = 4.0) -> Iterator[Figure]:
    """Draw inside the block: only there does the style hold, and is `$` plain text. In inches."""
    with _styled():
        yield (figure := StyledFigure(figsize=(width, height), layout="constrained"))
        for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
            if isinstance(axis.get_major_formatter(), LogFormatterSciNotation):
                axis.set_major_formatter(_PlainLogLabels())
            if isinstance(axis.get_minor_formatter(), LogFormatterSciNotation):
                axis.set_minor_formatter(_PlainLogLabels())


def inline_svg(figure: Figure) -> Markup:
    drawn = io.StringIO()
    figure.savefig(
        drawn, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
    )
    # Its style sheet would apply to the whole page.
    svg = re.sub(r"<style.*?</style>", "", drawn.getvalue(), count=1, flags=re.DOTALL)
    return Markup(svg[svg.index("<svg") :])


@contextmanager
def _styled() -> Iterator[None]:
    with _STYLE_IN_USE, matplotlib.rc_context(_STYLE):
        yield


class _PlainLogLabels(LogFormatter):
    """The usual labels of a logarithmic axis are mathtext, which is switched off."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        return number(x) if x == 0 or super().__call__(x, pos) else ""
