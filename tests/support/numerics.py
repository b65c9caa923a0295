"""Random worlds, and the definitions written out densely and slowly to check the solvers."""

import itertools

import numpy as np
from hypothesis import strategies as st
from scipy.sparse import csr_array
from scipy.special import logsumexp

from mpag.seeds import Seed
from mpag.solvers.planning import optimal_policy
from mpag.worlds.choice import choice_world
from mpag.worlds.grid import grid_world
from mpag.worlds.spec import ChoiceSpec, GridSpec
from mpag.worlds.world import World

seeds = st.integers(0, 2**32)


def grid(rows, terrain, start, horizon, **more):
    names = [f"f{k}" for k in range(len(next(iter(terrain.values()))))]
    return grid_world(
        GridSpec(
            map="\n".join(rows),
            terrain=terrain,
            features=names,
            start=start,
            horizon=horizon,
            **more,
        )
    )


def random_grid(seed, height, width, features, horizon, slip=0.0, kinds=12, start=None):
    """Each cell is one of several kinds of terrain, with features drawn from 0..2."""
    rng = np.random.default_rng(seed)
    symbols = [chr(0x100 + kind) for kind in range(kinds)]
    terrain = {symbol: rng.integers(0, 3, features).tolist() for symbol in symbols}
    rows = ["".join(rng.choice(symbols, width)) for _ in range(height)]
    return grid(rows, terrain, start or (height - 1, 0), horizon, slip=slip)


def choice(options):
    return choice_world(ChoiceSpec(options=[f"o{number}" for number in range(options)]))


def table(transitions, features, start, horizon):
    """From transitions (A·S, S), dense or sparse, and features (A or 1, S, K)."""
    states = len(start)
    actions = tuple(map(str, range(transitions.shape[0] // states)))
    names = tuple(f"f{k}" for k in range(features.shape[-1]))
    ends = np.zeros(states, dtype=bool)
    return World(csr_array(transitions), features, start, horizon, ends, actions, names)


def random_table(seed, states=5, actions=3, features=3, horizon=4, successors=2, starts=2):
    """Real-valued features that depend on the action, and several starts."""
    rng = np.random.default_rng(seed)
    sources = np.arange(actions * states).repeat(successors)
    chances = rng.dirichlet(np.ones(successors), actions * states).ravel()
    targets = rng.integers(states, size=len(sources))
    transitions = csr_array((chances, (sources, targets)), shape=(actions * states, states))
    start = np.zeros(states)
    start[rng.choice(states, starts, replace=False)] = rng.dirichlet(np.ones(starts))
    return table(transitions, rng.normal(size=(actions, states, features)), start, horizon)


def _small_world(seed, kind):
    return {
        "grid": lambda: random_grid(seed, 3, 3, 3, 5, kinds=4),
        "slippery": lambda: random_grid(seed, 3, 4, 3, 6, slip=0.2, kinds=4),
        "table": lambda: random_table(seed),
        "several starts": lambda: random_table(seed, successors=1),
        "one start": lambda: random_table(seed, successors=1, starts=1),
        "choice": lambda: choice(2 + seed % 5),
    }[kind]()


small_worlds = st.builds(
    _small_world,
    seeds,
    st.sampled_from(["grid", "slippery", "table", "several starts", "one start", "choice"]),
)


def honest_counts(world, seed, principals=3):
    """(N, K): the counts of honest demonstrations by principals with standard normal weights."""
    weights = np.random.default_rng(seed).normal(size=(principals, world.n_features))
    shown = [
        world.follow(optimal_policy(world, own, exact=True), Seed(seed).at(seat))
        for seat, own in enumerate(weights)
    ]
    return np.array([world.feature_count(path) for path in shown])


def _dense(world):
    shape = (world.n_actions, world.n_states)
    features = np.broadcast_to(world.features, (*shape, world.n_features))
    return world.transitions.toarray().reshape(*shape, -1), features


def dense_plan(world, weights, soft):
    """The expected value, and the soft or the optimal policy."""
    transitions, features = _dense(world)
    values, policy = np.zeros(world.n_states), []
    for _ in range(world.horizon):
        q = features @ weights + np.einsum("ast,t->as", transitions, values)
        values = logsumexp(q, axis=0) if soft else q.max(axis=0)
        odds = np.exp(q - values) if soft else q >= values - 1e-9
        policy.insert(0, odds / odds.sum(axis=0))
    return world.start @ values, np.array(policy)


def ranges_from_each_state(world):
    """(S, K): how far each feature's expected count differs between policies."""
    features, ranges = (
        np.broadcast_to(world.features, (world.n_actions, *world.features.shape[1:])),
        0,
    )
    for signed in features, -features:
        values = np.zeros(features.shape[1:])
        for _ in range(world.horizon):
            values = (signed + (world.transitions @ values).reshape(features.shape)).max(axis=0)
        ranges = ranges + values
    return ranges * (ranges > 1e-9)


def default_l2(world, start=None):
    """(K,): the default penalty, from these shares of starts. It is 0 where the weight must be."""
    return 1e-3 * (world.start if start is None else start) @ ranges_from_each_state(world) ** 2


def dense_visits(world, policy):
    transitions, _ = _dense(world)
    where, visits = world.start, []
    for chances in policy:
        visits.append(chances * where)
        where = np.einsum("as,ast->t", visits[-1], transitions)
    return np.array(visits)


def dense_features(world, policy):
    return np.einsum("tas,ask->k", dense_visits(world, policy), _dense(world)[1])


def every_count(world, start):
    """(Aᵀ, K): the count of every sequence of actions in a deterministic world."""
    transitions, features = _dense(world)
    sequences = np.array(list(itertools.product(range(world.n_actions), repeat=world.horizon)))
    states, counts = np.full(len(sequences), start), 0
    for actions in sequences.T:
        counts = counts + features[actions, states]
        states = transitions.argmax(axis=2)[actions, states]
    return counts
