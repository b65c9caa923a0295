"""Worlds for use in Python, each of which remembers the description that records will hold."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_array, issparse

from mpag.errors import InvalidInput
from mpag.records import explained, plain
from mpag.worlds.build import build_world
from mpag.worlds.spec import WorldSpec
from mpag.worlds.table_arrays import Array, table_from_arrays
from mpag.worlds.world import World

_SPECS: WeakKeyDictionary[World, WorldSpec] = WeakKeyDictionary()


def world_from_arrays(
    transitions: Any,
    features: ArrayLike,
    start: ArrayLike,
    horizon: int,
    *,
    terminal: ArrayLike = (),
    state_names: Sequence[str] = (),
    action_names: Sequence[str] = (),
    feature_names: Sequence[str] = (),
) -> World:
    """Any finite MDP, with S states, A actions and K features.

    `transitions` is P(s' | s, a) with axes (S, A, S), or a list of A sparse (S, S) matrices.
    `features` is (S, K) or (S, A, K), `start` is a state's number or a distribution (S,), and
    `terminal` is a boolean mask or a list of numbers. Terminal states add one that absorbs.
    """
    arrays = {"features": _numbers("features", features), "start": _numbers("start", start)}
    n_states = len(np.atleast_1d(arrays["features"]))
    if arrays["start"].ndim == 0:
        if arrays["start"].dtype.kind not in "iu" or not 0 <= arrays["start"] < n_states:
            raise InvalidInput(
                f"start: state {arrays['start']} is not between 0 and {n_states - 1}"
            )
        arrays["start"] = np.arange(n_states) == start
    arrays["terminal"] = _numbers("terminal", terminal)
    if isinstance(transitions, list | tuple) and any(map(issparse, transitions)):
        arrays |= _entries(transitions, arrays["start"].size)
    elif issparse(transitions):
        raise InvalidInput("transitions: give a list of sparse matrices, one for each action")
    else:
        arrays["transitions"] = _numbers("transitions", transitions)
    with explained():
        spec = table_from_arrays(
            arrays,
            plain(horizon),
            state_names=plain(state_names),
            actions=plain(action_names),
            features=plain(feature_names),
        )
    return described(build_world(spec), spec)


def described(world: World, spec: WorldSpec) -> World:
    _SPECS[world] = spec
    return world


def spec_of(world: World) -> WorldSpec:
    if world not in _SPECS:
        raise InvalidInput("world: take it from a scenario, or from mpag.world_from_arrays")
    return _SPECS[world]


def _numbers(name: str, given: ArrayLike) -> Array:
    try:
        array = np.asarray(given)
    except ValueError:
        raise InvalidInput(f"{name}: its rows differ in length") from None
    if array.dtype.kind not in "biuf":
        raise InvalidInput(f"{name}: holds {array.dtype} values, but only plain numbers are read")
    return array


def _entries(by_action: Sequence[Any], n_states: int) -> dict[str, Array]:
    matrices = list(map(coo_array, by_action))
    for action, matrix in enumerate(matrices):
        if matrix.shape != (shape := (n_states, n_states)):
            raise InvalidInput(f"transitions[{action}] has the shape {matrix.shape}, not {shape}")
        if not matrix.nnz:
            raise InvalidInput(f"transitions[{action}]: no next state is given")
    return {
        "state": np.concatenate([matrix.row for matrix in matrices]),
        "action": np.repeat(np.arange(len(matrices)), [matrix.nnz for matrix in matrices]),
        "next_state": np.concatenate([matrix.col for matrix in matrices]),
        "probability": np.concatenate([matrix.data for matrix in matrices]),
    }
