"""What demonstrations say about their author's normalised reward, under a normal prior.

A reward is weighted by the likelihood of the demonstrated actions under its soft policy, at a
given rationality. So luck is no evidence, and a reward to which all actions are alike explains a
path no better than chance does. A fixed sample stands in for the prior, so the result is
approximate, but repeatable.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import count, islice
from math import isqrt, prod
from statistics import NormalDist

import numpy as np

from mpag.solvers.evidence import Evidence, Menus, Walks
from mpag.solvers.family import table_for
from mpag.solvers.rows import chunks, once_per_row
from mpag.solvers.scales import feature_ranges
from mpag.solvers.spread import worst_and_spread
from mpag.solvers.values import rewards_of, soft_pass
from mpag.worlds.cache import BYTES_PER_WORLD, cached
from mpag.worlds.world import Floats, World

_NEGLIGIBLE = -60.0
"""Log-odds are held above this, because `exp` is slow where it underflows."""
_BEYOND_THE_CACHE = 8
"""Each part of a batch costs sparse products to set up, so parts are so many times the usual."""
_VALUES_AT_ONCE = BYTES_PER_WORLD // 10
"""Of eight bytes each, so that they fit the world's cache."""
_VALUES_KEPT = 4 * _VALUES_AT_ONCE
"""Over all worlds, each of which has a cache of its own."""


@dataclass(frozen=True, eq=False)
class PriorSample:
    rewards: Floats
    """(M, K): weights, scaled so that the robot's best and worst policy differ by 1."""
    acted_on: Floats
    """(M, K): the same, scaled so that they differ by about 1 where principals demonstrate."""
    sd: Floats
    """(K,): of each weight, before it was normalised."""

    @classmethod
    def of(
        cls, robot_world: World, worlds: Sequence[World], mean: Floats, sd: Floats, size: int
    ) -> "PriorSample":
        """A feature whose `sd` is 0 gets no weight, and leaves the sample as it is."""
        matters, drawn = sd > 0, np.zeros((size // 2 * 2, robot_world.n_features))
        if matters.any():
            normal = _standard_normal(size // 2, int(matters.sum()))
            drawn[:, matters] = mean[matters] + sd[matters] * normal
            # With one feature this leaves two different rows to plan on.
            drawn /= np.abs(drawn).max(axis=1, keepdims=True)
        spreads = {world: worst_and_spread(world, drawn)[1] for world in {robot_world, *worlds}}
        typical = np.sqrt(np.mean([np.square(spreads[world]) for world in worlds], axis=0))
        rewards = _divided(drawn, spreads[robot_world]) * (feature_ranges(robot_world) > 0)
        return cls(rewards, _divided(drawn, typical), np.where(matters, sd, 1))

    @cached_property
    def typical_length(self) -> float:
        """The median length of `rewards / sd`."""
        return float(np.median(np.linalg.norm(self.rewards / self.sd, axis=1)))

    def posterior_means(self, evidence: Evidence, rationality: float) -> Floats:
        """(R, K): the expected normalised reward of the author of each row of evidence."""
        means = np.empty_like(evidence.counts)
        for part in chunks(len(evidence), len(self.rewards) // _BEYOND_THE_CACHE + 1):
            odds = self.log_likelihoods(evidence[part], rationality)
            odds -= odds.max(axis=1, keepdims=True)
            np.exp(np.maximum(odds, _NEGLIGIBLE, out=odds), out=odds)
            means[part] = odds @ self.rewards / odds.sum(axis=1, keepdims=True)
        return means

    def log_likelihoods(self, evidence: Evidence, rationality: float) -> Floats:
        """(R, M), each row but for a constant."""
        weights = rationality * self.acted_on
        odds: Floats = evidence.counts @ weights.T
        for term in evidence.terms:
            if isinstance(term, Menus):
                used, by_menu = np.unique(term.amounts.indices), term.amounts.tocsc()
                for part in chunks(
                    len(used), len(term.options) * len(weights) // _BEYOND_THE_CACHE
                ):
                    returns = term.options[:, used[part]] @ weights.T
                    odds -= by_menu[:, used[part]] @ _log_sum_exp(returns)
            else:
                self._take_off_values(odds, term, rationality, len(evidence.terms))
        return odds

    def _take_off_values(self, odds: Floats, term: Walks, rationality: float, terms: int) -> None:
        world = term.world
        # Without slips or unfinished paths, only the first step has residuals.
        steps = 1 if term.amounts.indices.max(initial=0) < world.n_states else world.horizon
        amounts, size = (
            term.amounts[:, : steps * world.n_states],
            _VALUES_AT_ONCE // (steps * world.n_states) + 1,
        )
        is_kept = terms == 1 or terms * amounts.shape[1] * len(self.rewards) <= _VALUES_KEPT
        for first in range(0, len(self.rewards), size):
            weights = rationality * self.acted_on[first : first + size]
            key = ("soft values", self._token, rationality, steps, first)
            values = partial(_soft_values, world, weights, steps)
            odds[:, first : first + size] -= amounts @ (
                cached(world, key, values) if is_kept else values()
            )

    @cached_property
    def _token(self) -> object:
        return object()


def _log_sum_exp(returns: Floats) -> Floats:
    """Over the first axis, in place. `np.logaddexp` has no vectorised loop."""
    top = returns.max(axis=0)
    returns -= top
    np.exp(np.maximum(returns, _NEGLIGIBLE, out=returns), out=returns)
    return np.asarray(top + np.log(returns.sum(axis=0)))


def _divided(weights: Floats, spreads: Floats) -> Floats:
    return np.asarray(weights / np.where(spreads > 0, spreads, np.inf)[:, None])


def _soft_values(world: World, weights: Floats, steps: int) -> Floats:
    """(steps·S, M): the first steps' soft values. With one step, only the starts' are right."""
    if steps == 1 and (table := table_for(world, len(weights))) is not None:
        return np.outer(world.start, table.moments(weights)[0])

    def planned(rows: Floats) -> Floats:
        found = []
        for part in chunks(len(rows), prod(world.policy_shape) // 32 + 1):
            history = np.empty((world.horizon, world.n_states, len(rows[part])))
            soft_pass(world, rewards_of(world, rows[part]), history=history)
            found.append(history[:steps].reshape(-1, history.shape[2]).T.copy())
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
