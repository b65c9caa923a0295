import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mpag.analysis.statistics import (
    Estimate,
    holm,
    mean_interval,
    paired_difference,
    share_interval,
)


@given(st.integers(2, 60), st.integers(0, 1000))
def test_a_paired_difference_is_students(count, seed):
    first, second = np.random.default_rng(seed).normal(size=(2, count))
    expected = stats.ttest_rel(first, second)
    estimate, p_value = paired_difference(first - second)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert p_value == pytest.approx(expected.pvalue)


@given(st.integers(0, 40), st.integers(0, 40))
def test_the_interval_of_a_share_is_wilsons(successes, failures):
    trials = max(successes + failures, 1)
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    estimate = share_interval(successes, trials)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


def test_one_value_says_no_more_than_its_bounds():
    assert mean_interval([0.3]) == Estimate(mean=0.3)
    assert mean_interval([0.3], within=(0, 1)) == Estimate(mean=0.3, low=0, high=1)


def test_a_few_equal_differences_are_no_proof():
    assert paired_difference([0.5, 0.5])[1] == 0.5
    assert paired_difference([0.0] * 50)[1] == 1
    assert paired_difference([0.5] * 50)[1] < 1e-9


def test_holms_correction_keeps_the_order_of_the_p_values():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
