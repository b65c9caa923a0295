"""What sharing maps buys in precision per CPU second, and whether the intervals then cover."""

import time

import numpy as np

from mpag.analysis.statistics import mean_interval
from mpag.tournaments.tournament_file import read_tournament
from tests.benchmarks.harness import Row
from tests.support.tournaments import scores_on_one_map

SEED = 4100
HONEST = {"seed": SEED, "populations": ["honest"], "betas": [0]}


def played(maps, games_per_map, **keys):
    """The CPU seconds, and the regrets by map, game and cell."""
    games = maps * games_per_map
    spec = read_tournament("league", games=games, games_per_map=games_per_map, **HONEST | keys)
    began, regrets = time.process_time(), []
    for numbers in spec.maps.each(games):
        scores = scores_on_one_map(spec, numbers)
        regrets.append([[one.regret for one in own] for own in scores.values()])
    return time.process_time() - began, np.array(regrets)


def precision(audit):
    """The time to bring the standard error of a mean regret to 0.002, over the six mechanisms."""
    played(1, 2, audit=audit)  # Imports are no part of a game's cost.
    seconds, regrets = played(120, 50, audit=audit)
    alone, _ = played(80, 1, audit=audit)
    of_a_map, of_a_game = regrets.mean(axis=1).var(axis=0, ddof=1), regrets.var(axis=(0, 1))
    ours, theirs = seconds / 120 * of_a_map.mean(), alone / 80 * of_a_game.mean()
    case = f"honest regret to a standard error of 0.002, {'with' if audit else 'without'} audits"
    note = f"a map's 50 games are worth {of_a_game.mean() / of_a_map.mean():.0f} independent ones"
    return Row(case, ours / 0.002**2, "a map for each game", theirs / 0.002**2, 10, note)


def coverage(maps=600, tournaments=4_000):
    """Tournaments are drawn from a large pool of real maps, whose mean stands for the truth."""
    seconds, regrets = played(maps, 50, audit=False, mechanisms=["maxent", "bayesian"])
    figures = [regrets[..., 0], regrets[..., 1], regrets[..., 0] - regrets[..., 1]]
    rng = np.random.default_rng(SEED)
    for games in (40, 100, 400, 2_000):
        clusters, covered = np.arange(games) % 40, np.zeros(len(figures))
        for _ in range(tournaments):
            places = np.arange(games) // 40 + rng.integers(50, size=40)[clusters]
            drawn = rng.integers(maps, size=40)[clusters], places % 50
            found = (mean_interval(own[drawn], clusters=clusters) for own in figures)
            covered += [
                one.low <= own.mean() <= one.high for one, own in zip(found, figures, strict=True)
            ]
        shares = ", ".join(f"{share:.1%}" for share in covered / tournaments)
        note = f"cover `maxent`, `bayesian` and their difference: {shares}"
        yield Row(f"95% intervals from {games:,} games", seconds / maps * 40, note=note)


def run():
    yield precision(audit=False)
    yield precision(audit=True)
    yield from coverage()
