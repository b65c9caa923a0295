"""What the searches over paths and over policies both ask of planning."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.deviations.attack import attack
from mpag.deviations.opponents import OpponentProfile
from mpag.solvers.scales import magnitudes
from mpag.solvers.ties import regrets
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy


@dataclass(frozen=True, eq=False)
class Planner:
    opponents: OpponentProfile
    weights: Floats
    prefix: Trajectory

    @cached_property
    def regrets(self) -> Floats:
        """(T, A, S): what each action loses against the best. A path's cost is the sum of these."""
        return regrets(self.opponents.world, self.weights)

    def least_gap(self) -> float:
        """The least that a first step away from optimal play loses.

        With chance too, a policy that departs with probability p costs at least p times this, and
        changes what the robot does with probability p at most.
        """
        world, gap = self.opponents.world, np.inf
        reached = np.arange(world.n_states) == self.prefix.states[-1]
        backward = world.transitions.T
        for lost in self.regrets[len(self.prefix.actions) :]:
            gap = min(gap, lost[reached & (lost > 0)].min(initial=np.inf))
            reached = backward @ (reached & (lost == 0)).ravel() > 0
        return float(gap)

    def attacks(self, beta: float) -> list[Policy]:
        """The paper's attack at this β and, since Eq. 8 has a scale of its own, at none."""
        world, others = self.opponents.world, self.opponents.others_counts
        return [attack(world, self.weights, others, one).policy for one in dict.fromkeys([beta, 0])]

    def pretences(self, rng: np.random.Generator, size: int) -> Floats:
        """(size, K): weights to pretend to, from nearly the true ones to unrelated ones."""
        noise = rng.normal(size=(size, len(self.weights))) / self.feature_sizes
        return np.asarray(self.direction + noise * 2 ** rng.uniform(-3, 2, size=(size, 1)))

    @cached_property
    def feature_sizes(self) -> Floats:
        sizes = magnitudes(self.opponents.world).largest
        return np.where(sizes > 0, sizes, 1.0)

    @cached_property
    def direction(self) -> Floats:
        """The true weights, scaled so that the feature that matters most counts for 1."""
        return np.asarray(self.weights / (abs(self.weights * self.feature_sizes).max() or 1.0))
