"""What the mechanisms that fit rewards by maximum entropy share."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.profiles import Profiles
from mpag.solvers.fitting import fit_groups, fit_maxent
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats, World


@dataclass(frozen=True)
class Fitting(Mechanism):
    promises = ("anonymous", "neutral", "reads-only-counts")

    l2: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    fit: Literal["likelihood", "counts"] = "likelihood"
    """By the likelihood of the actions (Eq. 3), or by matching feature counts (Eq. 4)."""

    def reads_only_counts(self, world: World) -> bool:
        """Without slips, the likelihood of a path follows from its start and its count."""
        return world.is_deterministic

    def fitted(self, world: World, profiles: Profiles, groups: Indices) -> Floats:
        """(B, K): one reward for each row of `groups` (B, N), which holds places in the pool."""
        if self.fit == "counts" or not world.has_chance:
            return fit_maxent(world, profiles.counts[groups].mean(axis=1), self.l2)
        used, places = np.unique(groups, return_inverse=True)
        return fit_groups(world, profiles.paths(used), places.reshape(groups.shape), self.l2)
