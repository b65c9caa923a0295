"""The stable lottery rule of Ebadian, Kahng, Peters and Shah, 2022, with distortion at most 2√M.

Any option's welfare is at most that of a stable committee's k ≤ √M members together, plus N/√M
for the voters who prefer it to all of them. The committee's half of the lottery earns 1/(2k) of
the first part, and the uniform half N/(2M), which is 1/(2√M) of the second.
"""

from dataclasses import dataclass

from mpag.mechanisms.voting import RankingRule
from mpag.solvers.lotteries import stable_draws
from mpag.solvers.rankings import Electorates
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class StableLottery(RankingRule):
    """Tosses a coin between a uniform option and a random member of a stable committee."""

    name = "stable-lottery"
    for_players = (
        "It reads the order of each player's picks as a ranking. It tosses a coin, and draws "
        "either among all options or among a well-liked few."
    )
    promises = ("anonymous", "neutral")

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        return (stable_draws(electorates) + 1 / world.n_actions) / 2
