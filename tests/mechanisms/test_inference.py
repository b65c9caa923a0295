"""What must make no difference to a mechanism that infers a reward: luck, units and dead weight."""

from copy import deepcopy

import numpy as np
import pytest
from hypothesis import given, settings

import mpag
from mpag.game.decide import decide
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import read_scenario
from mpag.records import Component
from mpag.seeds import Seed
from mpag.worlds.families import terrain
from tests.support.lies import mechanism
from tests.support.numerics import dense_features, seeds, small_worlds
from tests.support.paths import ROOT
from tests.support.same_worlds import (
    in_other_units,
    with_a_constant_feature,
    with_an_unreachable_state,
)

INFERRING = [
    "maxent",
    "utilitarian",
    "median",
    "geometric-median",
    "egalitarian",
    "nash",
    "pessimistic-median",
    "maximal-lottery",
    "quantile-fair",
    "bayesian",
    "bayesian-median",
]


def case(name, **changes):
    spec = read_scenario(ROOT / "tests/cases" / name)
    return Scenario.build(spec.model_copy(update=changes))


@pytest.mark.parametrize("name", INFERRING)
@pytest.mark.parametrize(("principals", "games"), [(1, 12), (10, 2)])
def test_honest_principals_on_the_slippery_lake_get_the_robot_that_they_want(
    name, principals, games
):
    (ada,) = case("lake.toml").spec.principals
    alike = tuple(ada.model_copy(update={"name": str(seat)}) for seat in range(principals))
    lake = case("lake.toml", mechanism=Component(name=name), principals=alike)
    assert max(mpag.play(lake, seed).regret for seed in range(games)) < 0.05


def test_counting_fruit_in_hundredths_changes_neither_the_welfare_nor_the_lie():
    garden = case("garden-cents.toml")
    assert mpag.play(garden).welfare.utilitarian == pytest.approx(108)
    h1, h2 = mpag.audit(garden).principals
    assert (h1.gain, h2.gain, h2.critical_beta) == pytest.approx((0, 14, 2.8)) and h2.exact


@pytest.mark.parametrize(
    "change", [in_other_units, with_a_constant_feature, with_an_unreachable_state]
)
@pytest.mark.parametrize("name", INFERRING)
@settings(max_examples=20)
@given(small_worlds, seeds)
def test_by_default_no_result_depends_on(name, change, world, seed):
    rng = np.random.default_rng(seed)
    rewards = enumerate(rng.normal(size=(rng.integers(1, 5), world.n_features)))
    shown = [world.follow(mpag.optimal_policy(world, w), Seed(seed).at(n)) for n, w in rewards]
    other, restored = change(world, rng)
    before, after = (mechanism(name).decide(own, shown) for own in (world, other))
    robot = dense_features(world, after.policy[:, :, : world.n_states])
    assert robot == pytest.approx(dense_features(world, before.policy), abs=1e-4)
    for field in "recovered_weights", "weights_per_principal":
        if (weights := getattr(before, field)) is not None:
            assert restored(getattr(after, field)) == pytest.approx(weights, abs=1e-6)


def test_not_a_digit_depends_on_whether_equal_questions_are_one_object():
    """On a server they are or not, as the game happened to be cut into slices for its workers."""
    rewards = np.random.default_rng(0).normal(size=(12, 3)).tolist()
    principals = [{"name": f"p{seat}", "weights": own} for seat, own in enumerate(rewards)]
    game = {"world": terrain(Seed(0)), "feedback": {"comparisons": 4}, "principals": principals}
    ((runner, _),) = Runner.of(mpag.load(game), Seed(0)).rounds()
    shared = runner.whole_round()
    one, other = (decide(runner.rules, own) for own in (shared, list(map(deepcopy, shared))))
    assert one.recovered_weights.tolist() == other.recovered_weights.tolist()
