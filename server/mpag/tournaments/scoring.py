"""Plays one game in one cell, by the same rules as a live session, and takes its figures."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from math import inf, sqrt
from typing import Any

import numpy as np

from mpag.analysis.repeatability import repeatable_mechanism, repeatable_players, require_repeatable
from mpag.deviations.incentives import Auditor
from mpag.deviations.rules import Rules
from mpag.deviations.watch import tallied_responses
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.welfare import ReturnNormaliser
from mpag.mechanisms.repeats import Unrepeatable, is_due, require_unrefused
from mpag.mechanisms.turns import Submission
from mpag.named import Named, is_built_in
from mpag.plugins.catalog import Catalog
from mpag.scenarios.spec import RECORDED
from mpag.seeds import Seed
from mpag.solvers.stages import first_arrivals
from mpag.tournaments.games import Game
from mpag.tournaments.result import Score
from mpag.tournaments.spec import Cell
from mpag.worlds.world import Floats, World

_FLAT = 1e-9


def suspect(cell: Cell) -> tuple[str, str]:
    """Equal for cells that run the same code: a mechanism, and any player chosen by name."""
    return str(cell.mechanism), str(cell.population.chosen_player or "")


class Scorer:
    """All cells of one game. They share what the solvers keep for its worlds."""

    def __init__(self, game: Game, catalog: Catalog, audit: bool) -> None:
        self.game, self.catalog, self.audit = game, catalog, audit
        # Worlds of its own, so that not even a last digit depends on a worker's earlier games.
        self.worlds = game.built_worlds().with_worlds(replace)
        self._normalisers: dict[int, ReturnNormaliser] = {}
        self._plugins: dict[tuple[str, str], list[Named]] = {}

    def score(self, cell: Cell) -> Score:
        began = time.process_time()
        scenario = Scenario.build(self.game.scenario(cell), self.catalog, self.worlds)
        normaliser = self._normaliser_of(cell.principals)
        with self._checked(cell, scenario) as checked, tallied_responses() as exact:
            runner, last = Runner.of(checked, Seed(self.game.seed)).last_round()
            shown = runner.whole_round()
        if is_due(self.game.number) and not is_built_in(scenario.mechanism):
            require_repeatable(runner.rules, [shown], cell.population.name != RECORDED)
        outcome = last.outcome
        robot, rounds = (
            np.array(outcome.expected_features),
            runner.apply([last]).state.earlier_rounds,
        )
        normalised = normaliser.normalised(robot)
        audited = self._audited(runner.rules, cell.beta, shown, normaliser) if self.audit else {}
        return Score(
            regret=normaliser.regret(robot),
            welfare=float(normalised.mean()),
            egalitarian=float(normalised.min()),
            reward_error=reward_error(scenario.robot_world, normaliser, outcome.recovered_weights),
            responses=len(exact),
            exact_responses=sum(map(bool, exact)),
            settled=rounds[-1] == rounds[-2] if scenario.spec.until_settled else None,
            seconds=time.process_time() - began,
            **audited,
        )

    def refusal(self, cell: Cell) -> Unrepeatable | None:
        """Why this cell's figures mean nothing, if any cell or game has shown that."""
        try:
            for plugin in self._plugins.get(suspect(cell), ()):
                require_unrefused(plugin)
        except Unrepeatable as refusal:
            return refusal
        return None

    @contextmanager
    def _checked(self, cell: Cell, scenario: Scenario) -> Iterator[Scenario]:
        """Plug-ins are questioned in the first game, and repeat their answers in some others."""
        is_new = suspect(cell) not in self._plugins
        playing: list[Named] = [scenario.mechanism]
        playing += [who.bot for who in scenario.principals if who.bot]
        self._plugins[suspect(cell)] = [one for one in playing if not is_built_in(one)]
        with ExitStack() as checks:
            if is_new and self.game.number == 1:
                checks.enter_context(repeatable_mechanism(scenario))
            if is_due(self.game.number):
                scenario = checks.enter_context(repeatable_players(scenario))
            yield scenario

    def _normaliser_of(self, principals: int) -> ReturnNormaliser:
        """A principal counts once, however many seats they hold."""
        if principals not in self._normalisers:
            weights = list(np.array(self.game.weights[:principals]))
            self._normalisers[principals] = ReturnNormaliser.of(self.worlds.robot_world, weights)
        return self._normalisers[principals]

    def _audited(
        self, rules: Rules, beta: float, shown: Sequence[Submission], normaliser: ReturnNormaliser
    ) -> dict[str, Any]:
        """As `mpag audit --session` would find for the last round."""
        seed = Seed(self.game.seed).at("audit")
        auditor = Auditor(rules, shown, beta, seed, self.game.budget)
        found = [one for one in auditor.incentives(list(normaliser.weights)) if one]
        # A sampled gain can be negative. Cutting it off at 0 would bias the mean over games.
        gains = np.array([one.gain * one.is_proven for one in found])
        proven = [one for one in found if one.is_proven]  # So that the figures stay lower bounds.
        critical = float(max([0.0, *(one.critical_beta for one in proven)]))
        return {
            "manipulable": any(one.gain > (one.gain_margin or 0) for one in proven),
            "gain": float(_per_unit_at_stake(normaliser) @ gains / len(gains)),
            "critical_beta": critical if critical < inf else None,
            "undeterred": critical == inf,
            "exact_audit": all(one.exact for one in found),
        }


def reward_error(
    world: World, normaliser: ReturnNormaliser, recovered: Sequence[float]
) -> float | None:
    """√((1 − ρ) / 2), with ρ the correlation of the recovered and the true reward.

    The true one is the sum of the normalised rewards, whose optimal policy has no regret. The
    correlation is over reachable states and their actions, so neither scale nor offset counts.
    """
    if not recovered:
        return None
    true = _direction(world, _per_unit_at_stake(normaliser) @ normaliser.weights)
    if not true.any():
        return None
    correlation = float(true @ _direction(world, np.array(recovered)))
    return sqrt(max(1 - correlation, 0) / 2)


def _direction(world: World, weights: Floats) -> Floats:
    """The rewards, centred and of length 1; zero if they are all alike."""
    rewards = world.rewards(weights)[:, first_arrivals(world) < world.horizon].ravel()
    centred = rewards - rewards.mean()
    length = np.linalg.norm(centred)
    return np.asarray(centred / length if length > _FLAT * abs(rewards).max() else 0 * centred)


def _per_unit_at_stake(normaliser: ReturnNormaliser) -> Floats:
    return np.divide(
        1, normaliser.spread, out=np.zeros(len(normaliser.spread)), where=normaliser.spread > 0
    )
