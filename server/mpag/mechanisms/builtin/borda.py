"""The Borda count (Borda, 1781), on rankings collected as in the paper's Algorithm 1."""

from dataclasses import dataclass

import numpy as np

from mpag.mechanisms.voting import RankingRule, winners
from mpag.solvers.rankings import Electorates
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Borda(RankingRule):
    """Gives an option a point for each one ranked below it, and takes the highest total."""

    name = "borda"
    for_players = (
        "It reads the order of each player's picks as a ranking. An option gets a mark for each "
        "one ranked below it, and the most marks win."
    )
    promises = ("anonymous", "neutral")

    def scores(self, electorates: Electorates) -> Floats:
        rankings = electorates.rankings
        return electorates.total(rankings.points(np.arange(float(rankings.n_options))[::-1]))

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        return winners(self.scores(electorates))
