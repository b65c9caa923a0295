"""All that one principal could do against an opponent profile, and what each deviation costs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates, Deviation, Rows
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.payoffs import robot_features
from mpag.mechanisms.turns import Submission
from mpag.solvers.planning import optimal_features
from mpag.solvers.scales import rounding
from mpag.solvers.ties import TIE, gains, return_tie
from mpag.worlds.cache import cached
from mpag.worlds.world import Floats


class Space(ABC, Generic[Deviation]):
    """A deviation's cost is the return of an honest demonstration minus its own."""

    def __init__(self, opponents: OpponentProfile, weights: Floats) -> None:
        self.opponents, self.weights = opponents, weights
        self.rules, self.world = opponents.rules, opponents.world

    @cached_property
    def robot_extremes(self) -> Floats:
        """(2, K): the robot's features at its worst and at its best for this principal."""
        both_ways = np.array([-self.weights, self.weights])
        extremes = cached(
            self.world,
            ("extremes", self.weights.tobytes()),
            lambda: optimal_features(self.world, both_ways, exact=True),
        )
        return robot_features(self.world, self.rules.turns, extremes)

    @property
    def robot_bounds(self) -> tuple[float, float]:
        """The least and the most that the robot can earn this principal, under any mechanism."""
        least, most = self.robot_extremes @ self.weights
        return float(least), float(most)

    @cached_property
    def tie(self) -> float:
        """Gains that differ by no more than this are equal."""
        return return_tie(self.world, self.weights)

    def gains(self, counts: Floats, reference: Floats) -> Floats:
        """How much more these feature counts (..., K) are worth to this principal than another."""
        return gains(self.world, self.weights, counts, reference)

    def costs(self, candidates: Candidates[Deviation]) -> Floats:
        """(C,). They arise where the seat demonstrates, which need not be the robot's world."""
        world = self.rules.setting.worlds[0]
        return gains(world, self.weights, self.honest_features, candidates.paid)

    @cached_property
    def honest_features(self) -> Floats:
        """(K,): what β pays for in an honest demonstration."""
        return np.asarray(self.sincere().paid[0])

    @property
    def honest_return(self) -> float:
        return float(self.honest_features @ self.weights)

    def is_honest(self, candidates: Candidates[Deviation], rows: Rows) -> NDArray[np.bool_]:
        """Asked only of candidates that cost nothing, unless `pay_varies`."""
        return np.ones(len(rows), dtype=np.bool_)

    def with_rounding(self, amount: float) -> float:
        """The most that a cost or a gain can be, and still be this amount but for rounding."""
        return amount + min(self.tie, TIE * abs(amount)) + rounding(self.world) * abs(amount)

    @property
    def honesty_is_unique(self) -> bool:
        """Whether `sincere` is known to be the only honest way, without listing any other."""
        return False

    @property
    def pay_varies(self) -> bool:
        """Whether honest answers can lead to questions that pay differently.

        Then costs are against one honest transcript, and no cost rules a deviation out.
        """
        return False

    @property
    def least_cost(self) -> float:
        return 0.0

    @property
    def draws(self) -> int:
        """How many decisions it takes to evaluate one candidate."""
        return self.opponents.n_profiles

    @property
    def is_sampled(self) -> bool:
        return self.opponents.n_profiles > 1 or not self.rules.is_certain

    def enough_beta(self) -> float | None:
        """Above this β every best response is honest, under any mechanism. None if no β is."""
        (worst, best), gap = self.robot_extremes, self.least_gap()
        return None if gap is None else float(self.gains(best, worst)) / gap

    def most_repaid(self, beta: float) -> float:
        """At a β above 0: a deviation that costs more is worse than honesty, whatever others do."""
        worst, best = self.robot_extremes
        return inf if self.pay_varies else (float(self.gains(best, worst)) + self.tie) / beta

    def everything(self, limit: int) -> Candidates[Deviation] | None:
        """Every deviation, or None if there are too many. The table is the same for all seats."""
        return None

    def within(self, cost: float, limit: int) -> Candidates[Deviation] | None:
        """At least every deviation that costs no more than this, or None if there are too many."""
        return None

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

    def robots(self, candidates: Candidates[Deviation], rows: Rows, shared: bool) -> Floats:
        """(B, K): the robot's expected features. `shared` marks the table of `everything`."""
        return np.array([self.samples(candidates.deviation(row)).mean(axis=0) for row in rows])

    @abstractmethod
    def samples(self, deviation: Deviation) -> Floats:
        """(draws, K): the robot's features in each of the draws that `robots` averages."""


class SubmissionSpace(Space[Submission]):
    """Where a seat can show exactly what it means to."""

    @abstractmethod
    def only(self, submission: Submission) -> Candidates[Submission]:
        """The table of this one submission."""

    def robots(self, candidates: Candidates[Submission], rows: Rows, shared: bool) -> Floats:
        ask = self.opponents.shared_robots if shared else self.opponents.expected_robots
        return ask(candidates, rows)

    def samples(self, deviation: Submission) -> Floats:
        against = np.arange(self.draws)
        return self.opponents.robots(self.only(deviation), np.zeros_like(against), against)
