"""The host's pages in real Chromium."""

import csv

import pytest
from playwright.sync_api import expect

from mpag import files
from mpag_clients.tournaments import Tournaments
from tests.support.browser import PHONE, overflows
from tests.support.host_pages import downloaded, press, signed_in, upload
from tests.support.scenarios import with_people
from tests.support.servers import Server, eventually
from tests.support.web_game import Player

HOSTILE = '<img src=x onerror="document.title=1">'


@pytest.fixture
def host(server, browsers):
    return signed_in(server, browsers)


def test_only_the_current_admin_token_signs_in_and_it_stays_out_of_addresses(home, browsers):
    with Server(home) as server:
        seat_token = server.client.create(with_people("garden", [0])).seats[0].token
        page = browsers.open(server.web)
        for wrong in ("guess", "gües", seat_token):
            page.reload()
            page.get_by_label("Admin token").fill(wrong)
            press(page, "Sign in")
            expect(page.get_by_text("That is not this server's admin token")).to_be_visible()

        page, token, urls = signed_in(server, browsers), server.home.admin_token(), []
        page.on("request", lambda request: urls.append(request.url))
        page.reload()
        expect(page.get_by_role("link", name="garden")).to_be_visible()
        assert token not in " ".join([*urls, page.url, server.log_file.read_text()])
        server.home.rotate_admin_token()
        expect(page.get_by_text("That token no longer works")).to_be_visible()


def test_a_host_opens_an_example_follows_it_live_and_reads_its_report(server, browsers, host):
    host.get_by_role("link", name="New session").click()
    press(host, "live Three seats")
    host.get_by_label("Rounds").fill("1")
    host.get_by_label("h2").select_option("honest")
    before = len(list(server.client.sessions()))
    host.get_by_role("button", name="Create session").dblclick()
    first, third = (host.locator(".seats li", has_text=name) for name in ("h1", "h3"))
    expect(first).to_contain_text("not joined")
    assert len(list(server.client.sessions())) == before + 1

    press(first, "Copy link")
    link = host.get_by_label("Link for h1").input_value()
    eventually(lambda: host.evaluate("navigator.clipboard.readText()") == link)
    player = Player.start(browsers, link)
    player.walk("uu")
    expect(first).to_contain_text("2 moves made")
    expect(first).to_contain_text("● connected")
    player.page.goto("about:blank")
    expect(first).to_contain_text("disconnected")

    press(first, "New link")
    expect(host.get_by_label("Link for h1")).not_to_have_value(link)
    player.page.goto(host.get_by_label("Link for h1").input_value())
    press(third, "Hand to a bot")
    expect(third).to_contain_text("played by a bot")
    player.walk(".....")

    expect(host.frame_locator("iframe").get_by_role("heading", name="live")).to_be_visible()
    assert downloaded(host, "Download report").startswith("<!doctype html>")
    session_id = host.url.rpartition("/")[2]
    exported = "".join(server.client.export([session_id], "steps"))
    assert downloaded(host, "Download steps").splitlines() == exported.splitlines()


def test_a_host_chooses_what_players_are_told_of_the_robots_reasons(browsers, host):
    host.get_by_role("link", name="New session").click()
    press(host, "garden-honest")
    reasons = host.get_by_label("Told of the robot's reasons")
    expect(reasons).to_have_value("EXPLAIN_SUMMARY")
    reasons.select_option(label="Also its guess for the group")
    host.get_by_label("h1").select_option("human")
    press(host, "Create session")
    player = Player.start(browsers, host.get_by_label("Link for h1").input_value())
    player.send_path("u")
    player.sees("Its guess about the group")


def test_a_remote_bot_does_not_pass_for_a_person(server, host):
    session = server.client.create(with_people("garden", [0, 1], order="simultaneous"))
    for seat, bot in zip(server.seats(session), ("mine", ""), strict=True):
        seat.move(1, 1, 0, [0], bot)
    host.goto(f"{server.web}/host#sessions/{session.id}")
    expect(host.get_by_label("Link for h1")).to_be_visible()
    first, second = (host.locator(".seats li", has_text=name) for name in ("h1", "h2"))
    expect(first).to_contain_text("moves by a remote bot")
    expect(second).not_to_contain_text("remote bot")


def test_a_host_cancels_a_session_only_after_confirming_and_keeps_its_paths(server, browsers):
    session = server.client.create(with_people("garden", [0]))
    host = browsers.open(f"{server.web}/host#sessions/{session.id}")
    host.get_by_label("Admin token").fill(server.home.admin_token())
    press(host, "Sign in")
    press(host, "Cancel session")  # Playwright dismisses the question
    player = Player.start(browsers, session.seats[0].link)
    server.seats(session)[0].move(1, 1, 0, [1])
    host.on("dialog", lambda dialog: dialog.accept())
    press(host, "Cancel session")
    player.sees("This game was cancelled")
    expect(host.get_by_text("No round was completed")).to_be_visible()
    steps = csv.DictReader(downloaded(host, "Download steps").splitlines())
    assert [row["action"] for row in steps] == ["up", ""]


def test_a_file_is_read_as_saved_on_windows_and_a_bad_one_names_its_fault(host):
    text = files.read_text(files.examples()["garden"]).replace('name = "garden"\n', "")
    host.get_by_role("link", name="New session").click()
    for content, complaint in [
        (text.replace("horizon", "horizont").encode(), "horizont"),
        (text.encode("utf-16"), "save it as UTF-8"),
        (f'principals_file = "people.csv"\n{text}'.encode(), "cannot refer to a file"),
    ]:
        upload(host, "mine.toml", content)
        expect(host.get_by_role("alert")).to_contain_text(complaint)
        expect(host.get_by_role("alert")).to_contain_text("mine.toml")
    upload(host, "mine.toml", text.replace("\n", "\r\n").encode("utf-8-sig"))
    press(host, "Create session")
    expect(host.frame_locator("iframe").get_by_role("heading", name="mine")).to_be_visible()


def test_names_stay_text_for_the_host_and_a_report_can_run_nothing(server, browsers):
    principals = [{"name": name, "weights": [1, 0, 0]} for name in (HOSTILE, "W" * 200)]
    session = server.client.create(with_people("vote", [0, 1], name=HOSTILE, principals=principals))
    host = signed_in(server, browsers, size=PHONE)
    host.get_by_role("link", name=HOSTILE).first.click()
    expect(host.locator(".seats b")).to_have_text([HOSTILE, "W" * 200])
    assert not overflows(host)
    for seat in session.seats:
        server.client.replace_seat(session.id, seat.name)
    report = host.frame_locator("iframe")
    expect(report.locator("h1")).to_have_text(HOSTILE)
    assert host.locator("[onerror]").count() == report.locator("[onerror]").count() == 0

    # Even if the escaping of reports failed one day:
    host.evaluate("""async () => {
        const { reportFrame } = await import("/static/host/report.js");
        document.querySelector("main").replaceChildren(
            reportFrame("<script>parent.document.title = 'ran'</script><p>shown</p>"));
    }""")
    expect(report.get_by_text("shown")).to_be_visible()
    assert host.title() != "ran"
    assert all("script" in fault for fault in browsers.faults)
    browsers.faults.clear()


def test_a_host_says_how_much_of_a_tournament_to_play_and_sees_its_results(server, host):
    tournaments = Tournaments(server.connection)
    before = len(list(tournaments.all()))
    host.get_by_role("link", name="Tournaments").click()
    host.get_by_role("link", name="New tournament").click()
    upload(host, "empty.toml", b"")
    expect(host.get_by_role("alert")).to_contain_text("empty.toml: the file is empty")
    press(host, "league")
    expect(host.get_by_role("status")).to_contain_text("400 games in each of 36 cells")
    press(host, "Choose another")

    upload(host, "cup.toml", b'betas = [0, 1]\n[worlds]\nfamily = "choice"\noptions = 3')
    host.get_by_label("Games").fill("4")
    for box in host.get_by_role("checkbox").all():
        box.uncheck()
    press(host, "Start tournament")
    expect(host.get_by_role("alert")).to_have_text("Mechanisms: tick at least one.")
    assert len(list(tournaments.all())) == before
    for label in ("plurality", "borda", "honest", "1", "3"):
        host.get_by_label(label, exact=True).check()
    expect(host.get_by_role("status")).to_contain_text("8 plays in all")
    press(host, "Start tournament")
    expect(host.get_by_text("4 of 4 games")).to_be_visible()
    expect(host.frame_locator("iframe").get_by_role("cell", name="borda").first).to_be_visible()
    games = csv.DictReader(downloaded(host, "Download games").splitlines())
    cells = {(row["mechanism"], row["population"], float(row["beta"])) for row in games}
    assert cells == {("plurality", "honest", 1), ("borda", "honest", 1)}
    host.get_by_role("link", name="All tournaments").click()
    expect(host.locator("article", has_text="cup").first).to_contain_text("finished")
