"""Damped Newton's method for a batch of fits.

Each row minimises V(w) − w · target + Σ (l2 / 2) w², with a step length of its own, and leaves
the batch when it has converged. Where the Hessian is dear, BFGS updates stand in between two.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol, Self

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
_TINY_STEP = 3e-3
_ENOUGH_DESCENT = 1e-4
_ROUNDING = 1e-13


Evaluation = tuple[Floats, Floats, Callable[[Floats], Floats]]
"""V (B,), its gradient (B, K), and a call from l2 to the objective's curvature (B, ...)."""


class SoftValue(Protocol):
    """V: the soft value at the start, or summed over each row's residuals."""

    @property
    def steps_per_hessian(self) -> float:
        """After the steps in between, the curvature is mended."""

    def at(self, weights: Floats) -> Evaluation: ...

    def of_rows(self, rows: Indices) -> Self:
        """For these rows of the batch alone."""

    def solve(self, curvature: Floats, gradient: Floats, /) -> Floats:
        """(B, K): the inverse Hessian times the gradient."""

    def mend(self, curvature: Floats, step: Floats, turn: Floats, fresh: Fresh, /) -> Floats:
        """The curvature, given how the gradient turned over a step."""


@dataclass(frozen=True, eq=False)
class Points:
    """Weights, and what V + Σ (l2 / 2) w² is like there. None of it depends on a target."""

    weights: Floats
    value: Floats
    slope: Floats
    curvature: Floats

    def __getitem__(self, rows: Indices | NDArray[np.bool_]) -> "Points":
        return Points(self.weights[rows], self.value[rows], self.slope[rows], self.curvature[rows])

    def take_back(self, rows: NDArray[np.bool_], earlier: "Points") -> None:
        for mine, theirs in zip(vars(self).values(), vars(earlier).values(), strict=True):
            mine[rows] = theirs[rows]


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

    def points(self, weights: Floats) -> Points:
        value, slope, curvature = self._at(weights)
        return Points(weights, value, slope, curvature(self.l2))

    def of_rows(self, rows: Indices) -> "Newton":
        if self.l2.ndim == 1:
            return self
        return replace(self, soft_value=self.soft_value.of_rows(rows), l2=self.l2[rows])

    def minimise(self, here: Points, targets: Floats) -> Floats:
        """(B, K): the best weights for each target, from a starting point for each."""
        found, rows, noise = np.empty_like(targets), np.arange(len(targets)), self.noise
        lengths, age, rest = np.ones(len(targets)), 0, self
        for _ in range(1_000 + 20 * targets.shape[1]):
            gradient = here.slope - targets
            full = self.soft_value.solve(here.curvature, gradient)
            is_last = self._is_last(here.weights, full)
            done = is_last | (np.abs(gradient) <= noise).all(axis=1)
            if done.any():
                found[rows[done]] = (here.weights - is_last[:, None] * full)[done]
                if done.all():
                    return found
                left = np.flatnonzero(~done)
                here, rest = here[left], rest.of_rows(left)
                rows, targets, lengths, full = rows[left], targets[left], lengths[left], full[left]
            here, lengths, age = rest._step(here, targets, -lengths[:, None] * full, lengths, age)
        raise SolverError(
            f"the fit did not converge: its gradient is still {np.abs(gradient).max():.3g}. "
            "Try a larger l2"
        )

    def _at(self, weights: Floats) -> Evaluation:
        value, mean, curvature = self.soft_value.at(weights)
        pull = self.l2 * weights
        return value + np.vecdot(pull, weights) / 2, mean + pull, curvature

    def _is_last(self, weights: Floats, step: Floats) -> NDArray[np.bool_]:
        """Whether this step ends close enough. With an exact Hessian it squares the error."""
        error = np.abs(step) @ self.sizes
        if self.soft_value.steps_per_hessian == 1:
            error *= np.minimum(1, 4 * self.horizon * error)
        size = np.abs(weights) @ self.sizes
        finest = np.clip(_LAST_DIGITS * size, _COARSEST, _USELESS)
        return np.asarray(error <= np.minimum(_ACCURACY * size, finest))

    def _wants_hessian(self, age: int, weights: Floats, step: Floats) -> bool:
        """Once the steps are tiny the end is near, and an old Hessian gets there sooner."""
        period = self.soft_value.steps_per_hessian
        if period == 1 or age < period:
            return period == 1
        is_tiny = np.abs(step) @ self.sizes < _TINY_STEP * (np.abs(weights) @ self.sizes)
        return age >= 4 * period or not is_tiny.all()

    def _step(
        self, here: Points, targets: Floats, step: Floats, lengths: Floats, age: int
    ) -> tuple[Points, Floats, int]:
        """Tries a step. A row that it does not improve stays, and will try a shorter one."""
        weights = here.weights + step
        value, slope, curvature = self._at(weights)
        promised = np.vecdot(here.slope - targets, step)
        change = value - here.value - np.vecdot(targets, step)
        # Each step takes a logarithm, which rounds like 1 however small the rewards are.
        rounding = _ROUNDING * (np.abs(value) + self.horizon * (1 + np.abs(weights) @ self.sizes))
        failed = ~(change <= _ENOUGH_DESCENT * promised + rounding)
        next_lengths = np.ones(len(lengths))
        if failures := np.count_nonzero(failed):
            lowest = promised[failed] / (2 * (promised - change)[failed])  # of a parabola
            next_lengths[failed] = lengths[failed] * lowest.clip(0.1, 0.5)
            if failures == len(failed):
                return here, next_lengths, age
        age = 0 if self._wants_hessian(age + 1, weights, step) else age + 1
        turn, fresh = slope - here.slope, partial(curvature, self.l2)
        bent = self.soft_value.mend(here.curvature, step, turn, fresh) if age else fresh()
        there = Points(weights, value, slope, bent)
        if failures:
            there.take_back(failed, here)
        return there, next_lengths, age
