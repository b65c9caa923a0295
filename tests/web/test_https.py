"""Both ways in which docs/studies.md serves a study over HTTPS, with a browser at the other end."""

import asyncio
import re
import shlex
import socket
import ssl
from contextlib import contextmanager, nullcontext, suppress

import pytest
import trustme
from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect

from tests.support.paths import ROOT
from tests.support.servers import Server
from tests.support.web_game import Player

GUIDE = (ROOT / "docs/studies.md").read_text("utf-8").replace("\\\n", "")
COMMANDS = re.findall(r"^mpag serve (--web .*)", GUIDE, re.M)
NAME = "study.localhost"  # Browsers take it for loopback, and the server for a public name.
ALONE = """
group_size = 1
mechanisms = ["plurality"]
consent = "Do you agree?"
instructions = "Pick a dish."
practice.rounds = 0
codes.finished = "THANKS"
scenarios = [{rewards = [[1, 0]], world = {kind = "choice", options = ["soup", "stew"]}}]
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


@contextmanager
def tls_proxy(certificate, port, to_port):
    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        back_reader, back_writer = await asyncio.open_connection("127.0.0.1", to_port)
        await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    with start_blocking_portal() as portal:
        proxy = portal.call(lambda: asyncio.start_server(forward, "127.0.0.1", port, ssl=context))
        yield
        portal.call(proxy.close)


@pytest.mark.parametrize("option", ["--tls-cert", "--behind-proxy"])
def test_a_participant_gets_a_code_over_https(home, tmp_path, monkeypatch, browsers, option):
    monkeypatch.chdir(tmp_path)
    certificate = trustme.CA().issue_cert(NAME)
    certificate.cert_chain_pems[0].write_to_path("fullchain.pem")
    certificate.private_key_pem.write_to_path("privkey.pem")
    (tmp_path / "alone.toml").write_text(ALONE)
    public, inner = free_ports()
    on_loopback = {
        "0.0.0.0:443": f"127.0.0.1:{public}",
        "127.0.0.1:8051": f"127.0.0.1:{inner}",
        "https://example.org": f"https://{NAME}:{public}",
    }
    (command,) = (command for command in COMMANDS if option in command)
    proxy = tls_proxy(certificate, public, inner) if option == "--behind-proxy" else nullcontext()

    with Server(home, *(on_loopback.get(w, w) for w in shlex.split(command))) as server, proxy:
        link = server.mpag_json("study", "create", "alone.toml")["link"]
        assert link.startswith(f"https://{NAME}:{public}/")
        ann = Player(browsers.open(link, ignore_https_errors=True))
        for label in ("I agree", "Continue", "Start playing", "soup", "Send"):
            ann.button(label).click()
        expect(ann.page.locator("output")).to_have_text("THANKS")
        ann.page.close()
