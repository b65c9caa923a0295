"""A world's transitions as two operators, in the form that is quickest to apply.

`ahead` takes the values of states (S, ...) to those expected after each action (A, S, ...).
`onward` takes the visits of states and actions (A, S, ...) to those of the next states (S, ...).
"""

from functools import cached_property

import numpy as np
from scipy.sparse import csc_array, csr_array

from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats, World

_DENSE_ENTRIES = 24_000
"""Up to this size a dense product takes less time than calling a sparse one."""
_BINCOUNT_ENTRIES = 2_500
_MIXED_ACTIONS = 16


class AnyMoves:
    def __init__(self, world: World) -> None:
        self._shape = world.n_actions, world.n_states
        self._matrix = _quickest(world.transitions)
        self._transposed = self._matrix.T

    def ahead(self, values: Floats) -> Floats:
        expected: Floats = self._matrix @ _columns(values)
        return expected.reshape(self._shape + values.shape[1:])

    def onward(self, visits: Floats) -> Floats:
        following: Floats = self._transposed @ visits.reshape(-1, *visits.shape[2:])
        return following


class SlipMoves:
    """Each action has one outcome, but with the chance `slip` a random action is taken instead.

    Looking outcomes up and mixing them reads a fifth of the entries that a grid's matrix has.
    """

    def __init__(self, outcomes: Indices, slip: float) -> None:
        self._outcomes, self._flat = outcomes, outcomes.ravel()
        self._actions, self._states = outcomes.shape
        self._mix = None
        if slip:
            self._mix = (1 - slip) * np.eye(self._actions) + slip / self._actions

    def ahead(self, values: Floats) -> Floats:
        return self._mixed(values.take(self._outcomes, axis=0))

    def onward(self, visits: Floats) -> Floats:
        taken = self._mixed(visits)
        if taken.ndim == 2 and taken.size <= _BINCOUNT_ENTRIES:
            return np.bincount(self._flat, taken.ravel(), self._states)  # type: ignore[return-value]
        following: Floats = self._arrivals @ taken.reshape(-1, *visits.shape[2:])
        return following

    def _mixed(self, by_action: Floats) -> Floats:
        if self._mix is None:
            return by_action
        if by_action.ndim == 2:
            return self._mix.dot(by_action)  # type: ignore[no-any-return]
        mixed: Floats = self._mix.dot(by_action.reshape(self._actions, -1))
        return mixed.reshape(by_action.shape)

    @cached_property
    def _arrivals(self) -> Floats | csr_array:
        pairs = len(self._flat)
        columns = (np.ones(pairs), self._flat, np.arange(pairs + 1))
        return _quickest(csc_array(columns, shape=(self._states, pairs)).tocsr())


def moves_of(world: World) -> AnyMoves | SlipMoves:
    matrix, shape = world.transitions, (world.n_actions, world.n_states)
    if world.is_deterministic:
        return SlipMoves(matrix.indices.astype(np.intp).reshape(shape), 0.0)
    if world.n_actions > _MIXED_ACTIONS:
        return AnyMoves(world)
    # Guess that each action's likeliest outcome is its own, and try that on unrelated values.
    highest = np.maximum.reduceat(matrix.data, matrix.indptr[:-1])
    likeliest = np.flatnonzero(matrix.data == highest.repeat(np.diff(matrix.indptr)))
    first = likeliest[likeliest.searchsorted(matrix.indptr[:-1])]
    outcomes = matrix.indices[first].astype(np.intp).reshape(shape)
    probe = np.cos(np.arange(1.0, world.n_states + 1))
    intended = probe[outcomes]
    drift, seen = intended.mean(axis=0) - intended, (matrix @ probe).reshape(shape) - intended
    clearest = np.abs(drift).argmax()
    slip = float(seen.flat[clearest] / (drift.flat[clearest] or np.inf))
    if 0 <= slip <= 1 and np.abs(seen - slip * drift).max() < 2e-15:
        return SlipMoves(outcomes, slip)
    return AnyMoves(world)


def _quickest(matrix: csr_array) -> Floats | csr_array:
    rows, columns = matrix.shape
    return matrix.toarray() if rows * columns <= _DENSE_ENTRIES else matrix


def _columns(values: Floats) -> Floats:
    return values if values.ndim < 3 else values.reshape(len(values), -1)
