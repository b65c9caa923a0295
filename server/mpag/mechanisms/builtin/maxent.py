"""The paper's mechanism (Fickinger et al., 2020, Eq. 3 and 4), after Ziebart et al., 2008."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decisions, Robot
from mpag.mechanisms.profiles import Profiles
from mpag.solvers.fitting import fit_maxent
from mpag.worlds.world import World


@dataclass(frozen=True)
class PooledMaxEnt(Mechanism):
    """Fits one reward to everyone's demonstrations and plans on it."""

    name = "maxent"
    for_players = "It makes one guess at what the whole group likes, and acts on that guess."
    promises = ("anonymous", "neutral", "reads-only-counts")

    l2: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    robot: Robot = "optimal"

    def decide_batch(self, world: World, profiles: Profiles) -> Decisions:
        weights = fit_maxent(world, profiles.mean(profiles.counts), self.l2)
        return Decisions.planned(world, weights, self.robot)
