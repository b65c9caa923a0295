import io
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright
from rich.console import Console

import mpag
from mpag.figures.session.html import report_html
from mpag.figures.session.terminal import render_report, render_side_by_side
from mpag.game.scenario import Scenario
from tests.support.scenarios import choice_spec, spec_of

HOSTILE = "[/b]<script>document.title='x'</script>"


def played(spec, seed=0):
    return mpag.play(Scenario.build(spec), seed)


def screen(renderable, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable)
    return console.file.getvalue()


def said(report):
    return " ".join(screen(render_report(report)).split())


@pytest.fixture(scope="module")
def garden():
    return played(spec_of())


def test_the_report_gives_payoffs_welfare_and_a_map_for_everyone(garden):
    text = said(garden)
    assert "h1 honest 63 63 1 63" in text
    assert "Welfare 108" in text
    assert text.count("○") == 5  # two principals, the robot twice, and the key
    assert report_html(garden).count("<svg") == 4


@pytest.mark.parametrize("width", [80, 120])
def test_three_games_stand_side_by_side(width):
    names = ["garden-honest", "garden", "garden-collegial"]
    text = screen(render_side_by_side([(name, played(spec_of(name))) for name in names]), width)
    assert [line.split()[4] for line in text.splitlines()[-3:]] == ["108", "96", "108"]
    assert sum(line.count("○") == 3 for line in text.splitlines()) == 3
    assert "…" not in text


@pytest.mark.parametrize(
    ("status", "reason", "words"),
    [
        ("open", "", "is still open"),
        ("cancelled", "", "was cancelled"),
        ("failed", "it [/b] raised", "failed: it [/b] raised"),
    ],
)
def test_a_session_without_a_decided_round_says_so(garden, status, reason, words):
    report = garden.model_copy(update={"status": status, "reason": reason, "rounds": ()})
    for text in (said(report), report_html(report)):
        assert f"This session {words}. No round was decided." in text
        assert "Welfare" not in text


def test_unknown_rewards_give_no_welfare():
    text = said(played(spec_of(principals=[{"name": "x", "actions": ["up"] * 9}])))
    assert "True rewards are unknown, so there is no welfare" in text
    assert "Recovered weight" in text
    assert "Payoff" not in text


def test_bot_moves_in_a_human_seat_are_marked(garden):
    last = garden.rounds[-1]
    helped = last.principals[0].model_copy(update={"player": "human", "bot_moves": 4})
    last = last.model_copy(update={"principals": (helped, last.principals[1])})
    report = garden.model_copy(update={"rounds": (last,)})
    assert "human seat, 4 of 9 moves by a bot" in report_html(report)
    assert "A bot made moves in 1 human seat" in said(report)
    assert "bot" not in said(garden).split()


def test_picks_show_what_they_pay_and_a_stop_what_the_figures_mean():
    principals = [{"name": "x", "weights": [3, 2, 1], "actions": ["a", "a", "c"]}]
    spec = choice_spec([[3, 2, 1]], mechanism="harmonic", principals=principals)
    by_stop = {r.rounds[0].stopped_after_turn: r for r in (played(spec, s) for s in range(40))}
    assert "a (×1), a (unpaid), c (×0.81)" in said(by_stop[None])
    assert "figures average over the stopping coin" in said(by_stop[None])
    assert "after turn 1 of 3" in said(by_stop[1])
    cut_short = by_stop[1].rounds[0].model_copy(update={"given_the_stop": True})
    report = by_stop[1].model_copy(update={"rounds": (cut_short,)})
    assert "those of this stop, not averages" in said(report)
    assert "picked at random. The figures average" in said(by_stop[3])


def test_rounds_show_who_changed():
    # The last voter sees in round 1 that c cannot win, and in round 2 breaks the tie for b.
    weights = [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0.5, 1]]
    players = ["honest"] * 4 + ["best-response"]
    text = said(played(choice_spec(weights, players, rounds=2, mechanism="plurality")))
    assert " 1 – 2.25 0.25 " in text
    assert " 2 1 2.5 0 0 b " in text
    assert "2 of 2 rounds" in text


def test_thousands_of_principals_are_summarised():
    report = played(choice_spec([[seat, 500.5] for seat in range(2000)]))
    assert len(screen(render_report(report)).splitlines()) < 70
    assert "Robot return 999.5 0 499.8 999.5 1,499 1,999" in said(report)
    assert len(report_html(report)) < 200_000


@pytest.mark.parametrize("width", [30, 80])
@pytest.mark.parametrize("example", ["workshop", "frozen-lake", "slippery"])
def test_every_kind_of_world_is_drawn_at_any_width(example, width):
    report = mpag.play(mpag.load(example))
    text = screen(render_report(report), width)
    assert all(who.name in text for who in report.principals)
    assert report_html(report).count("<svg") == len(report.principals) + 2


def test_names_stay_text_and_the_page_loads_nothing(tmp_path):
    world = {"kind": "choice", "options": [HOSTILE, '"><img src=x>']}
    principals = [{"name": HOSTILE, "weights": [1, 0]}]
    report = played(spec_of(name=HOSTILE, world=world, principals=principals))
    assert HOSTILE in screen(render_report(report), 200)
    (path := tmp_path / "report.html").write_text(report_html(report), encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        assert page.inner_text("h1") == HOSTILE
        assert page.locator("script, img").count() == 0
        assert requests == [path.as_uri()]


def test_reports_load_no_numerics(garden):
    program = (
        "import sys, rich; from mpag.game.report import Report;"
        "from mpag.figures.session import terminal, html;"
        "report = Report.model_validate_json(sys.stdin.buffer.read());"
        "rich.print(terminal.render_report(report)); html.report_html(report);"
        "sys.exit(len({'numpy', 'scipy', 'matplotlib'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=garden.to_json().encode())
    assert done.returncode == 0
