"""Proposition 1: the attack of Eq. 6 takes polynomial time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series
from mpag.deviations.attack import attack_target
from mpag.seeds import Seed
from mpag.solvers.matching import Match, Solver, match_features
from mpag.solvers.planning import optimal_features
from mpag.worlds.build import build_world
from mpag.worlds.families import terrain

_FEATURES = 8
_HIGHEST_POWER = 2
_AGREEMENT = 1e-5


@dataclass(frozen=True)
class _Run:
    variables: int
    seconds: float
    match: Match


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
    gap = max(_relative(run.match.gap, run) for run in fast.values())
    apart = max(
        _relative(run.match.objective - fast[side].match.objective, run)
        for side, run in printed.items()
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
        plots=(Plot(name="proposition-1", caption="One run for each point.", panels=(panel,)),),
    )


def _solve(seed: Seed, side: int, solver: Solver) -> _Run:
    own_seed = seed.at("proposition-1", side)
    world = build_world(terrain(own_seed, (side, side), _FEATURES, 2 * side, slip=0.1))
    liar, other = own_seed.at("weights").generator().normal(size=(2, _FEATURES))
    target = attack_target(world, liar, optimal_features(world, other[None]))
    began = time.process_time()
    match = match_features(world, target, solver=solver)
    # Some systems count CPU time in ticks that are longer than the smallest run.
    seconds = max(time.process_time() - began, 1e-5)
    return _Run(int(np.prod(world.policy_shape)), seconds, match)


def _relative(error: float, run: _Run) -> float:
    return abs(error) / max(1.0, run.match.objective)


def _series(label: str, runs: Sequence[_Run]) -> Series:
    sizes, seconds = zip(*((run.variables, run.seconds) for run in runs), strict=True)
    return Series(label=label, x=sizes, y=seconds)
