"""The soft value V(w), its gradient and its Hessian, by passes over a world's stages.

V is a sum of soft values over residuals (see `residuals.py`), the simplest of which is the start
distribution. The gradient is the soft policy's expected feature count, where each step's residual,
which can be negative, is added to where the policy stands. The Hessian sums, over the steps, the
expected covariance across the policy's actions of the expected features to come.

With several rows of weights, the batch is the last axis of every array.
"""

from abc import ABC, abstractmethod
from contextlib import suppress
from math import log

import numpy as np

from mpag.solvers.moves import SlipMoves
from mpag.solvers.rows import chunks
from mpag.solvers.stages import Staged
from mpag.solvers.values import LARGEST_EXPONENT, soft_steps, summed_over
from mpag.worlds.world import Floats

_MANY_FEATURES = 32
"""From here on it pays to write a covariance as a matrix times itself, which is half the work."""
_MOST_SLIP = 0.5
"""`ByState` holds values times 1 − slip, which must not cost them digits."""
_STEPS_ALIKE = 4
"""Roughly for how many steps a walk's features stay alike, unless each action has its own."""
_NOBODY = 1e-300


class SoftPasses(ABC):
    """A backward and a forward pass."""

    value: Floats
    """(B,)"""
    _presence: Floats
    """(T + 1, S, ...): where the policy stands."""

    def __init__(self, world: Staged, residuals: Floats, values: Floats) -> None:
        self._world, self._presence = world, np.zeros(values.shape)
        self._presence[: len(residuals)] = residuals
        counted = values[: len(residuals)]
        if counted.ndim > 2:
            self.value = np.einsum("tsb,tsb->b", counted, residuals)
        else:
            self.value = counted.reshape(1, -1).dot(residuals.ravel())

    def total(self, values: Floats, *, unsigned: bool = False) -> Floats:
        """(B, K): the expected sum of `values` (A or 1, S, K) over the steps."""
        visits = self._visits(np.abs(self._presence) if unsigned else self._presence)
        return summed_over(visits, values).reshape(len(self.value), -1)

    def rough_hessians(self) -> Floats:
        """(B, K, K): from how the features vary over all visits, which takes no further pass."""
        shares, apart = self._centred_features()
        steps = np.abs(self._presence[:-1].sum(axis=(0, 1)))
        alike = _STEPS_ALIKE if len(apart) == 1 else 1
        return _outer_sum(alike * steps * shares, apart)

    @abstractmethod
    def hessians(self) -> Floats:
        """(B, K, K), by one backward pass over the features to come (S, K, ...)."""

    def _visits(self, presence: Floats) -> Floats:
        """(A or 1, S, ...), over all the steps."""
        return np.asarray(np.add.reduce(presence[:-1], keepdims=True))

    def _centred_features(self) -> tuple[Floats, Floats]:
        """The shares of all visits (A or 1, S, ...), and the features less their mean."""
        shares, features = self._visits(np.abs(self._presence)), self._world.features
        shares /= shares.sum(axis=(0, 1)) + _NOBODY
        mean = summed_over(shares, features).T
        return shares, (features[..., None] if mean.ndim > 1 else features) - mean


class ByAction(SoftPasses):
    """In any world."""

    def __init__(self, world: Staged, rewards: Floats, residuals: Floats) -> None:
        values = np.zeros((world.horizon + 1, *rewards.shape[1:]))
        self._policies = [
            soft_steps(moves, np.ascontiguousarray(rewards[:, :n]), values[first : stop + 1, :n])
            for first, stop, n, moves in reversed(world.stages)
        ][::-1]
        super().__init__(world, residuals, values)
        for (first, _, n, moves), policy in zip(world.stages, self._policies, strict=True):
            where = self._presence[first, :n]
            for chances, following in zip(policy, self._presence[first + 1 :, :n], strict=False):
                where = np.add(following, moves.onward(chances * where), following)

    def _visits(self, presence: Floats) -> Floats:
        if len(self._world.features) == 1:
            return super()._visits(presence)
        visits = np.zeros(self._policies[-1].shape[1:])
        for (first, stop, n, _), policy in zip(self._world.stages, self._policies, strict=True):
            visits[:, :n] += np.einsum("tas...,ts...->as...", policy, presence[first:stop, :n])
        return visits

    def hessians(self) -> Floats:
        stages, features = self._world.stages, self._world.features
        to_come = np.zeros(features.shape[1:] + self._presence.shape[2:])
        features, total = features[..., None] if to_come.ndim > 2 else features, np.zeros(1)
        for (first, stop, n, moves), policy in zip(stages[::-1], self._policies[::-1], strict=True):
            for chances, where in zip(policy[::-1], self._presence[first:stop][::-1], strict=True):
                by_action = moves.ahead(to_come[:n])
                by_action += features[:, :n]
                to_come = np.einsum("as...,ask...->sk...", chances, by_action)
                by_action -= to_come
                total = total + _outer_sum(chances * where[:n], by_action)
        return total


class ByState(SoftPasses):
    """Where each action has one outcome o(s, a) but for slips, and features depend on states alone.

        Q(s, a) = r(s) + slip · mean V(o(s, ·)) + (1 − slip) · V(o(s, a))

    Only the last term depends on the action. So π(a | s) = odds(o(s, a)) / total(s), with
    odds = exp((1 − slip) V), and nothing is worked out, or kept, for each action.

    Raises FloatingPointError where the values lie too far apart for their odds.
    """

    def __init__(self, world: Staged, rewards: Floats, residuals: Floats) -> None:
        self._stages = [
            (first, stop, n, moves)
            for first, stop, n, moves in world.stages
            if isinstance(moves, SlipMoves)
        ]
        moves, steps = self._stages[0][3], world.horizon
        self._kept, room = 1 - moves.slip, LARGEST_EXPONENT - steps * log(moves.n_actions)
        self._odds, self._totals, self._intended = np.empty((3, steps, *rewards.shape[1:]))
        # Where odds could overflow, no reward is left above 0, and values begin as high as can be.
        is_large = np.maximum.reduce(np.abs(rewards[0])) > room / steps
        if not np.count_nonzero(is_large):
            super().__init__(world, residuals, self._backward(rewards[0], 0))
            self.value /= self._kept
        else:
            top, at_end = is_large * rewards[0].max(axis=0), is_large * room
            with np.errstate(all="ignore"):
                scaled = self._backward(rewards[0] - top, at_end)
            if not scaled.min() > -LARGEST_EXPONENT:
                raise FloatingPointError
            super().__init__(world, residuals, scaled)
            amounts = residuals.sum(axis=1)
            self.value = (self.value - at_end * amounts.sum(axis=0)) / self._kept
            self.value += top * ((steps - np.arange(len(amounts))) @ amounts)
        self._forward()

    @staticmethod
    def suits(world: Staged) -> bool:
        moves = world.stages[0].moves
        if not isinstance(moves, SlipMoves) or moves.slip > _MOST_SLIP or len(world.features) > 1:
            return False
        return world.horizon * log(moves.n_actions) < LARGEST_EXPONENT

    def _backward(self, rewards: Floats, at_end: Floats | float) -> Floats:
        """(T + 1, S, ...): (1 − slip) V."""
        scaled = np.zeros((len(self._odds) + 1, *rewards.shape))
        scaled[-1], flat = at_end, scaled.reshape(len(scaled), -1)
        exp, logarithm, combine = np.exp, np.log, np.array([self._kept, self._kept, 1]).dot
        for first, stop, n, moves in reversed(self._stages):
            (add_up, slip), parts = moves.sums_ahead, np.zeros((3, *rewards[:n].shape))
            parts[0], gained, slipped, rows = rewards[:n], parts[1], parts[2], parts.reshape(3, -1)
            for later, odds, totals, values in zip(
                scaled[stop:first:-1, :n],
                self._odds[first:stop, :n][::-1],
                self._totals[first:stop, :n][::-1],
                flat[first:stop, : gained.size][::-1],
                strict=True,
            ):
                add_up(exp(later, odds), totals)
                logarithm(totals, gained)
                if slip:
                    slip(later, slipped)
                combine(rows, values)
        return scaled

    def _forward(self) -> None:
        add, multiply, divide = np.add, np.multiply, np.divide
        for first, stop, n, moves in self._stages:
            (intend, slip), where = moves.sums_behind, self._presence[first, :n]
            scratch = np.empty(where.shape)
            for odds, totals, intended, following in zip(
                self._odds[first:stop, :n],
                self._totals[first:stop, :n],
                self._intended[first:stop, :n],
                self._presence[first + 1 : stop + 1, :n],
                strict=True,
            ):
                intend(divide(where, totals, scratch), intended)
                if slip:
                    slip(where, scratch)
                    add(following, scratch, following)
                where = add(following, multiply(intended, odds, intended), following)

    def hessians(self) -> Floats:
        """As the mean square of the features to come, where moves lead, less the squared mean."""
        # A constant changes no covariance, and without their mean features lose little to rounding.
        features = self._centred_features()[1][0]
        to_come, total = np.zeros(features.shape), np.zeros(1)
        for first, stop, n, moves in reversed(self._stages):
            (add_up, slip), gained = moves.sums_ahead, features[:n]
            for part in reversed(chunks(stop - first, 8 * gained.size)):
                odds, totals, intended, presence = (
                    own[first:stop, :n][part]
                    for own in (self._odds, self._totals, self._intended, self._presence)
                )
                history, means = np.empty((2, len(odds) + 1, *gained.shape))
                history[:-1], history[-1], means = gained, to_come[:n], means[1:]
                # Spread over the features all at once, since broadcasting is slow in small steps.
                weighted, per_total = (
                    own[:, :, None].repeat(gained.shape[1], axis=2)
                    for own in (odds, self._kept / totals)
                )
                steps = (
                    own.reshape(len(own), n, -1)[::-1]
                    for own in (history[1:], history[:-1], means, weighted, per_total)
                )
                for later, now, mean, scratch, scale in zip(*steps, strict=True):
                    add_up(np.multiply(scratch, later, scratch), mean)
                    now += np.multiply(mean, scale, mean)
                    if slip:
                        slip(later, scratch)
                        now += scratch
                total = total + self._kept * _outer_sum(intended, history[1:])
                total -= _outer_sum(presence, means)
                to_come = history[0]
        return total


def soft_passes(world: Staged, weights: Floats, residuals: Floats) -> SoftPasses:
    """For weights (B, K), and the residuals (steps, S, B or 1) of the first so many steps."""
    if len(weights) == 1:
        weights, residuals = weights[0], residuals[..., 0]
    rewards = world.rewards(weights)
    if ByState.suits(world):
        with suppress(FloatingPointError):
            return ByState(world, rewards, residuals)
    return ByAction(world, rewards, residuals)


def _outer_sum(weights: Floats, vectors: Floats) -> Floats:
    """(B, K, K): the sum of the outer products of vectors (I, J, K, ...), weighted (I, J, ...)."""
    vectors = vectors.reshape(-1, *vectors.shape[2:])
    weights = weights.reshape(len(vectors), 1, *vectors.shape[2:])
    if vectors.ndim > 2:  # With the batch's axis first, each of its rows is one matrix product.
        weights, vectors = (np.ascontiguousarray(own.T).mT for own in (weights, vectors))
    features = vectors.shape[-1]
    if features >= _MANY_FEATURES and weights.min() >= 0:
        left = vectors = np.sqrt(weights) * vectors
    else:
        left = weights * vectors
    return np.asarray(left.mT @ vectors).reshape(-1, features, features)
