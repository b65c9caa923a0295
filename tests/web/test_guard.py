"""Other sites' pages cannot act on a server, and its own pages keep to themselves."""

import asyncio
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from starlette.responses import Response

from mpag import limits
from mpag.service.transport.web_guard import Guard
from tests.support.scenarios import with_people

LIST = "/mpag_protos.v1.SessionService/ListSessions"


def ask(server, path, body=None, **headers):
    connection = HTTPConnection(server.web.partition("://")[2])
    if body:
        token = server.home.admin_token()
        headers = {"content-type": "application/json", "authorization": f"Bearer {token}"} | headers
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


@pytest.mark.parametrize("path", ["/play", "/host", "/static/rpc.js", "/report-frame", "/nowhere"])
def test_every_response_forbids_other_hosts_referrers_and_sniffing(server, path):
    response = ask(server, path)
    assert response.status == (404 if path == "/nowhere" else 200)
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert f"frame-ancestors '{'self' if path == '/report-frame' else 'none'}'" in policy
    assert ("unsafe" in policy) == ("sandbox" in policy)
    assert response.headers["referrer-policy"] == "no-referrer"
    assert response.headers["x-content-type-options"] == "nosniff"


def test_the_root_leads_to_the_hosts_page_and_nothing_leads_out_of_the_folder(server):
    assert ask(server, "/").headers["location"] == "/host"
    assert ask(server, "/static/../client.py").status == 404


def test_even_the_admin_token_does_not_help_another_origin_or_name(server):
    assert ask(server, LIST, "{}", origin=server.web).status == 200
    assert ask(server, LIST, "{}", origin="http://elsewhere.test").status == 403
    assert ask(server, LIST, "{}", host="rebound.test", origin="http://rebound.test").status == 403


def test_only_the_admin_can_have_a_large_request_read(server):
    large = "{}" + " " * limits.SEAT_MESSAGE_BYTES
    assert ask(server, LIST, large).status == 200
    assert ask(server, LIST, large, authorization="").status == 429
    assert ask(server, LIST, "{}", authorization="").status == 401


@pytest.mark.parametrize(
    ("method", "headers", "status"),
    [
        ("POST", {"host": "game.test", "origin": "https://game.test"}, 200),
        ("POST", {"host": "127.0.0.1:8051", "origin": "https://game.test"}, 200),
        ("POST", {"host": "localhost:9000", "origin": "http://localhost:9000"}, 200),
        ("POST", {"host": "[::1]:8051"}, 200),
        ("GET", {"host": "[::1]"}, 200),
        ("GET", {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, 200),
        ("GET", {"sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe"}, 403),
        ("GET", {"sec-fetch-site": "same-site", "sec-fetch-dest": "script"}, 403),
        ("POST", {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, 403),
        ("POST", {"host": "localhost:8051", "origin": "http://localhost:3000"}, 403),
        ("POST", {"origin": "http://game.test"}, 403),
        ("POST", {"origin": "null"}, 403),
        ("GET", {"host": "game.test.elsewhere.test"}, 403),
        ("GET", {"host": "localhost.elsewhere.test:8051"}, 403),
        ("GET", {"host": ""}, 403),
    ],
)
def test_behind_a_proxy_only_the_public_origin_and_loopback_are_served(method, headers, status):
    sent = []

    async def send(message):
        sent.append(message)

    pairs = [
        (name.encode(), text.encode()) for name, text in ({"host": "game.test"} | headers).items()
    ]
    guard = Guard(Response(), lambda: "https://Game.test:443")
    # In a thread of its own, since Playwright may be running an event loop in this one.
    thread = Thread(
        target=asyncio.run,
        args=[guard({"type": "http", "method": method, "headers": pairs}, None, send)],
    )
    thread.start()
    thread.join()
    assert sent[0]["status"] == status


@pytest.fixture
def other_site():
    class Blank(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://localhost:{site.server_port}"
        site.shutdown()


def test_another_sites_page_cannot_call_or_frame_but_can_link(server, browsers, other_site):
    session = server.client.create(with_people("garden", [0]))
    seat = session.seats[0]
    page = browsers.open(other_site)
    join = """([web, token]) => fetch(`${web}/mpag_protos.v1.SeatService/Join`, {
        method: "POST", body: "{}",
        headers: {"content-type": "application/json", authorization: `Bearer ${token}`},
    }).then(() => "answered", () => "refused")"""
    assert page.evaluate(join, [server.web, seat.token]) == "refused"
    page.set_content(f'<iframe src="{seat.link}"></iframe><a href="{seat.link}">play</a>')
    assert page.frames[1].url != seat.link
    assert not server.client.get(session.id).seats[0].joined
    browsers.faults.clear()  # the other site's own complaints

    page.get_by_text("play").click()
    page.get_by_text("Start playing").wait_for()
