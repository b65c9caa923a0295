"""Moves, previews, reasons, labels, waits and dropped keys in the terminal, against a server."""

import signal
import time

from mpag.game.scenario_file import read_scenario
from mpag_clients.seat import Seat
from tests.support.paths import ROOT
from tests.support.scenarios import with_people
from tests.support.servers import Server
from tests.support.terminal import Terminal, open_game


def test_a_move_says_what_it_adds_and_whether_it_ends_the_path(server):
    with open_game(server, read_scenario(ROOT / "tests/cases/jail.toml"))[1] as ada:
        ada.begin()
        ada.wait_for("go adds 5; to shop", "fun 5", "Points so far 1")
        ada.press("2")
        ada.wait_for("go adds -9; to jail (ends the path)", "Points so far 6")
        ada.press("2")
        ada.wait_for("go → shop, added 5", "go → jail, added -9", "Points so far -3")
    spec = with_people("workshop", [2], world={"start": "failing"})
    with open_game(server, spec, size=(140, 30))[1] as owner:
        owner.begin()
        owner.wait_for("push adds -8.5", "-2.5 on average", "30% to scrapped: -9.5 (ends the path)")


def test_a_tied_vote_is_previewed_as_a_tie_and_explained(server):
    with open_game(server, with_people("vote", [2], preview=True), size=(120, 30))[1] as cleo:
        cleo.begin()
        cleo.wait_for("Your turn")
        cleo.press("3", "p")
        assert cleo.wait_for("It is a tie").count("◂ robot 33.3%") == 3
        cleo.press("enter")
        cleo.wait_for("Why the robot did that", "The tally. park 1,", "The odds. park 33.3%")


def test_tab_shows_each_tied_path(server):
    world = {"map": "..\n.a", "start": [0, 0], "horizon": 4}
    alone = [{"name": "ada", "weights": [0, 1, 2]}]
    spec = with_people("garden", [0], world=world, principals=alone, preview=True)
    with open_game(server, spec)[1] as ada:
        ada.begin()
        ada.press("right", "down", "p")
        ada.wait_for("draw lots among the 2 paths", "path 1 of 2 (Tab): chance 50%")
        ada.press("tab")
        ada.wait_for("path 2 of 2 (Tab): chance 50%")


def test_a_wait_shows_its_end_and_a_bots_path_is_not_the_players(server):
    spec = with_people("garden", [0, 1], name="treatment-b", time_limit=600, arrival_limit=1)
    session = server.client.create(spec)
    first, second = (Terminal(Seat.at(seat.link)) for seat in session.seats)
    with second:
        second.begin()
        assert "treatment" not in second.wait_for("They have 9:", "a bot takes their seat")
    server.client.replace_seat(session.id, "h1")
    with first:
        first.wait_for("A bot took over your seat", "The stand-in bot's path")
        server.client.replace_seat(session.id, "h2")
        first.wait_for("The game is over")
        first.press("tab")
        assert "your own" not in first.wait_for("The stand-in bot's path")


def test_a_key_during_a_move_is_answered(home):
    with Server(home) as server:
        session, terminal = open_game(server, with_people("live", [0]))
        with terminal as player:
            player.begin()
            player.wait_for("Your turn")
            server.process.send_signal(signal.SIGSTOP)
            player.press("up", "left")
            server.process.send_signal(signal.SIGCONT)
            player.wait_for("Steps left 6", "That did not count")
        assert server.client.get(session.id).seats[0].moves == 1


def test_a_second_enter_skips_no_result_and_makes_no_move_of_the_next_round(server):
    spec = with_people("workshop", [0], world={"horizon": 2}, rounds=2)
    with open_game(server, spec)[1] as player:
        player.begin()
        player.press("3")
        player.wait_for("Steps left 1")
        first = time.monotonic()
        player.press_at(first, "enter")
        player.wait_for("Round 1 is over")
        player.press_at(first + 0.5, "enter")
        player.wait_for("This is the round's result. Round 1 is over")
        player.go_on()
        player.press("enter")
        player.wait_for("round 2 of 2", "Choose first", "Steps left 2")


def test_a_double_click_makes_one_move_however_late_its_second_half_is_handled(server):
    with open_game(server, with_people("workshop", [0], world={"horizon": 5}))[1] as player:

        def click_a_move(when):
            player.click(4, next(y for y, line in enumerate(player.lines()) if "[3]" in line), when)

        player.begin()
        player.wait_for("Your turn", "[3]", "Steps left 5")
        click_a_move(first := time.monotonic())
        player.wait_for("Steps left 4")
        click_a_move(first + 0.1)
        player.wait_for("A double click counts once")
        click_a_move(first + 0.3)
        assert "double click" not in player.wait_for("Steps left 3")
