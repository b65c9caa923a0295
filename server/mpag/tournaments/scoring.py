"""Plays the games of one map in each cell, and takes their figures."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import numpy as np

from mpag.analysis.repeatability import repeatable_mechanism, repeatable_players, require_repeatable
from mpag.errors import MpagError, blamed_on
from mpag.game.scenario import Scenario
from mpag.mechanisms.repeats import Unrepeatable, is_due, require_unrefused
from mpag.named import Named, is_built_in
from mpag.plugins.catalog import Catalog
from mpag.scenarios.spec import RECORDED, ScenarioSpec
from mpag.tournaments import at_once, one_by_one
from mpag.tournaments.arena import Arena
from mpag.tournaments.equilibrium_play import Plan, plans
from mpag.tournaments.games import Game
from mpag.tournaments.measures import Figures, welfare_figures
from mpag.tournaments.result import Score, failed
from mpag.tournaments.spec import Cell


def suspect(cell: Cell) -> tuple[str, str]:
    """Equal for cells that run the same code: a mechanism, and any player chosen by name."""
    return str(cell.mechanism), str(cell.population.chosen_player or "")


def replay_of(game: Game, cell: Cell, catalog: Catalog) -> ScenarioSpec:
    """With the game's seed, this plays in a session as it did in the tournament."""
    planned = plans(Arena([game], catalog), cell)
    return game.scenario(cell, planned[0].seating if planned else None)


class Scorer:
    def __init__(self, games: Sequence[Game], catalog: Catalog, audit: bool) -> None:
        self.arena, self.audit = Arena(games, catalog), audit
        self._plugins: dict[tuple[str, str], list[Named]] = {}
        self._questioned: set[tuple[str, str]] = set()

    def scores(self, cell: Cell) -> list[Score]:
        """One for each game. Their time is an equal share of the cell's."""
        began, games = time.process_time(), range(len(self.arena.games))
        try:
            with blamed_on("the game", passing=MpagError):
                planned = plans(self.arena, cell)
        except MpagError as error:
            return [failed("raised", str(error))] * len(games)
        found: dict[int, Figures] = {}
        # Whatever goes wrong here goes wrong again below, in only the games that it concerns.
        with suppress(MpagError), blamed_on("the game", passing=MpagError):
            found = self._at_once(cell, planned)
        failures = {}
        for game in (game for game in games if game not in found):
            try:
                with blamed_on("the game", passing=MpagError):
                    found[game] = self._alone(game, cell, planned[game] if planned else None)
            except MpagError as error:
                failures[game] = failed("raised", str(error))
        seconds = (time.process_time() - began) / len(games)
        return [failures.get(game) or Score(**found[game], seconds=seconds) for game in games]

    def refusal(self, cell: Cell) -> Unrepeatable | None:
        """Why this cell's figures mean nothing, if any cell or game has shown that."""
        try:
            for plugin in self._plugins.get(suspect(cell), ()):
                require_unrefused(plugin)
        except Unrepeatable as refusal:
            return refusal
        return None

    def _at_once(self, cell: Cell, planned: list[Plan] | None) -> dict[int, Figures]:
        arena = self.arena
        if not (planned or at_once.is_worth_it(arena, cell, self.audit)):
            return {}
        if (strategies := at_once.listed_strategies(arena, cell)) is None:
            return {}
        games = np.arange(len(arena.games))
        if not is_built_in(mechanism := strategies.rules.mechanism):
            self._plugins.setdefault(suspect(cell), [mechanism])
            games = games[[not is_due(game.number) for game in arena.games]]
        table = at_once.Table(arena, cell, strategies, games)
        if planned is None:
            return table.figures(table.play(), self.audit)
        played = {
            game: at_once.Visited(plan.profile[None], plan.figures)
            for game, plan in enumerate(planned)
            if plan.profile is not None
        }
        return table.figures(played, self.audit)

    def _alone(self, place: int, cell: Cell, plan: Plan | None) -> Figures:
        game, groups = self.arena.games[place], self.arena.normaliser(cell.principals)
        scenario = self.arena.scenario(game, cell, plan.seating if plan else None)
        with self._checked(game, cell, scenario) as checked:
            played = one_by_one.play(checked, game.seed)
        if is_due(game.number) and not is_built_in(scenario.mechanism):
            require_repeatable(played.rules, [played.shown], cell.population.name != RECORDED)
        rows, world = np.full(len(played.robots), place), scenario.robot_world
        (figures,) = welfare_figures(world, groups, rows, played.robots, played.recovered)
        if self.audit:
            figures |= one_by_one.audited(played, game, cell.beta, groups[place])
        return figures | played.figures | (plan.figures if plan else {})

    @contextmanager
    def _checked(self, game: Game, cell: Cell, scenario: Scenario) -> Iterator[Scenario]:
        """Plug-ins are questioned in the first game, and repeat their answers in some others."""
        playing: list[Named] = [scenario.mechanism]
        playing += [who.bot for who in scenario.principals if who.bot]
        self._plugins[suspect(cell)] = [one for one in playing if not is_built_in(one)]
        with ExitStack() as checks:
            if game.number == 1 and suspect(cell) not in self._questioned:
                self._questioned.add(suspect(cell))
                checks.enter_context(repeatable_mechanism(scenario))
            if is_due(game.number):
                scenario = checks.enter_context(repeatable_players(scenario))
            yield scenario
