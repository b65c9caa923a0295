"""What the searches for lies ask of planning."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.deviations.attack import attack
from mpag.mechanisms.setting import Setting
from mpag.solvers.scales import magnitudes
from mpag.solvers.ties import regrets
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy, World


@dataclass(frozen=True, eq=False)
class Planner:
    world: World
    weights: Floats
    prefix: Trajectory

    @cached_property
    def regrets(self) -> Floats:
        """(T, A, S): what each action loses against the best. A path's cost is the sum of these."""
        return regrets(self.world, self.weights)

    def least_gap(self) -> float:
        """The least that a first step away from optimal play loses.

        With chance too, a policy that departs with probability p costs at least p times this, and
        changes what the robot does with probability p at most.
        """
        world, gap = self.world, np.inf
        reached = np.arange(world.n_states) == self.prefix.states[-1]
        backward = world.transitions.T
        for lost in self.regrets[len(self.prefix.actions) :]:
            gap = min(gap, lost[reached & (lost > 0)].min(initial=np.inf))
            reached = backward @ (reached & (lost == 0)).ravel() > 0
        return float(gap)

    def attacks(self, others_counts: Floats, beta: float) -> list[Policy]:
        """The paper's attack at this β and, since Eq. 8 has a scale of its own, at none."""
        betas = dict.fromkeys([beta, 0])
        return [attack(self.world, self.weights, others_counts, one).policy for one in betas]


@dataclass(frozen=True, eq=False)
class Pretences:
    """Rewards that a principal might pretend to."""

    setting: Setting
    weights: Floats

    def drawn(self, rng: np.random.Generator, size: int) -> Floats:
        """(size, K): from nearly the true weights to unrelated ones."""
        noise = rng.normal(size=(size, len(self.weights))) / self._feature_sizes
        return np.asarray(self.direction + noise * 2 ** rng.uniform(-3, 2, size=(size, 1)))

    @cached_property
    def direction(self) -> Floats:
        """The true weights, scaled so that the feature that matters most counts for 1."""
        return np.asarray(self.weights / (abs(self.weights * self._feature_sizes).max() or 1.0))

    @cached_property
    def _feature_sizes(self) -> Floats:
        sizes = np.max([magnitudes(world).largest for world in self.setting.worlds], axis=0)
        return np.where(sizes > 0, sizes, 1.0)
