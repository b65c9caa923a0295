"""From the scores of one condition to its rows, its paired comparisons and its ranking."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf, isfinite

import numpy as np
from numpy.typing import NDArray

from mpag.analysis.statistics import (
    SIGNIFICANCE,
    Estimate,
    holm,
    mean_interval,
    paired_difference,
    share_interval,
)
from mpag.tournaments.result import Comparison, Row, Score
from mpag.tournaments.spec import Cell
from mpag.worlds.world import Floats

FIGURES = Score._fields[: Score._fields.index("fault")]

_SAME_REGRET = 1e-7
"""Smaller differences are the solvers' rounding, which must not decide a ranking."""


@dataclass(frozen=True, eq=False)
class Scores:
    """The games of one cell."""

    games: NDArray[np.intp]
    figures: Floats
    """(games, FIGURES), with NaN for what is unknown."""
    first_failure: str | None

    def __getitem__(self, figure: str) -> Floats:
        return self.figures[:, FIGURES.index(figure)]

    def known(self, figure: str) -> Floats:
        return np.asarray(self[figure][~np.isnan(self[figure])])


def summarise(
    cells: Sequence[Cell], scores: Sequence[Scores]
) -> tuple[list[Row], list[Comparison]]:
    """`cells` differ only in their mechanism."""
    comparisons = _comparisons(cells, scores)
    beaten = [one.second for one in comparisons if not one.tie]
    compared = {name for one in comparisons for name in (one.first, one.second)}
    rows = []
    for cell, its_scores in zip(cells, scores, strict=True):
        name = str(cell.mechanism)
        is_ranked = name in compared or len(cells) == 1
        rows.append(_row(cell, its_scores, 1 + beaten.count(name) if is_ranked else None))
    return rows, comparisons


def _row(cell: Cell, scores: Scores, rank: int | None) -> Row:
    def mean(figure: str, most: float = 1.0) -> Estimate | None:
        return mean_interval(values, (0, most)) if len(values := scores.known(figure)) else None

    def share(figure: str) -> Estimate | None:
        values = scores.known(figure)
        return share_interval(int(values.sum()), len(values)) if len(values) else None

    def plain_mean(figure: str) -> float | None:
        return float(values.mean()) if len(values := scores.known(figure)) else None

    failed, responses = scores.games[np.isnan(scores["regret"])], scores.known("responses").sum()
    critical = [*scores.known("critical_beta"), *[inf] * int(scores.known("undeterred").sum())]
    median = float(np.median(critical)) if critical else inf
    return Row(
        **cell.labels,
        games=len(scores.games),
        failed=len(failed),
        rank=rank if len(failed) < len(scores.games) else None,
        regret=mean("regret"),
        welfare=mean("welfare"),
        egalitarian=mean("egalitarian"),
        manipulable=share("manipulable"),
        gain=mean("gain", inf),
        median_critical_beta=median if isfinite(median) else None,
        undeterred=plain_mean("undeterred"),
        exact_audits=plain_mean("exact_audit"),
        reward_error=mean("reward_error"),
        exact_responses=scores.known("exact_responses").sum() / responses if responses else None,
        settled=share("settled"),
        seconds=plain_mean("seconds"),
        first_failed_game=int(failed[0]) if len(failed) else None,
        first_failure=scores.first_failure,
    )


def _comparisons(cells: Sequence[Cell], scores: Sequence[Scores]) -> list[Comparison]:
    pairs = []
    for first, second in combinations(range(len(cells)), 2):
        if len(differences := _differences(scores[first], scores[second])):
            if differences.mean() > 0:
                first, second, differences = second, first, 0 - differences
            pairs.append((first, second, len(differences), *paired_difference(differences, 1)))
    corrected = holm([p_value for *_, p_value in pairs])
    return [
        Comparison(
            **cells[0].condition,
            first=str(cells[first].mechanism),
            second=str(cells[second].mechanism),
            games=games,
            difference=difference,
            p_value=p_value,
            tie=p_value >= SIGNIFICANCE,
        )
        for (first, second, games, difference, _), p_value in zip(pairs, corrected, strict=True)
    ]


def _differences(first: Scores, second: Scores) -> Floats:
    _, here, there = np.intersect1d(first.games, second.games, True, return_indices=True)
    differences = first["regret"][here] - second["regret"][there]
    differences = differences[~np.isnan(differences)]
    return np.where(abs(differences) > _SAME_REGRET, differences, 0.0)
