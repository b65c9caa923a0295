import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

import mpag
from mpag.figures import html, terminal
from mpag.figures.session.report import side_by_side
from mpag.figures.session.tables import tables
from mpag.game.scenario import Scenario
from tests.support.browser import launch
from tests.support.playing import demonstrate, when_asked
from tests.support.scenarios import choice_spec, spec_of
from tests.support.screens import on_screen_and_page, said, screen
from tests.support.servers import Server

HOSTILE = "[/b]<script>document.title='x'</script>"
BROKEN = """
import mpag

class Broken(mpag.Mechanism):
    name = "broken"

    def decide(self, world, demonstrations):
        raise ValueError("it [/b] broke")
"""


def played(spec, seed=0):
    return mpag.play(Scenario.build(spec), seed)


def tactical_vote(**changes):
    """The last voter sees in round 1 that c cannot win, and in round 2 breaks the tie for b."""
    weights = [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0.5, 1]]
    players = ["honest"] * 4 + ["best-response"]
    return choice_spec(weights, players, mechanism="plurality", **changes)


@pytest.fixture(scope="module")
def garden():
    return played(spec_of())


def test_the_report_gives_payoffs_welfare_and_a_map_for_everyone(garden):
    text = said(garden)
    assert "h1 honest 63 63 1 63" in text
    assert "Welfare 108" in text
    assert text.count("○") == 5  # two principals, the robot twice, and the key
    assert html.page(garden).count("<svg") == 4


@pytest.mark.parametrize("width", [80, 120])
def test_three_games_stand_side_by_side(width):
    names = ["garden-honest", "garden", "garden-collegial"]
    text = screen(
        terminal.rendered(side_by_side({name: played(spec_of(name)) for name in names})), width
    )
    assert [line.split()[4] for line in text.splitlines()[-3:]] == ["108", "96", "108"]
    assert sum(line.count("○") == 3 for line in text.splitlines()) == 3
    assert "…" not in text


def test_a_failed_session_says_why_and_has_no_figures(home, tmp_path):
    (plugin := tmp_path / "broken.py").write_text(BROKEN)
    with Server(home, "--plugin", plugin) as server:
        report = server.client.report(
            server.client.create(spec_of(mechanism="broken")).id, wait=True
        )
    for text in on_screen_and_page(report):
        assert "This session failed: mechanism broken raised ValueError: it [/b] broke" in text
        assert "No round was decided." in text
        assert "Welfare" not in text


def test_a_session_cancelled_midway_says_which_round_it_shows(server):
    session = server.client.create(choice_spec([[1, 0]], "human", rounds=3))
    [seat] = server.seats(session)
    demonstrate(seat)
    when_asked(seat)
    server.client.cancel(session.id)
    for text in on_screen_and_page(server.client.report(session.id)):
        assert "the host cancelled it. The figures are those of round 1." in text
        assert "Principals in round 1" in text


def test_a_finished_game_of_several_rounds_says_which_it_shows(garden):
    report = played(spec_of("garden", order="simultaneous", rounds=2))
    assert report.round == 2
    for text in on_screen_and_page(report):
        assert "The figures are those of round 2, the last round, and not totals or means." in text
        assert "Welfare in round 2 96" in text
        for title in ("Demonstrations", "Outcome", "Principals", "Features"):
            assert f"{title} in round 2" in text
    assert "round" not in said(garden).split()


@pytest.mark.parametrize(
    ("rounds", "words"),
    [
        (2, "reached its limit of rounds without settling"),
        (3, "ended because that round repeated the one before"),
        (9, "ended because that round repeated the one before"),
    ],
)
def test_a_game_until_settled_says_whether_it_did(rounds, words):
    report = played(tactical_vote(rounds=rounds, until_settled=True))
    assert len(report.rounds) == min(rounds, 3)
    assert words in said(report)


def test_unknown_rewards_give_no_welfare():
    text = said(played(spec_of(principals=[{"name": "x", "actions": ["up"] * 9}])))
    assert "True rewards are unknown, so there is no welfare" in text
    assert "Recovered weight" in text
    assert "Payoff" not in text


def test_picks_show_what_they_pay_and_a_stop_what_the_figures_mean():
    principals = [{"name": "x", "weights": [3, 2, 1], "actions": ["a", "a", "c"]}]
    spec = choice_spec([[3, 2, 1]], mechanism="harmonic", principals=principals)
    by_stop = {r.rounds[0].stopped_after_turn: r for r in (played(spec, s) for s in range(40))}
    assert "a (×1), a (unpaid), c (×0.81)" in said(by_stop[None])
    assert "figures average over the stopping coin" in said(by_stop[None])
    assert "after turn 1 of 3" in said(by_stop[1])
    assert "bots would have made after the stop" in said(by_stop[1])
    assert "bots would have made" not in said(by_stop[3])
    assert "picked at random. The figures average" in said(by_stop[3])


def test_rounds_show_who_changed():
    text = said(played(tactical_vote(rounds=2)))
    assert " 1 – 2.25 0.25 " in text
    assert " 2 1 2.5 0 0 b " in text
    assert "2 of 2 rounds" in text


def test_a_stop_is_not_counted_as_a_change():
    report = played(choice_spec([[3, 2, 1]], mechanism="harmonic", rounds=4), seed=93)
    assert [len(one.principals[0].demonstrations) for one in report.rounds] == [3, 1, 3, 2]
    assert [row[1] for row in tables(report, 10)[-1].rows] == [None, 0, 0, 0]


def test_thousands_of_principals_are_summarised():
    report = played(choice_spec([[seat, 500.5] for seat in range(2000)]))
    assert len(screen(terminal.screen(report)).splitlines()) < 70
    assert "Robot return 999.5 0 499.8 999.5 1,499 1,999" in said(report)
    assert len(html.page(report)) < 200_000


@pytest.mark.parametrize("width", [30, 80])
@pytest.mark.parametrize("example", ["workshop", "frozen-lake", "slippery"])
def test_every_kind_of_world_is_drawn_at_any_width(example, width):
    report = mpag.play(mpag.load(example))
    text = screen(terminal.screen(report), width)
    assert all(who.name in text for who in report.principals)
    assert html.page(report).count("<svg") == len(report.principals) + 2


def test_names_stay_text_and_the_page_loads_nothing(tmp_path):
    world = {"kind": "choice", "options": [HOSTILE, '"><img src=x>']}
    principals = [{"name": HOSTILE, "weights": [1, 0]}]
    report = played(spec_of(name=HOSTILE, world=world, principals=principals))
    assert HOSTILE in screen(terminal.screen(report), 200)
    (path := tmp_path / "report.html").write_text(html.page(report), encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        assert page.inner_text("h1") == HOSTILE
        assert page.locator("script, img").count() == 0
        assert requests == [path.as_uri()]


def test_reports_load_no_numerics(garden):
    program = (
        "import sys, rich; from mpag.game.report import Report;"
        "from mpag.figures import terminal, html;"
        "report = Report.model_validate_json(sys.stdin.buffer.read());"
        "rich.print(terminal.screen(report)); html.page(report);"
        "sys.exit(len({'numpy', 'scipy', 'matplotlib', 'pandas'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=garden.to_json().encode())
    assert done.returncode == 0
