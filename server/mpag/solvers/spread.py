"""How much a reward can gain or lose by the choice of policy, which is what normalises it."""

import numpy as np

from mpag.solvers.planning import best_returns
from mpag.solvers.scales import rounding
from mpag.worlds.world import Floats, World


def worst_and_spread(world: World, weights: Floats) -> tuple[Floats, Floats]:
    """(B,) each: the return of the worst policy for each row of `weights`, and best minus worst.

    The spread is 0 for a reward to which all policies are alike.
    """
    best, negated_worst = np.split(best_returns(world, np.vstack([weights, -weights])), 2)
    spread = best + negated_worst
    cares = spread > rounding(world) * (abs(best) + abs(negated_worst))
    return -negated_worst, np.where(cares, spread, 0.0)
