"""Play that looks only at one's own reward."""

import numpy as np

from mpag.players.base import SeatView
from mpag.worlds.world import Floats


def unplayed_rewards(view: SeatView) -> Floats:
    """(A,): each option's reward in a choice world; −∞ if already picked in this round.

    Picking by these, turn after turn, reveals the seat's ranking.
    """
    rewards = np.resize(view.world.rewards(view.weights), view.world.n_actions)
    played = {shown.actions[0] for shown in view.shown}
    if len(played) < len(rewards):
        rewards[list(played)] = -np.inf
    return rewards
