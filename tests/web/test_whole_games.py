"""Whole games in real Chromium. The figures on screen are checked against the host's report."""

import pytest
from playwright.sync_api import expect

from mpag import play
from mpag_clients.seat import Seat
from tests.support.browser import PHONE, overflows
from tests.support.scenarios import scenario_of, with_people
from tests.support.servers import eventually
from tests.support.terminal import Terminal
from tests.support.web_game import Player, as_number

ON_SCREEN = 0.006  # figures are rounded to two decimals
THREE = [
    {"name": "ada", "weights": [0, 1, 2]},
    {"name": "ben", "weights": [1, -1, 0.5]},
    {"name": "sly", "weights": [2, 2, 1], "player": "best-response"},
]


def last_round(server, session):
    return server.client.report(session.id, wait=True).rounds[-1]


def test_a_keyboard_a_phone_and_a_strategic_bot_play_two_rounds(server, browsers):
    session = server.client.create(
        with_people("garden", [0, 1], principals=THREE, beta=0.5, rounds=2)
    )
    ada = Player(browsers.open(session.seats[0].link))
    ben = Player.start(browsers, session.seats[1].link, size=PHONE)
    ada.sees("You also get 0.5 × the points of your own path")
    ada.press("Enter")
    expect(ben.prompt).to_have_text("Waiting for ada")

    for round_ in (1, 2):
        ada.send_path("u")
        expect(ada.prompt).to_have_text("Waiting for ben")
        if round_ == 2:
            ben.button("Go on to round 2").tap()
        ben.sees("up, then stays")
        ben.button("Move right").tap()
        ben.tile(15).tap()
        expect(ben.moves_left).to_have_text("4")
        assert not overflows(ben.page)
        ben.button("Stay to the end").tap()
        ben.page.wait_for_timeout(500)  # or this would be the second half of a double tap
        ben.button("Send path").tap()
        ada.sees(f"Your score in round {round_}")
        if round_ == 1:
            ada.go_on()

    rounds = server.client.report(session.id, wait=True).rounds
    for seat, player in enumerate((ada, ben)):
        own = rounds[-1].principals[seat]
        assert (own.player, own.bot_moves) == ("human", 0)
        assert player.final_score() == pytest.approx(own.payoff, abs=ON_SCREEN)
        split = map(as_number, player.page.locator(".split b").all_inner_texts())
        parts = [0.5 * own.demonstration_return, own.robot_return]
        assert list(split) == pytest.approx(parts, abs=ON_SCREEN)
        total = as_number(player.page.locator(".history tfoot .number").inner_text())
        payoffs = [played.principals[seat].payoff for played in rounds]
        assert total == pytest.approx(sum(payoffs), abs=ON_SCREEN)
    assert list(rounds[-1].principals[0].demonstrations[0].actions) == ["up"] + ["stay"] * 8
    assert rounds[-1].principals[1].demonstrations[0].states[-1] == 15
    assert not overflows(ben.page)


def test_two_browsers_a_terminal_and_a_strategic_bot_share_one_session(server, browsers):
    principals = [*THREE[:2], {"name": "tess", "weights": [0, 0, 1]}, THREE[2]]
    session = server.client.create(with_people("garden", [0, 1, 2], principals=principals, beta=1))
    ada, ben = (Player.start(browsers, seat.link) for seat in session.seats[:2])
    with Terminal(Seat.at(session.seats[2].link)) as tess:
        tess.begin()
        ada.send_path("u")
        ben.send_path("rrruu")
        expect(ada.prompt).to_have_text("Waiting for tess")
        eventually(lambda: tess.app.game.may_move)
        tess.press("up", "up", "right", "up", "f", "enter")
        tess.wait_for("The game is over")

    played = last_round(server, session).principals
    assert [who.player for who in played] == ["human", "human", "human", "best-response"]
    assert [who.demonstrations[0].states[-1] for who in played[:3]] == [18, 15, 7]
    for player, own in zip((ada, ben), played, strict=False):
        assert player.final_score() == pytest.approx(own.payoff, abs=ON_SCREEN)
        expect(player.button("tess up×2, right, up, then stays")).to_be_visible()
    assert server.client.verify(session.id).agrees


@pytest.mark.parametrize("stops", [False, True])
def test_algorithm_1_shows_which_picks_paid(server, browsers, stops):
    seed = next(
        seed
        for seed in range(100)
        if (first_round_of_bots("arms", seed).stopped_after_turn or 0) == (3 if stops else 0)
    )
    session = server.client.create(with_people("arms", [0]), seed)
    ada = Player.start(browsers, session.seats[0].link)
    keys, paid = "1213", ["0.85", "0.09", "0", "0.0365"]
    turns = 3 if stops else 4
    for turn, key in enumerate(keys[:turns], 1):
        ada.sees(f"Turn {turn} of 4")
        expect(ada.prompt).to_have_text("Pick an option")
        ada.press(key, "Enter")

    own = last_round(server, session).principals[0]
    assert ada.final_score() == pytest.approx(own.payoff, abs=ON_SCREEN)
    expect(ada.page.locator(".picks td.number")).to_have_text(paid[:turns])
    ada.sees("red (again)")
    assert own.demonstration_return == pytest.approx(sum(map(float, paid[:turns])), abs=1e-4)
    expect(ada.page.get_by_text("averaged over the chance")).to_have_count(0)
    expect(ada.page.get_by_text("Chance stopped the round after turn 3")).to_have_count(int(stops))


def first_round_of_bots(example, seed):
    return play(scenario_of(example), seed=seed).rounds[0]


def test_a_vote_can_be_changed_until_it_is_sent(server, browsers):
    session = server.client.create(with_people("vote", [2]))
    cleo = Player.start(browsers, session.seats[0].link)
    expect(cleo.page.locator(".shown")).to_have_text(["park", "library"])
    cleo.button("pool").click()
    cleo.press("ArrowLeft", "Enter")
    expect(cleo.prompt).to_have_text("The robot picked library")
    assert cleo.final_score() == 0.45


def test_a_slip_is_the_servers_and_is_put_into_words(server, browsers):
    scenario = with_people("live", [0], world={"slip": 0.8}, rounds=1)
    session = server.client.create(scenario, seed=1)
    player = Player.start(browsers, session.seats[0].link)
    expect(player.button("Undo")).to_have_count(0)
    hints, points = [], []
    for _ in range(6):
        player.walk(".")
        hints.append(player.hint.inner_text())
        points.append(as_number(player.points.inner_text()))
    player.walk(".")

    states = last_round(server, session).principals[0].demonstrations[0].states
    slipped = [states[step] != states[step + 1] for step in range(6)]
    assert any(slipped)
    assert ["slipped" in hint for hint in hints] == slipped
    cells = scenario.world.map.replace("\n", "")
    worth = [{".": 0, "a": 7, "b": 2, "c": 1, "d": 5}[cells[state]] for state in states]
    assert points == [sum(worth[: step + 2]) for step in range(6)]


@pytest.mark.parametrize("example", ["workshop", "frozen-lake"])
def test_a_table_world_is_played_by_states_and_actions(server, browsers, example):
    session = server.client.create(with_people(example, [0]), seed=2)
    player = Player.start(browsers, session.seats[0].link, size=PHONE)
    open_move = player.page.locator('.option[aria-disabled="false"]').nth(1)
    while expect(open_move.or_(player.score)).to_be_visible() or not player.score.count():
        assert not overflows(player.page)
        player.press("2")

    own = last_round(server, session).principals[0]
    assert len(set(own.demonstrations[0].actions)) == 1
    assert player.final_score() == pytest.approx(own.payoff, abs=ON_SCREEN)
    player.page.locator(".paths button", has_text="You").click()
    assert as_number(player.points.inner_text()) == pytest.approx(
        own.demonstration_return, abs=ON_SCREEN
    )


def test_a_terminal_tile_ends_the_path_early(server, browsers):
    session = server.client.create(with_people("garden", [0], world={"terminal": ["a"]}, beta=1))
    player = Player.start(browsers, session.seats[0].link)
    player.sees("ends the path")
    player.press("ArrowUp", "ArrowUp")
    expect(player.prompt).to_have_text("Your path is ready")
    expect(player.points).to_have_text("7")
    player.press("Enter")
    assert last_round(server, session).principals[0].demonstration_return == 7


def test_a_seat_without_known_weights_plays_without_points(server, browsers):
    principals = [{"name": "guest"}, THREE[0]]
    session = server.client.create(with_people("garden", [0], principals=principals, rounds=2))
    player = Player(browsers.open(session.seats[0].link))
    player.sees("This game has no points")
    player.press("Enter")
    player.send_path("ru")
    player.sees("The robot has acted in round 1")
    assert "NaN" not in player.page.inner_text("main")


def test_the_robot_walks_its_path_unless_motion_is_reduced(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    Player.start(browsers, session.seats[0].link).send_path("u")
    steps = len(last_round(server, session).robot.trajectory.states)
    note_steps = """window.steps = new Set();
        new MutationObserver(() => steps.add(document.querySelector(".hop")?.dataset.key))
            .observe(document, {subtree: true, childList: true});"""
    seen = {}
    for motion in ("reduce", "no-preference"):
        page = browsers.open(session.seats[0].link, script=note_steps, reduced_motion=motion)
        page.locator(f'.hop[data-key="{steps}"]').wait_for()
        seen[motion] = [int(step) for step in page.evaluate("[...steps]") if step]
    assert seen["reduce"] == [steps]
    assert seen["no-preference"][0] == 1
    assert seen["no-preference"] == sorted(seen["no-preference"])


def test_a_preview_is_offered_only_if_the_host_allows_and_predicts_the_last_seat(server, browsers):
    plain = server.client.create(with_people("garden", [1]))
    player = Player.start(browsers, plain.seats[0].link)
    player.walk("r")
    expect(player.button("What would the robot do?")).to_have_count(0)

    session = server.client.create(with_people("garden", [1], preview=True))
    player = Player.start(browsers, session.seats[0].link)
    player.walk("rrruu")
    player.press("p")
    player.sees("with “stay” for its remaining moves")
    promised = player.page.locator(".preview p").inner_text().split("earn you ")[1].split()[0]
    player.press("f", "Enter")
    assert player.final_score() == as_number(promised)


def test_a_large_map_draws_only_what_is_in_view_and_follows_the_player(server, browsers):
    rows = ["." * 150] * 149 + ["." * 149 + "a"]
    world = {"map": "\n".join(rows), "start": [149, 120], "horizon": 40}
    session = server.client.create(with_people("live", [0, 1], world=world | {"slip": 0}))
    player = Player.start(browsers, session.seats[0].link)
    goal = player.tile(150 * 150 - 1)
    expect(player.page.locator(".tile")).to_have_count(11 * 15)
    expect(goal).to_have_count(0)
    player.press(*["Shift+ArrowRight"] * 7)
    goal.click()
    expect(player.moves_left).to_have_text("10")
    expect(player.points).to_have_text("7")
    player.press(*"u" * 29)
    expect(player.tile(149 * 150 + 120)).to_be_visible()
