"""The paper's Algorithm 1 as printed, after the harmonic rule of Boutilier et al., 2015.

The coin ends the round with chance 1/2 over M turns, and the robot then acts at random. So sincere
play gives p(a) = 1/(2M) + Σₕ (1/rankₕ(a)) / (2N·H_M), whose distortion is at most √(M·H_M).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from mpag.mechanisms.base import Promise
from mpag.mechanisms.turns import Turns
from mpag.mechanisms.voting import RankingRule, proportional
from mpag.solvers.rankings import Electorates, Ints, Rankings
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Harmonic(RankingRule):
    """Algorithm 1: a new pick at turn t scores 1/t, and the robot draws in proportion to score."""

    name = "harmonic"
    for_players = (
        "It holds a lottery. Picking an option for the first time buys it a whole ticket in turn "
        "1, half of one in turn 2, a third in turn 3, and so on."
    )
    promises: ClassVar[Sequence[Promise]] = ("anonymous", "neutral")

    def turns(self, world: World) -> Turns:
        count = world.n_actions
        return Turns(count=count, discount=self.discount, stop_probability=1 - 2 ** (-1 / count))

    def read(self, first_picked: Ints) -> Rankings:
        """An option's place is its turn, so a repeat wastes one. Unpicked ones take place M."""
        return Rankings(first_picked, first_picked + 1)

    def points(self, rankings: Rankings) -> Floats:
        return rankings.points(turn_scores(rankings.n_options))

    def scores(self, electorates: Electorates) -> Floats:
        return electorates.total(self.points(electorates.rankings))

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        return proportional(self.scores(electorates))


def turn_scores(count: int) -> Floats:
    return 1 / np.arange(1.0, count + 1)
