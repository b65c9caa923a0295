"""Plurality with random tie-breaks, the rule of the paper's Proposition 4."""

from dataclasses import dataclass

from mpag.mechanisms.voting import VotingRule, first_choices, winners
from mpag.solvers.rankings import Electorates
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Plurality(VotingRule):
    """Takes the option picked most often, and draws uniformly among ties."""

    name = "plurality"
    for_players = "It takes the option that most players picked, and draws lots in a tie."
    promises = ("anonymous", "neutral")

    def scores(self, electorates: Electorates) -> Floats:
        return first_choices(electorates)

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        return winners(self.scores(electorates))
