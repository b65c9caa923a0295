"""A deterministic world with one start, as an exponential family over its feature counts (Eq. 3).

Where the counts are few, a batch of weights is one matrix product away from its soft values, its
expected counts and its optimal counts, with no pass over the steps.
"""

from dataclasses import dataclass

import numpy as np

from mpag.solvers.counts import reachable_counts
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.rows import Indices, chunks
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World

_SMALL_WORLD = 2_000
"""Up to so many steps × actions × states, listing the counts pays even for one row of weights."""
_LARGE_BATCH = 32
_MOST_COUNTS = 8_000
_MOST_PRODUCTS = 2_000_000
_NEGLIGIBLE = -300.0
"""Log-odds are held within this, because `exp` and products are slow where they underflow."""


@dataclass(frozen=True, eq=False)
class Family:
    counts: Floats
    """(C, K)"""
    centre: Floats
    """(K,): taken off the counts below, so that covariances lose little to cancellation."""
    exponents: Floats
    """(K + 1, C): the counts, then the log multiplicities."""
    powers: Floats
    """(C, 1 + K + K²): 1, the counts, and their products in pairs."""
    largest: Floats
    """(K + 1,): the largest absolute value in each row of `exponents`."""

    def best(self, weights: Floats) -> tuple[Indices, Floats]:
        """For each row of weights (B, K), the best count's row and its lead over the next."""
        best, lead = np.empty(len(weights), dtype=np.intp), np.empty(len(weights))
        for part in chunks(len(weights), len(self.counts)):
            returns = weights[part] @ self.exponents[:-1]
            best[part] = returns.argmax(axis=1)
            winners = np.arange(len(returns)), best[part]
            top = returns[winners]
            returns[winners] = -np.inf
            lead[part] = top - returns.max(axis=1)
        return best, lead

    def moments(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        """The soft value (B,), and the mean (B, K) and covariance (B, K, K) of the count."""
        rows, features = weights.shape
        extended = np.ones((rows, features + 1))
        extended[:, :-1] = weights
        top, sums = np.zeros(rows), np.empty((rows, self.powers.shape[1]))
        for part in chunks(rows, 2 * len(self.counts)):
            odds = extended[part] @ self.exponents
            if np.abs(extended[part]).dot(self.largest).max() > -_NEGLIGIBLE:
                top[part] = odds.max(axis=1)
                odds -= top[part, None]
                np.maximum(odds, _NEGLIGIBLE, out=odds)
            sums[part] = np.exp(odds, out=odds) @ self.powers
        value = top + np.log(sums[:, 0]) + weights @ self.centre
        means = sums[:, 1:] / sums[:, :1]
        mean, products = means[:, :features], means[:, features:].reshape(rows, features, features)
        return value, mean + self.centre, products - mean[:, :, None] * mean[:, None, :]


def family_for(world: World, rows: int) -> Family | None:
    """The world's family, if it has one that is worth using for a batch of this many rows."""
    return _family(world) if rows >= _LARGE_BATCH or _entries(world) <= _SMALL_WORLD else None


@per_world
def _family(world: World) -> Family | None:
    if world.has_chance or dynamics_of(world).is_ballot:
        return None
    limit = min(4 * _entries(world), _MOST_COUNTS, _MOST_PRODUCTS // world.n_features**2)
    if (table := reachable_counts(world, limit)) is None:
        return None
    centre = table.counts.mean(axis=0)
    counts = table.counts - centre
    products = (counts[:, :, None] * counts[:, None, :]).reshape(len(counts), -1)
    exponents = np.ascontiguousarray(np.vstack([counts.T, table.log_multiplicities]))
    powers = np.column_stack([np.ones(len(counts)), counts, products])
    return Family(table.counts, centre, exponents, powers, np.abs(exponents).max(axis=1))


def _entries(world: World) -> int:
    return world.horizon * world.n_actions * world.n_states
