"""Bot play never reads as human play. Every report here comes from a game on a real server."""

import re

import pytest

from mpag.players.builtin.honest import Honest
from mpag_clients.bots import play_as_bot
from tests.support.playing import demonstrate, when_asked, with_humans
from tests.support.scenarios import choice_spec, spec_of
from tests.support.screens import on_screen_and_page
from tests.support.studies import rows_of

WARNING = "A bot made moves in 1 human seat: that is not human play."


def marks(server, session):
    rows = rows_of("".join(server.client.export([session.id])))
    columns = ("player", "bot_moves", "human_seat", "taken_over")
    return [" ".join(row[column] for column in columns) for row in rows]


def test_people_and_the_scenarios_own_bots_need_no_warning(server):
    session = server.client.create(choice_spec([[1, 0], [0, 1]], ["human", "honest"]))
    demonstrate(server.seats(session)[0])
    for text in on_screen_and_page(server.client.report(session.id, wait=True)):
        assert "p1, human" in text
        assert "p2, honest" in text
        assert "human seat" not in text
    assert marks(server, session) == ["human 0 true false", "honest 1 false false"]


@pytest.mark.parametrize(("own_moves", "player"), [(0, "honest"), (5, "human+honest")])
def test_a_takeover_is_marked_everywhere(server, own_moves, player):
    session = server.client.create(with_humans())
    first, second = server.seats(session)
    for step in range(own_moves):
        first.move(1, 1, step, [0])
    server.client.replace_seat(session.id, "h1")
    demonstrate(second)
    for text in on_screen_and_page(server.client.report(session.id, wait=True)):
        assert f"{WARNING} h1: taken over in round 1 (the host chose so)" in text
        assert f"h1 human seat, {9 - own_moves} of 9 moves by a bot" in text
        assert not re.search(r"h1,? (human\+)?honest", text)
    assert marks(server, session) == [f"{player} {9 - own_moves} true true", "human 0 true false"]


def test_a_takeover_after_the_seat_has_moved_counts_from_the_next_round(server):
    session = server.client.create(choice_spec([[1, 0]] * 2, "human", rounds=3))
    first, second = server.seats(session)
    demonstrate(first)
    server.client.replace_seat(session.id, "p1")
    for _ in range(3):
        demonstrate(second)
    for text in on_screen_and_page(server.client.report(session.id, wait=True)):
        assert "p1: taken over in round 1 (the host chose so), bot moves in rounds 2–3." in text
    assert marks(server, session)[::2] == ["human 0 true true", *["honest 1 true true"] * 2]


def test_a_remote_bot_is_marked(server):
    session = server.client.create(choice_spec([[1, 0]], "human"))
    play_as_bot(server.seats(session)[0], Honest(), seed=0)
    for text in on_screen_and_page(server.client.report(session.id)):
        assert f"{WARNING} p1: bot moves in round 1." in text
        assert "p1 human seat, 1 of 1 move by a bot" in text
    assert marks(server, session) == ["honest 1 true false"]


def test_a_remote_bot_of_earlier_rounds_is_marked_when_a_person_plays_the_last(server):
    session = server.client.create(choice_spec([[1, 0]], "human", rounds=4))
    [seat] = server.seats(session)
    for bot in ("mine", "", "mine"):
        seat.move(when_asked(seat).round, 1, 0, [0], bot)
    assert "a remote bot has made moves" in server.mpag("session", "links", session.id).stdout
    demonstrate(seat)
    for text in on_screen_and_page(server.client.report(session.id, wait=True)):
        assert f"{WARNING} p1: bot moves in rounds 1, 3." in text
        assert "Round Changed Bots" in text
        assert "p1, human" in text


def test_a_seat_with_no_move_to_make_reads_as_nobodys_play(server):
    session = server.client.create(with_humans(world=spec_of().world.model_dump() | {"horizon": 1}))
    for text in on_screen_and_page(server.client.report(session.id, wait=True)):
        assert "h1 human seat, no move to make" in text
        assert "by a bot" not in text
    assert not any(seat.remote_bot for seat in server.client.get(session.id).seats)


def test_a_takeover_shows_before_any_round_is_decided(server):
    session = server.client.create(with_humans())
    server.client.replace_seat(session.id, "h1")
    still_open = server.client.report(session.id)
    assert not any(seat.remote_bot for seat in server.client.cancel(session.id).seats)
    reports = {
        "is still open": still_open,
        "was cancelled: the host cancelled it": server.client.report(session.id),
    }
    for state, report in reports.items():
        for text in on_screen_and_page(report):
            assert f"This session {state}. No round was decided." in text
            assert "A bot took over 1 human seat" in text
            assert "h1 human seat, taken over by a bot h2 human seat" in text
            assert "Welfare" not in text
