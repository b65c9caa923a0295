"""One map, and the work that all its games and cells share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from mpag.deviations.budget import Budget
from mpag.deviations.rules import Rules
from mpag.game.scenario import Scenario
from mpag.game.welfare import ReturnNormaliser
from mpag.normal_form.strategies import Strategies
from mpag.normal_form.strategy_sets import all_strategies
from mpag.plugins.catalog import Catalog
from mpag.seeds import Seed
from mpag.tournaments.games import Game
from mpag.tournaments.populations import Honest, Seating
from mpag.tournaments.spec import Cell
from mpag.worlds.world import Floats


class Arena:
    def __init__(self, games: Sequence[Game], catalog: Catalog) -> None:
        self.games, self.catalog = games, catalog
        # Worlds of its own, so that not even a last digit depends on a worker's earlier games.
        self.worlds = games[0].built_worlds().with_worlds(replace)
        self._normalisers: dict[int, ReturnNormaliser] = {}
        self._rules: dict[str, Rules] = {}
        self._strategies: dict[str, Strategies | None] = {}

    @cached_property
    def weights(self) -> Floats:
        """(games, the most principals, K)"""
        return np.array([game.weights for game in self.games])

    def scenario(self, game: Game, cell: Cell, seating: Seating | None = None) -> Scenario:
        return Scenario.build(game.scenario(cell, seating), self.catalog, self.worlds)

    def normaliser(self, principals: int) -> ReturnNormaliser:
        """Of every game. A principal counts once, however many seats they hold."""
        if principals not in self._normalisers:
            world, weights = self.worlds.robot_world, self.weights[:, :principals]
            self._normalisers[principals] = ReturnNormaliser.of_groups(world, weights)
        return self._normalisers[principals]

    def rules(self, cell: Cell) -> Rules:
        """Of a first round among bots."""
        if (name := str(cell.mechanism)) not in self._rules:
            scenario = self.scenario(self.games[0], Cell(cell.mechanism, Honest(), 0.0, 1))
            self._rules[name] = scenario.drawn_rules(Seed(self.games[0].seed))
        return self._rules[name]

    def budget(self, cell: Cell) -> Budget:
        """Of one best response."""
        return Budget.of(self.games[0].budget, self.rules(cell).work)

    def strategies(self, cell: Cell) -> Strategies | None:
        """All of them, if a best response may try them all."""
        if (name := str(cell.mechanism)) not in self._strategies:
            self._strategies[name] = all_strategies(self.rules(cell), self.budget(cell).total)
        return self._strategies[name]
