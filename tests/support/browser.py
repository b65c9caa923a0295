"""Real Chromium, through Playwright. Import both fixtures, `chromium` and `browsers`, to use it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_PATIENCE_MS = 90_000
_FEATURES_OFF = (
    # Each new window would draw its address bar's popups, for thrice the cost of the window.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # Those that Playwright turns off. Chromium reads only the last list that it is given.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--disable-features={_FEATURES_OFF}",
]


def launch(playwright):
    # Playwright itself turns off background networking and component updates.
    return playwright.chromium.launch(executable_path=program("chromium"), args=_FLAGS)


@pytest.fixture(scope="module")
def chromium():
    """Per module, since Playwright's event loop is in the way of tests that run their own."""
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def browsers(chromium):
    """Fails the test if any page threw, logged an error or broke its content security policy."""
    opened = Browsers(chromium)
    yield opened
    for context in opened.contexts:
        context.close()
    assert opened.faults == []


class Browsers:
    def __init__(self, chromium):
        self.chromium = chromium
        self.contexts = []
        self.faults = []

    def open(self, url, size=DESKTOP, script=None, **options):
        """A page in a browser of its own; `page.context.new_page()` gives a second tab."""
        context = self.chromium.new_context(**{"reduced_motion": "reduce", **size, **options})
        self.contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("weberror", lambda event: self.faults.append(event.error.stack))
        context.on("console", self._note)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        return page

    def _note(self, message):
        # Chromium logs each call that is refused or finds no server, even if the page handles it.
        is_a_call = "/mpag_protos." in message.location["url"]
        # And it asks for a page's icon whenever it likes, even once a test has stopped the server.
        found_no_server = "net::ERR_CONNECTION" in message.text
        if message.type == "error" and not (is_a_call or found_no_server):
            self.faults.append(f"{message.text} ({message.location['url']})")


def overflows(page):
    """Whether the page is wider than the screen."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
