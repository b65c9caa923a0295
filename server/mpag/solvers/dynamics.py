"""What the solvers work out once for each world."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from mpag.solvers.moves import AnyMoves, SlipMoves, moves_of
from mpag.worlds.world import Floats, World

Result = TypeVar("Result")


def per_world(work: Callable[[World], Result]) -> Callable[[World], Result]:
    """Keeps a result for as long as its world lives. The result must not refer to the world."""
    kept: WeakKeyDictionary[World, Result] = WeakKeyDictionary()

    @wraps(work)
    def cached(world: World) -> Result:
        if world not in kept:
            kept[world] = work(world)
        return kept[world]

    return cached


@dataclass(frozen=True, eq=False)
class Dynamics:
    moves: AnyMoves | SlipMoves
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
