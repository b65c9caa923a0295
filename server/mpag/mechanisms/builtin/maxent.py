"""The paper's mechanism (Fickinger et al., 2020, Eq. 3 and 4), after Ziebart et al., 2008."""

from dataclasses import dataclass

from mpag.mechanisms.decision import Decisions, Robot
from mpag.mechanisms.fits import Fitting
from mpag.mechanisms.profiles import Profiles
from mpag.worlds.world import World


@dataclass(frozen=True)
class PooledMaxEnt(Fitting):
    """Fits one reward to everyone's demonstrations and plans on it."""

    name = "maxent"
    for_players = "It makes one guess at what the whole group likes, and acts on that guess."

    robot: Robot = "optimal"

    def decide_batch(self, world: World, profiles: Profiles) -> Decisions:
        return Decisions.planned(world, self.fitted(world, profiles, profiles.index), self.robot)
