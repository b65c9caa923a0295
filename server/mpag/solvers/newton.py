"""Damped Newton's method for a batch of fits.

Each row minimises V(w) − w · target + Σ (l2 / 2) w², with a step length of its own, and leaves
the batch when it has converged. Where the Hessian is dear, BFGS updates stand in between two.
With luck there can be several minima, so no row's course depends on the rest of its batch.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import Literal, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from mpag.errors import SolverError
from mpag.solvers.curvature import Fresh
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats

_ACCURACY = 1e-10
"""Of the weights' size: a thousandth of the tolerance for ties."""
_COARSEST = 1e-6
"""With large weights too, a reward must be this accurate for the soft policy to be."""
_LAST_DIGITS = 1e-14
"""Of the weights' size. A lucky count under a tiny l2 has weights too large for any more."""
_USELESS = 1e-2
_TINY_STEP = 1e-4
_RECOVERY = 4
"""After a step that had to be cut short, the next may be so many times as long."""
_ENOUGH_DESCENT = 1e-4
_ROUNDING = 1e-13

Wanted = Literal["hessians", "rough_hessians"] | None
"""What is asked for, where Hessians are kept at all. With None, only updates will follow."""

Flags = NDArray[np.bool_]

Evaluation = tuple[Floats, Floats, Callable[[Floats], Floats]]
"""V (B,), its gradient (B, K), and a call from l2 to the objective's curvature (B, ...)."""


class SoftValue(Protocol):
    """V: the soft value at the start, or summed over each row's residuals."""

    @property
    def steps_per_hessian(self) -> float:
        """After the steps in between, the curvature is updated."""

    def at(self, weights: Floats, wanted: Wanted = "hessians", /) -> Evaluation: ...

    def of_rows(self, rows: Indices) -> Self:
        """For these rows of the batch alone."""

    def solve(self, curvature: Floats, gradient: Floats, /) -> Floats:
        """(B, K): the inverse Hessian times the gradient."""

    def update(self, curvature: Floats, step: Floats, turn: Floats, fresh: Fresh, /) -> Floats:
        """The curvature, given how the gradient turned over a step."""


@dataclass(frozen=True, eq=False)
class Points:
    """Weights, and what V + Σ (l2 / 2) w² is like there. None of it depends on a target."""

    weights: Floats
    value: Floats
    slope: Floats
    curvature: Floats
    drift: Floats
    """How far the weights have come since their last Hessian. It is infinite before the first."""

    def __getitem__(self, rows: Indices | Flags) -> "Points":
        return Points(*(own[rows] for own in vars(self).values()))

    def take_back(self, rows: Flags, earlier: "Points") -> None:
        for mine, theirs in zip(vars(self).values(), vars(earlier).values(), strict=True):
            mine[rows] = theirs[rows]


class _Step(NamedTuple):
    lengths: Floats
    """As shares of Newton's full step."""
    back: Floats
    """(B, K): what is taken off the weights."""
    reach: Floats


@dataclass(frozen=True, eq=False)
class Newton:
    soft_value: SoftValue
    l2: Floats
    """(K,), or (B, K) where the rows differ in more than their targets."""
    sizes: Floats
    """(K,): each feature's largest absolute value, which makes the weights comparable."""
    horizon: int

    @property
    def noise(self) -> Floats:
        """(K,): the rounding error of an expected count."""
        return np.asarray(4e-15 * self.horizon**1.5 * self.sizes)

    def origin(self, rows: int) -> Points:
        is_dear = 1 < self.soft_value.steps_per_hessian < inf
        return self.points(
            np.zeros((rows, len(self.sizes))), "rough_hessians" if is_dear else "hessians"
        )

    def points(self, weights: Floats, wanted: Wanted = "hessians") -> Points:
        value, slope, curvature = self._at(weights, wanted)
        drift = np.full(len(weights), 0.0 if wanted == "hessians" else inf)
        return Points(weights, value, slope, curvature(self.l2), drift)

    def of_rows(self, rows: Indices) -> "Newton":
        if self.l2.ndim == 1:
            return self
        return replace(self, soft_value=self.soft_value.of_rows(rows), l2=self.l2[rows])

    def minimise(self, here: Points, targets: Floats) -> Floats:
        """(B, K): the best weights for each target, from a starting point for each."""
        found, rows, noise = np.empty_like(targets), np.arange(len(targets)), self.noise
        lengths: Floats = np.ones(len(targets))
        due, rest = np.zeros(len(targets), dtype=np.bool_), self
        for count in range(1, 1_000 + 20 * targets.shape[1]):
            gradient = here.slope - targets
            full = self.soft_value.solve(here.curvature, gradient)
            reach, size = np.abs(full).dot(self.sizes), np.abs(here.weights).dot(self.sizes)
            is_last = rest._is_last(reach, size, here.drift, gradient)
            done = is_last | np.logical_and.reduce(np.abs(gradient) <= noise, axis=1)
            if count % self.soft_value.steps_per_hessian == 0:
                due |= self._wants_hessian(count, reach, size)
            if finished := np.count_nonzero(done):
                found[rows[done]] = (here.weights - is_last[:, None] * full)[done]
                if finished == len(done):
                    return found
                left = np.flatnonzero(~done)
                here, rest = here[left], rest.of_rows(left)
                rows, due = rows[left], due[left]
                targets, lengths, full, reach = (x[left] for x in (targets, lengths, full, reach))
            step = _Step(lengths, lengths[:, None] * full, lengths * reach)
            here, lengths, due = rest._take(step, here, targets, due)
        raise SolverError(
            f"the fit did not converge: its gradient is still {np.abs(gradient).max():.3g}. "
            "Try a larger l2"
        )

    def _at(self, weights: Floats, wanted: Wanted) -> Evaluation:
        value, mean, curvature = self.soft_value.at(weights, wanted)
        pull = self.l2 * weights
        return value + 0.5 * np.vecdot(pull, weights), mean + pull, curvature

    def _is_last(self, reach: Floats, size: Floats, drift: Floats, gradient: Floats) -> Flags:
        """Whether a step of this reach ends close enough. A fresh Hessian squares the error."""
        error = reach * np.minimum(1.0, 4.0 * self.horizon * (reach + drift))
        if not np.count_nonzero(is_close := error <= _ACCURACY * size):
            return is_close
        # A guess can be far too stiff. Before the first Hessian, only the penalty is sure to hold.
        error = np.where(
            drift < inf, error, np.maximum(error, np.abs(gradient / self.l2) @ self.sizes)
        )
        finest = np.minimum(np.maximum(_LAST_DIGITS * size, _COARSEST), _USELESS)
        return np.asarray(error <= np.minimum(_ACCURACY * size, finest))

    def _wants_hessian(self, count: int, reach: Floats, size: Floats) -> Flags | bool:
        """Once its steps are tiny a row is near its end, and an old Hessian gets there sooner."""
        period = self.soft_value.steps_per_hessian
        return period == 1 or count % (4 * period) == 0 or reach >= _TINY_STEP * size

    def _take(
        self, step: _Step, here: Points, targets: Floats, due: Flags
    ) -> tuple[Points, Floats, Flags]:
        """A row that the step fails to improve stays, and will try a shorter one.

        The others get a fresh Hessian if they are `due`. Gives the next lengths, and who still is.
        """
        weights, renewals = here.weights - step.back, np.count_nonzero(due)
        value, slope, curvature = self._at(weights, "hessians" if renewals else None)
        promised = np.vecdot(here.slope - targets, step.back)
        fall = here.value - value - np.vecdot(targets, step.back)
        failed = ~(fall >= _ENOUGH_DESCENT * promised)
        lengths = np.minimum(1.0, _RECOVERY * step.lengths)
        if failures := np.count_nonzero(failed):
            # Each step takes a logarithm, which rounds like 1 however small the rewards are.
            size = np.abs(value) + self.horizon * (1 + np.abs(weights).dot(self.sizes))
            failed &= ~(fall >= _ENOUGH_DESCENT * promised - _ROUNDING * size)
        if failures and (failures := np.count_nonzero(failed)):
            lowest = promised[failed] / (2 * (promised - fall)[failed])  # of a parabola
            lengths[failed] = step.lengths[failed] * np.minimum(np.maximum(lowest, 0.1), 0.5)
            if failures == len(failed):
                return here, lengths, due
        fresh, drift = partial(curvature, self.l2), here.drift + step.reach
        if renewals == len(due):
            inverse = fresh()
        else:
            inverse = self.soft_value.update(here.curvature, step.back, here.slope - slope, fresh)
            if renewals and np.count_nonzero(due & ~failed):
                inverse[due] = fresh()[due]
        if renewals:
            drift[due] = 0
        there = Points(weights, value, slope, inverse, drift)
        if failures:
            there.take_back(failed, here)
        return there, lengths, due & failed
