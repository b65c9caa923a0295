"""A page that cannot start says why, and one that a proxy puts off tries again."""

import time

import pytest
from playwright.sync_api import expect

from mpag.service.transport.web import PAGES
from tests.support.scenarios import with_people
from tests.support.web_game import Player


@pytest.mark.parametrize("name", PAGES)
def test_a_browser_that_is_too_old_is_told_so(server, browsers, name):
    page = browsers.open(f"{server.web}/{name}", script="delete AbortSignal.any")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(page.locator("script[type=module]")).to_have_count(0)


@pytest.mark.parametrize("body", [{"body": "Slow down"}, {"json": {"code": "rate_limited"}}])
@pytest.mark.parametrize("method", ["Join", "Watch"])
def test_a_call_is_sent_again_when_a_proxy_asks(server, browsers, method, body):
    session, times = server.client.create(with_people("garden", [0])), []

    def limit(route):
        times.append(time.monotonic())
        if len(times) > 1:
            return route.continue_()
        return route.fulfill(status=429, headers={"retry-after": "1"}, **body)

    player = Player(browsers.open("about:blank"))
    player.page.route(f"**/{method}", limit)
    player.page.goto(session.seats[0].link)
    player.button("Start playing").click()
    player.walk("u")
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize("file", ["dom.js", "controls.css"])
def test_a_page_loads_again_if_a_proxy_refuses_one_of_its_files(server, browsers, file):
    page = browsers.open("about:blank")
    page.route(f"**/{file}", lambda route: route.fulfill(status=429), times=1)
    page.goto(f"{server.web}/host")
    expect(page.get_by_text("A part of this page did not arrive")).to_be_visible()
    expect(page.get_by_role("button", name="Sign in")).to_have_css("cursor", "pointer")
    assert all("429" in fault for fault in browsers.faults)
    browsers.faults.clear()
