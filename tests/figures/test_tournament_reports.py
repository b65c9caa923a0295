import io
import re
from html.parser import HTMLParser

import pytest
from rich.console import Console

from mpag.figures.tournament.html import tournament_html
from mpag.figures.tournament.latex import tournament_latex
from mpag.figures.tournament.terminal import render_tournament
from mpag.tournaments.result import Result, Score
from mpag.tournaments.summary import summarise
from mpag.tournaments.tasks import failed
from tests.support.tournaments import stacked, tournament

HOSTILE = r"[red]<b>$x_1$ & 5% \input{y}"


def result(names, games=20, exact=True):
    """The first two mechanisms tie, the third is worse, and a fourth always fails."""
    cells = tournament(mechanisms=names, populations="honest", betas=0).cells()
    audit = {"manipulable": True, "gain": 0.25, "undeterred": True, "exact_audit": exact}
    scores = [
        [Score(regret + 0.01 * (game % 3), 0.7, 0.4, **audit) for game in range(games)]
        for regret in (0.1, 0.1, 0.3)
    ]
    scores.append([failed("raised", f"{HOSTILE} broke")] * games)
    rows, comparisons = summarise(cells, list(map(stacked, scores[: len(names)])))
    facts = {"id": "abc", "seed": 0, "version": "1", "worlds": "maps", "preferences": "normal"}
    counts = {"games": 20, "games_done": games, "status": "finished" if games == 20 else "open"}
    return Result(name=HOSTILE, rows=rows, comparisons=comparisons, **facts, **counts)


def screen(result):
    console = Console(file=io.StringIO(), width=80)
    console.print(render_tournament(result))
    return console.file.getvalue()


def test_the_leaderboard_marks_ties_bounds_and_failures():
    text = screen(result(["a", "b", "c", "d"], exact=False))
    lines = [line.split() for line in text.splitlines() if re.match(r"\S+ +[abcd] ", line)]
    assert [line[:2] for line in lines[:4]] == [["1=", "a"], ["1=", "b"], ["3", "c"], ["–", "d"]]
    assert lines[0][-4:] == ["≥100%", "≥0.250", "≥∞", "0"]
    assert "d failed in 20 of 20 games" in text
    assert "No one mechanism leads" in text


@pytest.mark.parametrize("show", [screen, tournament_html, tournament_latex])
def test_one_game_of_an_unfinished_tournament_can_be_shown(show):
    assert "Unfinished: 1 of 20 games" in show(result(["a", "b", "c", "d"], games=1))


def test_names_stay_text_in_the_terminal_the_page_and_latex():
    hostile = result([HOSTILE, "b", "c", "d"])
    assert screen(hostile).count(HOSTILE) >= 2

    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    page = tournament_html(hostile)
    parser.feed(page)
    assert HOSTILE not in page
    assert texts.count(HOSTILE) >= 5
    assert "svg" in tags
    assert not tags & {"script", "img", "iframe"}

    latex = tournament_latex(hostile)
    assert r"\input" not in latex
    assert r"\$x\_1\$ \& 5\% \textbackslash{}input\{y\}" in latex
    assert latex.isascii()
    lines = [line for line in latex.splitlines() if " & " in line]
    assert {len(re.findall(r"(?<!\\)&", line)) for line in lines} == {7}
