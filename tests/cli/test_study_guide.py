"""Runs the commands that docs/studies.md shows."""

import os
import re
import shlex
import signal
import subprocess
from functools import partial

from mpag_clients.studies import Studies, Visit
from tests.support.paths import ROOT
from tests.support.servers import MPAG, Server, mpag
from tests.support.studies import rows_of

GUIDE = (ROOT / "docs/studies.md").read_text("utf-8")


def arguments(command, **placeholders):
    return [placeholders.get(word, word) for word in shlex.split(command, comments=True)[1:]]


def first_screen(words):
    """Of a command that runs until Ctrl-C."""
    terminal = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    # A shell's background job ignores Ctrl-C, and so would any command that it starts.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*MPAG, *words], stdout=subprocess.PIPE, text=True, env=terminal, preexec_fn=heed_ctrl_c
    ) as run:
        line = run.stdout.readline()
        run.send_signal(signal.SIGINT)
        run.communicate()
    return line


def test_the_opening_commands_lead_from_the_file_to_the_payments(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    block = re.search(r"```sh\n(.*?)```", GUIDE, re.S)[1]
    example, rehearse, serve, create, watch, *afterwards = block.splitlines()
    *words, _, file = arguments(example)
    (tmp_path / file).write_text(mpag(*words).stdout, "utf-8")
    assert "24 participants" in mpag(*arguments(rehearse)).stdout

    with Server(home, *arguments(serve)[1:]) as server:
        assert f"Link: {server.web}/study#" in mpag(*arguments(create)).stdout
        # The rehearsal's bots stand in for the people who would follow that link.
        opened, rehearsed = Studies(server.connection).studies()
        assert opened.id in first_screen(arguments(watch, ID=opened.id))
        printed = [mpag(*arguments(command, ID=rehearsed.id)).stdout for command in afterwards]

    assert "Groups" in (tmp_path / "results.html").read_text("utf-8")
    people = rows_of((tmp_path / "data/participants.csv").read_text("utf-8"))
    paid = rows_of((tmp_path / "bonuses.csv").read_text("utf-8"))
    assert len(people) == 24
    assert [row["bonus"] for row in paid] == [row["bonus"] for row in people if float(row["bonus"])]
    assert "0.00 GBP is still owed" in printed[-1]


def test_the_commands_on_intake_and_participants_do_what_the_guide_says(server):
    study = server.mpag_json("study", "create", "study")
    ann = Visit(server.connection.with_token(study["token"]), "a" * 32, {"PROLIFIC_PID": "ann"})
    shown = re.findall(r"`(mpag study (?:intake|find|readmit|invite|remove|erase) [^`]*)`", GUIDE)
    printed = "".join(
        server.mpag(*arguments(command, ID=study["id"], PARTICIPANT="ann", OUTSIDE_ID="ann")).stdout
        for command in shown
    )
    who = ann.place.participant
    for result in ("&return=", "is paused", "is closed", "is open", f"Removed {who}", f"for {who}"):
        assert result in printed
    assert f"Reference: {who}" in printed
    assert f"{who} loses this id" in printed
