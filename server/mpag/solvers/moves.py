"""A world's transitions as operators, in the form that is quickest to apply.

`ahead` takes the values of states (S, ...) to those expected after each action (A, S, ...).
`best_ahead` gives the largest of those for each state (S, ...).
`onward` takes the visits of states and actions (A, S, ...) to those of the next states (S, ...).
`among` keeps some states, in the order given, and lets a move that leaves them stay put.
"""

from functools import cached_property

import numpy as np
from scipy.sparse import csc_array, csr_array

from mpag.solvers.neighbours import NeighbourSum, over_predecessors, over_successors
from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats, World

_DENSE_ENTRIES = 24_000
"""Up to this size a dense product takes less time than calling a sparse one."""
_BINCOUNT_ENTRIES = 2_500
_MIXED_ACTIONS = 16


class AnyMoves:
    def __init__(self, transitions: csr_array) -> None:
        pairs, states = transitions.shape
        self.n_actions, self._shape = pairs // states, (pairs // states, states)
        self._transitions, self._matrix = transitions, _quickest(transitions)
        self._transposed = self._matrix.T

    def ahead(self, values: Floats) -> Floats:
        expected: Floats = self._matrix @ _columns(values)
        return expected.reshape(self._shape + values.shape[1:])

    def best_ahead(self, values: Floats) -> Floats:
        return np.asarray(np.maximum.reduce(self.ahead(values)))

    def onward(self, visits: Floats) -> Floats:
        following: Floats = self._transposed @ visits.reshape(-1, *visits.shape[2:])
        return following

    def reached_from(self, states: Indices) -> Indices:
        visits = np.zeros(self._shape)
        visits[:, states] = 1
        return np.flatnonzero(self.onward(visits))

    def among(self, states: Indices) -> "AnyMoves":
        actions, everywhere = self._shape
        rows = self._transitions[np.add.outer(np.arange(actions) * everywhere, states).ravel()]
        left = np.tile(np.arange(len(states)), actions).repeat(np.diff(rows.indptr))
        reached = _renumbered(rows.indices.astype(np.intp), left, states, everywhere).astype(
            rows.indices.dtype
        )
        return AnyMoves(csr_array((rows.data, reached, rows.indptr), (rows.shape[0], len(states))))


class SlipMoves:
    """Each action has one outcome, but with the chance `slip` a random action is taken instead.

    Looking outcomes up and mixing them reads a fifth of the entries that a grid's matrix has.
    """

    def __init__(self, outcomes: Indices, slip: float) -> None:
        self._outcomes, self._flat, self.slip = outcomes, outcomes.ravel(), slip
        self.n_actions, self._states = outcomes.shape
        self._mix, self._slips = None, np.full(self.n_actions, slip / self.n_actions)
        if slip:
            self._mix = (1 - slip) * np.eye(self.n_actions) + self._slips

    def ahead(self, values: Floats) -> Floats:
        return self._mixed(values.take(self._outcomes, axis=0))

    def best_ahead(self, values: Floats) -> Floats:
        outcomes = values.take(self._outcomes, axis=0)
        best: Floats = np.maximum.reduce(outcomes)
        if self._mix is None:
            return best
        # Slips cost every action the same, so only the best needs them.
        best *= 1 - self.slip
        best += self._slips.dot(outcomes.reshape(self.n_actions, -1)).reshape(best.shape)
        return best

    def onward(self, visits: Floats) -> Floats:
        taken = self._mixed(visits)
        if taken.ndim == 2 and taken.size <= _BINCOUNT_ENTRIES:
            return np.bincount(self._flat, taken.ravel(), self._states)  # type: ignore[return-value]
        following: Floats = self._arrivals @ taken.reshape(-1, *visits.shape[2:])
        return following

    def reached_from(self, states: Indices) -> Indices:
        return self._outcomes.take(states, axis=1).ravel()

    def among(self, states: Indices) -> "SlipMoves":
        reached, left = self._outcomes.take(states, axis=1), np.arange(len(states))
        return SlipMoves(_renumbered(reached, left, states, self._states), self.slip)

    @cached_property
    def sums_ahead(self) -> tuple[NeighbourSum, NeighbourSum | None]:
        """Over a state's outcomes: the plain sum, and what slips expect of them, if any occur."""
        chance = self.slip / self.n_actions
        slipped = over_successors(self._outcomes, chance) if chance else None
        return over_successors(self._outcomes, 1), slipped

    @cached_property
    def sums_behind(self) -> tuple[NeighbourSum, NeighbourSum | None]:
        """Over the moves into a state: by the chance of no slip, and by that of each slip."""
        chance = self.slip / self.n_actions
        intended, slipped = over_predecessors(self._outcomes, 1 - self.slip, chance)
        return intended, slipped if chance else None

    def _mixed(self, by_action: Floats) -> Floats:
        if self._mix is None:
            return by_action
        if by_action.ndim == 2:
            return self._mix.dot(by_action)  # type: ignore[no-any-return]
        mixed: Floats = self._mix.dot(by_action.reshape(self.n_actions, -1))
        return mixed.reshape(by_action.shape)

    @cached_property
    def _arrivals(self) -> Floats | csr_array:
        pairs = len(self._flat)
        columns = (np.ones(pairs), self._flat, np.arange(pairs + 1))
        return _quickest(csc_array(columns, shape=(self._states, pairs)).tocsr())


Moves = AnyMoves | SlipMoves


def moves_of(world: World) -> Moves:
    matrix, shape = world.transitions, (world.n_actions, world.n_states)
    if world.is_deterministic:
        return SlipMoves(matrix.indices.astype(np.intp).reshape(shape), 0.0)
    if world.n_actions > _MIXED_ACTIONS:
        return AnyMoves(matrix)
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
    return AnyMoves(matrix)


def _renumbered(reached: Indices, left: Indices, kept: Indices, states: int) -> Indices:
    places = np.full(states, -1)
    places[kept] = np.arange(len(kept))
    return np.where((found := places[reached]) < 0, left, found)


def _quickest(matrix: csr_array) -> Floats | csr_array:
    rows, columns = matrix.shape
    return matrix.toarray() if rows * columns <= _DENSE_ENTRIES else matrix


def _columns(values: Floats) -> Floats:
    return values if values.ndim < 3 else values.reshape(len(values), -1)
