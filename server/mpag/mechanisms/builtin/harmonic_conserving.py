"""The paper's Algorithm 1, repaired so that repeating a pick withholds no score.

Every seat hands out the same total, so the robot's lottery is linear in each seat's scores, and
the sincere order serves that seat best. With non-negative utilities it also pays best, at any β.
The score must be spread after the last turn: spread at once, it can still be steered.
"""

from dataclasses import dataclass

import numpy as np

from mpag.mechanisms.builtin.harmonic import Harmonic, turn_scores
from mpag.solvers.rankings import Rankings
from mpag.worlds.world import Floats


@dataclass(frozen=True)
class HarmonicConserving(Harmonic):
    """Algorithm 1, with each seat's wasted score spread over the options that it never picked."""

    name = "harmonic-conserving"
    for_players = (
        f"{Harmonic.for_players} Tickets lost by repeating a pick go to the options that you never "
        "picked."
    )
    promises = ("anonymous", "neutral", "strategyproof")

    def points(self, rankings: Rankings) -> Floats:
        points = super().points(rankings)
        wasted = turn_scores(rankings.n_options).sum() - points.sum(axis=1, keepdims=True)
        unpicked = rankings.start == rankings.n_options
        return np.asarray(points + unpicked * wasted / unpicked.sum(axis=1, keepdims=True).clip(1))
