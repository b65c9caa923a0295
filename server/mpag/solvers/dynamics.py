"""What the solvers work out once for each world."""

from dataclasses import dataclass

import numpy as np

from mpag.solvers.moves import Moves, moves_of
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class Dynamics:
    moves: Moves
    features: Floats
    """(A·S, K), or (S, K) where the action makes no difference."""
    is_ballot: bool
    """Whether this is a choice among options that have one one-hot feature each."""


@per_world
def dynamics_of(world: World) -> Dynamics:
    features = world.features.reshape(-1, world.n_features)
    is_ballot = world.is_choice and _is_identity(features)
    return Dynamics(moves_of(world), features, is_ballot)


def _is_identity(matrix: Floats) -> bool:
    rows, columns = matrix.shape
    return rows == columns == np.count_nonzero(matrix != 0) and bool((matrix.diagonal() == 1).all())
