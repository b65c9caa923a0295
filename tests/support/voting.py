"""Ballots for tests, and independent ways to work out what the product computes."""

from itertools import product

import numpy as np
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.sparse import block_diag, hstack

from mpag.analysis.ballots import parse_preflib
from mpag.mechanisms.profiles import Profiles
from mpag.plugins.catalog import BUILT_IN
from mpag.records import Component
from mpag.worlds.choice import choice_world, pick
from mpag.worlds.spec import ChoiceSpec

RULES = [
    "random-dictator",
    "duple",
    "plurality",
    "harmonic",
    "harmonic-conserving",
    "borda",
    "stable-lottery",
    "optimal-lottery",
]


@st.composite
def electorates(draw, most_ballots=4, most_options=5):
    """Levels (P, M), lower being better and equal ones tied, and how many voters hold each row."""
    options = draw(st.integers(2, most_options))
    tied = st.lists(st.integers(0, options - 1), min_size=options, max_size=options)
    rows = draw(st.lists(st.permutations(range(options)) | tied, min_size=1, max_size=most_ballots))
    return np.array(rows), np.array([draw(st.integers(1, 5)) for _ in rows])


def levels_of(words):
    """A word per voter, best option first."""
    return np.array([[word.index(option) for option in sorted(word)] for word in words])


def preflib_text(levels, voters=None):
    lines = [f"# NUMBER ALTERNATIVES: {len(levels[0])}"]
    for number, row in enumerate(levels):
        ties = [",".join(map(str, np.flatnonzero(row == level) + 1)) for level in np.unique(row)]
        ranking = ",".join(f"{{{tie}}}" if "," in tie else tie for tie in ties)
        lines.append(f"{1 if voters is None else voters[number]}: {ranking}")
    return "\n".join(lines)


def ballots_of(levels, voters=None):
    return parse_preflib(preflib_text(levels, voters))


def decided(mechanism, options, *profiles):
    """A lottery per profile, before any stopping coin. A profile is a word of picks per seat."""
    world = choice_world(ChoiceSpec(options=tuple(options)))
    rule = BUILT_IN.mechanisms.make(Component.model_validate(mechanism))
    shown = [[tuple(pick(options.index(c)) for c in word) for word in one] for one in profiles]
    return rule.decide_batch(world, Profiles.of(world, shown)).expected_features


def corner_welfares(levels, voters):
    """Each option's welfare, for every way to make each ballot uniform on a set at its top."""
    corners = [[(row <= top) / (row <= top).sum() for top in np.unique(row)] for row in levels]
    return np.array([voters @ np.array(choice) for choice in product(*corners)])


def distortion_by_linear_programs(levels, voters, lottery):
    """Charnes and Cooper's transform, on all utilities: it assumes nothing about corners."""
    count, options = levels.shape
    falls, ties = [], []
    for row in levels:
        order = np.argsort(row)
        steps = np.eye(options)[order[1:]] - np.eye(options)[order[:-1]]
        falls.append(steps)
        ties.append(-steps * (np.diff(row[order]) == 0)[:, None])
    at_most_zero = hstack(
        [
            block_diag([np.vstack(pair) for pair in zip(falls, ties, strict=True)]),
            np.zeros((2 * count * (options - 1), 1)),
        ]
    )
    sums = np.hstack([np.kron(np.eye(count), np.ones(options)), -np.ones((count, 1))])
    equal = np.vstack([sums, np.append(np.kron(voters, lottery), 0)])
    solved = [
        linprog(
            -np.append(np.kron(voters, target), 0),
            at_most_zero,
            np.zeros(at_most_zero.shape[0]),
            equal,
            np.append(np.zeros(count), 1),
        )
        for target in np.eye(options)
    ]
    return max(-one.fun if one.success else np.inf for one in solved)
