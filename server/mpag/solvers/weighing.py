"""How likely some evidence is for each of a sample of possible principals.

It is the likelihood of the demonstrated actions under their soft policy. So luck is no evidence,
and a reward to which all actions are alike explains a path no better than chance does.
"""

from functools import partial
from math import prod

import numpy as np

from mpag.solvers.evidence import Evidence, Menus, Walks
from mpag.solvers.family import family_for
from mpag.solvers.prior import Sample
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.values import soft_plan
from mpag.worlds.cache import BYTES_PER_WORLD, cached
from mpag.worlds.world import Floats, World

_NEGLIGIBLE = -60.0
"""Log-odds are held above this, because `exp` is slow where it underflows."""
BEYOND_THE_CACHE = 8
"""Each part of a batch costs sparse products to set up, so parts are so many times the usual."""
_PRODUCTS_PER_ENTRY = 32
"""Planning costs about so many of a matrix product's terms for each step, action and state."""
_VALUES_AT_ONCE = BYTES_PER_WORLD // 10
"""Of eight bytes each, so that they fit the world's cache."""
_VALUES_KEPT = 4 * _VALUES_AT_ONCE
"""Over all worlds, each of which has a cache of its own."""


def odds_of(logs: Floats) -> Floats:
    """In place: log-likelihoods (..., M) become likelihoods, as shares of the largest."""
    logs -= logs.max(axis=-1, keepdims=True)
    return np.exp(np.maximum(logs, _NEGLIGIBLE, out=logs), out=logs)


def log_likelihoods(sample: Sample, evidence: Evidence, *, reused: bool = True) -> Floats:
    """(R, M), each row but for a constant. A sample that is `reused` keeps its soft values."""
    weights = sample.acted_on
    logs: Floats = evidence.counts @ weights.T
    for term in evidence.terms:
        if isinstance(term, Menus):
            used, by_menu = np.unique(term.amounts.indices), term.amounts.tocsc()
            for part in chunks(len(used), len(term.options) * len(weights) // BEYOND_THE_CACHE):
                returns = term.options[..., used[part]].mT @ weights.T
                logs -= by_menu[:, used[part]] @ _log_sum_exp(returns)
        elif term.amounts.nnz:
            _take_off_values(logs, sample, term, len(evidence.terms), reused)
    return logs


def _take_off_values(logs: Floats, sample: Sample, term: Walks, terms: int, reused: bool) -> None:
    world, steps = term.world, term.steps
    amounts = term.amounts[:, : steps * world.n_states]
    size = _VALUES_AT_ONCE // (steps * world.n_states) + 1
    is_kept = terms == 1 or terms * amounts.shape[1] * len(sample.acted_on) <= _VALUES_KEPT
    for first in range(0, len(sample.acted_on), size):
        key = ("soft values", sample.token, steps, first)
        values = partial(_soft_values, world, sample.acted_on[first : first + size], steps)
        logs[:, first : first + size] -= amounts @ (
            cached(world, key, values) if reused and is_kept else values()
        )


def _log_sum_exp(returns: Floats) -> Floats:
    """Over the first axis, in place. `np.logaddexp` has no vectorised loop."""
    top = returns.max(axis=0)
    returns -= top
    np.exp(np.maximum(returns, _NEGLIGIBLE, out=returns), out=returns)
    return np.asarray(top + np.log(returns.sum(axis=0)))


def _soft_values(world: World, weights: Floats, steps: int) -> Floats:
    """(steps·S, M): the first steps' soft values. With one step, only the starts' are right."""
    family = family_for(world, len(weights)) if steps == 1 else None
    if family is not None and family.powers.size < _PRODUCTS_PER_ENTRY * prod(world.policy_shape):
        return np.outer(world.start, family.moments(weights)[0])

    def planned(rows: Floats) -> Floats:
        found = []
        for part in chunks(len(rows), prod(world.policy_shape) // 32 + 1):
            history, _ = soft_plan(world, rows[part])
            found.append(history[:steps].reshape(-1, history.shape[2]).T.copy())
        return np.vstack(found)

    return np.ascontiguousarray(once_per_row(planned, weights).T)
