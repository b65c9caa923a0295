"""Clicks and keys in quick succession, and after one another."""

import time

from playwright.sync_api import expect

from tests.support.scenarios import with_people
from tests.support.web_game import Player


def own_actions(server, session):
    return server.client.report(session.id, wait=True).principals[0].demonstrations[0].actions


def test_space_after_a_click_on_an_arrow_stays(server, browsers):
    session = server.client.create(with_people("live", [0], rounds=1))
    player = Player.start(browsers, session.seats[0].link)
    player.button("Move left").click()
    expect(player.moves_left).to_have_text("6")
    player.walk("......")
    assert own_actions(server, session) == ("left", *["stay"] * 6)


def test_enter_sends_a_card_that_was_clicked_or_reached_by_tab(server, browsers):
    session = server.client.create(with_people("vote", [0, 1]))
    ada, ben = (Player.start(browsers, seat.link) for seat in session.seats)
    ada.button("pool").click()
    ada.press("Enter")
    expect(ben.prompt).to_have_text("Pick an option")
    ben.press("Tab", "Tab", "Enter")
    expect(ben.prompt).to_have_text("Your pick is ready")
    ben.press("Enter")
    played = server.client.report(session.id, wait=True).principals
    assert [who.demonstrations[0].actions for who in played[:2]] == [("pool",), ("library",)]


def test_quick_taps_all_count_and_a_double_click_is_told(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    player = Player.start(browsers, session.seats[0].link)
    player.double_click(player.button("Move right"), seconds=0.23)
    expect(player.moves_left).to_have_text("7")
    player.double_click(player.button("Move up"))
    player.sees("A double click counts once")
    expect(player.moves_left).to_have_text("6")


def test_a_key_or_a_click_during_a_move_is_answered(server, browsers):
    session = server.client.create(with_people("live", [0]))
    player = Player.start(browsers, session.seats[0].link)
    held = []
    player.page.route("**/Move", lambda route: held.append(route))
    arrow = player.button("Move down")
    for left, again in (("6", lambda: player.press("s")), ("5", lambda: arrow.click(force=True))):
        expect(arrow).to_be_enabled()
        player.press("ArrowUp")
        expect(player.page.locator(".toast")).to_be_empty()
        again()
        player.sees("That did not count")
        held.pop().continue_()
        expect(player.moves_left).to_have_text(left)
    assert server.client.get(session.id).seats[0].moves == 2


def test_a_second_enter_does_not_skip_the_result(server, browsers):
    session = server.client.create(with_people("garden", [0], rounds=2))
    player = Player.start(browsers, session.seats[0].link)
    player.page.clock.pause_at(time.time() + 60)  # however busy the machine is
    player.send_path("u")
    player.sees("Your score in round 1")
    player.press("Enter")
    player.sees("This is the round's result")
    player.page.clock.resume()
    player.go_on()
    player.sees("Round 2 of 2")
