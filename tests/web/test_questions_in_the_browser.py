"""Games with questions, played in a real browser and checked against the server's report."""

import re
import signal

import pytest
from playwright.sync_api import expect

import mpag
from mpag.game.scenario_file import read_scenario
from mpag.studies.study_file import parse_study
from tests.support.browser import DESKTOP, PHONE, overflows
from tests.support.paths import ROOT
from tests.support.scenarios import with_people
from tests.support.servers import Server
from tests.support.studies import Hosted
from tests.support.web_game import Player

QUIZMASTER = '''
from itertools import product

import mpag


class Quizmaster(mpag.Mechanism):
    """Asks for a walk from a far corner, and then offers the longest menu there is."""

    def question_count(self, setting):
        return 4

    def ask(self, setting, answers):
        world = setting.worlds[0]
        if not answers:
            return mpag.Question(1, start=5, share=0.5)
        paths = [world.trace(moves, mpag.Trajectory((1,))) for moves in product(range(5), repeat=3)]
        return mpag.Question(0, paths=tuple(paths[-26:]), share=0.25) if len(answers) == 1 else None

    def learn(self, robot_world, answers):
        return mpag.Decision(mpag.optimal_policy(robot_world, answers[0][-1].features))
'''


def test_each_question_is_played_in_its_own_world_and_nobody_waits(server, browsers):
    spec = with_people(
        "two-maps", [0, 1], feedback={"comparisons": 1}, order="simultaneous", rounds=2
    )
    session = server.client.create(spec)
    ann = Player.start(browsers, session.seats[0].link)
    ann.at_question(1)
    ann.sees("2 more questions after this")
    ann.sees("Pays 8.33% of its points")
    expect(ann.page.locator(".destination .map")).to_have_attribute("aria-label", _map(3, 5))
    ann.send_path("ld")
    ann.at_question(2)
    ann.sees("In pond")
    ann.walk("d")
    ann.page.reload()
    expect(ann.moves_left).to_have_text("1")
    expect(ann.points).to_have_text("7")
    ann.press("ArrowRight", "Enter")
    ann.at_question(3)
    ann.sees("The last question")
    worths = ann.worths()
    ann.options.nth(1).click()
    ann.page.reload()
    expect(ann.options.nth(1)).to_have_attribute("aria-pressed", "true")
    ann.button("Send pick").click()
    expect(ann.prompt).to_have_text("Waiting for h2")

    ben = Player.start(browsers, session.seats[1].link, size=PHONE)
    ben.send_path("r")
    ben.at_question(2)
    host = Player(browsers.open(f"{server.web}/host#sessions/{session.id}"))
    host.page.get_by_label("Admin token").fill(server.home.admin_token())
    host.button("Sign in").click()
    host.sees("1 question answered")
    server.client.replace_seat(session.id, "h2")
    ben.sees("A bot has taken over your seat")

    expect(ann.prompt).to_have_text("The robot's path")
    stage_map = ann.page.locator(".stage .map")
    expect(stage_map).to_have_attribute("aria-label", _map(3, 5))
    (own, _) = server.client.report(session.id).principals
    assert [path.actions for path in own.demonstrations] == [
        ("left", "down", "stay"),
        ("down", "right"),
        ("B",),
    ]
    world = mpag.load("two-maps").world
    offered = own.demonstrations[2].question.paths
    assert worths == [world.feature_count(path) @ [0, 1, 2] for path in offered]
    assert own.demonstration_return == pytest.approx((9 + 12 + worths[1]) / 3)
    assert float(ann.score.inner_text()) == pytest.approx(own.payoff, abs=0.005)
    ann.page.locator("div.answers button").nth(1).click()
    expect(ann.prompt).to_have_text("Your path in question 2")
    expect(ann.points).to_have_text("12")
    ann.page.locator("div.answers button").nth(2).click()
    expect(ann.prompt).to_have_text("You picked B in question 3")
    ann.button("Go on to round 2").click()
    ann.at_question(1)
    expect(ann.moves_left).to_have_text("3")


def test_a_person_picks_from_each_menu_of_menu_median(server, browsers):
    session = server.client.create(with_people("garden", [0], mechanism="menu-median", rounds=1))
    ann = Player.start(browsers, session.seats[0].link)
    shown = []
    for number in range(1, 6):
        ann.at_question(number)
        shown.append(ann.worths()[1])
        ann.options.nth(1).click()
        ann.button("Send pick").click()
    expect(ann.prompt).to_have_text("The robot's path")
    own = server.client.report(session.id).principals[0]
    assert [answer.actions for answer in own.demonstrations] == [("B",)] * 5
    assert own.demonstration_return == pytest.approx(sum(shown) / 5, abs=0.005)


def _map(rows, columns):
    return re.compile(f"A map of {rows} by {columns} tiles")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["keyboard", "phone"])
def test_a_start_of_the_mechanisms_choosing_and_a_menu_of_26(home, tmp_path, browsers, size):
    (plugin := tmp_path / "quizmaster.py").write_text(QUIZMASTER)
    with Server(home, "--plugin", plugin) as server:
        session = server.client.create(with_people("two-maps", [1], mechanism="quizmaster", beta=2))
        ann = Player.start(browsers, session.seats[0].link, size=size)
        ann.sees("Question 1 of up to 4")
        ann.sees("Pays 100% of its points")
        ann.send_path("u")
        ann.at_question(2)
        expect(ann.options).to_have_count(26)
        worth = ann.worths()[20]
        if size is PHONE:
            ann.options.nth(20).tap()
        else:
            ann.press("z", "ArrowLeft")
            expect(ann.options.nth(24)).to_have_attribute("aria-pressed", "true")
            ann.press("u")
        expect(ann.options.nth(20)).to_be_in_viewport()
        expect(ann.button("Send pick")).to_be_in_viewport()
        assert not overflows(ann.page)
        ann.button("Send pick").click()
        score = ann.final_score()
        own = server.client.report(session.id).principals[1]
    walked, picked = own.demonstrations
    assert (walked.states, picked.actions) == ((5, 2, 2), ("U",))
    assert own.demonstration_return == pytest.approx(0.5 * (7.5 + 2 * 1.7) + 0.25 * worth)
    assert score == pytest.approx(own.payoff, abs=0.005)


def test_options_with_features_are_scored_and_the_robot_picks_among_others(server, browsers):
    def trips(**options):
        named = {"options": [*options], "values": [*options.values()]}
        return {"kind": "choice", "features": ["price", "comfort"], **named}

    document = {
        "beta": 1,
        "world": trips(bus=[1, 0], train=[3, 4], cab=[9, 5]),
        "robot_world": trips(ferry=[2, 1], sleeper=[6, 9]),
        "feedback": {"comparisons": 1},
        "principals": [{"name": "ann", "player": "human", "weights": [-1, 2]}],
    }
    session = server.client.create(mpag.load(document).spec)
    ann = Player.start(browsers, session.seats[0].link)
    ann.at_question(1)
    assert ann.worths() == [-1, 5, 1]
    expect(ann.options.nth(1)).to_contain_text("price 3, comfort 4Pays 2.5")
    expect(ann.page.locator(".destination")).to_contain_text("+12sleeper: price 6, comfort 9")
    ann.press("2", "Enter")
    ann.at_question(2)
    best = max(worths := ann.worths())
    ann.press("ab"[worths.index(best)], "Enter")
    assert ann.final_score() == 12 + (5 + best) / 2
    expect(ann.prompt).to_have_text("The robot picked sleeper")


@pytest.mark.parametrize(("example", "key"), [("live", "Space"), ("workshop", "1")])
def test_where_moves_are_final_a_reload_keeps_them_and_paths_are_compared(
    server, browsers, example, key
):
    feedback = {"demonstrations": 1, "comparisons": 2}
    spec = with_people(example, [0], feedback=feedback, rounds=1, preview=False, time_limit=None)
    session = server.client.create(spec, seed=1)
    ann = Player.start(browsers, session.seats[0].link)
    ann.sees("Each move is final")
    left = int(ann.moves_left.inner_text())
    ann.press(key)
    expect(ann.moves_left).to_have_text(str(left - 1))
    ann.page.reload()
    expect(ann.moves_left).to_have_text(str(left - 1))
    while not ann.page.locator(".menu").count():
        ann.press(key)
    for number in (2, 3):
        ann.at_question(number)
        worths = ann.worths()
        ann.press("b", "Enter")
    score = ann.final_score()
    own = server.client.report(session.id).principals[0]
    world, weights = mpag.load(example).world, spec.principals[0].weights
    offered = own.demonstrations[2].question.paths
    assert worths == pytest.approx([world.feature_count(p) @ weights for p in offered], abs=0.005)
    assert score == pytest.approx(own.payoff, abs=0.005)


def test_three_browsers_finish_a_study_with_chosen_comparisons_through_a_restart(home, browsers):
    rewards = [[0, 1, 2], [2, 2, 1], [2, -1, 1]]
    document = {
        "seed": 1,
        "group_size": 3,
        "groups": 1,
        "mechanisms": [{"name": "bayesian-median", "questions": 4}],
        "betas": [1],
        "consent": "Do you agree?",
        "instructions": "Answer the robot.",
        "practice": {"rounds": 0},
        "bonus": {"rate": 0.01, "cap": 5},
        "scenarios": [{"file": "garden-moved", "order": "simultaneous", "rewards": rewards}],
    }
    with Server(home) as server:
        study = Hosted(server, parse_study(document, ROOT))
        people = {}
        for name, size in (("ann", DESKTOP), ("ben", PHONE), ("cat", DESKTOP)):
            link = f"{study.study.link}&PROLIFIC_PID={name}"
            people[name] = person = Player(browsers.open(link, size=size))
            person.button("I agree").click()
            person.button("Continue").click()
        ann, ben, cat = people.values()
        ann.sees("up to 5 questions")
        ann.sees("which of two choices they like better")

        def compare(person, numbers, choose=max):
            for number in numbers:
                person.at_question(number)
                worths = person.worths()
                person.options.nth(worths.index(choose(worths))).click()
                person.button("Send pick").click()

        for person in people.values():
            person.button("Start playing").click()
        ann.send_path("u")
        compare(ann, (2, 3, 4, 5))
        expect(ann.prompt).to_contain_text("Waiting for")
        ben.send_path("urrru")
        compare(ben, (2, 3))
        cat.walk("uu")

        server.stop(signal.SIGKILL)
        cat.press("ArrowRight", "f", "Enter")
        expect(cat.prompt).to_have_text("Sending your path…")
        server.start()

        ben.page.reload()
        compare(ben, (4, 5))
        compare(cat, (2, 3, 4, 5), min)
        for person in people.values():
            expect(person.page.locator("output")).to_have_text(study.study.codes["finished"])
            expect(person.page.locator(".stage .map")).to_have_attribute("aria-label", _map(3, 5))
        assert not overflows(ben.page)

        (group,) = study.table("groups")
        report = server.client.report(group["session_id"])
        server.mpag("session", "verify", group["session_id"])
        names = {row["participant"]: row["outside_id"] for row in study.table("ids")}
        rows = {names[row["participant"]]: row for row in study.table("participants")}
        assert group["composition"] == "complete"
        assert report.scenario.robot_world == read_scenario("garden-moved").robot_world
        for name, person in people.items():
            own = report.principals[int(rows[name]["seat"])]
            assert [len(path.question.paths) for path in own.demonstrations] == [0, 2, 2, 2, 2]
            assert (own.player, float(rows[name]["payoff"])) == ("human", own.payoff)
            assert float(person.score.inner_text()) == pytest.approx(own.payoff, abs=0.005)
            assert float(rows[name]["bonus"]) == pytest.approx(own.payoff / 100, abs=0.00501)
        walked = report.principals[int(rows["cat"]["seat"])].demonstrations[0]
        assert walked.actions[:4] == ("up", "up", "right", "stay")
        compared = [row for row in study.table("answers") if row["kind"] == "comparison"]
        honest = {(names[row["participant"]], row["honest"]) for row in compared}
        assert {name for name, verdict in honest if verdict == "false"} == {"cat"}
