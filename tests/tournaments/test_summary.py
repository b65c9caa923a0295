import numpy as np
import pytest
from scipy import stats

from mpag.tournaments.result import Score
from mpag.tournaments.summary import summarise
from mpag.tournaments.tasks import failed
from tests.support.tournaments import stacked, tournament, votes

CELLS = tournament(votes('"a", "b", "c"', 1)).cells()
BROKEN = failed("raised", "it broke")


def summary(*regrets):
    scores = [[BROKEN if one is None else Score(regret=one) for one in row] for row in regrets]
    return summarise(CELLS[: len(regrets)], list(map(stacked, scores)))


def test_pairing_finds_a_difference_that_the_intervals_hide():
    rng = np.random.default_rng(0)
    hard = rng.uniform(0.1, 0.9, 50)
    worse, alike = hard + rng.normal(0.02, 0.01, 50), hard + np.resize([0.01, -0.01], 50)
    rows, comparisons = summary(worse, hard, alike)
    assert rows[0].regret.low < rows[1].regret.high
    assert [row.rank for row in rows] == [3, 1, 1]
    assert [one.tie for one in comparisons] == [False, False, True]
    expected = stats.ttest_rel(hard, worse).confidence_interval()
    first = comparisons[0]
    assert (first.first, first.second) == ("b", "a")
    assert (first.difference.low, first.difference.high) == pytest.approx(tuple(expected))


def test_equal_mechanisms_are_seldom_ranked_apart():
    rng = np.random.default_rng(1)
    apart = [
        any(row.rank > 1 for row in summary(*rng.uniform(size=(3, 30)))[0]) for _ in range(300)
    ]
    assert 0 < np.mean(apart) < 0.08


def test_rounding_error_decides_no_ranking():
    regrets = np.linspace(0.1, 0.2, 100)
    assert summary(regrets, regrets + 1e-12)[1][0].tie


def test_failing_the_hard_games_is_counted_and_wins_nothing():
    regrets = [0.1, 0.9] * 20
    rows, comparisons = summary(regrets, [0.1, None] * 20, [None] * 40)
    assert [(row.games, row.failed, row.rank) for row in rows] == [
        (40, 0, 1),
        (40, 20, 1),
        (40, 40, None),
    ]
    assert (rows[1].first_failed_game, rows[1].first_failure) == (2, "it broke")
    assert rows[2].regret is None
    assert [(one.games, one.tie) for one in comparisons] == [(20, True)]


def test_games_are_paired_by_their_number():
    some = stacked([Score(regret=r) for r in (0.1, 0.2, 0.4)], games=[1, 2, 4])
    more = stacked([Score(regret=r) for r in (0.1, 0.2, 0.9, 0.4)])
    (comparison,) = summarise(CELLS[:2], [some, more])[1]
    assert (comparison.games, comparison.difference.mean) == (3, 0)


@pytest.mark.parametrize(("betas", "median"), [((1, 5, None), 5), ((1, None, None), None)])
def test_games_that_no_beta_makes_honest_count_in_the_median(betas, median):
    scores = [Score(0.0, critical_beta=beta, undeterred=beta is None) for beta in betas]
    (row,), _ = summarise(CELLS[:1], [stacked(scores)])
    assert row.median_critical_beta == median
    assert row.undeterred == pytest.approx(betas.count(None) / 3)
