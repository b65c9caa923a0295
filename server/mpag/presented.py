"""Results that show themselves in a notebook, as a data frame and as a figure.

A result only names the module that presents it, much as pandas names its plotting backend. That
module is loaded on first use, so importing a record loads nothing that draws.
"""

from collections.abc import Iterator
from importlib import import_module
from math import nan
from typing import TYPE_CHECKING, Any, ClassVar, cast

from mpag.errors import unknown
from mpag.records import Record

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


class Presented(Record):
    presenter: ClassVar[str]
    """A module of `mpag.figures` with `describe(result, medium)` and `tidy_rows(result)`.

    Its `OTHER_TABLES`, if it has any, are more functions like `tidy_rows`, by name.
    """

    def to_frame(self, table: str | None = None) -> "DataFrame":
        """A tidy table. An estimate `x` has its 95% interval in `x_low` and `x_high`.

        A figure that is unknown is NaN, and one that is unbounded is infinite.
        A game's report also has the tables "steps" and "choices".
        """
        from pandas import DataFrame

        presenter = _figures(self.presenter)
        others = getattr(presenter, "OTHER_TABLES", {})
        if table is not None and table not in others:
            raise unknown("table", table, list(others))
        return DataFrame(others.get(table, presenter.tidy_rows)(self)).fillna(nan).infer_objects()

    def _repr_html_(self) -> str:
        return cast(str, _figures("html").notebook_cell(self))

    def __repr_args__(self) -> Iterator[tuple[str | None, Any]]:
        """Only single values, since the rest runs to pages."""
        return (one for one in super().__repr_args__() if isinstance(one[1], str | int | float))


class Plotted(Presented):
    """Its presenter also has `plot(result)`."""

    def plot(self) -> "Figure":
        """A new matplotlib figure, which pyplot knows nothing of. `savefig` writes it."""
        return cast("Figure", _figures(self.presenter).plot(self))


def _figures(module: str) -> Any:
    return import_module(f"mpag.figures.{module}")
