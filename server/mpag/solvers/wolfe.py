"""Wolfe's minimum-norm-point method, on a polytope that is known only through a linear oracle.

It minimises ‖x − target‖² − bonus over mixtures of corners, each a point x with a bonus. It keeps
a few corners, finds their best mixture, and asks the oracle for the corner that improves it most.
That corner also gives the duality gap: how far the mixture can be from the optimum.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mpag.errors import SolverError
from mpag.worlds.world import Floats

Oracle = Callable[[Floats], tuple[Floats, float]]
"""From a direction (K,), the point (K,) and bonus that maximise direction · point + bonus."""

_GAP = 1e-10
"""Of the squared distance to the target."""
_ROUNDING = 1e-13
_STALLED_GAP = 1e-6


@dataclass(frozen=True, eq=False)
class Mixture:
    directions: Floats
    """(M, K): what the oracle was asked when it gave each corner."""
    shares: Floats
    """(M,): positive, and summing to 1."""
    point: Floats
    bonus: float
    gap: float
    """No mixture has an objective that is lower by more than this."""


def nearest_mixture(oracle: Oracle, target: Floats, middle: Floats) -> Mixture:
    """`middle` is a rough guess at the polytope's centre, which sets the first direction."""
    direction = 2 * (target - middle)
    point, bonus = oracle(direction)
    directions, points, bonuses = direction[None], point[None], np.array([bonus])
    shares, earlier, extent = np.ones(1), np.inf, np.maximum(abs(point), abs(target))
    for _ in range(1_000 + 100 * len(target)):
        point, bonus = shares @ points, float(shares @ bonuses)
        direction = 2 * (target - point)
        corner, its_bonus = oracle(direction)
        edge = corner - point
        gap = max(0.0, float(direction @ edge) + its_bonus - bonus)
        distance = float(direction @ direction) / 4
        # A mixture is rounded like its corners, however near zero it and the target are.
        extent = np.maximum(extent, np.abs(corner))
        size = float(extent @ (np.abs(edge) + np.abs(direction))) + abs(bonus)
        stalled = distance - bonus >= earlier and gap <= _STALLED_GAP * (distance + 1e-3 * size)
        if gap <= _GAP * distance + _ROUNDING * size or stalled:
            return Mixture(directions, shares, point, bonus, gap)
        earlier = distance - bonus
        points, bonuses = np.concatenate([points, [corner]]), np.append(bonuses, its_bonus)
        shares = _best_shares(points - target, bonuses, np.append(shares, 0))
        kept = shares > 0
        directions = np.concatenate([directions, [direction]])[kept]
        points, bonuses, shares = points[kept], bonuses[kept], shares[kept]
    raise SolverError(f"feature matching did not converge: the duality gap is still {gap:.3g}")


def _best_shares(offsets: Floats, bonuses: Floats, shares: Floats) -> Floats:
    """Heads for the best affine mixture, and drops each corner whose share runs out on the way."""
    active = np.arange(len(shares))
    while len(active) > 1:
        own = shares[active]
        step = _affine_step(offsets[active], bonuses[active], own)
        if (own + step).min() >= 0:
            shares[active] = own + step
            break
        room = np.divide(own, -step, out=np.full(len(own), np.inf), where=step < 0)
        spent = room.argmin()
        shares[active] = np.maximum(own + room[spent] * step, 0)
        shares[active[spent]] = 0
        active = active[active != active[spent]]
    return np.asarray(shares / shares.sum())


def _affine_step(offsets: Floats, bonuses: Floats, shares: Floats) -> Floats:
    """Newton's step for the shares. Where only the bonus changes, it is all but endless."""
    edges = offsets[1:] - offsets[0]
    slopes = (bonuses[1:] - bonuses[0]) / 2 - edges @ (shares @ offsets)
    curvature = edges @ edges.T
    diagonal = curvature.reshape(-1)[:: len(edges) + 1]
    diagonal += 1e-14 * diagonal + 1e-20 * np.abs(slopes).max() + 1e-300
    step = np.linalg.solve(curvature, slopes)
    return np.concatenate([[-step.sum()], step])
