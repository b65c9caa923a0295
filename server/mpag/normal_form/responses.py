"""Which strategies are best responses, for many principals at once.

A payoff (Eq. 7) is written as a loss: what the robot's return falls short by, plus β times the
strategy's cost, which is what its own return falls short by.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.deviations.candidates import Rows
from mpag.normal_form.strategies import Mask, Strategies
from mpag.normal_form.strategy_sets import space_of
from mpag.solvers.planning import best_returns
from mpag.solvers.scales import rounding
from mpag.solvers.ties import TIE, return_ties, shortfalls_for_each, sum_error
from mpag.worlds.world import Floats


@dataclass(frozen=True, eq=False)
class Preferences:
    """Of G principals, over C strategies. With G = 1, the methods take any number of rows."""

    costs: Floats
    """(G, C)"""
    ties: Floats
    """(G, 1): payoffs that differ by no more are equal."""
    rounding: float = 0.0
    honest: Mask | None = None
    """(G, C), where a lie can be free: a mechanism's own questions may be unpaid."""
    lies: Floats | None = None
    """(G, C), likewise: less for a strategy whose first false answer comes later."""

    def __getitem__(self, rows: Rows | slice) -> "Preferences":
        honest = None if self.honest is None else self.honest[rows]
        lies = None if self.lies is None else self.lies[rows]
        return Preferences(self.costs[rows], self.ties[rows], self.rounding, honest, lies)

    def best_responses(self, losses: Floats, beta: float) -> Mask:
        """(G, C), given what the robot's return falls short by under each strategy."""
        total = losses + beta * self.costs if beta else losses
        least = total.min(axis=1, keepdims=True)
        return np.asarray(total <= least + self.ties + self.rounding * abs(least))

    def most_truthful(self, among: Mask) -> Mask:
        """(G, C): of these, those of the highest own return. Honest ones go before all others."""
        if self.honest is not None:
            honest = among & self.honest
            among = np.where(honest.any(axis=1, keepdims=True), honest, among)
        least = np.where(among, self.costs, np.inf).min(axis=1, keepdims=True)
        most = least + np.minimum(self.ties, TIE * least) + self.rounding * least
        return np.asarray(among & (self.costs <= most))

    def preferred(self, among: Mask) -> Mask:
        """(G, C): of the most truthful, those that lie in no answer until that gains something."""
        among = self.most_truthful(among)
        if self.lies is None:
            return among
        least = np.where(among, self.lies, np.inf).min(axis=1, keepdims=True)
        return np.asarray(among & (self.lies == least))

    def respond(
        self, losses: Floats, beta: float, held: Rows, truth_biased: bool
    ) -> tuple[Rows, Mask]:
        """(G,) each: a best response, and whether it was drawn from a tie.

        Each keeps the strategy that they have `held` (G,), if that is one.
        """
        best = self.best_responses(losses, beta)
        truthful = self.preferred(best)
        stays = (truthful if truth_biased else best)[np.arange(len(held)), held]
        return np.where(stays, held, truthful.argmax(axis=1)), ~stays & (truthful.sum(axis=1) > 1)


@dataclass(frozen=True, eq=False)
class Principals:
    """G principals who choose among the same strategies, each in a game of their own."""

    strategies: Strategies
    weights: Floats
    """(G, K)"""

    @cached_property
    def preferences(self) -> Preferences:
        rules = self.strategies.rules
        ties = return_ties(rules.world, self.weights)[:, None]
        if not rules.mechanism.chooses_questions:
            return Preferences(self.costs, ties, rounding(rules.world))
        lies = self._lies if self.strategies.pretended is None else None
        return Preferences(self.costs, ties, rounding(rules.world), self.honest, lies)

    @cached_property
    def costs(self) -> Floats:
        world = self.strategies.rules.setting.worlds[0]
        return shortfalls_for_each(world, self.weights, self.strategies.paid)

    def at(self, rows: Rows) -> "Principals":
        """Some of them, who keep what has been worked out."""
        some = Principals(self.strategies, self.weights[rows])
        vars(some).update(preferences=self.preferences[rows], costs=self.costs[rows])
        return some

    def losses(self, robots: Floats, rows: Rows | slice = slice(None)) -> Floats:
        """(G, C): of the robot's features (G, C, K), or (C, K) for all, against the best."""
        return shortfalls_for_each(self.strategies.rules.world, self.weights[rows], robots)

    @cached_property
    def honest(self) -> Mask:
        """(G, C): whether every answer is optimal. In a sample of strategies, the nearest to it."""
        strategies, rules = self.strategies, self.strategies.rules
        cheapest = self.costs == 0
        if rules.turns.count > 1:
            rows = np.arange(len(strategies))
            spaces = (space_of(rules, own) for own in self.weights)
            honest = np.array([space.is_honest(strategies.answers, rows) for space in spaces])
        elif not rules.mechanism.chooses_questions:
            return np.asarray(cheapest)
        elif (pretended := strategies.pretended) is not None:
            lengths = np.linalg.norm(pretended, axis=1)
            alike = self.weights @ (pretended.T / np.where(lengths, lengths, 1))
            honest = alike == alike.max(axis=1, keepdims=True)
        else:
            honest = self._lies == 0
        return np.asarray(np.where(honest.any(axis=1, keepdims=True), honest, cheapest))

    @cached_property
    def _lies(self) -> Floats:
        """(G, C): the sum of 2⁻ⁿ over the places n of the answers that are less than optimal."""
        setting = self.strategies.rules.setting
        lies = np.zeros((len(self.strategies), len(self.weights)))
        errors = [sum_error(world, self.weights) for world in setting.worlds]
        for question, counts, given in self.strategies.by_question:
            if question.menu_size:
                best = (setting.options_of(question) @ self.weights.T).max(axis=0)
            else:
                best = best_returns(setting.world_of(question), self.weights)
            is_false = counts @ self.weights.T < best - errors[question.world]
            for (place, rows), own in zip(given, is_false, strict=True):
                lies[rows] += own * 0.5**place
        return lies.T
