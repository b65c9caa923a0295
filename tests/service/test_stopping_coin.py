"""People are paid as the stopping coins fell; bots' figures average over them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

import mpag
from mpag.analysis.sweep import sweep
from mpag.game.scenario import Scenario
from tests.support.playing import told, when_asked
from tests.support.reports import assert_contains
from tests.support.scenarios import choice_spec
from tests.support.screens import on_screen_and_page
from tests.support.servers import Server, mpag_json
from tests.support.studies import Hosted, pick, vote, wait_together

SEED, STOPS = 93, [None, 1, 3, 2]
"""Every way in which the coins of three turns can fall."""
SAMPLE = Path(__file__).parents[1] / "store" / "samples" / "0003-coin"
"""This game as 0.1.0 stored it, with a bot taking over for the last round."""

PICKS_PAY = [3, 0.9 * 2, 0.81 * 1]
BY_SCORE, AT_RANDOM = np.average([3, 2, 1], weights=[1, 1 / 2, 1 / 3]), 2
AS_THEY_FELL = [sum(PICKS_PAY[:stop]) + (AT_RANDOM if stop else BY_SCORE) for stop in STOPS]
OWN_AVERAGE = sum(pay * 2 ** (-turn / 3) for turn, pay in enumerate(PICKS_PAY))
AVERAGE = OWN_AVERAGE + (BY_SCORE + AT_RANDOM) / 2


def game(player):
    return choice_spec([[3, 2, 1]], player, mechanism="harmonic", beta=1.0, rounds=4)


def payoffs(report):
    assert [played.stopped_after_turn for played in report.rounds] == STOPS
    return [played.principals[0].payoff for played in report.rounds]


@pytest.mark.parametrize("rounds_held", [4, 2, 0])
def test_a_human_seat_is_paid_what_its_screen_said_even_once_a_bot_has_it(server, rounds_held):
    session = server.client.create(game("human"), SEED)
    [seat] = server.seats(session)
    while (now := when_asked(seat)) and now.round <= rounds_held:
        seat.move(now.round, now.turn, 0, [now.turn - 1])
    if now:
        server.client.replace_seat(session.id, "p1")
    report = server.client.report(session.id, wait=True)
    assert payoffs(report) == pytest.approx(AS_THEY_FELL)
    assert report.rounds[0].regret == pytest.approx((3 - BY_SCORE) / 2)
    assert server.client.verify(session.id).agrees

    shown = 0
    for event in told(seat):
        if event.HasField("turn_ended"):
            shown += event.turn_ended.share_paid * [3, 2, 1][event.turn_ended.turn - 1]
        elif event.HasField("round_decided"):
            assert event.round_decided.given_the_stop
            assert event.round_decided.returns.demonstration_return == pytest.approx(shown)
            shown = 0
    for text in on_screen_and_page(report):
        assert "picked at random. The figures are those of the coins as they fell" in text
        assert "The figures of rounds 1–4 are those of the coins as they fell." in text
        assert "average over" not in text


def test_bots_and_sweeps_average_over_the_coin():
    report = mpag.play(Scenario.build(game("honest")), SEED)
    assert payoffs(report) == pytest.approx([AVERAGE] * 4)
    for text in on_screen_and_page(report):
        assert "The figures of rounds 1–4 average over the stopping coin." in text
        assert "as they fell" not in text
    [swept] = sweep(Scenario.build(game("human")), [1], games=2, seed=SEED).honest.principals
    assert swept.demonstration_return == pytest.approx(OWN_AVERAGE)
    assert swept.demonstration_return + swept.robot_return == pytest.approx(AVERAGE)


def test_a_stored_game_keeps_its_averages_and_says_so(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "mpag.db")) as database:
        database.executescript(SAMPLE.with_suffix(".sql").read_text())
    mpag_json("db", "upgrade")
    [stored] = json.loads(SAMPLE.with_suffix(".json").read_text()).values()
    with Server(home) as server:
        report = server.client.report(stored["session_id"])
    assert_contains(json.loads(report.to_json()), stored, tolerance=0)
    assert payoffs(report) == pytest.approx([AVERAGE, AS_THEY_FELL[1], AVERAGE, AVERAGE])
    for text in on_screen_and_page(report):
        assert "The figures of round 2 are those of the coins as they fell." in text
        assert "The figures of rounds 1, 3–4 average over the stopping coin." in text
        assert "p1: taken over in round 4" in text


def test_a_studys_bonus_is_that_of_the_coins_as_they_fell(server):
    bonus = {"rate": 0.1, "floor": 0, "cap": 50}
    study = Hosted(server, vote(mechanisms=["harmonic"], rounds=6, bonus=bonus))
    visits = study.group("ada", "ben")
    while now := when_asked(visits[0].seat()):
        for visit in visits:
            pick(visit, now.turn - 1)
    wait_together(visits, "playing")

    people = study.table("participants")
    stops = [one.stopped_after_turn for one in server.client.report(people[0]["session_id"]).rounds]
    assert None in stops
    assert any(stops)
    assert len(people) == 2
    for who in people:
        worth = json.loads(who["weights"])
        paid = [0.9**turn * value for turn, value in enumerate(worth)]
        earned = sum(
            sum(paid[:stop]) + np.average(worth, weights=None if stop else [1, 1 / 2, 1 / 3])
            for stop in stops
        )
        assert float(who["payoff"]) == pytest.approx(earned)
        assert float(who["bonus"]) == pytest.approx(0.1 * earned, abs=0.005)
