"""A whole game, event by event, as the readable record of the rules."""

from mpag.game.runner import play_events
from mpag.game.scenario import Scenario
from tests.support.scenarios import choice_spec


def test_two_rounds_of_a_vote():
    spec = choice_spec([[3, 1], [3, 2], [0, 1]], rounds=2, beta=0.5, order="sequential")
    log = play_events(Scenario.build(spec), seed=0)
    one_round = ["turn_opened", *["demonstrated"] * 3, "turn_ended", "round_decided"]
    assert [event.kind for event in log] == ["opened", *one_round, *one_round, "ended"]
    assert [(shown.seat, shown.trajectory.actions) for shown in log[2:5]] == [
        (0, (0,)),
        (1, (0,)),
        (2, (1,)),
    ]
    outcome = log[6].outcome
    assert outcome.expected_features == (1, 0)
    assert [returns.payoff for returns in outcome.returns] == [4.5, 4.5, 0.5]
