"""Three ways to hold the inverse Hessians of a batch of fits, each as one array (B, ...)."""

from collections.abc import Callable

import numpy as np

from mpag.worlds.world import Floats

Fresh = Callable[[], Floats]
"""Works out the curvature where a step ended, without regard to earlier ones."""

_STEPS_REMEMBERED = 24


class Matrices:
    """(B, K, K): the inverse itself."""

    def solve(self, inverse: Floats, gradient: Floats) -> Floats:
        return np.asarray(np.matvec(inverse, gradient))

    def update(self, inverse: Floats, step: Floats, turn: Floats, _: Fresh) -> Floats:
        """The BFGS update, which agrees with how the gradient turned over a step."""
        bend, expected = np.vecdot(step, turn)[:, None], np.matvec(inverse, turn)
        along = step / np.where(bend > 0, bend, np.inf)
        fix = 0.5 * (step + along * np.vecdot(turn, expected)[:, None]) - expected
        half = along[:, :, None] * fix[:, None, :]
        return np.asarray(inverse + half + half.mT)


class NearlyDiagonal:
    """(B, 2, K): a diagonal, and a vector whose outer product is added to it."""

    def solve(self, parts: Floats, gradient: Floats) -> Floats:
        diagonal, vector = parts[:, 0], parts[:, 1]
        return np.asarray(diagonal * gradient + vector * np.vecdot(vector, gradient)[:, None])

    def update(self, parts: Floats, step: Floats, turn: Floats, _: Fresh) -> Floats:
        """An update would spoil the form."""
        return parts


class RecentSteps:
    """(B, 2M + 1, K): a diagonal inverse, then the last M steps, each with the gradient's turn.

    This is L-BFGS, with a diagonal that follows the weights.
    """

    rows = 2 * _STEPS_REMEMBERED + 1

    def initial(self, diagonal: Floats) -> Floats:
        history = np.zeros((len(diagonal), self.rows, diagonal.shape[1]))
        history[:, 0] = diagonal
        return history

    def solve(self, history: Floats, gradient: Floats) -> Floats:
        """Each of the two loops of L-BFGS is one triangular system."""
        guess, steps, turns = history[:, 0], history[:, 1::2], history[:, 2::2]
        overlaps = np.triu(steps @ turns.mT, 1) + np.eye(_STEPS_REMEMBERED)
        inverse = np.linalg.inv(overlaps)
        latest = np.vecdot(np.square(turns[:, -1]), guess)
        diagonal = guess / np.where(latest > 0, latest, 1)[:, None]
        first = np.matvec(inverse, np.matvec(steps, gradient))
        rest = diagonal * (gradient - np.vecmat(first, turns))
        second = np.vecmat(first - np.matvec(turns, rest), inverse)
        return np.asarray(rest + np.vecmat(second, steps))

    def update(self, history: Floats, step: Floats, turn: Floats, fresh: Fresh) -> Floats:
        """Pairs are scaled so that step · turn = 1."""
        bend = np.vecdot(step, turn)[:, None, None]
        pair = np.stack([step, turn], axis=1) / np.sqrt(np.where(bend > 0, bend, np.inf))
        return np.concatenate([fresh()[:, :1], history[:, 3:], pair], axis=1)


def downhill_inverse(hessians: Floats, penalty: Floats) -> Floats:
    """Where the objective bends down, its curvature is turned up, so that every step descends."""
    # With a diagonal of about 1, no feature's unit has a say in the eigenvectors.
    units = np.sqrt((np.abs(hessians) + penalty).diagonal(axis1=1, axis2=2))
    scale = units[:, :, None] * units[:, None, :]
    hessians, penalty = hessians / scale, penalty / scale
    if (bends_down := np.linalg.eigvalsh(hessians + penalty)[:, 0] <= 0).any():
        sizes, axes = np.linalg.eigh(hessians[bends_down])
        hessians[bends_down] = (axes * np.abs(sizes)[:, None]) @ axes.mT
    return np.asarray(np.linalg.inv(hessians + penalty) / scale)
