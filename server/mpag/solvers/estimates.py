"""What one person's answers say about that person: their reward, or else their rationality.

Each row of evidence is the mean over a person's answers, and `answers` (R,) counts them.
"""

from collections.abc import Callable
from functools import partial
from math import prod
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from mpag.errors import SolverError
from mpag.solvers.evidence import Evidence, Menus
from mpag.solvers.fitting import fit_rows
from mpag.solvers.likelihood import likelihood_of
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats

Z = NormalDist().inv_cdf(0.975)
_FEATURES_WITH_ERRORS = 100
"""With more, a Hessian for each person costs far more than the fit."""
_REACH = 1e6
"""A rationality that makes the least stake worth so many nats is as good as infinite."""
_LAST_STEP = 1e-3
"""Of the root. A step of Newton's that is this short leaves about its square."""
_DIFFERENCE = 1e-5
_MOST_STEPS = 200
_TINY = 1e-100


def work_of(evidence: Evidence) -> int:
    """About how many numbers one step of all the estimates works on."""
    people, features = evidence.counts.shape
    entries = sum(
        term.amounts.nnz * len(term.options)
        if isinstance(term, Menus)
        else len(term.rows) * prod(term.world.policy_shape)
        for term in evidence.terms
    )
    return int(entries * features + people * min(features, _FEATURES_WITH_ERRORS) ** 3)


def estimate_rewards(evidence: Evidence, answers: Floats) -> tuple[Floats, Floats | None]:
    """The likeliest weights (R, K), NaN where the answers say nothing, and their standard errors.

    The default penalty counts once, and not once for each answer, so it is a fixed normal prior
    and its pull fades with more answers. The errors are those of Laplace's approximation.
    """
    weights, penalty, fitted = fit_rows(
        evidence, None, lambda: evidence.ranges() / np.sqrt(answers)[:, None]
    )
    known = np.where(fitted, weights, np.nan)
    if weights.shape[1] > _FEATURES_WITH_ERRORS:
        return known, None
    inverse = likelihood_of(evidence, hessians=True).at(weights)[2](penalty)
    return known, np.sqrt(inverse.diagonal(axis1=1, axis2=2) / answers[:, None])


def estimate_rationality(
    evidence: Evidence, answers: Floats, weights: Floats, flawless: NDArray[np.bool_]
) -> Floats:
    """(R, 3): the likeliest λ ≥ 0 under the soft policy of λ · weights, and its 95% interval.

    The interval is the likelihood ratio's. Where a row is `flawless`, all its answers are optimal
    and λ is infinite. Where nothing was at stake, all three are NaN.
    """
    stakes = np.abs(weights) * evidence.ranges()
    found, rows = np.full((len(weights), 3), np.nan), np.flatnonzero(stakes.any(axis=1))
    if not len(rows):
        return found
    stakes, answers, flawless = stakes[rows], answers[rows], flawless[rows]
    weights, likelihood = weights[rows] * (stakes > 0), likelihood_of(evidence).of_rows(rows)
    earned, everyone = np.vecdot(evidence.counts[rows], weights), np.arange(len(rows))
    least_stake = stakes.min(axis=1, initial=np.inf, where=stakes > 0)
    zero, unit, top = np.zeros(len(rows)), 1 / stakes.sum(axis=1), _REACH / least_stake

    def loss(scale: Floats, at: Indices) -> tuple[Floats, Floats]:
        """The mean negative log-likelihood at these λ, and its slope."""
        own = likelihood if len(at) == len(rows) else likelihood.of_rows(at)
        value, gradient, _ = own.sums(scale[:, None] * weights[at])
        return value - scale * earned[at], np.vecdot(gradient, weights[at]) - earned[at]

    def with_bend(scale: Floats, at: Indices) -> tuple[Floats, Floats, Floats]:
        """The curvature only steers, so a difference serves. A Hessian would grow as K²."""
        (value, slope), apart = loss(scale, at), _DIFFERENCE * np.maximum(scale, unit[at])
        return value, slope, (loss(scale + apart, at)[1] - slope) / apart

    def descent(scale: Floats, at: Indices) -> tuple[Floats, Floats]:
        return with_bend(scale, at)[1:]

    at_random, slope, bend = with_bend(zero, everyone)
    first_step = np.minimum(-slope / bend.clip(min=_TINY), top)
    best = np.where(flawless, np.inf, 0)
    _solve(descent, best, ~flawless & (slope < 0), first_step, (zero, top), unit)
    peak = np.minimum(best, top)
    least, _, bend = with_bend(peak, everyone)

    def beyond(side: int, scale: Floats, at: Indices) -> tuple[Floats, Floats]:
        """The signed root of the deviance, less its value at an end. It is nearly a line."""
        value, slope = loss(scale, at)
        root = np.sqrt(2 * answers[at] * (value - least[at]).clip(min=_TINY))
        return side * (root - Z), side * answers[at] * slope / root

    margin, is_finite = Z / np.sqrt(answers * bend.clip(min=_TINY)), best < np.inf
    low, high = zero.copy(), np.full(len(rows), np.inf)
    below = np.where(is_finite, np.maximum(peak - margin, peak / 2), unit)
    excludes_zero = 2 * answers * (at_random - least) > Z**2
    _solve(partial(beyond, -1), low, excludes_zero, below, (zero, peak), unit)
    _solve(partial(beyond, 1), high, is_finite, np.minimum(peak + margin, top), (peak, top), unit)
    found[rows] = np.column_stack([best, low, high])
    return found


def _solve(
    rising: Callable[[Floats, Indices], tuple[Floats, Floats]],
    roots: Floats,
    wanted: NDArray[np.bool_],
    start: Floats,
    bracket: tuple[Floats, Floats],
    unit: Floats,
) -> None:
    """Fills in the wanted roots, by Newton's method within a bracket; ∞ where one lies above it.

    Each evaluation is a pass over every world, and without the slope it takes four times as many.
    """
    rows, top = np.flatnonzero(wanted), bracket[1]
    here, low, high = start[rows], bracket[0][rows], top[rows]
    for _ in range(_MOST_STEPS):
        if not len(rows):
            return
        value, slope = rising(here, rows)
        low, high = np.where(value < 0, here, low), np.where(value < 0, high, here)
        step = here - value / slope.clip(min=_TINY)
        reach = np.minimum(high, 8 * np.maximum(here, unit[rows]))
        is_inside = (low <= step) & (step <= reach)
        step = np.where(is_inside, step, (low + reach) / 2)
        is_close = is_inside & (np.abs(step - here) <= _LAST_STEP * here)
        done = is_close | (high - low <= _LAST_STEP**2 * np.maximum(high, unit[rows]))
        roots[rows] = np.where(is_close | (high < top[rows]), step, np.inf)
        rows, here, low, high = rows[~done], step[~done], low[~done], high[~done]
    raise SolverError("the estimate of a principal's rationality did not converge")
