"""Eq. 6 and 8 in feature space, beside the printed program on the faster of Clarabel and PIQP.

The target is the attacker's against two honest principals, unless a row says otherwise. Each of
mpag's times includes its preparation of the world and the policy that it ends with.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from mpag.deviations.attack import attack_target
from mpag.errors import SolverError
from mpag.solvers.matching import match_features
from mpag.solvers.occupancy_program import solve_as_printed
from mpag.solvers.planning import soft_features
from tests.benchmarks.bench_fit import FIRST_SEED, square
from tests.benchmarks.harness import Row, timed
from tests.benchmarks.notes import peak_note, spread
from tests.support.numerics import honest_counts, random_table

BACKENDS = "CLARABEL", "PIQP"


def attacking(world, weights, seed):
    return attack_target(world, weights, honest_counts(world, seed, 2))


def near_the_polytope(world, weights, _):
    """The hardest kind of target: its solution mixes the most policies."""
    return soft_features(world, weights[None] / 4)[0] + weights[::-1] / 4


def problem(make, seed, aim=attacking):
    world = make(seed)
    weights = np.random.default_rng([seed, 1]).normal(size=world.n_features)
    return world, aim(world, weights, seed), weights


def solve(world, target, weights, beta=0.0, discount=1.0):
    match = match_features(replace(world), target, weights=weights, beta=beta, discount=discount)
    return match, match.policy


def all_times(world, target, weights, beta, discount):
    """The seconds of mpag and of each backend. One that converges must reach the same objective."""
    seconds, (match, _) = timed(partial(solve, world, target, weights, beta, discount), budget=0.05)
    yield seconds
    pay = np.multiply.outer(beta * discount ** np.arange(world.horizon), world.rewards(weights))
    features = np.broadcast_to(world.features, (*world.policy_shape[1:], world.n_features))
    for backend in BACKENDS:
        printed = partial(solve_as_printed, world, target, pay if beta else None, backend)
        try:
            seconds, visits = timed(printed, budget=0.05)
        except SolverError:
            yield np.inf
            continue
        count = np.einsum("tas,ask->k", visits, features)
        objective = np.square(count - target).sum() - (visits * pay).sum()
        assert np.isclose(match.objective, objective, rtol=1e-5, atol=1e-7), (backend, objective)
        yield seconds


def beside_cvxpy(case, make, goal, count=4, aim=attacking, beta=0.0, discount=1.0):
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    times = np.array([[*all_times(*problem(make, seed, aim), beta, discount)] for seed in seeds])
    ours, theirs = times[:, 0], times[:, 1:].min(axis=1)
    assert np.isfinite(theirs).all(), "neither backend converged"
    faster = " or ".join(sorted({BACKENDS[place] for place in times[:, 1:].argmin(axis=1)}))
    note = spread(theirs / ours) if count > 1 else ""
    return Row(case, ours.mean(), f"cvxpy on {faster}", theirs.mean(), goal, note)


def largest_match():
    solve(*problem(square(64), FIRST_SEED))


def run():
    yield beside_cvxpy("Eq. 6, 8×8", square(8), 50, count=10)
    yield beside_cvxpy("Eq. 8, 8×8, discount 0.9", square(8), 50, beta=30.0, discount=0.9)
    yield beside_cvxpy("Eq. 6, 8×8, target near the polytope", square(8), 50, aim=near_the_polytope)
    yield beside_cvxpy("Eq. 6, 8×8, deterministic", square(8, slip=0), 50)
    yield beside_cvxpy("Eq. 6, 8×8, 40 features", square(8, 40, kinds=60), 50, count=2)
    yield beside_cvxpy("Eq. 6, table, 40 states", lambda seed: random_table(seed, 40, 4, 6, 12), 2)
    yield beside_cvxpy("Eq. 6, 16×16", square(16), 1000, count=1)
    seconds, (match, _) = timed(partial(solve, *problem(square(64), FIRST_SEED)))
    note = f"duality gap {match.gap:.0e}; {peak_note(largest_match, 500)}"
    yield Row("Eq. 6, 64×64, T = 128", seconds, note=note)
