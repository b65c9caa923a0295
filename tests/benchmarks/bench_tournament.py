"""Tournaments through the command: a second worker, ten times the games, and shared work.

Also what a user's mechanism costs, and the same tournament from Python.
"""

import json
import os
import subprocess
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

import mpag
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.tournaments.games import Game
from mpag.tournaments.tournament_file import read_tournament
from tests.benchmarks.harness import Row, timed
from tests.support.paths import ROOT
from tests.support.servers import MPAG
from tests.support.tournaments import scores_of

LEAGUE_GAMES = 100
LIGHT = 'mechanisms = ["maxent", "median"]\npopulations = ["honest", "one-strategic"]'
PLUGIN_GAMES = 24
WITH_QUESTIONS = {
    "mechanisms": ["maxent", "bayesian"],
    "populations": ["honest", "one-strategic"],
    "betas": [0],
}


class Trimmed(mpag.CombinedFits):
    promises = ("anonymous", "neutral", "reads-only-counts")

    def combine(self, world, rewards, shares):
        return np.sort(rewards, axis=1)[:, 1:-1].mean(axis=1)


def command(*args):
    """Seconds, the peak memory of the command and its workers in MB, and the rows without times."""
    with TemporaryDirectory() as home, Path(home, "out").open("w+") as out:
        began, peak = time.perf_counter(), 0
        process = psutil.Popen(
            [*MPAG, "tournament", "run", *map(str, args), "--json"],
            stdout=out,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"MPAG_HOME": home, "MPAG_SERVER": "", "MPAG_DASK_SCHEDULER": ""},
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(
                    peak, sum(one.memory_info().rss for one in [process, *process.children()])
                )
            time.sleep(0.1)
        seconds = time.perf_counter() - began
        out.seek(0)
        rows = [row | {"seconds": 0} for row in json.load(out)["rows"]]
    assert not any(row["failed"] for row in rows)
    return seconds, peak / 2**20, rows


def second_worker():
    one, _, rows = command("league", "--games", LEAGUE_GAMES, "--workers", 1)
    two, _, same = command("league", "--games", LEAGUE_GAMES, "--workers", 2)
    assert same == rows
    case = f"{LEAGUE_GAMES} games of the league on two workers, wall time"
    return Row(case, two, "one worker", one, target=1.7)


def ten_times_the_games():
    with TemporaryDirectory() as folder:
        file = Path(folder, "light.toml")
        file.write_text(LIGHT)
        _, small, _ = command(file, "--games", 60, "--workers", 2)
        seconds, large, _ = command(file, "--games", 600, "--workers", 2)
    note = f"peak memory {large:.0f} MB, against {small:.0f} MB for 60 games"
    return Row("600 games in 4 cells, wall time", seconds, note=note)


def shared_work():
    league, numbers = read_tournament("league"), range(1, 5)

    def apart(number, cell):
        game = Game.of(league, number)
        worlds = game.built_worlds().with_worlds(replace)
        scenario = Scenario.build(game.scenario(cell), worlds=worlds)
        report = mpag.play(scenario, game.seed)
        return report.regret, mpag.audit(scenario, session=report).manipulable

    seconds, ours = timed(lambda: [one for n in numbers for one in scores_of(league, n)])
    alone, theirs = timed(lambda: [apart(n, cell) for n in numbers for cell in league.cells()])
    for score, (regret, manipulable) in zip(ours, theirs, strict=True):
        assert score.manipulable == manipulable
        # A tournament averages over a cycle, whereas a report is of its last round.
        assert score.settled is False or np.isclose(score.regret, regret)
    return Row("4 games of the league", seconds, "a play and an audit per cell", alone, target=2)


def users_mechanisms(games=PLUGIN_GAMES):
    """With three principals a trimmed mean is the median. Repeatability checks are included."""
    catalog = Catalog.with_plugins([ROOT / "tests/cases/trimmed_mean.py"])
    catalog, hook = catalog.with_mechanism(Trimmed(l2=0.1))

    def played(mechanism):
        spec = read_tournament("league", mechanisms=[mechanism])
        scores_of(spec, games + 1, catalog)  # Imports are no part of a game's cost.
        return timed(lambda: [scores_of(spec, n + 1, catalog) for n in range(games)], budget=1e-9)

    built_in, expected = played({"name": "median", "l2": 0.1})
    for style, mechanism, most in ("on CombinedFits", hook, 1.5), ("by decide", "trimmed-mean", 30):
        seconds, found = played(mechanism)
        assert np.allclose(*([[s.regret for s in game] for game in x] for x in (found, expected)))
        case = f"{games} audited games of a trimmed mean {style}"
        note = f"{seconds / built_in:.2f} times `median`; the goal is at most {most}"
        yield Row(case, seconds, "`median`", built_in, target=1 / most, note=note)


def questions(games=3):
    """What further questions cost an audited game, with one liar and without."""

    def played(**keys):
        spec = read_tournament("league", **WITH_QUESTIONS, **keys)
        return timed(lambda: [scores_of(spec, n + 1) for n in range(games)], budget=1e-9)

    played()  # Imports are no part of a game's cost.
    plain, _ = played()
    for case, maps, comparisons in (("1 map", 1, 0), ("4 comparisons", 1, 4), ("4 maps", 4, 0)):
        worlds = {"maps": maps, "robot_world": "fresh"}
        seconds, found = played(worlds=worlds, feedback={"comparisons": comparisons})
        exact = np.mean([score.exact_audit for game in found for score in game])
        note = f"{seconds / plain:.1f} times the plain games; {exact:.0%} of audits are exact"
        yield Row(f"{games} games with a fresh map for the robot, {case}", seconds, note=note)


def childrens_cpu():
    """Of those that have ended."""
    return os.times().children_user + os.times().children_system


def from_python(games=LEAGUE_GAMES):
    def played():
        return mpag.tournament("league", games=games, workers=2, progress=False)

    seconds, result = timed(played, lambda: time.process_time() + childrens_cpu(), budget=1e-9)
    options = "league", "--games", games, "--workers", 2
    theirs, (*_, rows) = timed(lambda: command(*options), childrens_cpu, budget=1e-9)
    assert rows == [row | {"seconds": 0} for row in json.loads(result.to_json())["rows"]]
    return Row(f"{games} games of the league by `mpag.tournament`", seconds, "the command", theirs)


def run():
    yield from users_mechanisms()
    yield from questions()
    yield from_python()
    yield shared_work()
    yield second_worker()
    yield ten_times_the_games()
