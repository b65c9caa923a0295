"""The terminal game under Textual's pilot, against a real server."""

import signal

import pytest

import mpag
from mpag.errors import Unavailable
from mpag_clients.seat import Seat
from tests.support.scenarios import choice_spec, scenario_of, spec_of, with_people
from tests.support.servers import Server, eventually
from tests.support.terminal import Terminal, open_game


def shown_by(server, session, seat):
    report = server.client.report(session.id, wait=True)
    return report.rounds[-1].principals[seat].demonstrations[0]


def test_a_path_is_undone_until_sent_and_the_score_is_split(server):
    session, terminal = open_game(server, with_people("garden", [1], beta=0.5))
    with terminal as player:
        player.begin()
        player.wait_for("Your turn", "Steps left 9", "h1 (bot) up", "9 d: fruit 1, flowers 3")
        player.press("up", "up", "down")
        player.wait_for("Steps left 6", "Points so far 10")
        player.press("backspace", "enter")
        player.wait_for("Steps left 7", "Points so far 5", "You have steps left")
        assert server.client.get(session.id).seats[0].moves == 0
        player.press("right", "up", "f", "enter")
        player.wait_for("The game is over", "The robot's path")
        own = server.client.report(session.id).principals[1]
        player.wait_for("0.5 × your own 59 29.5", f"Your score {own.payoff:g}")
        player.press("tab", "tab")
        player.wait_for("h1's path")
    assert shown_by(server, session, 1).actions == ("up", "up", "right", "up", *["stay"] * 5)


def test_the_robot_walks_its_path_and_rounds_are_kept(server):
    _, terminal = open_game(server, with_people("garden-honest", [0], rounds=2), animated=True)

    def robot_line():
        return next(at for at, line in enumerate(player.lines()[4:-3]) if "R" in line[:46])

    with terminal as player:
        player.begin()
        player.press("up", "f", "enter")
        player.wait_for("Round 1 is over")
        places = set()

        def has_moved():
            places.add(robot_line())
            if player.app._steps_drawn > 8:
                player.press("r")
            return len(places) > 1

        eventually(has_moved)
        player.press("h")
        player.wait_for("Round 1 h1 (you) up, then stays")
        player.press("enter")
        player.go_on()
        player.wait_for("round 2 of 2", "Steps left 9")


def test_a_sealed_path_is_not_shown_and_the_wait_names_who_is_missing(server):
    session, terminal = open_game(server, with_people("garden", [0, 1], order="simultaneous"))
    with terminal as player:
        player.begin()
        player.press("up", "f", "enter")
        player.wait_for("Your path is sent. Waiting for h2.")
    with Terminal(Seat.at(session.seats[1].link)) as other:
        other.begin()
        assert "then stays" not in other.wait_for("h1 sent")


def test_a_preview_does_not_send_the_path(server):
    session, terminal = open_game(server, with_people("garden", [1], preview=True))
    with terminal as player:
        player.begin()
        player.wait_for("Your turn")
        player.press("up", "p")
        player.wait_for("If you stayed here to the end: It", "earn you 45 on average")
        player.press("up")
        player.wait_for("Your path", "Steps left 7")
    assert server.client.get(session.id).seats[0].moves == 0


def test_a_repeated_pick_pays_nothing_and_a_second_enter_picks_nothing(server):
    arms = scenario_of("arms")
    seed = next(k for k in range(99) if not mpag.play(arms, seed=k).rounds[0].stopped_after_turn)
    session, terminal = open_game(server, with_people("arms", [0], beta=2), seed)
    with terminal as player:
        player.begin()
        for turn, key in enumerate("1123", 1):
            player.wait_for(f"turn {turn} of 4", "Your turn")
            player.press("enter", key, "enter")
        player.wait_for("1. red paid 1.7", "2. red repeat: 0", "3. green paid 0.162", "◂ robot")
    picks = server.client.report(session.id).rounds[0].principals[0].demonstrations
    assert [pick.actions[0] for pick in picks] == ["red", "red", "green", "blue"]


def test_a_table_world_is_played_step_by_step(server):
    session, terminal = open_game(server, with_people("workshop", [0]))
    with terminal as player:
        player.begin()
        for left in range(8, 0, -1):
            player.wait_for(f"Steps left {left}", "repair adds 0;", "Each step is final")
            player.press("3")
        player.wait_for("The game is over")
    assert shown_by(server, session, 0).actions == ("repair",) * 8


def test_a_restart_and_a_new_terminal_return_to_the_same_step(home):
    with Server(home) as server:
        session, terminal = open_game(server, spec_of("live"))
        with terminal as player:
            player.begin()
            player.press("right")
            player.wait_for("Steps left 6")
            server.stop(signal.SIGKILL)
            player.wait_for("The connection is lost")
            player.press("space", "space", "backspace")
            server.start()
            player.wait_for("Steps left 5", "Your turn")
            board = player.lines()[3:-3]
        assert server.client.get(session.id).seats[0].moves == 2
        with Terminal(Seat.at(session.seats[0].link, patience=1)) as again:
            eventually(lambda: again.lines()[3:-3] == board)
            server.stop(signal.SIGKILL)
            assert isinstance(eventually(lambda: again.app.return_value), Unavailable)


def test_a_takeover_and_a_cancellation_are_told_in_plain_words(server):
    session, terminal = open_game(server, spec_of("live", time_limit=600))
    with terminal as player:
        player.wait_for("Time to read", "a bot plays for you")
        player.begin()
        player.wait_for("Time left 9:")
        server.client.replace_seat(session.id, "h1")
        player.wait_for("A bot took over your seat", "h1 (bot)")
        assert "Time left" not in player.text()
        server.client.cancel(session.id)
        player.wait_for("This game was cancelled")


def test_names_stay_text(server):
    world = {"kind": "choice", "options": ["[b]x[/b]", "[/]"]}
    principals = [{"name": "[red]:cat:", "player": "human", "weights": [1, 0]}]
    spec = choice_spec([[1, 0]], world=world, principals=principals)
    with open_game(server, spec)[1] as player:
        player.begin()
        player.press("2")
        player.wait_for("· you are [red]:cat:", "[b]x[/b]", "to pick [/].")
        player.press("enter")
        player.wait_for("The game is over")
        player.press("h")
        player.wait_for("[red]:cat: (you) [/]")


@pytest.mark.parametrize("size", [(80, 24), (60, 16)])
def test_a_large_map_follows_the_player_and_takes_clicks(server, size):
    rows = ["." * 100] * 100
    rows[50] = "." * 62 + "a" + "." * 37
    world = spec_of().world.model_dump() | {
        "map": "\n".join(rows),
        "start": [50, 50],
        "horizon": 30,
    }
    _, terminal = open_game(server, with_people("garden", [0, 1], world=world), size=size)

    def own_place():
        lines = player.lines()[:-3]
        return next(((line.index("@"), y) for y, line in enumerate(lines) if "@" in line), None)

    with terminal as player:
        player.begin()
        player.press(*["right"] * 11)
        player.wait_for("Steps left 18")
        x, y = eventually(own_place)
        player.click(x + 4, y)
        player.wait_for("Points so far 7", "━@ ")


def test_a_seat_without_a_reward_sees_the_terrain_and_no_score(server):
    _, terminal = open_game(server, spec_of(principals=[{"name": "ann", "player": "human"}]))
    with terminal as player:
        player.wait_for("This game has no points")
        player.begin()
        player.wait_for("made of", "a flowers 1, shade 3", " b b ")
        player.press("f", "enter")
        assert "score" not in player.wait_for("The game is over", "The robot has acted")


def test_a_slip_is_told_when_and_only_when_it_happens(server):
    world = spec_of().world.model_dump() | {"slip": 0.8}
    _, terminal = open_game(server, with_people("garden", [0], world=world))
    with terminal as player:
        player.begin()
        told, moved = [], []
        for left in range(8, 0, -1):
            player.press("space")
            told.append("You slipped" in player.wait_for(f"Steps left {left}"))
            before, after = player.app.game.path.states[-2:]
            moved.append(before != after)
    assert told == moved
    assert set(told) == {True, False}
