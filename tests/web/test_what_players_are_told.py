"""Cards, previews, reasons, labels and waits, as a player meets them in real Chromium."""

import re

from playwright.sync_api import expect

from mpag.game.scenario_file import read_scenario
from tests.support.browser import PHONE, overflows
from tests.support.paths import ROOT
from tests.support.scenarios import with_people
from tests.support.web_game import Player


def test_a_card_says_what_its_move_adds_and_whether_it_ends_the_path(server, browsers):
    session = server.client.create(read_scenario(ROOT / "tests/cases/jail.toml"))
    ada = Player.start(browsers, session.seats[0].link)
    expect(ada.options.locator(".worth")).to_have_text(["+1", "+5"])
    ada.press("2")
    expect(ada.options.locator(".worth")).to_have_text(["+5", "−9"])
    expect(ada.options.nth(1)).to_contain_text("jail, ends the path")
    ada.press("2")
    expect(ada.page.locator(".log span")).to_have_text(["start: +1", "go: +5", "go: −9"])
    expect(ada.points).to_have_text("−3")
    ada.press("Enter")
    assert server.client.report(session.id, wait=True).principals[0].demonstration_return == -3


def test_a_card_with_chance_gives_the_average_and_each_outcome(server, browsers):
    session = server.client.create(with_people("workshop", [2], world={"start": "failing"}))
    owner = Player.start(browsers, session.seats[0].link)
    expect(owner.options.locator(".worth")).to_have_text(["−2.5", "−8.5", "−3"])
    owner.sees("70% failing: +0.5")
    owner.sees("30% scrapped: −9.5, ends the path")
    owner.sees("output 3, noise 4, cost 10")


def test_a_tied_vote_is_previewed_as_a_tie_and_explained(server, browsers):
    session = server.client.create(with_people("vote", [2], preview=True))
    cleo = Player.start(browsers, session.seats[0].link)
    cleo.button("pool").click()
    cleo.press("p")
    cleo.sees("It is a tie")
    expect(cleo.options).to_contain_text(["Robot: 33.3%"] * 3)
    cleo.press("Enter")
    odds = "park 33.3%, library 33.3%, pool 33.3%."
    expect(cleo.page.locator(".reasons dd")).to_have_text(["park 1, library 1, pool 1.", odds])


def test_a_preview_draws_every_tied_path_and_the_robot_takes_one(server, browsers):
    world = {"map": "..\n.a", "start": [0, 0], "horizon": 4}
    alone = [{"name": "ada", "weights": [0, 1, 2]}]
    spec = with_people("garden", [0], world=world, principals=alone, preview=True)
    session = server.client.create(spec)
    ada = Player.start(browsers, session.seats[0].link)
    ada.walk("rd")
    with ada.page.expect_response("**/Preview") as reply:
        ada.press("p")
    ada.sees("It is a tie, so it would draw lots among the 2 paths shown")
    assert ada.page.locator(".trail.ghost").get_attribute("d").count("M") == 5
    ada.press("f", "Enter")
    taken = server.client.report(session.id, wait=True).rounds[0].robot.trajectory.states
    assert list(taken) in [one["trajectory"]["states"] for one in reply.value.json()["paths"]]


def test_a_wait_shows_its_end_and_a_bots_path_is_not_the_players(server, browsers):
    spec = with_people("garden", [0, 1], name="treatment-b", time_limit=600, arrival_limit=1)
    session = server.client.create(spec)
    second = Player(browsers.open(session.seats[1].link))
    second.sees("Your aim is to make your own score as high as you can")
    second.sees("you lose your seat for good")
    second.press("Enter")
    ends = r"They have (10:0|9:\d|8:\d)\d left. If they do not answer in time, a bot takes"
    expect(second.page.locator(".waiting")).to_have_text(re.compile(ends))
    assert "treatment" not in second.page.content()

    server.client.replace_seat(session.id, "h1")
    second.send_path("u")
    first = Player(browsers.open(session.seats[0].link))
    first.button("Stand-in bot").click()
    expect(first.prompt).to_have_text("The stand-in bot's path")
    assert "Your path" not in first.page.inner_text("main")
    second.sees("Your path")
    expect(second.page.locator(".legend")).to_contain_text("aflowers 1, shade 3")


SPILLS = """(selector) => [...document.querySelectorAll(selector)].filter((text) => {
    const [own, room] = [text, text.closest(".option") ?? document.querySelector(".tile")]
        .map((element) => element.getBoundingClientRect());
    return own.width > room.width || own.height > 80;
}).length"""


def test_long_names_and_small_numbers_fit_a_phone(server, browsers):
    people = [{"name": letter * 200, "weights": [-1.23e-5, 1.7e-4, 1e-3]} for letter in "WM"]
    options = {"options": ["a", "b", "M" * 200]}
    for example, world, texts in (("garden", {}, ".points"), ("vote", options, ".worth, .name")):
        spec = with_people(example, [0, 1], principals=people, world=world)
        for seat in server.client.create(spec).seats:
            page = Player.start(browsers, seat.link, size=PHONE).page
            expect(page.locator(".stage h2")).to_be_visible()
            assert page.evaluate(SPILLS, texts) == 0
            assert page.locator(".stage-top").bounding_box()["y"] < 100
            assert page.locator(".stage-top").bounding_box()["height"] < 180
            assert not overflows(page)
