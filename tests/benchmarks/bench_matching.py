"""Eq. 6 and 8 in feature space, beside the printed program on the faster of Clarabel and PIQP.

Each of mpag's times includes its preparation of the world and the policy that it ends with.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from mpag.deviations.attack import attack_target
from mpag.solvers.matching import match_features
from mpag.solvers.planning import soft_features
from tests.benchmarks.footprint import peak_note
from tests.benchmarks.harness import Row, timed
from tests.support.numerics import honest_counts, random_grid, random_table

SEED = 100


def square(side, features=8, slip=0.1, **more):
    return random_grid(SEED, side, side, features, 2 * side, slip, **more)


def own_weights(world):
    return np.random.default_rng(SEED + 1).normal(size=world.n_features)


def attack_on(world):
    return attack_target(world, own_weights(world), honest_counts(world, SEED, 2))


def near_target(world):
    """Close to the polytope, where the solution mixes the most policies."""
    return soft_features(world, own_weights(world)[None] / 4)[0] + own_weights(world)[::-1] / 4


def solve(world, target, **equation_8):
    match = match_features(replace(world), target, **equation_8)
    return match, match.policy


def beside_cvxpy(case, world, target, goal=None, beta=0.0, discount=1.0):
    from mpag.solvers.occupancy_program import solve_as_printed

    weights = own_weights(world)
    ours = partial(solve, world, target, weights=weights, beta=beta, discount=discount)
    seconds, (match, _) = timed(ours, budget=0.3)
    pay = np.multiply.outer(beta * discount ** np.arange(world.horizon), world.rewards(weights))
    features = np.broadcast_to(world.features, (*world.policy_shape[1:], world.n_features))
    times = {}
    for backend in "CLARABEL", "PIQP":
        printed = partial(solve_as_printed, world, target, pay if beta else None, backend)
        times[backend], visits = timed(printed, budget=0.5)
        count = np.einsum("tas,ask->k", visits, features)
        objective = np.square(count - target).sum() - (visits * pay).sum()
        assert np.isclose(match.objective, objective, rtol=1e-5, atol=1e-7), (backend, objective)
    faster = min(times, key=times.get)
    return Row(case, seconds, f"cvxpy on {faster}", times[faster], goal, f"gap {match.gap:.0e}")


def largest_match():
    world = square(64)
    solve(world, attack_on(world))


def run():
    world = square(8)
    yield beside_cvxpy("Eq. 6, 8×8", world, attack_on(world), 50)
    yield beside_cvxpy("Eq. 6, 8×8, a target near the polytope", world, near_target(world), 50)
    yield beside_cvxpy("Eq. 8, 8×8, discount 0.9", world, attack_on(world), 50, 30.0, 0.9)
    for case, world in {
        "8×8, deterministic": square(8, slip=0),
        "8×8, 40 features": square(8, 40, kinds=60),
        "table of 40 states": random_table(SEED, 40, 4, 6, 12, 3),
    }.items():
        yield beside_cvxpy(f"Eq. 6, {case}", world, attack_on(world), 2)
    world = square(16)
    yield beside_cvxpy("Eq. 6, 16×16", world, attack_on(world), 1000)
    world = square(64)
    seconds, (match, _) = timed(partial(solve, world, attack_on(world)))
    note = f"gap {match.gap:.0e}; {peak_note(largest_match, 500)}"
    yield Row("Eq. 6, 64×64, T = 128", seconds, note=note)
