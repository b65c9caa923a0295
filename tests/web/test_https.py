"""A study over the server's own HTTPS, as docs/operations.md sets it up."""

import re
import shlex

from playwright.sync_api import expect

from tests.support.nginx import NAME, write_certificate
from tests.support.paths import ROOT
from tests.support.programs import free_ports
from tests.support.servers import Server
from tests.support.web_game import Player

GUIDE = (ROOT / "docs/operations.md").read_text("utf-8").replace("\\\n", "")
ALONE = """
group_size = 1
mechanisms = ["plurality"]
consent = "Do you agree?"
instructions = "Pick a dish."
practice.rounds = 0
codes.finished = "THANKS"
scenarios = [{rewards = [[1, 0]], world = {kind = "choice", options = ["soup", "stew"]}}]
"""


def test_a_participant_gets_a_code_over_https(home, tmp_path, monkeypatch, browsers):
    monkeypatch.chdir(tmp_path)
    write_certificate(tmp_path)
    (tmp_path / "alone.toml").write_text(ALONE)
    (public,) = free_ports(1)
    on_loopback = {
        "0.0.0.0:443": f"127.0.0.1:{public}",
        "https://example.org": f"https://{NAME}:{public}",
    }
    (command,) = re.findall(r"^ +mpag serve (--web .*--tls-cert.*)", GUIDE, re.M)

    with Server(home, *(on_loopback.get(w, w) for w in shlex.split(command))) as server:
        link = server.mpag_json("study", "create", "alone.toml")["link"]
        assert link.startswith(f"https://{NAME}:{public}/")
        ann = Player(browsers.open(link, ignore_https_errors=True))
        for label in ("I agree", "Continue", "Start playing", "soup", "Send"):
            ann.button(label).click()
        expect(ann.page.locator("output")).to_have_text("THANKS")
        ann.page.close()
