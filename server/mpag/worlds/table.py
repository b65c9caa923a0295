"""Table worlds: any finite MDP."""

import numpy as np
from scipy.sparse import coo_array, csr_array

from mpag.worlds.table_spec import TableSpec
from mpag.worlds.world import Floats, World


def table_world(spec: TableSpec) -> World:
    """With terminal states, one more state comes last, and absorbs."""
    n_states = spec.n_states + bool(spec.terminal)
    ends = np.arange(n_states) >= spec.n_states
    ends[list(spec.terminal)] = True
    start = np.bincount(spec.start_states, spec.start_probabilities, n_states)
    return World(
        transitions=_transitions(spec, n_states, np.flatnonzero(ends).tolist()),
        features=_features(spec, n_states),
        start=np.divide(start, start.sum(), dtype=np.float64),
        horizon=spec.horizon,
        ends=ends,
        action_names=spec.actions,
        feature_names=spec.features,
    )


def _transitions(spec: TableSpec, n_states: int, ends: list[int]) -> csr_array:
    table, n_actions = spec.transitions, len(spec.actions)
    state, action, reached = np.array([table.state, table.action, table.next_state], np.int32)
    chance = np.array(table.probability)
    kept = (chance > 0) & ~np.isin(state, ends)
    ended = np.add.outer(np.arange(n_actions) * n_states, ends).ravel().astype(np.int32)
    rows = np.concatenate([(action * n_states + state)[kept], ended])
    columns = np.concatenate([reached[kept], np.full_like(ended, n_states - 1)])
    chances = np.concatenate([chance[kept], np.ones(len(ended))])
    matrix = coo_array((chances, (rows, columns)), shape=(n_actions * n_states, n_states)).tocsr()
    matrix.data /= np.repeat(matrix.sum(axis=1), np.diff(matrix.indptr))
    return matrix


def _features(spec: TableSpec, n_states: int) -> Floats:
    table = spec.feature_values
    features = np.zeros((len(spec.actions) if table.action else 1, n_states, len(spec.features)))
    places = np.array([table.action or [0] * len(table.state), table.state, table.feature], np.intp)
    np.add.at(features, tuple(places), table.value)
    return features[:1].copy() if (features == features[0]).all() else features
