import numpy as np
import pytest

import mpag
from mpag.game.scenario import Scenario
from tests.support.scenarios import choice_spec, scenario_of


def welfare(sweep, player):
    return [row.welfare for row in sweep.rows if row.player == player]


def test_welfare_recovers_at_the_critical_beta_and_later_under_the_papers_attack():
    sweep = mpag.sweep(mpag.load("garden"), np.array([2.9, 2.7, 100, 5]), games=3)
    assert [row.beta for row in sweep.rows] == [2.7, 2.9, 5, 100] * 2
    assert welfare(sweep, "best-response") == [96, 108, 108, 108]
    assert welfare(sweep, "feature-matching")[2:] == [96, 108]
    assert (sweep.honest.welfare, sweep.rows[0].exact, sweep.rows[0].welfare_margin) == (
        108,
        True,
        0,
    )
    assert [who.robot_return for who in sweep.rows[0].principals] == [37, 59]


def test_without_a_strategic_bot_the_last_seat_lies_in_a_second_round_if_need_be():
    sweep = mpag.sweep(scenario_of(order="simultaneous"), [0], games=2)
    assert (sweep.strategic, sweep.rounds, sweep.rows[0].welfare) == (("h2",), 2, 96)


@pytest.mark.parametrize(
    ("player", "rounds"), [({"name": "best-response", "honest_rounds": 2}, 3), ("coalition", 1)]
)
def test_the_rows_of_best_responses_are_best_responses(player, rounds):
    honest, liar = {"name": "h1", "weights": [0, 1, 2]}, {"name": "h2", "weights": [2, 2, 1]}
    scenario = scenario_of("garden", principals=[honest, liar | {"player": player}])
    sweep = mpag.sweep(scenario, [0], games=2)
    assert (sweep.rounds, welfare(sweep, "best-response")) == (rounds, [96])


def test_other_seats_can_be_made_the_strategic_ones():
    sweep = mpag.sweep(scenario_of(), [0], strategic=["h1"], games=2)
    assert (sweep.strategic, sweep.rows[0].welfare) == (("h1",), 108)


def test_strategic_bots_that_are_not_named_play_honestly():
    sweep = mpag.sweep(mpag.load("garden"), [0], strategic=["h1"], games=2)
    assert (sweep.honest.welfare, sweep.rows[0].welfare) == (108, 108)


def test_the_interval_of_a_drawn_attack_narrows_with_more_games():
    few, many = (mpag.sweep(mpag.load("garden"), [0], games=games).rows[1] for games in (10, 100))
    assert 0 < many.welfare_margin < few.welfare_margin / 2
    assert abs(few.welfare - many.welfare) < few.welfare_margin + many.welfare_margin


def test_a_mechanism_of_many_turns_is_swept_with_best_responses_alone():
    spec = choice_spec([[0.9, 0.1]], mechanism="harmonic")
    sweep = mpag.sweep(Scenario.build(spec), [1, 3], games=2)
    assert [row.player for row in sweep.rows] == ["best-response"] * 2
    assert welfare(sweep, "best-response") == pytest.approx([0.7, 0.25 + (0.6 + 0.1 / 3) / 2])


def test_a_searched_response_is_marked():
    assert mpag.sweep(mpag.load("garden"), [0], games=2, budget=1).rows[0].exact is False


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"betas": [-1]}, r"betas\[0\]"),
        ({"betas": [float("nan")]}, r"betas\[0\]"),
        ({"games": 1}, "games"),
        ({"strategic": ["nobody"]}, "unknown principal 'nobody'"),
    ],
)
def test_bad_options_are_refused_by_name(options, complaint):
    with pytest.raises(mpag.InvalidInput, match=complaint):
        mpag.sweep(mpag.load("garden"), **options)


def test_a_seat_needs_weights_for_a_bot_to_play_it():
    people = [{"name": "ann", "player": "human"}, {"name": "h2", "weights": [2, 2, 1]}]
    with pytest.raises(mpag.InvalidInput, match="ann needs weights"):
        mpag.sweep(scenario_of(principals=people))
