"""Small tournaments, and plug-ins that misbehave in them."""

import numpy as np

from mpag.files import parse_toml
from mpag.plugins.catalog import BUILT_IN
from mpag.tournaments.games import Game
from mpag.tournaments.summary import FIGURES, Scores
from mpag.tournaments.tasks import Task
from mpag.tournaments.tournament_file import parse_tournament

SMALL = """
games = 12
betas = [0, 1]
populations = ["honest", "all-strategic"]
mechanisms = ["maxent", "nash", "random-dictator"]
[worlds]
size = [3, 3]
horizon = 4
"""

PLUGINS = """
import os
import time

import mpag


class Steady(mpag.Mechanism):
    pause: float = 0.0

    def decide(self, world, demonstrations):
        time.sleep(self.pause)
        return mpag.Decision(mpag.optimal_policy(world, world.feature_count(demonstrations[0])))


class Raises(Steady):
    def decide(self, world, demonstrations):
        if demonstrations[0].actions[0] == 0:
            raise ValueError("not the first option")
        return super().decide(world, demonstrations)


class Hangs(Steady):
    def decide(self, world, demonstrations):
        time.sleep(600)


class Crashes(Steady):
    def decide(self, world, demonstrations):
        os._exit(3)


class Contrary(mpag.Player):
    def demonstrate(self, view):
        return mpag.optimal_policy(view.world, -view.weights)
"""


def votes(mechanisms, games):
    """The text of a tournament whose games take no time of their own."""
    return f"""
        games = {games}
        audit = false
        populations = ["honest"]
        mechanisms = [{mechanisms}]
        [worlds]
        family = "choice"
    """


def tournament(text=SMALL, folder=None, **changes):
    return parse_tournament(parse_toml(text) | changes, folder)


def scores_on_one_map(spec, numbers, catalog=BUILT_IN):
    """These games in all cells, by number, played in this process."""
    return Task(Game.on_one_map(spec, numbers), spec.cells(), catalog, spec.audit)()


def scores_of(spec, number, catalog=BUILT_IN):
    return scores_on_one_map(spec, [number], catalog)[number]


def stacked(scores):
    figures = np.array([score[: len(FIGURES)] for score in scores], float)
    return Scores(np.arange(1, len(scores) + 1), figures, None)
