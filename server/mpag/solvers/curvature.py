"""Three ways to hold the inverse Hessians of a batch of fits, each as one array (B, ...)."""

from dataclasses import dataclass

import numpy as np

from mpag.worlds.world import Floats

_STEPS_REMEMBERED = 24


class Matrices:
    """(B, K, K): the inverse itself."""

    def solve(self, inverse: Floats, gradient: Floats) -> Floats:
        return np.asarray(np.matvec(inverse, gradient))

    def mend(self, inverse: Floats, step: Floats, turn: Floats) -> Floats:
        """The BFGS update, which agrees with how the gradient turned over a step."""
        bend = np.vecdot(step, turn)[:, None]
        along = step / np.where(bend > 0, bend, np.inf)
        expected = np.matvec(inverse, turn)
        fix = (step + along * np.vecdot(turn, expected)[:, None]) / 2 - expected
        half = along[:, :, None] * fix[:, None, :]
        return np.asarray(inverse + half + half.mT)


class NearlyDiagonal:
    """(B, 2, K): a diagonal, and a vector whose outer product is added to it."""

    def solve(self, parts: Floats, gradient: Floats) -> Floats:
        diagonal, vector = parts[:, 0], parts[:, 1]
        return np.asarray(diagonal * gradient + vector * np.vecdot(vector, gradient)[:, None])

    def mend(self, parts: Floats, step: Floats, turn: Floats) -> Floats:
        """An update would spoil the form."""
        return parts


@dataclass(frozen=True, eq=False)
class RecentSteps:
    """(B, 2, M, K): the last M steps and the gradient's turns over them, as in L-BFGS."""

    guess: Floats
    """(K,): a diagonal inverse Hessian to begin with."""

    def empty(self, rows: int) -> Floats:
        return np.zeros((rows, 2, _STEPS_REMEMBERED, len(self.guess)))

    def solve(self, history: Floats, gradient: Floats) -> Floats:
        """Each of the two loops of L-BFGS is one triangular system."""
        steps, turns = history[:, 0], history[:, 1]
        overlaps = np.triu(steps @ turns.mT, 1) + np.eye(_STEPS_REMEMBERED)
        inverse = np.linalg.inv(overlaps)
        latest = np.square(turns[:, -1]) @ self.guess
        diagonal = self.guess / np.where(latest > 0, latest, 1)[:, None]
        first = np.matvec(inverse, np.matvec(steps, gradient))
        rest = diagonal * (gradient - np.vecmat(first, turns))
        second = np.vecmat(first - np.matvec(turns, rest), inverse)
        return np.asarray(rest + np.vecmat(second, steps))

    def mend(self, history: Floats, step: Floats, turn: Floats) -> Floats:
        """Pairs are scaled so that step · turn = 1."""
        bend = np.vecdot(step, turn)[:, None, None]
        pair = np.stack([step, turn], axis=1) / np.sqrt(np.where(bend > 0, bend, np.inf))
        return np.concatenate([history[:, :, 1:], pair[:, :, None]], axis=2)
