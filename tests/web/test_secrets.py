"""What reaches a seat's browser, what leaves it, and what names can do there."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, overflows
from tests.support.scenarios import with_people
from tests.support.web_game import Player

RECORD_RESPONSES = """
window.heard = [];
const fetchAsUsual = fetch;
window.fetch = async (...request) => {
  const response = await fetchAsUsual(...request);
  const place = heard.push("") - 1;
  // On their way to the page, so that it can never have seen more than is noted here.
  const transform = (bytes, onward) => {
    heard[place] += new TextDecoder().decode(bytes);
    onward.enqueue(bytes);
  };
  return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
};"""
HOSTILE = '<img src=x onerror="document.title=1">'


def heard_by(player):
    return re.sub(r"\s", "", "".join(player.page.evaluate("heard")))


def test_no_response_to_a_seat_holds_anothers_reward_or_a_sealed_path(server, browsers):
    principals = [
        {"name": "ada", "weights": [0.318471, 1.902113, 2.665109]},
        {"name": "ben", "weights": [2.774103, -1.208867, 0.590217]},
    ]
    scenario = with_people(
        "garden", [0, 1], principals=principals, order="simultaneous", beta=0.5, preview=True
    )
    session = server.client.create(scenario, seed=918273645)
    ada = Player.start(browsers, session.seats[0].link)
    ben = Player.start(browsers, session.seats[1].link, script=RECORD_RESPONSES)
    ada.send_path("uurrr")
    ben.sees("✓ done")
    ben.press("p")
    ben.sees("and nobody else's")
    while_sealed = heard_by(ben)
    ben.send_path("rr")
    ben.sees("This game is over")
    in_all = heard_by(ben)

    own, other = server.client.report(session.id).rounds[0].principals[::-1]
    path = other.demonstrations[0].states
    for trace in (json.dumps(path, separators=",:"), "[1,1,4,4,4,0,0,0,0]"):
        assert trace not in while_sealed
        assert trace in in_all

    def told(number):
        return str(number)[:7] in in_all

    assert all(map(told, [*principals[1]["weights"], own.payoff]))
    secrets = [*principals[0]["weights"], other.payoff, other.demonstration_return, 918273645]
    assert not any(map(told, secrets))
    assert session.seats[0].token not in in_all


def test_a_token_travels_only_in_its_header_and_only_to_this_server(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    token = session.seats[0].token
    player, requests = Player(browsers.open("about:blank")), []
    player.page.on("request", lambda request: requests.append(request))
    player.page.goto(session.seats[0].link)
    player.button("Start playing").click()
    player.walk("u")
    assert token not in player.page.evaluate("JSON.stringify(localStorage) + document.cookie")
    player.send_path("")
    player.sees("This game is over")

    for request in requests:
        headers = request.all_headers()
        assert request.url.startswith(f"{server.web}/")
        assert token not in request.url.partition("#")[0]
        assert not headers.get("referer")
        assert {name for name, value in headers.items() if token in value} <= {"authorization"}
    assert any(request.url.endswith("/Move") for request in requests)
    assert token not in server.log_file.read_text()


def test_names_stay_text_and_long_ones_stay_on_the_screen(server, browsers):
    principals = [
        {"name": HOSTILE, "weights": [1, 0, 0]},
        {"name": "W" * 200, "weights": [0, 1, 0]},
    ]
    options = [f"{HOSTILE}1", "</button><b id=x>", "M" * 200]
    scenario = with_people(
        "vote", [0, 1], name=HOSTILE, principals=principals, world={"options": options}
    )
    session = server.client.create(scenario)
    players = [Player.start(browsers, seat.link, size=PHONE) for seat in session.seats]
    expect(players[1].prompt).to_have_text(f"Waiting for {HOSTILE}")
    for player in players:
        expect(player.page.locator(".option .name")).to_have_text(options)
        expect(player.prompt).to_have_text("Pick an option")
        assert not any(overflows(one.page) for one in players)
        player.press("1", "Enter")
    for player in players:
        expect(player.prompt).to_have_text(f"The robot picked {options[0]}")
        expect(player.page.locator("[onerror], #x")).to_have_count(0)
        assert not overflows(player.page)
