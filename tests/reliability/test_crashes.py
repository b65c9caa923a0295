import sys
from pathlib import Path

import pytest

from tests.reliability.harness import torture


def test_nothing_acknowledged_is_lost_to_crashes(home, database_url):
    verdict = torture(home, kills=3, env={"MPAG_DATABASE_URL": database_url})
    assert verdict.violations == set()
    assert verdict.kills == 3
    assert verdict.acknowledged > 10


@pytest.mark.parametrize(
    ("bug", "violation"),
    [
        ("reply_before_commit", "an acknowledged move is lost"),
        ("forget_request_ids", "a stored move was refused"),
        ("skip_an_event_on_resuming", "a resumed stream has a gap or a repeat"),
        ("draw_luck_afresh", "the report differs from an undisturbed run"),
    ],
)
def test_the_harness_catches_a_planted_bug(home, bug, violation):
    program = [sys.executable, str(Path(__file__).with_name("planted_bugs.py"))]
    verdicts = (
        torture(home, 2, seed, {"PLANTED_BUG": bug}, program, patience=4) for seed in range(15)
    )
    assert any(violation in verdict.violations for verdict in verdicts)
