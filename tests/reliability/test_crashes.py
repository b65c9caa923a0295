import pytest

from tests.reliability.harness import CRASH, KILL, OUSTING, faults_for, torture
from tests.support.databases import Postgres


def test_nothing_acknowledged_is_lost_to_kills(home):
    trial = torture(home, [KILL] * 8)
    assert trial.violations == set()
    assert trial.counts[KILL] == 8
    assert trial.counts["moves"] > 10
    assert trial.counts["payments"] >= 3


def test_nothing_acknowledged_is_lost_when_postgresql_crashes_too(home):
    with Postgres() as postgres:
        trial = torture(home, faults_for(5, postgres), postgres=postgres)
    assert trial.violations == set()
    assert [trial.counts[fault] for fault in (KILL, CRASH, OUSTING)] == [5, 1, 1]
    assert trial.counts["payments"] >= 2


@pytest.mark.parametrize(
    ("bug", "violation"),
    [
        ("reply_before_commit", "an acknowledged move is lost"),
        ("forget_request_ids", "a stored move was refused"),
        ("skip_an_event_on_resuming", "a resumed stream has a gap or a repeat"),
        ("draw_luck_afresh", "the report differs from an undisturbed run"),
        ("forget_who_is_in_a_batch", "a bonus is in two batches"),
        ("forget_payments", "an acknowledged payment is lost"),
        ("forget_bonuses", "what a participant was told is not stored"),
    ],
)
def test_the_harness_catches_a_planted_bug(home, bug, violation):
    trials = (
        torture(home / str(seed), [KILL] * 12, seed, bug=bug, patience=4) for seed in range(15)
    )
    assert any(violation in trial.violations for trial in trials)


def test_the_harness_catches_writes_without_a_fence(home):
    with Postgres() as postgres:
        trials = (
            torture(home, [OUSTING] * 2, seed, postgres, "take_down_the_fence")
            for seed in range(10)
        )
        assert any("a paid batch was issued again" in trial.violations for trial in trials)
