"""The geometric median of normalised fits: each principal pulls with the same force.

El-Mhamdi, Farhadkhani, Guerraoui and Hoang (2023) study how far it can be manipulated.
"""

from dataclasses import dataclass

import numpy as np

from mpag.mechanisms.per_principal import CombinedFits
from mpag.solvers.medians import geometric_median
from mpag.solvers.scales import feature_ranges
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class GeometricMedian(CombinedFits):
    """Fits a reward to each principal, normalises it, and plans on the reward nearest to all."""

    name = "geometric-median"
    merges_seats = True
    for_players = (
        "It guesses what each player likes, and then follows the taste that is closest to "
        "everyone's."
    )

    def combine(self, world: World, rewards: Floats, shares: Floats) -> Floats:
        # Distance is measured as the fit's penalty measures length: by default, in no unit.
        units = np.ones(world.n_features) if self.l2 else feature_ranges(world)
        middle = geometric_median(rewards * units, shares)
        return np.divide(middle, units, out=np.zeros(middle.shape), where=units > 0)
