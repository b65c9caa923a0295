"""The median rule (Black, 1948; Moulin, 1980), feature by feature, on normalised fits.

It is not strategyproof here: a principal cares about the policy, not about each weight's distance
from their own, and can show only the rewards that some path stands for.
"""

from dataclasses import dataclass

from mpag.mechanisms.per_principal import CombinedFits
from mpag.solvers.medians import coordinate_median
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Median(CombinedFits):
    """Fits a reward to each principal, normalises it, and plans on each weight's median."""

    name = "median"
    merges_seats = True
    for_players = (
        "It guesses what each player likes, and then follows the middle opinion on each thing."
    )

    def combine(self, world: World, rewards: Floats, shares: Floats) -> Floats:
        return coordinate_median(rewards, shares)
