"""Games with questions in the terminal, against a real server."""

from contextlib import suppress

import pytest

import mpag
from mpag.errors import NotNow
from mpag_clients.history import History
from mpag_clients.seat import Seat
from tests.support.scenarios import spec_of, with_people
from tests.support.servers import Server, eventually
from tests.support.terminal import Terminal, open_game

TRIPS = {"kind": "choice", "features": ["price", "time"]}
LONG_MENU = '''
from itertools import islice, product

import mpag


class LongMenu(mpag.Mechanism):
    """Starts you in a corner, then offers many paths."""

    def question_count(self, setting):
        return 2

    def ask(self, setting, answers):
        world = setting.worlds[0]
        if not answers:
            return mpag.Question(start=2)
        moves = islice(product(range(5), repeat=3), 50, 76)
        paths = [world.trace(own, mpag.Trajectory((1,))) for own in moves]
        return mpag.Question(paths=paths) if len(answers) == 1 else None

    def learn(self, robot_world, answers):
        return mpag.Decision(mpag.optimal_policy(robot_world, answers[0][-1].features))
'''


def answers_of(server, session, seat=0):
    report = server.client.report(session.id, wait=True)
    return [path.actions for path in report.principals[seat].demonstrations]


def line_of(player, phrase):
    return next(at for at, line in enumerate(player.lines()) if phrase in line)


def test_each_question_has_its_own_world_and_the_robot_a_third(server):
    session, terminal = open_game(server, with_people("two-maps", [0], feedback={"comparisons": 2}))
    with terminal as player:
        player.begin()
        player.wait_for("Question 1 of 4 · pays 0.0625 × its points", "Steps left 3")
        player.press("left", "tab")
        player.wait_for("Where the robot will act", "███")
        player.press("f", "enter")
        player.wait_for("Question 2 of 4", "Your path in pond", "Steps left 2", "Points so far 0")
        player.press("down", "f", "enter")
        player.wait_for("Question 3 of 4", "Which do you prefer?")
        player.press("enter", "b", "enter", "enter")
        player.wait_for("Question 4 of 4", "Choose with the arrow keys")
        player.press("right", "enter")
        player.wait_for("The game is over", "The robot's path, in its own world", "███")
        payoff = server.client.report(session.id).principals[0].payoff
        player.wait_for(f"Your score {payoff:.4g}", "h2 (bot) 4 answers")
        player.press("tab", "tab", "tab")
        player.wait_for("Your answer 3: B, of 2 offered")
        player.press("h")
        player.wait_for("2. pond: down, then stays 3. picked B of 2")
    expected = [("left", "stay", "stay"), ("down", "stay"), ("B",), ("A",)]
    assert answers_of(server, session) == expected


@pytest.mark.parametrize(("width", "is_stacked"), [(80, False), (40, True)])
def test_a_comparison_is_on_the_players_points_and_stacked_only_if_narrow(
    server, width, is_stacked
):
    spec = with_people("garden-moved", [0], feedback={"demonstrations": 0, "comparisons": 1})
    session, terminal = open_game(server, spec, size=(width, 40))
    with terminal as player:
        player.begin()
        player.wait_for("Which do you prefer?")
        world = mpag.load("garden-moved").world
        paths = terminal.seat.join().progress.open_question.paths
        a, b = (world.features[0, list(path.states)].sum(axis=0) @ [0, 1, 2] for path in paths)
        player.wait_for(f"A: {a:g} points", f"B: {b:g} points")
        eventually(lambda: (line_of(player, "B: ") > line_of(player, "A: ")) == is_stacked)
        row = line_of(player, "B: ")
        player.click(player.lines()[row].index("B: "), row + 2)
        player.wait_for("▸ B", "Press Enter to pick B")
        player.press("enter")
        player.wait_for("The game is over")
    assert answers_of(server, session) == [("B",)]


def test_nobody_waits_between_chosen_questions_and_a_crash_loses_nothing(home):
    asking = {"name": "bayesian", "questions": 4}
    spec = with_people("garden-moved", [0, 1], order="simultaneous", mechanism=asking)
    with Server(home) as server:
        session, terminal = open_game(server, spec)
        with terminal as player:
            player.begin()
            player.wait_for("Question 1 of at most 5")
            player.press("up", "f", "enter")
            player.wait_for("Question 2 of at most 5 · pays nothing itself")
            player.press("b", "enter")
            server.crash_and_restart()
            player.wait_for("Question 3 of at most 5", "Your turn")
        with Terminal(Seat.at(session.seats[0].link)) as again:
            for number in (3, 4, 5):
                again.wait_for(f"Question {number} of at most 5", "Which do you prefer?")
                again.press("a", "enter")
            again.wait_for("Your answers are sent. Waiting for h2.", "You picked A")
        server.client.replace_seat(session.id, "h2")
        assert answers_of(server, session)[1:] == [("B",), ("A",), ("A",), ("A",)]


def test_a_question_has_its_own_start_and_a_menu_may_have_26_paths(home, tmp_path):
    (plugin := tmp_path / "long_menu.py").write_text(LONG_MENU)
    people = [{"name": "ann", "player": "human", "weights": [1, 1, 1]}]
    spec = spec_of("two-maps", principals=people, mechanism={"name": "long-menu"})
    with Server(home, "--plugin", plugin) as server:
        session, terminal = open_game(server, spec)
        with terminal as player:
            player.begin()
            player.wait_for("Points so far 4")
            player.press("f", "enter")
            player.wait_for("A-Z choose")
            player.press("left")
            player.wait_for("▸ Z")
            player.press("Q")
            player.wait_for("▸ Q")
            player.press("enter")
            player.wait_for("The game is over")
        assert answers_of(server, session)[1] == ("Q",)


def test_options_show_their_features_and_the_robot_picks_among_others(server):
    spec = spec_of(
        world=TRIPS | {"options": {"bus": [2, 30], "taxi": [15, 10]}},
        robot_world=TRIPS | {"options": {"walk": [0, 60], "plane": [90, 1]}},
        feedback={"comparisons": 1},
        principals=[{"name": "ann", "player": "human", "weights": [-1, -0.5]}],
    )
    with open_game(server, spec)[1] as player:
        player.begin()
        player.wait_for("bus -17", "price 2, time 30", "taxi -20")
        player.press("tab")
        player.wait_for("Where the robot will act", "walk -30")
        player.press("1", "enter")
        player.wait_for("Question 2 of 2", ": -17 points", ": -20 points", "price 15, time 10")
        player.press("a", "enter")
        assert "taxi -20" not in player.wait_for("The game is over", "plane -90.5", "◂ robot")


def test_paths_without_a_map_are_compared_step_by_step(server):
    _, terminal = open_game(server, with_people("workshop", [0], feedback={"comparisons": 1}))
    with terminal as player:
        player.begin()
        for left in range(8, 0, -1):
            player.wait_for(f"Steps left {left}", "Question 1 of 2")
            player.press("3")
        player.wait_for("Question 2 of 2", "A: ", "B: ", "0 start: new")
        player.press("tab")
        player.wait_for("Where the robot will act", "only looking", "worn run adds 2;")
        player.press("2", "enter")
        player.wait_for("The game is over")


def test_a_program_of_a_few_lines_answers_comparisons(server):
    feedback = {"demonstrations": 0, "comparisons": 4}
    session = server.client.create(with_people("garden-moved", [0], feedback=feedback), seed=1)
    [seat] = server.seats(session)
    history = History(seat.join().briefing)
    for news in seat.watch():
        for event in news.events:
            history.note(event)
        if news.progress.asked and (points := history.option_points()):
            with suppress(NotNow):
                seat.answer(news.progress, [points.index(max(points))], bot="greedy")
    honest = mpag.play(mpag.load("garden-moved").replace(feedback=feedback, beta=0), seed=1)
    own = history.results[0].returns
    assert own.demonstration_return == pytest.approx(honest.principals[0].demonstration_return)
