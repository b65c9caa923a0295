"""What a sweep is asked, and what it answers. Clients print these without loading SciPy."""

from typing import Annotated

from pydantic import Field

from mpag.deviations.budget import BudgetSize
from mpag.presented import Plotted
from mpag.records import Name, Record, SeedValue, Spec, Whole
from mpag.scenarios.spec import Beta, ScenarioSpec


class SweepOptions(Spec):
    """What is left empty has its default."""

    betas: Annotated[tuple[Beta, ...], Field(max_length=1000)] = ()
    strategic: tuple[Name, ...] = ()
    games: Annotated[Whole, Field(ge=2, le=10_000)] | None = None
    seed: SeedValue = 0
    budget: BudgetSize | None = None


class SweptPrincipal(Record):
    """Means over the games. A margin is half the width of a 95% interval; 0 if all games agree."""

    name: str
    demonstration_return: float
    robot_return: float
    robot_return_margin: float


class SweepRow(Record):
    player: str
    """What the strategic seats played."""
    beta: float
    games: int
    principals: tuple[SweptPrincipal, ...]
    """Those whose rewards are known."""
    welfare: float | None = None
    """Utilitarian. Absent unless all true rewards are known."""
    welfare_margin: float | None = None
    exact: bool | None = None
    """For best responses: whether every one was exact."""


class Sweep(Plotted):
    presenter = "sweep.report"

    name: str
    strategic: tuple[str, ...]
    rounds: int
    honest: SweepRow
    """The same games with honest players in the strategic seats."""
    rows: tuple[SweepRow, ...]
    best_utilitarian: float | None = None
    options: SweepOptions
    version: str
    scenario: ScenarioSpec
