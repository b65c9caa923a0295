"""A world's transitions and features in the forms that are quickest to compute with.

Arrays of values and visits may have one more axis at the end, for a batch.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csc_array, csr_array

from mpag.worlds.world import Floats, World

Result = TypeVar("Result")
Matrix = Floats | csr_array | csc_array

_DENSE_ENTRIES = 24_000
"""Up to this size a dense product takes less time than calling a sparse one."""


def per_world(work: Callable[[World], Result]) -> Callable[[World], Result]:
    """Keeps a result for as long as its world lives. The result must not refer to the world."""
    kept: WeakKeyDictionary[World, Result] = WeakKeyDictionary()

    @wraps(work)
    def cached(world: World) -> Result:
        if world not in kept:
            kept[world] = work(world)
        return kept[world]

    return cached


def quickest(matrix: csr_array) -> Floats | csr_array:
    rows, columns = matrix.shape
    return matrix.toarray() if rows * columns <= _DENSE_ENTRIES else matrix


@dataclass(frozen=True, eq=False)
class Dynamics:
    ahead: Matrix
    """(A·S, S): from the values of states to those expected after each action."""
    onward: Matrix
    """(S, A·S): from the visits of states and actions to those of the next states."""
    features: Floats
    """(A·S, K), or (S, K) where the action makes no difference."""
    sizes: Floats
    """(K,): each feature's largest absolute value."""
    is_ballot: bool
    """Whether this is a choice among options that have one one-hot feature each."""


@per_world
def dynamics_of(world: World) -> Dynamics:
    ahead = quickest(world.transitions)
    features = world.features.reshape(-1, world.n_features)
    is_ballot = world.is_choice and np.array_equal(features, np.eye(world.n_actions))
    return Dynamics(ahead, ahead.T, features, np.abs(features).max(axis=0), is_ballot)
