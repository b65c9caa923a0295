"""Plays all of a map's games together, as arrays, where a seat's strategies can be listed.

The figures are those that bots reach one game at a time. Where a bot would draw among tied answers,
the game is left out here, and is played in that way.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mpag.deviations.candidates import Rows
from mpag.deviations.incentives import Incentive
from mpag.normal_form.dynamics import Play, after_each_move, best_response_dynamics, respond
from mpag.normal_form.responses import Principals
from mpag.normal_form.strategies import Strategies
from mpag.normal_form.strategy_sets import space_of
from mpag.tournaments.arena import Arena
from mpag.tournaments.measures import Figures, lying_figures, recovered_by, welfare_figures
from mpag.tournaments.populations import AllStrategic, Honest, OneStrategic
from mpag.tournaments.spec import Cell
from mpag.worlds.world import Floats

_MOST_ENTRIES = 20_000_000
_LEAST_GAMES = 2


class Visited(NamedTuple):
    """The profiles that one game's play passes through at its end."""

    profiles: Rows
    """(R, N): those whose figures are averaged. The last is the one that is audited."""
    figures: Figures


def listed_strategies(arena: Arena, cell: Cell) -> Strategies | None:
    """If each stands for all the answers that a bot might give in its place."""
    rules = arena.rules(cell)
    setting, mechanism = rules.setting, rules.mechanism
    asked = (
        setting.worlds if mechanism.chooses_questions else map(setting.world_of, setting.questions)
    )
    reads_counts = (world.is_choice or mechanism.reads_only_counts(world) for world in asked)
    if rules.turns.count > 1 or rules.mechanism.sees_earlier_rounds or not all(reads_counts):
        return None
    if (strategies := arena.strategies(cell)) is None:
        return None
    if space_of(rules, arena.weights[0, 0]).pay_varies:
        return None
    entries = len(arena.games) * len(strategies) * max(cell.principals, rules.world.n_features)
    return strategies if entries <= _MOST_ENTRIES else None


def is_worth_it(arena: Arena, cell: Cell, audit: bool) -> bool:
    """Honest answers to several questions are given sooner than all others are listed."""
    population = cell.population
    if isinstance(population, Honest) and not (audit or arena.rules(cell).setting.is_plain):
        return False
    is_known = type(population) in (Honest, OneStrategic, AllStrategic)
    return is_known and not population.chosen_player and len(arena.games) >= _LEAST_GAMES


class Table:
    """The games of one cell in which each principal has one honest strategy."""

    def __init__(self, arena: Arena, cell: Cell, strategies: Strategies, games: Rows) -> None:
        self.arena, self.cell, self.strategies = arena, cell, strategies
        weights = arena.weights[games, : cell.principals].swapaxes(0, 1)
        seats = [Principals(strategies, own) for own in weights]
        kept = np.flatnonzero(np.all([who.honest.sum(axis=1) == 1 for who in seats], axis=0))
        self.games, self.seats = games[kept], [who.at(kept) for who in seats]
        self.honest = np.column_stack([who.honest.argmax(axis=1)[kept] for who in seats])

    def play(self) -> dict[int, Visited]:
        population, beta, games = self.cell.population, self.cell.beta, np.arange(len(self.games))
        if not len(games):
            return {}
        if isinstance(population, AllStrategic):
            play = best_response_dynamics(self.seats, self.honest, beta, population.rounds)
            return {int(self.games[at]): _visited(play, at) for at in games[~play.had_a_tie]}
        profiles, responses = self.honest.copy(), int(isinstance(population, OneStrategic))
        if responses:
            profiles[:, -1], tied = respond(self.seats, len(self.seats) - 1, games, profiles, beta)
            games = games[~tied]
        figures = {"responses": responses, "exact_responses": responses}
        return {int(self.games[at]): Visited(profiles[[at]], figures) for at in games}

    def figures(self, played: Mapping[int, Visited], audit: bool) -> dict[int, Figures]:
        """By the game's place on the map."""
        rows = np.flatnonzero(np.isin(self.games, list(played)))
        if not (games := self.games[rows].tolist()):
            return {}
        profiles = [played[game].profiles for game in games]
        robots, recovered = self._decided(np.vstack(profiles))
        world, groups = self.strategies.rules.world, self.arena.normaliser(self.cell.principals)
        of_game = np.repeat(games, list(map(len, profiles)))
        found = welfare_figures(world, groups, of_game, robots, recovered)
        if audit:
            last = np.array([own[-1] for own in profiles])
            by_seat = [self._incentives(seat, rows, last) for seat in range(len(self.seats))]
            for own, game, incentives in zip(found, games, zip(*by_seat, strict=True), strict=True):
                own |= lying_figures(incentives, groups.per_unit_at_stake[game])
        return {game: own | played[game].figures for game, own in zip(games, found, strict=True)}

    def _decided(self, profiles: Rows) -> tuple[Floats, Floats]:
        size = self.strategies.batch_size(profiles.shape[1])
        parts = np.split(profiles, range(size, len(profiles), size))
        robots, decisions = zip(*map(self.strategies.decisions, parts), strict=True)
        return np.vstack(robots), np.vstack(list(map(recovered_by, decisions)))

    def _incentives(self, seat: int, rows: Rows, profiles: Rows) -> list[Incentive]:
        who = self.seats[seat]
        costs, ties = who.preferences.costs[rows], who.preferences.ties[rows]
        losses = who.losses(self.strategies.against(profiles, seat), rows)
        benefits = np.take_along_axis(losses, self.honest[rows, seat, None], axis=1) - losses
        benefits *= benefits > ties
        gains = (benefits - self.cell.beta * costs).max(axis=1)
        gains *= gains > ties[:, 0]
        free = np.where(benefits > 0, np.inf, 0)
        critical = np.divide(benefits, costs, out=free, where=costs > 0).max(axis=1)
        found = zip(gains.tolist(), critical.tolist(), strict=True)
        return [Incentive(gain, beta, exact=True, gain_exact=True) for gain, beta in found]


def _visited(play: Play, game: int) -> Visited:
    history, last, repeated = play.history[:, game], int(play.last[game]), int(play.repeated[game])
    is_capped, is_settled, responses = repeated < 0, repeated == last - 1, last * history.shape[1]
    before = last - 1 if is_capped else repeated
    profiles = after_each_move(history[before + 1 : last + 1], history[before])
    figures = {"responses": responses, "exact_responses": responses}
    figures |= {"settled": is_settled, "capped": is_capped}
    return Visited(profiles[-1:] if is_settled else profiles, figures)
