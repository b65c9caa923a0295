"""The maximum-entropy fit beside sparse passes under L-BFGS, and beside `imitation`.

The peers stop at a feature error of 1e-3, too coarse to tell ties, while mpag goes on to about
1e-10. All are given the same l2. A row averages several problems: half fit three honest
demonstrations, and half the count of a soft policy. Each of mpag's fits gets a new World, so that
its preparation is timed too.
"""

import json
import subprocess
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from mpag.seeds import Seed
from mpag.solvers.counts import reachable_counts
from mpag.solvers.fitting import fit_likelihood, fit_maxent
from mpag.solvers.planning import optimal_policy, soft_features
from tests.benchmarks.harness import Row, peer_python, timed
from tests.benchmarks.notes import peak_note, spread
from tests.support.numerics import choice, default_l2, honest_counts, random_grid, random_table

PLAIN = "sparse L-BFGS to 1e-3"
FIRST_SEED = 100
L2 = 0.1
ON_GRIDS, AT_EQUAL_ACCURACY = 4, 1
"""The goals, as ratios to the baseline. Other shapes have the second alone."""


def plain_objective(world, target, l2=L2, moves=None):
    """Of the counts or, given the frequencies of `moves` (T, A, S), of the likelihood."""
    transitions, backward = world.transitions, world.transitions.T.tocsr()
    features = world.features.reshape(-1, world.n_features)

    def objective(weights):
        rewards = (features @ weights).reshape(-1, world.n_states)
        values, policy = np.zeros(world.n_states), np.empty(world.policy_shape)
        for step in reversed(range(world.horizon)):
            q = rewards + (transitions @ values).reshape(world.n_actions, -1)
            best = q.max(axis=0)
            odds = np.exp(q - best)
            total = odds.sum(axis=0)
            policy[step], values = odds / total, best + np.log(total)
        if moves is not None:
            return likelihood(weights, policy)
        where, visits = world.start, np.zeros(rewards.shape)
        for chances in policy:
            pairs = chances * where
            visits += where if len(rewards) == 1 else pairs
            where = backward @ pairs.ravel()
        value = world.start @ values - weights @ target + (l2 * weights) @ weights / 2
        return value, visits.ravel() @ features - target + l2 * weights

    def likelihood(weights, policy):
        where, visits = 0, 0
        for chances, made in zip(policy, moves, strict=True):
            pairs = chances * (where + made.sum(axis=0)) - made
            visits += pairs.sum(axis=0) if len(world.features) == 1 else pairs
            where = backward @ pairs.ravel()
        value = (l2 * weights) @ weights / 2 - moves[moves > 0] @ np.log(policy[moves > 0])
        return value, visits.ravel() @ features + l2 * weights

    return objective


def plain_fit(world, target, error=1e-3, **problem):
    objective, options = plain_objective(world, target, **problem), {"gtol": error, "ftol": 0}
    return minimize(objective, 0 * target, jac=True, method="L-BFGS-B", options=options).x


def feature_error(world, target, weights):
    return np.abs(plain_objective(world, target)(weights)[1]).max()


def require_same(world, target, ours, theirs):
    """Both solve Eq. 4, by the baseline's own passes."""
    assert feature_error(world, target, ours) < 1e-7
    assert feature_error(world, target, theirs) < 1.01e-3


def problems(make, count):
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        world = make(seed)
        weights = np.random.default_rng(seed).normal(size=(1, world.n_features)) / 2
        soft = soft_features(world, weights)[0]
        yield world, soft if seed % 2 else honest_counts(world, seed).mean(axis=0)


def square(side, features=8, slip=0.1, **more):
    return lambda seed: random_grid(seed, side, side, features, 2 * side, slip, **more)


def one_hot(seed):
    names = tuple(map(str, range(256)))
    return replace(square(16)(seed), features=np.eye(256)[None], feature_names=names)


def cold_fit(world, target):
    return fit_maxent(replace(world), target, L2)


def beside_plain(case, make, count, goal=ON_GRIDS, note=""):
    """A row against the baseline at 1e-3, and one with the baseline going as far as it can."""
    times, reached = [], 0
    for world, target in problems(make, count):
        seconds, weights = timed(partial(cold_fit, world, target), budget=0.05)
        rough_seconds, rough = timed(partial(plain_fit, world, target), budget=0.05)
        fine_seconds, fine = timed(partial(plain_fit, world, target, 1e-10), budget=0.05)
        require_same(world, target, weights, rough)
        times.append((seconds, rough_seconds, fine_seconds))
        reached = max(reached, feature_error(world, target, fine))
    return both_rows(case, times, reached, goal, note)


def both_rows(case, times, reached, goal, note=""):
    ours, at_rough, at_fine = np.mean(times, axis=0)
    fine, error = "sparse L-BFGS asked for 1e-10", f"the peer's error is up to {reached:.0e}"
    return [
        Row(case, ours, PLAIN, at_rough, goal, spread([row[1] / row[0] for row in times]) + note),
        Row(f"{case}, equal accuracy", ours, fine, at_fine, AT_EQUAL_ACCURACY, error),
    ]


def likelihood_beside_plain(case, make, count, goal=ON_GRIDS):
    """What `maxent` does by default. Both sides work out the features' ranges for the penalty."""
    times, reached = [], 0
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        world = make(seed)
        rewards = enumerate(np.random.default_rng(seed).normal(size=(3, world.n_features)))
        paths = [world.follow(optimal_policy(world, own), Seed(seat)) for seat, own in rewards]
        moves = np.zeros(world.policy_shape)
        for path in paths:
            moves[path.moves] += 1 / len(paths)
        seconds, weights = timed(partial(cold_likelihood, world, paths), budget=0.05)
        rough_seconds, _ = timed(partial(plain_likelihood, world, moves, 1e-3), budget=0.05)
        fine_seconds, fine = timed(partial(plain_likelihood, world, moves, 1e-10), budget=0.05)
        times.append((seconds, rough_seconds, fine_seconds))
        objective = plain_objective(world, None, l2_for(world, moves), moves)
        assert np.abs(objective(weights)[1]).max() < 1e-7
        reached = max(reached, np.abs(objective(fine)[1]).max())
    return both_rows(f"{case}, likelihood", times, reached, goal)


def cold_likelihood(world, paths):
    return fit_likelihood(replace(world), paths)


def l2_for(world, moves):
    """The default penalty follows the starts that were demonstrated from."""
    return default_l2(world, moves[0].sum(axis=0))


def plain_likelihood(world, moves, error):
    return plain_fit(world, np.zeros(world.n_features), error, l2=l2_for(world, moves), moves=moves)


def beside_imitation(side):
    case = f"{side}×{side}, slip 0.1"
    ((world, target),) = problems(square(side), 1)
    seconds, weights = timed(partial(cold_fit, world, target), budget=0.2)
    if not (python := peer_python("imitation")):
        return Row(case, seconds, note="imitation is not installed: run `make peers`")
    dense = world.transitions.toarray().reshape(world.n_actions, world.n_states, -1)
    with tempfile.NamedTemporaryFile(suffix=".npz") as file:
        np.savez(
            file.name,
            transitions=dense.transpose(1, 0, 2).copy(),
            features=world.features[0],
            start=world.start,
            horizon=world.horizon,
            target=target,
            l2=L2,
        )
        script = Path(__file__).parent / "peers" / "imitation_fit.py"
        peer = json.loads(subprocess.check_output([python, script, file.name]))
    require_same(world, target, weights, np.array(peer["weights"]))
    return Row(case, seconds, "imitation, L-BFGS to 1e-3", peer["seconds"], 10)


def batch_beside_plain(case, world, candidates):
    """An audit's fits: each candidate count pooled with two honest ones."""
    targets = (candidates + honest_counts(world, FIRST_SEED, 2).sum(axis=0)) / 3
    seconds, weights = timed(partial(cold_fit, world, targets), budget=0.2)
    peer_seconds, rough = timed(lambda: [plain_fit(world, row) for row in targets], budget=0.2)
    for fit in zip(targets, weights, rough, strict=True):
        require_same(world, *fit)
    return Row(f"{case}, {len(targets)} targets at once", seconds, PLAIN, peer_seconds, 2)


def largest_fit():
    for world, target in problems(square(64), 1):
        fit_maxent(world, target)


def run():
    for side, count in (8, 12), (16, 8), (32, 4):
        yield from beside_plain(f"{side}×{side}, slip 0.1", square(side), count)
    peak = f"; {peak_note(largest_fit, 300)}"
    yield from beside_plain("64×64, slip 0.1", square(64), 4, note=peak)
    for side, count in (8, 12), (16, 8), (32, 4), (64, 2):
        yield from likelihood_beside_plain(f"{side}×{side}, slip 0.1", square(side), count)
    for case, make in {
        "8×8, deterministic": square(8, slip=0),
        "32×32, deterministic": square(32, slip=0),
        "24×24, start in the middle, 3 features": square(24, 3, start=(12, 12)),
        "16×16, 40 features": square(16, 40, kinds=60),
        "12×12, 150 features": square(12, 150, kinds=200),
        "16×16, one-hot features": one_hot,
        "3×40, T = 200, slip 0.3": lambda seed: random_grid(seed, 3, 40, 5, 200, 0.3),
    }.items():
        yield from beside_plain(case, make, 4)
    for states, horizon in (30, 12), (2000, 30):
        make = partial(random_table, states=states, actions=4, features=6, horizon=horizon)
        for beside in beside_plain, likelihood_beside_plain:
            yield from beside(f"table, {states:,} states", partial(make, successors=3), 4, None)
    yield from beside_plain("choice of 1,000", lambda _: choice(1000), 4, None)

    small = partial(random_grid, FIRST_SEED, 4, 5, 3, 7, kinds=7, start=(2, 2))
    candidates = reachable_counts(small(), 10_000).counts
    yield batch_beside_plain("4×5", small(), candidates)
    yield batch_beside_plain("4×5, slip 0.1", small(slip=0.1), candidates)
    yield batch_beside_plain("choice of 100", choice(100), np.eye(100))
    many = square(16, 40, kinds=60)(FIRST_SEED)
    yield batch_beside_plain("16×16, 40 features", many, honest_counts(many, FIRST_SEED + 1, 4))
    yield from map(beside_imitation, (8, 16, 32))
