"""How far a mechanism's sincere lottery can fall short of the best option (Eq. 9)."""

from math import isfinite

from mpag.analysis.ballots import Ballots, CellKind
from mpag.analysis.sincere import SincereLottery, sincere_lottery
from mpag.errors import located
from mpag.mechanisms.voting import VotingRule
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.presented import Presented
from mpag.records import Component, Record, WithNulls
from mpag.solvers.distortion import Adversary
from mpag.solvers.rankings import Electorates


class Estimate(Record):
    """Present where the voters' tie-breaks had to be sampled."""

    draws: int
    seed: int
    lottery_margins: tuple[float, ...]
    """Half the width of each chance's 95% interval."""
    distortion_low: float | None
    distortion_high: float | None
    """With every chance at one end of its interval. None if unbounded."""


class Distortion(WithNulls, Presented):
    presenter = "distortion"

    mechanism: str
    options: tuple[str, ...]
    cells: CellKind | None
    skipped_rows: int | None
    """Both are about a table of ballots."""
    scores: tuple[float, ...] | None
    lottery: tuple[float, ...]
    distortion: float | None
    """None if unbounded: the lottery can be worth nothing to anyone."""
    unbounded: bool
    exact: bool
    estimate: Estimate | None
    best_option: str
    welfare: tuple[float, ...]
    """Of each option, under `utilities`."""
    lottery_welfare: float
    voters: tuple[int, ...]
    """How many cast each ballot, in the file's order."""
    utilities: tuple[tuple[float, ...], ...]
    """For each ballot, its voters' utility for each option. Together they reach the distortion."""

    def findings(self) -> tuple[str, ...]:
        return ("distortion",)


def distortion(
    ballots: Ballots, mechanism: str | Component, catalog: Catalog = BUILT_IN, seed: int = 0
) -> Distortion:
    """The worst case over all utilities that agree with the ballots and sum to 1 per voter."""
    component = Component.model_validate(mechanism)
    with located("mechanism"):
        rule = catalog.mechanisms.make(component)
    lottery = sincere_lottery(ballots, rule, seed)
    adversary = Adversary(ballots.rankings, ballots.voters)
    worst = adversary.worst_case(lottery.chances)
    welfare = ballots.voters @ worst.utilities
    electorate = Electorates.one(ballots.rankings, ballots.voters)
    scores = rule.scores(electorate) if isinstance(rule, VotingRule) else None
    return Distortion(
        mechanism=str(component),
        options=ballots.world.options,
        cells=ballots.cells,
        skipped_rows=ballots.skipped_rows,
        scores=None if scores is None else scores[0].tolist(),
        lottery=lottery.chances.tolist(),
        distortion=_bounded(worst.distortion),
        unbounded=not isfinite(worst.distortion),
        exact=lottery.draws is None,
        estimate=_estimate(lottery, adversary, seed),
        best_option=ballots.world.options[welfare.argmax()],
        welfare=welfare.tolist(),
        lottery_welfare=float(welfare @ lottery.chances),
        voters=ballots.voters.tolist(),
        utilities=worst.utilities.tolist(),
    )


def _estimate(lottery: SincereLottery, adversary: Adversary, seed: int) -> Estimate | None:
    if lottery.draws is None or lottery.margins is None:
        return None
    most, least = lottery.chances + lottery.margins, (lottery.chances - lottery.margins).clip(0)
    return Estimate(
        draws=lottery.draws,
        seed=seed,
        lottery_margins=lottery.margins.tolist(),
        distortion_low=_bounded(max(1.0, adversary.worst_case(most).distortion)),
        distortion_high=_bounded(adversary.worst_case(least).distortion),
    )


def _bounded(value: float) -> float | None:
    return value if isfinite(value) else None
