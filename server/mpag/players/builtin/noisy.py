from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from mpag.players.base import Player, SeatView
from mpag.players.sincere import unplayed_rewards
from mpag.records import Number
from mpag.solvers.planning import soft_policy
from mpag.worlds.world import Policy


@dataclass(frozen=True)
class Noisy(Player):
    """Follows its soft policy: random at rationality 0, and honest as it grows."""

    name = "noisy"

    rationality: Annotated[Number, Field(ge=0)] = 1.0

    def demonstrate(self, view: SeatView) -> Policy:
        if view.turns.count == 1:
            return soft_policy(view.world, self.rationality * view.weights)
        rewards = unplayed_rewards(view)
        unplayed = np.isfinite(rewards)
        odds = np.zeros(len(rewards))
        odds[unplayed] = np.exp(self.rationality * (rewards[unplayed] - rewards.max()))
        return np.asarray(odds / odds.sum()).reshape(view.world.policy_shape)
