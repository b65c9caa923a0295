"""What a demonstration says about its author's normalised reward, under a normal prior.

A reward is weighted by exp(−rationality · shortfall), where the shortfall is how far the
demonstration's return lies below the best, as a share of best minus worst. At a high rationality
that keeps the rewards for which the demonstration is optimal or, if there are none, nearly so.
A fixed sample stands in for the prior, so the result is approximate, but repeatable.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from math import isqrt
from statistics import NormalDist

import numpy as np

from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.rows import chunks
from mpag.solvers.spread import worst_and_spread
from mpag.worlds.world import Floats, World

_NEGLIGIBLE = -60.0
"""Log-odds are held above this, because `exp` is slow where it underflows."""


@dataclass(frozen=True, eq=False)
class PriorSample:
    rewards: Floats
    """(M, K): weights, scaled so that the best and the worst policy differ by 1."""
    best: Floats
    """(M,): the return of the best policy."""
    sd: Floats
    """(K,): of each weight, before it was normalised."""
    typical_length: float
    """The median length of `rewards / sd`."""

    @classmethod
    def of(cls, world: World, mean: Floats, sd: Floats, size: int) -> "PriorSample":
        drawn = mean + sd * _standard_normal(size // 2, world.n_features)
        # With one feature this leaves two different rows to plan on.
        drawn /= np.abs(drawn).max(axis=1, keepdims=True)
        worst, spread = worst_and_spread(world, drawn)
        scale = np.divide(1, spread, out=np.zeros(len(spread)), where=spread > 0)
        rewards = drawn * scale[:, None]
        length = float(np.median(np.linalg.norm(rewards / sd, axis=1)))
        return cls(rewards, (worst + spread) * scale, sd, length)

    def posterior_means(self, counts: Floats, rationality: float) -> Floats:
        """(P, K): the expected normalised reward of the author of each count (P, K)."""
        means = np.empty_like(counts)
        for part in chunks(len(counts), len(self.best)):
            # A return above the best is luck, and no further evidence.
            odds = rationality * np.minimum(counts[part] @ self.rewards.T - self.best, 0)
            odds -= odds.max(axis=1, keepdims=True)
            np.exp(np.maximum(odds, _NEGLIGIBLE, out=odds), out=odds)
            means[part] = odds @ self.rewards / odds.sum(axis=1, keepdims=True)
        return means


def feature_ranges(world: World) -> Floats:
    """(K,): how far each feature's count differs between policies; at least one step's worth.

    The floor keeps a feature that luck moves, and policies hardly do, from being magnified.
    """
    _, spread = worst_and_spread(world, np.eye(world.n_features))
    ranges = np.maximum(spread, dynamics_of(world).sizes)
    return np.where(ranges > 0, ranges, 1)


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
