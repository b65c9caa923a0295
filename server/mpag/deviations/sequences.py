"""Random edits to sequences of actions."""

import numpy as np
from numpy.typing import NDArray

Moves = NDArray[np.int32]
"""(B, L): a sequence of actions in each row."""


def edited(parents: Moves, n_actions: int, rng: np.random.Generator, size: int) -> Moves:
    """`size` rows, each a parent after one to three edits."""
    moves = parents[rng.integers(len(parents), size=size)]
    for chance in (1.0, 0.5, 0.25):
        mates = parents[rng.integers(len(parents), size=size)]
        changed = _edited_once(moves, mates, n_actions, rng)
        moves = np.where(rng.random((size, 1)) < chance, changed, moves)
    return moves


def _edited_once(moves: Moves, mates: Moves, n_actions: int, rng: np.random.Generator) -> Moves:
    size, length = moves.shape
    step = np.arange(length)
    here, there = rng.integers(length, size=(2, size, 1))
    between = (step >= np.minimum(here, there)) & (step <= np.maximum(here, there))
    any_action = rng.integers(n_actions, size=(size, 1), dtype=np.int32)

    def taken(places: NDArray[np.intp]) -> Moves:
        return np.take_along_axis(moves, places.clip(0, length - 1), axis=1)

    closed_up = taken(step + between * np.sign(there - here))
    edits = [
        np.where(step == here, any_action, moves),  # replace one
        np.where(between, any_action, moves),  # hold one action for a while
        np.where(between, mates, moves),  # take a stretch from another parent
        np.where(step == there, taken(here), closed_up),  # move one elsewhere
        np.where(step == there, any_action, closed_up),  # drop one, and insert another elsewhere
        taken(np.where(step == here, there, np.where(step == there, here, step))),  # swap two
    ]
    return np.asarray(np.array(edits)[rng.integers(len(edits), size=size), np.arange(size)])
