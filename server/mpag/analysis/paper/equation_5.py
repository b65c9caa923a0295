"""Eq. 5 is offered as the best response of Eq. 2, but it is a stand-in for the payoff."""

import numpy as np

from mpag.analysis.paper.evidence import Check, Section
from mpag.deviations.attack import attack_target
from mpag.errors import SolverError
from mpag.seeds import Seed
from mpag.solvers.counts import reachable_counts
from mpag.solvers.fitting import fit_maxent
from mpag.solvers.planning import optimal_features
from mpag.worlds.build import build_world
from mpag.worlds.families import terrain

_MOST_COUNTS = 100_000
_TIE = 1e-9


def section(seed: Seed, games: int = 200) -> Section:
    honest, attack, best = np.array([_payoffs(seed.at("stand-in", n)) for n in range(games)]).T
    missed, backfired = int((attack < best - _TIE).sum()), int((attack < honest - _TIE).sum())
    return Section(
        name="equation-5",
        title="Eq. 5: is the attack a best response?",
        method=(
            "Two principals with standard normal weights, on random 4×5 maps with T = 7, under "
            "maxent at β = 0. Every reachable feature count is tried, so Eq. 5 is solved over "
            "whole trajectories, without the relaxation of Eq. 6. Ties go to the attacker."
        ),
        checks=(
            Check.of(
                "paper",
                "The trajectory that solves Eq. 5 is the best response.",
                not missed,
                "Another trajectory earns more in {missed} of {games} games. In {backfired} the "
                "attack earns less than honesty, and in {paid} more.",
                missed=missed,
                games=games,
                backfired=backfired,
                paid=int((attack > honest + _TIE).sum()),
            ),
        ),
    )


def _payoffs(seed: Seed) -> tuple[float, float, float]:
    """What the robot earns the second principal after honesty, Eq. 5 and the best response."""
    world = build_world(terrain(seed))
    other, liar = seed.at("weights").generator().normal(size=(2, world.n_features))
    if (table := reachable_counts(world, _MOST_COUNTS)) is None:
        raise SolverError("a world has too many feature counts to list")
    counts = table.counts
    shown = counts[(counts @ other).argmax()]
    payoffs = optimal_features(world, fit_maxent(world, (counts + shown) / 2)) @ liar
    distances = np.square(counts - attack_target(world, liar, shown)).sum(axis=1)
    nearest = distances <= distances.min() + _TIE
    return payoffs[(counts @ liar).argmax()], payoffs[nearest].max(), payoffs.max()
