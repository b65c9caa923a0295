"""The exact audit beside a plain fit per candidate, and how often a small budget finds its answer.

Each timed audit starts from nothing: a new World, and no answers kept. The plain baseline is given
the list of candidates for free, and stops each fit at a feature error of 1e-3.
"""

import time
from dataclasses import replace
from functools import partial

import numpy as np

import mpag
from mpag.deviations.incentives import Auditor
from mpag.deviations.lies import Liar
from mpag.deviations.opponents import OpponentProfile
from mpag.seeds import Seed
from mpag.solvers.counts import reachable_counts
from mpag.solvers.planning import expected_features, optimal_policy
from mpag.worlds.families import terrain
from mpag.worlds.grid import grid_world
from tests.benchmarks.bench_fit import plain_fit
from tests.benchmarks.harness import Row, timed
from tests.support.lies import honest_submissions, rules_of
from tests.support.numerics import choice, default_l2, random_table

FIRST_SEED = 7000
EVERYTHING = 1_000_000


def terrain_world(seed, **shape):
    return grid_world(terrain(Seed(seed), **shape))


def normal_weights(seed, world, principals=3):
    return np.random.default_rng(seed).normal(size=(principals, world.n_features))


def plain_audit(world, submissions, weights):
    """The last seat's gain at β = 0, and its critical β."""
    counts = reachable_counts(world, EVERYTHING).counts
    others = sum(world.feature_count(shown[0]) for shown in submissions[:-1])
    began, l2 = time.process_time(), default_l2(world)
    fits = [plain_fit(world, (others + count) / len(submissions), l2=l2) for count in counts]
    robot = np.array([expected_features(world, optimal_policy(world, w)) for w in fits]) @ weights
    cost = (counts @ weights).max() - counts @ weights
    benefit = robot - robot[cost < 1e-9].max()
    answer = benefit.max(), max(0, (benefit[cost > 1e-9] / cost[cost > 1e-9]).max())
    return time.process_time() - began, answer, len(counts)


def cold_audit(world, submissions, weights):
    auditor = Auditor(rules_of(replace(world)), submissions, 0.0, Seed(0))
    return auditor.incentives([None] * (len(submissions) - 1) + [weights])[-1]


def beside_plain(case, games):
    ours = theirs = candidates = 0
    for world, weights in games:
        submissions = honest_submissions(rules_of(world), weights)
        seconds, found = timed(partial(cold_audit, world, submissions, weights[-1]))
        peer_seconds, answer, count = plain_audit(world, submissions, weights[-1])
        assert found.exact
        np.testing.assert_allclose((found.gain, found.critical_beta), answer, atol=1e-6)
        ours, theirs, candidates = ours + seconds, theirs + peer_seconds, candidates + count
    return Row(case, ours, "a plain fit per candidate", theirs, 50, f"{candidates:,} candidates")


def hit_rate(case, make_rules, games, draw=normal_weights, first_seed=FIRST_SEED):
    """The budget is a tenth of the candidates. Principals without any lie are counted apart."""
    hits, seconds, sizes = [], 0, []
    for seed in range(first_seed, first_seed + games):
        rules = make_rules(seed)
        weights, beta = draw(seed, rules.world), (0.0, 0.5)[seed % 2]
        submissions = honest_submissions(rules, weights, seed)
        liar = Liar(weights[0], rules.world.begin(Seed(0)))
        space = liar.space(OpponentProfile(rules, [submissions[1:]], [0]), 1, Seed(0))
        sizes.append(len(space.everything(EVERYTHING)))
        auditor = Auditor(rules, submissions, beta, Seed(seed), EVERYTHING)
        began = time.process_time()
        searched = replace(auditor, budget=sizes[-1] // 10).incentives(weights)
        seconds += time.process_time() - began
        for found, truth in zip(searched, auditor.incentives(weights), strict=True):
            same = np.isclose((found.gain, found.critical_beta), (truth.gain, truth.critical_beta))
            assert truth.exact and (same.all() or not found.exact)
            hits.append((*same, truth.gain > 0, truth.critical_beta > 0))
    gain, critical, gains, would_gain = np.array(hits).T
    note = (
        f"median {np.median(sizes):,.0f} candidates; exact gain found for {gain.mean():.0%} of "
        f"{len(hits)} principals ({gain[gains].sum()} of the {gains.sum()} who gain), exact "
        f"critical β for {critical.mean():.0%} ({critical[would_gain].sum()} of {would_gain.sum()})"
    )
    return Row(f"search with a tenth of the candidates, {case}", seconds / len(hits), note=note)


def unit_sum_weights(seed, world):
    return np.random.default_rng(seed).dirichlet(np.ones(world.n_features), size=3)


def real_table(seed):
    return random_table(seed, states=8, features=3, horizon=8, successors=1, starts=1)


SEARCHES = {
    "4×5 terrain, T = 7": (lambda seed: rules_of(terrain_world(seed)), 40),
    "5×6 terrain, T = 12": (lambda s: rules_of(terrain_world(s, size=(5, 6), horizon=12)), 40),
    "5×6 terrain, T = 10, soft robot": (
        lambda seed: rules_of(terrain_world(seed, size=(5, 6), horizon=10), robot="soft"),
        20,
    ),
    "4×5 terrain, T = 10, median": (
        lambda seed: rules_of(terrain_world(seed, horizon=10), "median"),
        20,
    ),
    "real-valued table": (lambda seed: rules_of(real_table(seed)), 20),
    "harmonic, 5 options": (lambda _: rules_of(choice(5), "harmonic"), 20, unit_sum_weights),
    "borda, 5 options": (lambda _: rules_of(choice(5), "borda"), 20, unit_sum_weights),
}


def run():
    garden = mpag.load("garden")
    yield beside_plain("exact audit, garden", [(garden.world, garden.normaliser.weights)])
    for case, shape, games in (
        ("4×5 terrain, T = 7", {}, 6),
        ("6×6 terrain, T = 12", {"size": (6, 6), "horizon": 12}, 3),
    ):
        worlds = {
            seed: terrain_world(seed, **shape) for seed in range(FIRST_SEED, FIRST_SEED + games)
        }
        drawn = [(world, normal_weights(seed, world)) for seed, world in worlds.items()]
        yield beside_plain(f"exact audit, {case}", drawn)
    for case, arguments in SEARCHES.items():
        yield hit_rate(case, *arguments)
