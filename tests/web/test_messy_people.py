"""Reloads, second tabs, lost connections, double clicks, deadlines and bad links."""

import re
import signal

from playwright.sync_api import expect

from tests.support.scenarios import with_people
from tests.support.servers import Server, eventually
from tests.support.web_game import Player


def moves_sent(page):
    sent = []
    page.on("request", lambda call: call.url.endswith("/Move") and sent.append(call.post_data_json))
    return sent


def own_actions(server, session):
    report = server.client.report(session.id, wait=True)
    return list(report.rounds[0].principals[0].demonstrations[0].actions)


def test_a_draft_survives_a_reload_and_is_shared_with_a_second_tab(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    first = Player.start(browsers, session.seats[0].link)
    first.walk("uur")
    first.page.reload()
    expect(first.moves_left).to_have_text("6")

    second = Player(first.page.context.new_page())
    second.page.goto(session.seats[0].link)
    expect(second.moves_left).to_have_text("6")
    second.press("u")
    expect(first.moves_left).to_have_text("7")
    first.send_path("d")
    assert first.final_score() == second.final_score()
    assert own_actions(server, session) == ["up", "up", "down"] + ["stay"] * 6


def test_play_goes_on_at_the_same_step_after_the_server_is_killed(home, browsers):
    with Server(home) as server:
        slippery = server.client.create(with_people("live", [0], rounds=1))
        firm = server.client.create(with_people("garden", [0]))
        stepper = Player.start(browsers, slippery.seats[0].link)
        drafter = Player.start(browsers, firm.seats[0].link)
        stepper.walk("ud")
        stepper.page.reload()
        expect(stepper.moves_left).to_have_text("5")
        drafter.walk("u")

        server.stop(signal.SIGKILL)
        stepper.press("ArrowLeft")
        drafter.walk("r")  # a draft needs no server
        drafter.press("f", "Enter")
        stepper.sees("The connection is lost")
        expect(drafter.prompt).to_have_text("Sending your path…")
        server.start()

        expect(stepper.moves_left).to_have_text("4")
        server.stop(signal.SIGTERM)
        server.start()
        stepper.walk("r...")
        for player in (stepper, drafter):
            player.sees("This game is over")
            expect(player.page.get_by_text("The connection is lost")).to_have_count(0)
        assert own_actions(server, slippery) == ["up", "down", "left", "right"] + ["stay"] * 3
        assert own_actions(server, firm) == ["up", "right"] + ["stay"] * 7


def test_a_move_whose_reply_is_lost_is_sent_again_and_made_once(server, browsers):
    session = server.client.create(with_people("live", [0]))
    player = Player.start(browsers, session.seats[0].link)
    sent = moves_sent(player.page)
    player.page.route("**/Move", lambda route: (route.fetch(), route.abort()), times=1)
    with player.page.expect_response("**/Move"):
        player.walk("u")
    assert len(sent) == 2
    assert sent[0] == sent[1]
    assert server.client.get(session.id).seats[0].moves == 1


def test_a_double_click_or_a_held_key_moves_once_and_sends_once(server, browsers):
    session = server.client.create(with_people("garden", [0], rounds=2))
    player = Player.start(browsers, session.seats[0].link)
    sent = moves_sent(player.page)
    player.double_click(player.tile(25))
    player.double_click(player.button("Move right"))
    for _ in range(5):
        player.page.keyboard.down("ArrowUp")
    player.page.keyboard.up("ArrowUp")
    expect(player.moves_left).to_have_text("6")
    # The button for sending takes this one's place between the two clicks.
    player.double_click(player.button("Stay to the end"))
    expect(player.prompt).to_have_text("Your path is ready")
    assert sent == []

    player.page.locator(".stage").focus()
    player.page.keyboard.down("Enter")
    player.sees("Your score in round 1")
    player.page.keyboard.down("Enter")
    player.sees("Your score in round 1")
    assert [move["actions"] for move in sent] == [[4, 4, 1] + [0] * 6]


def test_more_tabs_than_the_browser_has_connections_can_all_play(server, browsers):
    principals = [{"name": f"p{seat}", "weights": [1, 0, 0]} for seat in range(8)]
    scenario = with_people("vote", range(8), principals=principals, order="simultaneous")
    session = server.client.create(scenario)
    context = browsers.open("about:blank").context
    players = [Player(context.new_page()) for _ in session.seats]
    for player, seat in zip(players, session.seats, strict=True):
        player.page.goto(seat.link)
        player.sees("Start playing")
    for player in players:
        player.press("Enter", "1", "Enter")
    assert [player.final_score() for player in players] == [1] * 8


def test_a_bot_takes_over_when_the_time_runs_out_and_the_data_says_so(server, browsers):
    session = server.client.create(with_people("garden", [0], time_limit=1, arrival_limit=1))
    player = Player(browsers.open(session.seats[0].link))
    player.sees("A bot has taken over your seat")
    player.sees("Time ran out")
    own = server.client.report(session.id, wait=True).rounds[0].principals[0]
    assert own.bot_moves == 9
    assert player.final_score() == own.payoff


def test_reading_the_rules_uses_none_of_the_time_limit(server, browsers):
    session = server.client.create(with_people("garden", [0], time_limit=0.5))
    player = Player(browsers.open(session.seats[0].link))
    expect(player.page.get_by_role("timer")).to_contain_text("to read")
    player.page.wait_for_timeout(1500)
    assert not server.client.get(session.id).seats[0].taken_over
    player.button("Start playing").click()
    player.sees("Time ran out")


def test_the_clock_is_the_servers_and_a_reload_does_not_reset_it(server, browsers):
    session = server.client.create(with_people("garden", [0], time_limit=600))
    page = Player.start(browsers, session.seats[0].link).page
    under_9_58 = re.compile(r"^(9:5[0-7]|9:[0-4]\d|8:\d\d) left")
    expect(page.get_by_role("timer")).to_have_text(under_9_58)
    with page.expect_response("**/Join") as joined:
        page.reload()
    assert joined.value.json()["progress"]["secondsLeft"] < 598
    expect(page.get_by_role("timer")).to_have_text(under_9_58)


def test_a_link_that_cannot_be_played_says_why(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    link = session.seats[0].link
    player = Player(browsers.open(link.partition("#")[0]))
    player.sees("This link is not complete")
    for wrong in (link[:-2], link + "é"):
        player.page.goto("about:blank")
        player.page.goto(wrong)
        player.sees("This link does not work")

    player.page.goto(link)
    player.sees("Start playing")
    new_link = server.client.reissue_seat(session.id, "h1").seats[0].link
    player.sees("This link has been replaced")
    player.page.goto(new_link)
    player.sees("Start playing")
    server.client.cancel(session.id)
    player.sees("This game was cancelled")
    player.page.reload()
    player.sees("the host cancelled it")


def test_a_finished_link_says_so_and_still_shows_the_result(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    server.client.replace_seat(session.id, "h1")
    eventually(lambda: server.client.get(session.id).rounds_played)
    player = Player(browsers.open(session.seats[0].link))
    assert player.final_score() == server.client.report(session.id).rounds[0].principals[0].payoff


def test_the_game_works_where_the_browser_forbids_storage(server, browsers):
    forbid = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); } });"""
    session = server.client.create(with_people("garden", [0]))
    Player.start(browsers, session.seats[0].link, script=forbid).send_path("u")
    assert own_actions(server, session)[0] == "up"
