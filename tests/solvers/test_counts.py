import weakref
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag.errors import InvalidInput
from mpag.solvers.counts import reachable_counts
from mpag.solvers.planning import best_returns
from mpag.solvers.ties import regrets
from tests.support.numerics import choice, every_count, grid, random_grid, random_table, seeds
from tests.support.scenarios import scenario_of

GARDEN = scenario_of().world


def with_terminal(seed):
    terrain = {".": [0, 0], "a": np.random.default_rng(seed).normal(size=2).tolist(), "y": [0.1, 1]}
    return grid([".a#", "a.y"], terrain, (0, 0), 5, terminal=["y"])


deterministic_worlds = st.one_of(
    st.builds(lambda seed: random_grid(seed, 2, 3, 2, 5, kinds=4), seeds),
    st.builds(lambda seed: random_table(seed, states=3, horizon=6, successors=1), seeds),
    st.builds(with_terminal, seeds),
)


def tally(counts, multiplicities):
    totals = {}
    for count, times in zip(counts.round(9).tolist(), multiplicities, strict=True):
        totals[tuple(count)] = totals.get(tuple(count), 0) + times
    return totals


@given(deterministic_worlds)
def test_counts_and_multiplicities_are_those_of_all_action_sequences(world):
    start = int(world.starts[-1])
    table, everything = reachable_counts(world, 10_000, start), every_count(world, start)
    expected = tally(everything, np.ones(len(everything)))
    assert len(table) == len(expected)
    assert tally(table.counts, np.exp(table.log_multiplicities)) == pytest.approx(expected)


@given(deterministic_worlds)
def test_each_witness_is_a_whole_legal_path_with_its_count(world):
    table = reachable_counts(world, 10_000, int(world.starts[0]))
    for row in range(0, len(table), 7):
        world.check(path := table.trajectory(world, row))
        assert world.feature_count(path) == pytest.approx(table.counts[row])


@given(deterministic_worlds, seeds)
def test_a_bound_keeps_exactly_the_counts_that_reach_it(world, seed):
    rng, start = np.random.default_rng(seed), int(world.starts[0])
    weights = rng.integers(-2, 3, world.n_features).astype(float)
    whole = reachable_counts(world, 10_000, start)
    bound = rng.choice(whole.counts @ weights)
    reach = whole.counts @ weights >= bound - 1e-9
    cost = (whole.counts @ weights).max() - bound + 1e-9
    pruned = reachable_counts(world, 10_000, start, (regrets(world, weights), cost))
    expected = tally(whole.counts[reach], whole.log_multiplicities[reach])
    assert tally(pruned.counts, pruned.log_multiplicities) == pytest.approx(expected)


def test_a_bound_that_nothing_reaches_leaves_an_empty_table():
    assert len(reachable_counts(GARDEN, 10, within=(regrets(GARDEN, np.ones(3)), -0.5))) == 0


@pytest.mark.parametrize("unit", [1, 0.1, 1 / 3, 1e-9, 1e11])
def test_the_garden_has_150_counts_in_any_unit(unit):
    world = replace(GARDEN, features=GARDEN.features * unit)
    assert len(reachable_counts(world, 150)) == 150
    assert reachable_counts(world, 149) is None


def test_a_world_with_too_many_counts_is_refused_but_a_bound_can_bring_it_within_reach():
    world, weights = random_grid(0, 12, 12, 8, 24), np.linspace(-1, 1.3, 8)
    assert reachable_counts(world, 20_000) is None
    best = best_returns(world, weights[None])[0]
    table = reachable_counts(world, 20_000, within=(regrets(world, weights), 1))
    assert (table.counts @ weights).max() == pytest.approx(best)


def test_a_witness_stays_rather_than_wander_or_walk_into_walls():
    world = grid(["..a"], {".": [0], "a": [1]}, (0, 0), 6)
    table = reachable_counts(world, 10)
    moves = {
        count: [world.action_names[action] for action in table.trajectory(world, row).actions]
        for row, (count,) in enumerate(table.counts)
    }
    assert moves[0] == ["stay"] * 5
    assert moves[3] == ["right", "stay", "right", "stay", "stay"]


def test_a_choice_lists_its_options_in_order():
    table = reachable_counts(world := choice(1000), 1000)
    assert np.array_equal(table.counts, np.eye(1000))
    assert table.trajectory(world, 617).actions == (617,)


def test_luck_and_an_unnamed_start_are_refused():
    with pytest.raises(InvalidInput, match="deterministic"):
        reachable_counts(random_table(0), 10)
    with pytest.raises(InvalidInput, match="several starts"):
        reachable_counts(random_table(0, successors=1), 10)


def test_a_table_is_listed_once_and_changes_no_later_answer():
    world = replace(GARDEN, horizon=16)
    table = reachable_counts(world, 10_000)
    assert reachable_counts(world, 20_000) is table is not None
    for limit in (10, len(table) - 1, len(table), 2 * len(table), 4 * len(table)):
        kept, fresh = reachable_counts(world, limit), reachable_counts(replace(world), limit)
        assert (kept is None) == (fresh is None)
    alive = weakref.ref(world)
    del world
    assert alive() is None
