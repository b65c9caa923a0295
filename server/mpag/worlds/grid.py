"""Grid worlds: walls, slips and terminal cells."""

import numpy as np
from scipy.sparse import coo_array

from mpag.worlds.spec import MOVES, WALL, GridSpec
from mpag.worlds.world import World


def grid_world(spec: GridSpec) -> World:
    """Walls are states that nobody reaches. With terminal terrain, the last state absorbs."""
    symbols = np.array(list("".join(spec.rows)))
    cells = np.arange(len(symbols))
    n_states = len(cells) + bool(spec.terminal)

    features = np.zeros((1, n_states, len(spec.features)))
    kinds, kind_of_cell = np.unique(symbols, return_inverse=True)
    values = [spec.terrain.get(kind, [0.0] * len(spec.features)) for kind in kinds]
    features[0, cells] = np.array(values)[kind_of_cell]
    ends = np.ones(n_states, dtype=np.bool_)
    ends[cells] = np.isin(symbols, spec.terminal)

    reached = np.full((len(MOVES), n_states), n_states - 1)
    rows, columns = np.divmod(cells, spec.width)
    for action, (down, right) in enumerate(MOVES.values()):
        row = (rows + down).clip(0, spec.height - 1)
        target = row * spec.width + (columns + right).clip(0, spec.width - 1)
        blocked = (symbols[target] == WALL) | (symbols == WALL)
        reached[action, cells] = np.where(blocked, cells, target)
    reached[:, ends] = n_states - 1

    # The chance that the action chosen (first axis) is carried out as each action (second axis).
    carried_out = (1 - spec.slip) * np.eye(len(MOVES)) + spec.slip / len(MOVES)
    chosen, done = np.nonzero(carried_out)
    sources = chosen[:, None] * n_states + np.arange(n_states)
    transitions = coo_array(
        (np.repeat(carried_out[chosen, done], n_states), (sources.ravel(), reached[done].ravel())),
        shape=(len(MOVES) * n_states, n_states),
    ).tocsr()

    start = np.zeros(n_states)
    start[spec.state_at(*spec.start)] = 1
    return World(transitions, features, start, spec.horizon, ends, tuple(MOVES), spec.features)
