"""Proposition 1: the attack of Eq. 6 takes polynomial time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series
from mpag.deviations.attack import attack_target
from mpag.seeds import Seed
from mpag.solvers.matching import Solver, match_features
from mpag.solvers.planning import optimal_features
from mpag.worlds.build import build_world
from mpag.worlds.families import terrain
from mpag.worlds.world import Floats

_FEATURES = 8
_MAPS = 5
_HIGHEST_POWER = 2
_AGREEMENT = 1e-5


@dataclass(frozen=True)
class _Runs:
    """Of one solver, on the maps of one size."""

    variables: int
    seconds: float
    objectives: Floats
    gaps: Floats

    def largest_relative(self, errors: Floats) -> float:
        return float((abs(errors) / self.objectives.clip(min=1)).max())


def section(
    seed: Seed,
    sides: Sequence[int] = (4, 6, 8, 12, 16, 24, 32, 48, 64),
    printed_sides: Sequence[int] = (4, 6, 8),
) -> Section:
    _solve(seed, 2, "cvxpy")  # so that no timed run pays for an import
    fast = {side: _solve(seed, side, "wolfe") for side in sides}
    printed = {side: _solve(seed, side, "cvxpy") for side in printed_sides}
    series = (
        _series("in feature space (the default)", list(fast.values())),
        _series("as printed, on cvxpy", list(printed.values())),
    )
    power = np.polyfit(np.log(series[0].x), np.log(series[0].y), 1)[0]
    gap = max(runs.largest_relative(runs.gaps) for runs in fast.values())
    apart = max(
        runs.largest_relative(runs.objectives - fast[side].objectives)
        for side, runs in printed.items()
    )
    checks = (
        Check.of(
            "paper",
            "Eq. 6 is solved in polynomial time, so hardness is no barrier to manipulation.",
            power <= _HIGHEST_POWER and gap < _AGREEMENT and apart < _AGREEMENT,
            "Time grows as variables^{power:.2f}, to {seconds:.2g} s at {variables:,} variables. "
            "Relative duality gaps are at most {gap:.0e}, and the program as printed gives the "
            "same objective within {apart:.0e}.",
            power=power,
            seconds=fast[sides[-1]].seconds,
            variables=fast[sides[-1]].variables,
            gap=gap,
            apart=apart,
        ),
    )
    panel = Panel(
        title="Time to solve Eq. 6",
        x_label="variables: steps × states × actions",
        y_label="CPU seconds",
        series=series,
        x_scale="log",
        y_scale="log",
    )
    return Section(
        name="proposition-1",
        title="Proposition 1: the attack is cheap",
        method=(
            f"Random square maps with sides from {sides[0]} to {sides[-1]}, slip 0.1, "
            f"{_FEATURES} features and T twice the side. The claim counts as holding if the fitted "
            f"power is at most {_HIGHEST_POWER} and both errors are under {_AGREEMENT:g}."
        ),
        checks=checks,
        plots=(Plot(name="proposition-1", caption=f"Means over {_MAPS} maps.", panels=(panel,)),),
    )


def _solve(seed: Seed, side: int, solver: Solver) -> _Runs:
    matches, seconds = [], 0.0
    for number in range(_MAPS):
        own_seed = seed.at("proposition-1", side, number)
        world = build_world(terrain(own_seed, (side, side), _FEATURES, 2 * side, slip=0.1))
        liar, other = own_seed.at("weights").generator().normal(size=(2, _FEATURES))
        target = attack_target(world, liar, optimal_features(world, other[None]))
        began = time.process_time()
        match = match_features(world, target, solver=solver)
        seconds += time.process_time() - began
        matches.append((match.objective, match.gap))
    # Some systems count CPU time in ticks that are longer than the smallest runs.
    return _Runs(prod(world.policy_shape), max(seconds / _MAPS, 1e-5), *np.array(matches).T)


def _series(label: str, runs: Sequence[_Runs]) -> Series:
    sizes, seconds = zip(*((run.variables, run.seconds) for run in runs), strict=True)
    return Series(label=label, x=sizes, y=seconds)
