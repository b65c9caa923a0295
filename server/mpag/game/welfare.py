"""Returns, welfare and regret under the true rewards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mpag.game.outcome import Welfare
from mpag.solvers.planning import best_returns
from mpag.solvers.scales import feature_ranges
from mpag.solvers.spread import worst_and_spread
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class ReturnNormaliser:
    """Puts returns on a scale from 0 to 1, and takes welfare. Rows of unknown rewards are zero."""

    weights: Floats
    """(N, K)"""
    at_stake: Floats
    """(N, K): without the features that no policy changes, whose size would drown the rest."""
    all_known: bool
    worst: Floats
    """(N,): the return of each principal's worst policy, by `at_stake`."""
    spread: Floats
    """(N,): best minus worst; 0 for a principal to whom all policies are alike."""
    best_utilitarian: float
    best_normalised: float
    """The best reachable mean normalised return."""

    @classmethod
    def of(cls, world: World, rewards: Sequence[Floats | None]) -> "ReturnNormaliser":
        weights = np.array([np.zeros(world.n_features) if row is None else row for row in rewards])
        at_stake = weights * (feature_ranges(world) > 0)
        worst, spread = worst_and_spread(world, at_stake)
        cares = spread > 0
        scale = np.divide(1, spread, out=np.zeros(len(spread)), where=cares)
        best, best_scaled = best_returns(world, np.array([weights.sum(axis=0), scale @ at_stake]))
        best_sum = best_scaled - scale @ worst + (~cares).sum()
        all_known = all(row is not None for row in rewards)
        return cls(weights, at_stake, all_known, worst, spread, best, best_sum / len(weights))

    def normalised(self, robot_features: Floats) -> Floats:
        """(N,): each robot return, from 0 at the principal's worst policy to 1 at their best."""
        above_worst = self.at_stake @ robot_features - self.worst
        ones = np.ones(len(self.spread))
        shares = np.divide(above_worst, self.spread, out=ones, where=self.spread > 0)
        return np.asarray(shares.clip(0, 1))

    def welfare(self, robot_features: Floats) -> Welfare | None:
        if not self.all_known:
            return None
        returns = self.weights @ robot_features
        return Welfare(
            utilitarian=returns.sum(),
            egalitarian=returns.min(),
            best_utilitarian=self.best_utilitarian,
        )

    def regret(self, robot_features: Floats) -> float | None:
        if not self.all_known:
            return None
        return max(0.0, float(self.best_normalised - self.normalised(robot_features).mean()))
