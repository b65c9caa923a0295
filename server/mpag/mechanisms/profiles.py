"""Many profiles of demonstrations at once, as audits ask for them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mpag.mechanisms.turns import Submission
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class Profiles:
    """B profiles of N seats, drawn from a pool of P submissions.

    Profiles in a batch mostly differ in one seat, so work done per submission is done once.
    """

    pool: Sequence[Submission]
    counts: Floats
    """(P, K): the feature count of each submission's first demonstration."""
    index: NDArray[np.intp]
    """(B, N): which submission of the pool each seat shows in each profile."""

    @classmethod
    def of(cls, world: World, profiles: Sequence[Sequence[Submission]]) -> "Profiles":
        places: dict[Submission, int] = {}
        index = [[places.setdefault(shown, len(places)) for shown in row] for row in profiles]
        counts = np.array([world.feature_count(shown[0]) for shown in places])
        return cls(list(places), counts, np.array(index, dtype=np.intp))

    def __len__(self) -> int:
        return len(self.index)

    def profile(self, number: int) -> list[Submission]:
        return [self.pool[place] for place in self.index[number].tolist()]

    def paths(self, places: NDArray[np.intp]) -> list[Trajectory]:
        """The first demonstration of the submission at each of these places in the pool."""
        return [self.pool[place][0] for place in places.tolist()]

    def mean(self, per_submission: Floats) -> Floats:
        """(B, ...): the mean over seats of something (P, ...) known for each submission."""
        return np.asarray(per_submission[self.index].mean(axis=1))
