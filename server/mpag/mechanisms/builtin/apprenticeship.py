"""Apprenticeship learning by projection (Abbeel and Ng, 2004), on pooled demonstrations.

It plans on the gap between the demonstrators' mean feature count and its own, again and again,
and ends with the mixture of those plans that comes nearest to them. Here the mixture is solved
after every plan and not only after the last, which reaches the limit of their iteration in a few
steps. The robot imitates, and settles on no reward.
"""

from dataclasses import dataclass

import numpy as np

from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decision, Decisions
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.reuse import once_each
from mpag.solvers.matching import match_features
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Apprenticeship(Mechanism):
    """Mixes policies to match the mean feature count of the demonstrations."""

    name = "apprenticeship"
    for_players = "It tries to do what the players did on average."
    promises = ("anonymous", "neutral", "reads-only-counts")
    reads = "demonstrations"

    def decide_batch(self, world: World, profiles: Profiles) -> Decisions:
        pooled = profiles.mean(profiles.counts)

        def projected(rows: Indices) -> Floats:
            return np.array([match_features(world, pooled[row]).expected_features for row in rows])

        # Without luck, following a random one of the demonstrations matches their mean exactly.
        counts = pooled
        if world.has_chance:
            counts = once_each(world, "projections", [row.tobytes() for row in pooled], projected)
        return Decisions(counts, lambda row: Decision(match_features(world, pooled[row]).policy))
