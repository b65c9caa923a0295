"""Follows docs/tutorial.md in an empty folder, and checks every line of output that it quotes."""

import re
import shlex
from contextlib import ExitStack

from mpag_clients.seat import Seat
from tests.support.paths import ROOT
from tests.support.servers import Server, mpag

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")
STAY, RIGHT = 0, 4


def lines(text):
    return [words for line in text.splitlines() if (words := line.split())]


def tell_the_lie(link):
    """As the person does who opens the link."""
    seat = Seat.at(link)
    seat.answer(seat.join().progress, [RIGHT, STAY, STAY, RIGHT, RIGHT])
    list(seat.watch())
    seat.connection.close()


def test_each_step_prints_what_the_tutorial_quotes(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    session, printed, quotes = "", "", 0
    with ExitStack() as running:
        for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.S):
            if language == "text":
                assert [line for line in lines(block) if line not in lines(printed)] == [], printed
                quotes += 1
            elif language != "sh":
                named = re.match(r"# (\S+)\n", block)
                with (tmp_path / (named[1] if named else "park.toml")).open("a") as file:
                    file.write(block)
            elif block.startswith("mpag serve"):
                running.enter_context(Server(home, *shlex.split(block)[2:]))
            else:
                printed = mpag(*shlex.split(block.replace("ID", session))[1:]).stdout
                if opened := re.match(r"Session (\w+) .*\nswimmer: (\S+)", printed):
                    session = opened[1]
                    tell_the_lie(opened[2])
    assert quotes == 6
    assert "trimmed" in (tmp_path / "rivals.html").read_text("utf-8")


def test_a_promise_of_strategyproofness_gets_a_lie_that_pays(tmp_path):
    mechanism = re.search(r"```python\n(.*?)```", TUTORIAL, re.S)[1]
    (tmp_path / "trimmed.py").write_text(mechanism.replace('"neutral"', '"strategyproof"'))
    checked = mpag("mechanisms", "check", "--plugin", "trimmed.py", status=1, cwd=tmp_path)
    printed = " ".join(checked.stdout.split())
    assert re.search(r"fails strategyproof: seat \d, with the weights .* honest lying", printed)
