"""For each state, a weighted sum over the states that its moves lead to, or come from."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from mpag.solvers.rows import Indices
from mpag.worlds.world import Floats

NeighbourSum = Callable[[Floats, Floats], object]
"""Takes values (S,) or (S, N), and a contiguous array of that shape for the sums."""

_DENSE_STATES = 100


def over_successors(outcomes: Indices, weight: float) -> NeighbourSum:
    """`outcomes` (A, S) says where each move leads."""
    actions, states = outcomes.shape
    if states <= _DENSE_STATES:
        return _dense(outcomes, weight).dot
    add_up = np.full(actions, weight, dtype=float).dot

    def gather(values: Floats, sums: Floats) -> None:
        if values.ndim == 1:
            add_up(values.take(outcomes), sums)
        else:
            add_up(values.take(outcomes, 0).reshape(actions, -1), sums.reshape(-1))

    return gather


def over_predecessors(outcomes: Indices, *weights: float) -> list[NeighbourSum]:
    """One for each weight."""
    (actions, states), targets = outcomes.shape, outcomes.ravel()
    if states <= _DENSE_STATES:
        return [_dense(outcomes, weight).T.dot for weight in weights]
    sources, counts = targets.argsort(kind="stable") % states, np.bincount(targets, None, states)
    if counts.max() == actions:  # As in a grid, where every move can be taken back.
        reversed_moves = sources.reshape(states, actions).T.copy()
        return [over_successors(reversed_moves, weight) for weight in weights]
    layout = sources, np.append(0, counts.cumsum())
    return [
        _sparse(csr_array((np.full(len(sources), weight), *layout), shape=(states, states)))
        for weight in weights
    ]


def _dense(outcomes: Indices, weight: float) -> Floats:
    states = outcomes.shape[1]
    cells = outcomes + np.arange(0, states**2, states)
    return np.multiply(
        weight, np.bincount(cells.ravel(), None, states**2).reshape(states, -1), dtype=np.float64
    )


def _sparse(matrix: csr_array) -> NeighbourSum:
    return lambda values, sums: np.copyto(sums, matrix @ values)
