from dataclasses import dataclass

import numpy as np

from mpag.players.base import Player, SeatView
from mpag.players.sincere import unplayed_rewards
from mpag.solvers.planning import optimal_policy
from mpag.worlds.world import Policy


@dataclass(frozen=True)
class Honest(Player):
    """Follows its own optimal policy. Over several turns it picks options from best to worst."""

    name = "honest"

    def demonstrate(self, view: SeatView) -> Policy:
        if view.turns.count == 1:
            return optimal_policy(view.world, view.weights, exact=True)
        rewards = unplayed_rewards(view)
        best = rewards == rewards.max()
        return np.asarray(best / best.sum()).reshape(view.world.policy_shape)
