"""The hook by which a plug-in combines the principals' rewards."""

import numpy as np
import pytest

import mpag
from mpag.errors import SolverError
from mpag.mechanisms.profiles import Profiles
from mpag.plugins.catalog import Catalog
from mpag.records import Component
from mpag.seeds import Seed
from tests.support.lies import mechanism
from tests.support.numerics import random_grid
from tests.support.paths import ROOT

WORLD = random_grid(1, 3, 4, 3, 6, kinds=6)


class Trimmed(mpag.CombinedFits):
    def combine(self, world, rewards, shares):
        return np.sort(rewards, axis=1)[:, 1:-1].mean(axis=1)


def honest(seats):
    weights = np.random.default_rng(seats).normal(size=(seats, 3))
    return [WORLD.follow(mpag.optimal_policy(WORLD, own), Seed(0)) for own in weights]


@pytest.mark.parametrize("seats", [3, 5, 40])
def test_the_hook_gives_what_the_same_rule_gives_when_written_out(seats):
    catalog = Catalog.with_plugins([ROOT / "tests/cases/trimmed_mean.py"])
    written_out, paths = catalog.mechanisms.make(Component(name="trimmed-mean")), honest(seats)
    ours, theirs = (own.decide(WORLD, paths) for own in (Trimmed(l2=0.1), written_out))
    assert ours.recovered_weights == pytest.approx(theirs.recovered_weights, abs=1e-8)


def test_with_three_seats_it_is_the_median_in_every_profile_of_a_batch():
    paths = honest(12)
    profiles = Profiles.of(WORLD, [[(paths[0],), (paths[1],), (own,)] for own in paths])
    ours, median = (own.decide_batch(WORLD, profiles) for own in (Trimmed(), mechanism("median")))
    assert ours.expected_features == pytest.approx(median.expected_features)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_nonsense_from_the_hook_is_named():
    class Flat(mpag.CombinedFits):
        def combine(self, world, rewards, shares):
            return rewards.mean(axis=0)

    with pytest.raises(
        SolverError, match=r"`combine` must return the shape \(1, 3\), not \(4, 3\)"
    ):
        Flat().decide(WORLD, honest(4))
    with pytest.raises(SolverError, match="not finite, for 2 seats"):
        Trimmed().decide(WORLD, honest(2))


def test_writing_to_a_result_does_not_change_the_next_one():
    for call, given in (mpag.fit_maxent, [3, 4, 5]), (mpag.optimal_policy, [1, -1, 0]):
        first = call(WORLD, given)
        expected, first[:] = first.copy(), 7
        assert np.array_equal(call(WORLD, given), expected)
