"""One round as a game in Gambit's strategic format, with a payoff for each seat and profile."""

from collections.abc import Iterator
from math import ceil, log10
from os import PathLike, fspath
from pathlib import Path as FilePath

import numpy as np

from mpag.analysis.equilibria_profiles import Round
from mpag.analysis.equilibria_report import EquilibriaOptions
from mpag.analysis.repeatability import repeatable_mechanism
from mpag.deviations.watch import watcher
from mpag.errors import InvalidInput
from mpag.files import drafted
from mpag.game.report import Path
from mpag.game.scenario import Scenario, require_loaded
from mpag.mechanisms.turns import Submission
from mpag.normal_form.profiles import Ordered
from mpag.normal_form.responses import Principals
from mpag.normal_form.strategies import Allowance, Strategies
from mpag.normal_form.strategy_sets import all_strategies, has_luck, undominated
from mpag.normal_form.table import PayoffTable, fits, listing, most_strategies
from mpag.records import explained
from mpag.solvers.planning import best_returns
from mpag.solvers.rows import chunks
from mpag.worlds.world import Floats

_MOST_PAYOFFS = 12_000_000


def write_nfg(
    scenario: Scenario, file: str | PathLike[str], *, budget: int | None = None, seed: int = 0
) -> None:
    """Writes the game whose equilibria `equilibria` finds, at the scenario's β, for Gambit."""
    require_loaded(scenario)
    with explained():
        options = EquilibriaOptions.model_validate({"budget": budget, "seed": seed})
    round = Round.of(scenario, options.seed)
    principals = Principals(_strategies(round, options.budget), round.weights)
    decisions = listing(principals.strategies, len(round.weights)).count
    principals.strategies.allowance = Allowance(report=lambda n: watcher().advanced(n, decisions))
    with drafted(FilePath(fspath(file))) as draft, draft.open("w", encoding="ascii") as text:
        with repeatable_mechanism(scenario):
            table = PayoffTable.of(principals)
        text.write(_header(scenario, principals.strategies))
        text.writelines(_payoff_lines(principals, table, scenario.beta))


def _strategies(round: Round, budget: int | None) -> Strategies:
    """All of them or, if they are too many, those that β leaves undominated."""
    rules, seats, budget = round.rules, len(round.weights), budget or round.exact_budget
    if has_luck(rules):
        raise InvalidInput("a game with luck has no finite table of strategies to write for Gambit")
    in_a_file = int((_MOST_PAYOFFS / seats) ** (1 / seats))
    if most := min(in_a_file, most_strategies(rules, seats, budget)):
        beta = round.scenario.beta
        found = all_strategies(rules, most) or undominated(rules, round.weights, beta, most)
        if found and fits(listing(found, seats), budget):
            return found
    raise InvalidInput(
        f"Gambit's file would take more than {_MOST_PAYOFFS:,} payoffs or the budget of {budget:,} "
        "decisions: use fewer principals, a shorter horizon, fewer questions or a larger β"
    )


def _header(scenario: Scenario, strategies: Strategies) -> str:
    names = [_quoted(who.name) for who in scenario.principals]
    if len(set(names)) < len(names):
        names = [_quoted(f"{n}: {who.name}") for n, who in enumerate(scenario.principals, 1)]
    shown = map(strategies.answers.deviation, range(len(strategies)))
    labels = " ".join(_quoted(_label(scenario, n, own)) for n, own in enumerate(shown, 1))
    each = f"{{ {labels} }}\n" * len(names)
    return f'NFG 1 R {_quoted(scenario.name)} {{ {" ".join(names)} }}\n\n{{ {each}}}\n""\n\n'


def _payoff_lines(principals: Principals, table: PayoffTable, beta: float) -> Iterator[str]:
    """A line per profile, with the first seat's strategy changing fastest."""
    seats, ties = table.profiles.seats, table.preferences.ties.ravel().tolist()
    payoffs = [_payoffs(principals, table, seat, beta) for seat in range(seats)]
    # One digit more than a tie has, so that payoffs which differ still do.
    line = " ".join(f"%.{max(ceil(-log10(tie or 1)) + 1, 0)}f" for tie in ties) + "\n"
    every, others = Ordered(table.profiles.strategies, seats), table.profiles.of_the_others
    for part in chunks(every.count, seats):
        profiles = every.profiles(np.arange(*part.indices(every.count)))[:, ::-1]
        columns = [
            own[others.numbers(np.delete(profiles, seat, axis=1)), profiles[:, seat]]
            for seat, own in enumerate(payoffs)
        ]
        watcher().alive()
        yield line * len(profiles) % tuple(np.column_stack(columns).ravel().tolist())


def _payoffs(principals: Principals, table: PayoffTable, seat: int, beta: float) -> Floats:
    """(M, C). Gambit compares payoffs exactly, so best responses that tie are made equal."""
    strategies, weights = principals.strategies, principals.weights[seat]
    own, losses = table.preferences[seat : seat + 1], table.losses[seat]
    losses = losses.take(table.profiles.completions(seat))
    total = losses + beta * own.costs
    total = np.where(own.best_responses(losses, beta), total.min(axis=1, keepdims=True), total)
    most = best_returns(strategies.rules.world, weights[None])[0]
    return np.asarray(most + beta * (strategies.paid @ weights).max() - total)


def _label(scenario: Scenario, number: int, shown: Submission) -> str:
    answers = (" ".join(Path.of_answer(scenario.spec, one).actions) for one in shown)
    return f"{number}: {', '.join(answers)}"


def _quoted(text: str) -> str:
    """Gambit reads printable ASCII, with single spaces between words."""
    words = text.replace("\\", "/").split()
    plain = (c if " " <= c <= "~" else f"&#{ord(c)};" for c in " ".join(words))
    return '"' + "".join(plain).replace('"', '\\"') + '"'
