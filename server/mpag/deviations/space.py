"""All that one principal could do in a situation, and what each deviation costs them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates, Deviation, Rows
from mpag.deviations.memo import remembered
from mpag.deviations.payoffs import robot_features
from mpag.deviations.situation import Situation
from mpag.mechanisms.turns import Submission
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.planning import TIE, optimal_features
from mpag.worlds.world import Floats

ROUNDING = 1e-12
"""The share of a sum that rounding can account for."""


class Space(ABC, Generic[Deviation]):
    """A deviation's cost is the return of an honest demonstration minus its own."""

    def __init__(self, situation: Situation, weights: Floats) -> None:
        self.situation, self.weights = situation, weights
        self.rules, self.world = situation.rules, situation.world

    @cached_property
    def robot_bounds(self) -> tuple[float, float]:
        """The least and the most that the robot can earn this principal, under any mechanism."""
        both_ways = np.array([-self.weights, self.weights])
        key = ("extremes", self.weights.tobytes())
        extremes = remembered(self.world, key, lambda: optimal_features(self.world, both_ways))
        least, most = robot_features(self.world, self.rules.turns, extremes) @ self.weights
        return float(least), float(most)

    @cached_property
    def tie(self) -> float:
        """Returns that differ by no more than this are equal."""
        least, most = self.robot_bounds
        # Terms that cancel leave rounding errors of their own size, even where all returns are 0.
        terms = self.world.horizon * float(dynamics_of(self.world).sizes @ abs(self.weights))
        return TIE * (most - least) + ROUNDING * terms

    def costs(self, candidates: Candidates[Deviation]) -> Floats:
        costs = self.honest_return - candidates.paid @ self.weights
        return np.where(abs(costs) > self.cost_tie, costs, 0.0)

    def is_honest(self, candidates: Candidates[Deviation], rows: Rows) -> NDArray[np.bool_]:
        """Asked only of candidates that cost nothing."""
        return np.ones(len(rows), dtype=np.bool_)

    @property
    def cost_tie(self) -> float:
        return self.tie

    @property
    def least_cost(self) -> float:
        return 0.0

    @property
    def draws(self) -> int:
        """How many decisions it takes to evaluate one candidate."""
        return self.situation.n_profiles

    @property
    def is_sampled(self) -> bool:
        return self.situation.n_profiles > 1 or not self.world.is_deterministic

    def enough_beta(self) -> float | None:
        """Above this β every best response is honest, under any mechanism. None if no β is."""
        least, most = self.robot_bounds
        gap = self.least_gap()
        return None if gap is None else (most - least) / gap

    def everything(self, limit: int) -> Candidates[Deviation] | None:
        """Every deviation, or None if there are too many. The table is the same for all seats."""
        return None

    def within(self, cost: float, limit: int) -> Candidates[Deviation] | None:
        """At least every deviation that costs no more than this, or None if there are too many."""
        return None

    @property
    @abstractmethod
    def honest_return(self) -> float: ...

    @abstractmethod
    def least_gap(self) -> float | None:
        """The least cost of departing from honesty; None if that can be free, ∞ if impossible."""

    @abstractmethod
    def sincere(self) -> Candidates[Deviation]:
        """One honest candidate."""

    @abstractmethod
    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Deviation]:
        """About `size` candidates to start a search with, the most promising first."""

    @abstractmethod
    def variations(
        self,
        parents: Sequence[tuple[Candidates[Deviation], int]],
        rng: np.random.Generator,
        size: int,
    ) -> Candidates[Deviation]:
        """At least `size` candidates that resemble these parents. They may repeat."""

    @abstractmethod
    def robots(self, candidates: Candidates[Deviation], rows: Rows, shared: bool) -> Floats:
        """(B, K): the robot's expected features. `shared` marks the table of `everything`."""

    @abstractmethod
    def samples(self, deviation: Deviation) -> Floats:
        """(draws, K): the robot's features in each of the draws that `robots` averages."""


class SubmissionSpace(Space[Submission]):
    """Where a seat can show exactly what it means to."""

    @abstractmethod
    def only(self, submission: Submission) -> Candidates[Submission]:
        """The table of this one submission."""

    def robots(self, candidates: Candidates[Submission], rows: Rows, shared: bool) -> Floats:
        ask = self.situation.shared_robots if shared else self.situation.expected_robots
        return ask(candidates, rows)

    def samples(self, deviation: Submission) -> Floats:
        against = np.arange(self.draws)
        return self.situation.robots(self.only(deviation), np.zeros_like(against), against)
