"""The lottery of least worst-case distortion for the profile (Boutilier et al., 2015)."""

from dataclasses import dataclass

import numpy as np

from mpag import limits
from mpag.mechanisms.turns import Turns
from mpag.mechanisms.voting import RankingRule
from mpag.solvers.lotteries import least_distortion_lottery
from mpag.solvers.rankings import Electorates, Rankings
from mpag.worlds.world import Floats, World

MOST_OPTIONS = 100


@dataclass(frozen=True)
class OptimalLottery(RankingRule):
    """Draws from the lottery whose worst case, over all utilities behind the rankings, is best."""

    name = "optimal-lottery"
    for_players = (
        "It reads the order of each player's picks as a ranking. It then draws lots, with the "
        "odds least likely to let the group down badly."
    )
    promises = ("anonymous", "neutral")

    def turns(self, world: World) -> Turns:
        limits.require_at_most(
            f"for {self.name}, the number of options", world.n_actions, MOST_OPTIONS
        )
        return super().turns(world)

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        # Many sequences of picks read as one ranking, and each distinct electorate costs a program.
        starts, held = np.unique(electorates.rankings.start, axis=0, return_inverse=True)
        rankings = Rankings.of(starts)
        distinct, which = np.unique(held[electorates.index], axis=0, return_inverse=True)
        lotteries = []
        for row in distinct:
            present, blocs = np.unique(row, return_inverse=True)
            voters = np.asarray(np.bincount(blocs, electorates.voters), dtype=float)
            lotteries.append(least_distortion_lottery(rankings[present], voters))
        return np.array(lotteries)[which]
