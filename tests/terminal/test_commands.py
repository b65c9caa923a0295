"""`mpag join` and `mpag demo --play` as processes on a real terminal, which tmux provides."""

import os
import shlex
import subprocess

import pytest

from tests.support.programs import program
from tests.support.scenarios import choice_spec, spec_of, with_people
from tests.support.servers import MPAG, eventually, mpag


class Tmux:
    """A tmux server of its own, with one 80×24 window."""

    def __init__(self, socket):
        self.socket = socket

    def __call__(self, *args):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.socket, *args]
        return subprocess.check_output(command, text=True)

    def start(self, *args):
        script = f"{shlex.join([*MPAG, *args])}; echo exit status $?; read _"
        self("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script)

    def press(self, *keys):
        self("send-keys", *keys)

    def wait_for(self, phrase):
        def text():
            shown = " ".join(self("capture-pane", "-p", "-J", "-S", "-").split())
            assert phrase in shown or "exit status" not in shown, shown
            return phrase in shown and shown

        return eventually(text)


@pytest.fixture
def tmux(tmp_path_factory):
    program("tmux")
    window = Tmux(tmp_path_factory.mktemp("tmux") / "socket")
    yield window
    window("kill-server")


def test_the_demo_sets_an_honest_player_beside_the_best_lie(tmux):
    tmux.start("demo", "--play")
    tmux.wait_for("It is your turn")
    tmux.press("Enter", "Up", "Up", "Up", "Right", "f", "Enter")
    tmux.wait_for("The game is over. Your score is 45")
    tmux.press("q")
    shown = tmux.wait_for("exit status 0")
    assert "You scored 45, as honesty does. A lie scores 59." in shown
    assert "mpag audit garden" in shown


def test_a_game_with_a_comparison_is_played_to_its_end(server, tmux):
    session = server.client.create(with_people("garden-moved", [0], feedback={"comparisons": 1}))
    tmux.start("join", session.seats[0].link)
    tmux.wait_for("How to play")
    tmux.press("Enter", "Up", "f", "Enter")
    tmux.wait_for("Which do you prefer?")
    tmux.press("B", "Enter")
    tmux.wait_for("The robot's path, in its own world")
    tmux.press("q")
    tmux.wait_for("exit status 0")
    assert server.client.report(session.id).principals[0].demonstrations[1].actions == ("B",)


def test_leaving_says_how_to_come_back(server, tmux):
    session = server.client.create(spec_of("live"))
    tmux.start("join", session.seats[0].link)
    tmux.wait_for("How to play")
    tmux.press("Enter", "Right")
    tmux.wait_for("Steps left 6")
    tmux.press("C-c")
    shown = tmux.wait_for("exit status 0")
    assert "run the same command again" in shown
    assert "Traceback" not in shown
    assert server.client.get(session.id).status == session.status


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_wrong_or_replaced_link_is_explained(server, tmux, is_replaced):
    session = server.client.create(choice_spec([[1, 0]], "human"))
    link = session.seats[0].link
    tmux.start("join", link if is_replaced else link[:-2])
    if is_replaced:
        tmux.wait_for("How to play")
        server.client.reissue_seat(session.id, "p1")
    assert "this link does not work" in tmux.wait_for("exit status 2")


def test_without_a_terminal_the_seat_is_not_taken(server):
    session = server.client.create(spec_of("live"))
    refusal = mpag("join", session.seats[0].link, status=2, stdin=subprocess.DEVNULL)
    assert "--bot" in refusal.stderr
    assert not server.client.get(session.id).seats[0].joined
