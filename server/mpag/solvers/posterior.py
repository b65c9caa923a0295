"""What a demonstration says about its author's normalised reward, under a normal prior.

A reward is weighted by the likelihood of the demonstrated actions under its soft policy, at a
given rationality. So luck is no evidence, and a reward to which all actions are alike explains a
path no better than chance does. A fixed sample stands in for the prior, so the result is
approximate, but repeatable.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, islice
from math import isqrt, prod
from statistics import NormalDist

import numpy as np
from scipy.sparse import csr_array

from mpag.solvers.family import table_for
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.scales import feature_ranges
from mpag.solvers.spread import worst_and_spread
from mpag.solvers.values import rewards_of, soft_pass
from mpag.worlds.cache import BYTES_PER_WORLD
from mpag.worlds.world import Floats, World

_NEGLIGIBLE = -60.0
"""Log-odds are held above this, because `exp` is slow where it underflows."""
_VALUES_AT_ONCE = BYTES_PER_WORLD // 10
"""Of eight bytes each, so that they fit the world's cache."""


@dataclass(frozen=True, eq=False)
class PriorSample:
    rewards: Floats
    """(M, K): weights, scaled so that the best and the worst policy differ by 1."""
    sd: Floats
    """(K,): of each weight, before it was normalised."""

    @classmethod
    def of(cls, world: World, mean: Floats, sd: Floats, size: int) -> "PriorSample":
        """A feature that no policy can change gets no weight, and leaves the sample as it is."""
        matters, drawn = feature_ranges(world) > 0, np.zeros((size // 2 * 2, world.n_features))
        if matters.any():
            normal = _standard_normal(size // 2, int(matters.sum()))
            drawn[:, matters] = mean[matters] + sd[matters] * normal
            # With one feature this leaves two different rows to plan on.
            drawn /= np.abs(drawn).max(axis=1, keepdims=True)
        _, spread = worst_and_spread(world, drawn)
        scale = np.divide(1, spread, out=np.zeros(len(spread)), where=spread > 0)
        return cls(drawn * scale[:, None], sd)

    @cached_property
    def typical_length(self) -> float:
        """The median length of `rewards / sd`."""
        return float(np.median(np.linalg.norm(self.rewards / self.sd, axis=1)))


class Likelihood:
    """How likely demonstrations are under each reward of a sample. It keeps no world alive."""

    def __init__(self, world: World, sample: PriorSample, rationality: float) -> None:
        self._rewards, self._weights = sample.rewards, rationality * sample.rewards
        self._entries = world.horizon * world.n_states if world.has_chance else 1
        fits = self._entries * len(self._weights) <= _VALUES_AT_ONCE
        self._kept = _soft_values(world, self._weights) if fits else None
        self.nbytes = self._weights.nbytes + getattr(self._kept, "nbytes", 0)

    def posterior_means(self, world: World, counts: Floats, residuals: csr_array | None) -> Floats:
        """(P, K): the expected normalised reward of the author of each of P demonstrations.

        `counts` (P, K) are their feature counts. A world with chance also needs their `residuals`.
        """
        means = np.empty_like(counts)
        # Values that are worked out afresh each time serve as many rows as memory allows.
        for part in chunks(
            len(counts), len(self._weights) // (64 if self._kept is None else 1) + 1
        ):
            odds = counts[part] @ self._weights.T
            for samples, values in self._values(world):
                odds[:, samples] -= values if residuals is None else residuals[part] @ values
            odds -= odds.max(axis=1, keepdims=True)
            np.exp(np.maximum(odds, _NEGLIGIBLE, out=odds), out=odds)
            means[part] = odds @ self._rewards / odds.sum(axis=1, keepdims=True)
        return means

    def _values(self, world: World) -> Iterator[tuple[slice, Floats]]:
        if self._kept is not None:
            yield slice(None), self._kept
            return
        size = max(1, _VALUES_AT_ONCE // self._entries)
        for first in range(0, len(self._weights), size):
            samples = slice(first, first + size)
            yield samples, _soft_values(world, self._weights[samples])


def _soft_values(world: World, weights: Floats) -> Floats:
    """(T·S, M), at every step and state; without luck (1, M), at the start alone."""
    if (table := table_for(world, len(weights))) is not None:
        return table.moments(weights)[0][None]

    def planned(rows: Floats) -> Floats:
        found = []
        for part in chunks(len(rows), prod(world.policy_shape) // 32 + 1):
            history = np.empty((world.horizon, world.n_states, len(rows[part])))
            soft_pass(world, rewards_of(world, rows[part]), history=history)
            needed = history if world.has_chance else history[0, world.starts]
            found.append(needed.reshape(-1, history.shape[2]).T)
        return np.vstack(found)

    return np.ascontiguousarray(once_per_row(planned, weights).T)


@lru_cache(maxsize=4)
def _standard_normal(pairs: int, dimensions: int) -> Floats:
    """(2 · pairs, dimensions): evenly spread points, each with its mirror image.

    Multiples of the roots of primes fill the unit cube more evenly than random draws do, and
    depend on no library's generator.
    """
    primes = (n for n in count(2) if all(n % factor for factor in range(2, isqrt(n) + 1)))
    strides = np.sqrt(list(islice(primes, dimensions)))
    half = np.vectorize(NormalDist().inv_cdf)(np.outer(np.arange(1, pairs + 1), strides) % 1)
    return np.vstack([half, -half])
