"""The best and the worst pure equilibria of one round, among principals who know everything."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.analysis.equilibria_listed import listed_equilibria
from mpag.analysis.equilibria_profiles import Round
from mpag.analysis.equilibria_report import Equilibria, EquilibriaAtBeta, EquilibriaOptions
from mpag.analysis.equilibria_searched import Searcher, least_decisions
from mpag.analysis.repeatability import repeatable_mechanism
from mpag.deviations.watch import watcher
from mpag.errors import InvalidInput
from mpag.game.scenario import Scenario, require_loaded
from mpag.normal_form.responses import Principals
from mpag.normal_form.strategies import Allowance, Strategies
from mpag.normal_form.strategy_sets import undominated
from mpag.normal_form.table import PayoffTable, fits, listing, most_strategies
from mpag.records import explained
from mpag.version import __version__

_BETAS = (0, 0.25, 0.5, 1, 3, 10)
_LEAST_FOR_ANOTHER_BETA = 2_000
_WORTH_A_NEW_TABLE = 16


def equilibria(
    scenario: Scenario, *, betas: Sequence[float] = (), budget: int | None = None, seed: int = 0
) -> Equilibria:
    """The best and worst Nash and truth-biased equilibria, at the scenario's β and at `betas`.

    In a Nash equilibrium nobody gains by changing their answers alone. In a truth-biased one each
    also gives, among their best responses, one of the highest own return. The result is exact where
    the profiles can be listed within `budget` decisions of the mechanism, and else from a search.
    """
    require_loaded(scenario)
    with explained():
        options = EquilibriaOptions.model_validate({"betas": betas, "budget": budget, "seed": seed})
    plan = _Plan(Round.of(scenario, options.seed), options)
    allowance = Allowance(report=lambda spent: watcher().advanced(spent, plan.decisions))
    with repeatable_mechanism(scenario):
        found = [*_searched(plan, allowance), *_listed(plan, allowance)]
    own = next(one for one in found if one.beta == scenario.beta)
    return Equilibria(
        **dict(own),
        name=scenario.name,
        best_utilitarian=scenario.normaliser.best_utilitarian,
        by_beta=tuple(found),
        evaluated=allowance.spent,
        options=options,
        version=__version__,
        scenario=scenario.spec,
    )


@dataclass(frozen=True, eq=False)
class _Plan:
    """Dominance leaves fewer strategies as β grows, so from some β on the answer may be exact."""

    round: Round
    options: EquilibriaOptions

    @cached_property
    def search_budget(self) -> int:
        default = max(self.round.search_budget, least_decisions(self.round))
        return self.options.budget or default

    @cached_property
    def budget(self) -> int:
        return self.options.budget or max(self.round.exact_budget, self.search_budget)

    @cached_property
    def betas(self) -> list[float]:
        return sorted({self.round.scenario.beta, *map(float, self.options.betas or _BETAS)})

    @cached_property
    def listed(self) -> dict[float, Strategies]:
        """In order of β."""
        rules, weights, found = self.round.rules, self.round.weights, {}
        most = most_strategies(rules, len(weights), self.budget)
        for beta in reversed(self.betas):
            strategies = undominated(rules, weights, beta, most)
            if strategies is None or not fits(listing(strategies, len(weights)), self.budget):
                break
            found[beta] = strategies
        if self.round.scenario.beta not in found:  # Its search must not be starved.
            half = self.budget // 2
            found = {b: own for b, own in found.items() if listing(own, len(weights)).count <= half}
        return dict(reversed(found.items()))

    @cached_property
    def tables(self) -> dict[float, int]:
        """The β at which a table is made, and its size. A later one only saves time."""
        sizes: dict[float, int] = {}
        for beta, strategies in self.listed.items():
            size = listing(strategies, len(self.round.weights)).count
            is_far_smaller = size * _WORTH_A_NEW_TABLE < min(sizes.values(), default=np.inf)
            if is_far_smaller and (not sizes or sum(sizes.values()) + size <= self.budget // 2):
                sizes[beta] = size
        return sizes

    @cached_property
    def searched(self) -> dict[float, int]:
        """The decisions for each other β. Of the default ones, only as many as can be afforded."""
        left = min(self.budget - sum(self.tables.values()), self.search_budget)
        betas = [beta for beta in self.betas if beta not in self.listed]
        least = max(_LEAST_FOR_ANOTHER_BETA, least_decisions(self.round))
        if not self.options.betas and left < least * len(betas):
            betas = [beta for beta in betas if beta == self.round.scenario.beta]
        return {beta: left // len(betas) for beta in betas}

    @property
    def decisions(self) -> int:
        return sum(self.tables.values()) + sum(self.searched.values())


def _searched(plan: _Plan, allowance: Allowance) -> list[EquilibriaAtBeta]:
    if not plan.searched:
        return []
    watcher().out_of_reach()
    searcher = Searcher(plan.round, allowance, min(plan.searched), min(plan.searched.values()))
    own, found, allowed = plan.round.scenario.beta, [], 0
    # The scenario's own comes last, when most is known, and has all that the others have left.
    for beta in sorted(plan.searched, key=lambda beta: beta == own):
        allowed += plan.searched[beta]
        if one := searcher.at(beta, allowed - allowance.spent):
            found.append(one)
        elif beta == own or plan.options.betas:
            raise InvalidInput(
                f"budget: a search of {plan.searched[beta]:,} decisions is too small to follow "
                f"best responses from even one profile at β = {beta:g}, so give a larger budget"
            )
    return sorted(found, key=lambda one: one.beta)


def _listed(plan: _Plan, allowance: Allowance) -> list[EquilibriaAtBeta]:
    found, allowance.limit = [], np.inf
    for beta, strategies in plan.listed.items():
        if beta in plan.tables:
            strategies.allowance = allowance
            principals = Principals(strategies, plan.round.weights)
            table = PayoffTable.of(principals)
        found.append(listed_equilibria(plan.round, principals, table, beta))
    return found
