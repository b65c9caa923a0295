"""What a search for equilibria is asked, and what it answers. Clients print these without SciPy."""

from typing import Annotated

from pydantic import Field

from mpag.analysis.statistics import Estimate
from mpag.game.report import Path
from mpag.presented import Plotted
from mpag.records import Record, SeedValue, Spec, Whole, WithNulls
from mpag.scenarios.spec import Beta, ScenarioSpec


class EquilibriaOptions(Spec):
    """What is left empty has its default."""

    betas: Annotated[tuple[Beta, ...], Field(max_length=100)] = ()
    """Besides the scenario's own."""
    budget: Annotated[Whole, Field(ge=1, le=100_000_000)] | None = None
    seed: SeedValue = 0


class SeatInEquilibrium(Record):
    name: str
    demonstrations: tuple[Path, ...]
    """One per answer. With luck, one sample of `pretended_weights`."""
    pretended_weights: tuple[float, ...] = ()
    """With luck, the strategy is to answer each question optimally for these."""
    honest: bool
    demonstration_return: float
    robot_return: float
    payoff: float


class Equilibrium(Record):
    welfare: float
    """The sum of the robot's returns."""
    regret: float
    welfare_interval: Estimate | None = None
    regret_interval: Estimate | None = None
    """With luck, the figures are means over draws that the search did not use."""
    principals: tuple[SeatInEquilibrium, ...]
    """Of a game with more than 100, only at the scenario's own β."""
    robot_features: tuple[float, ...]
    robot_trajectory: Path
    """One seeded sample."""


class Extremes(Record):
    """Of the equilibria of one kind or, after a search, of those that it found."""

    best: Equilibrium
    worst: Equilibrium
    """By welfare."""
    price_of_stability: float
    price_of_anarchy: float
    """The least and the greatest regret."""


class EquilibriaAtBeta(WithNulls):
    beta: float
    exact: bool
    """If not, a search found these, and a better or a worse one may exist."""
    all_deviations_tried: bool
    """If not, the strategies are a sample, and one outside it may upset an equilibrium."""
    strategies: int
    """How many each seat chose among."""
    starts: int | None = None
    """Of a search: from how many profiles it followed best responses to their end."""
    honesty_is_equilibrium: bool | None = None
    """Whether some profile of honest answers is a Nash equilibrium. None if that is unknown."""
    nash: Extremes | None = None
    truth_biased: Extremes | None = None
    """None if none exists or, unless `exact`, if none was found."""

    def findings(self) -> tuple[str, ...]:
        return "honesty_is_equilibrium", "nash", "truth_biased"


class Equilibria(EquilibriaAtBeta, Plotted):
    """The fields that it shares with each of `by_beta` are those at the scenario's own β."""

    presenter = "equilibria.report"

    name: str
    best_utilitarian: float
    by_beta: tuple[EquilibriaAtBeta, ...]
    evaluated: int
    """How much of the budget was spent."""
    options: EquilibriaOptions
    version: str
    scenario: ScenarioSpec
