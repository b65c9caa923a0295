"""Wall time in Chromium, from a load or a key to the frame that shows its outcome.

The page's CPU time includes looking for that outcome at each frame, so a long wait adds to it.
"""

import tempfile
from statistics import median

import numpy as np
from playwright.sync_api import sync_playwright

from mpag.records import Component
from mpag.tournaments.tournament_file import read_tournament
from mpag_clients.rehearsal import Cast, Rehearsal
from mpag_clients.tournaments import Tournaments
from tests.benchmarks.harness import Row
from tests.support.browser import Browsers, launch
from tests.support.host_pages import signed_in
from tests.support.scenarios import choice_spec, slippery_terrain, with_people
from tests.support.servers import Server
from tests.support.studies import vote

# Timed in the page, since Playwright looks only now and then. Without a step, from the load.
_UNTIL_DRAWN = """async ({ key, click, hash, selector, text = "" }) => {
    const began = key || click || hash ? performance.now() : 0;
    const find = (selector, text, page = document) =>
        [...(page?.querySelectorAll(selector) ?? [])].find((one) => one.textContent.includes(text));
    const report = () => document.querySelector("iframe")?.contentDocument;
    if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    if (click) find("button", click).click();
    if (hash) location.hash = hash;
    do await new Promise(requestAnimationFrame);
    while (!find(selector, text) && !find(selector, text, report()));
    await new Promise(setTimeout);
    return (performance.now() - began) / 1000;
}"""


class Stopwatch:
    def __init__(self, name, page):
        self.name, self.page = name, page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def row(self, case, *steps):
        """The median of the steps, each the arguments of `_UNTIL_DRAWN`."""
        before = self._cpu_seconds()
        seconds = median(self.page.evaluate(_UNTIL_DRAWN, step) for step in steps)
        cpu = (self._cpu_seconds() - before) / len(steps)
        return Row(f"{self.name}: {case}", seconds, note=f"{cpu * 1000:.0f} ms of the page's CPU")

    def load(self, case, link, round_trip_ms=0):
        network = {"latency": round_trip_ms, "downloadThroughput": -1, "uploadThroughput": -1}
        self._devtools.send("Network.enable")
        self._devtools.send("Network.emulateNetworkConditions", network | {"offline": False})
        self.page.goto(link, wait_until="commit")
        rules = self.page.evaluate(_UNTIL_DRAWN, {"selector": ".rules"})
        board = self.page.evaluate(_UNTIL_DRAWN, {"key": "Enter", "selector": ".controls"})
        return Row(f"{self.name}: {case}", rules + board)

    def _cpu_seconds(self):
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "TaskDuration")


def moves(keys, left):
    """Each is drawn once the count of moves has fallen."""
    return [
        {"key": key, "selector": ".stats div", "text": f"Moves left{left - made}"}
        for made, key in enumerate(keys, 1)
    ]


def picks(count):
    return [
        {"key": "ArrowDown", "selector": f".option.picked:nth-child({place})"}
        for place in range(1, count + 1)
    ]


def games():
    """A name, a scenario, and the steps by which the last person's seat is played."""
    dice, send = np.random.default_rng(0), {"key": "Enter", "selector": ".score"}
    yield "garden", with_people("garden", [0]), {"a move": moves(" " * 9, 9), "result": [send]}
    answer = {"key": "Enter", "selector": ".where", "text": "Question 2"}
    steps = {"a move": moves(" " * 3, 3), "next question": [answer]}
    yield "two maps", with_people("two-maps", [0]), steps

    spec = slippery_terrain(64, 5)
    person = spec.principals[0].model_copy(update={"player": Component(name="human")})
    walk = dice.choice(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"], 126).tolist()
    steps = {"a move, acknowledged": moves(walk, 127), "result": [send | {"key": " "}]}
    spec = spec.model_copy(update={"principals": (person, *spec.principals[1:])})
    yield "64×64 slippery", spec, steps

    steps = {"a pick": picks(5), "result": [send]}
    world = {"kind": "choice", "options": [f"option {number}" for number in range(1000)]}
    weights, players = dice.normal(size=(3, 1000)), ["human", "honest", "honest"]
    yield "1,000 options", choice_spec(weights, players, world=world, mechanism="plurality"), steps
    weights = dice.normal(size=(500, 5))
    yield "hall of 500", choice_spec(weights, "human", mechanism="plurality"), steps


def play(server, browsers, host, name, spec, steps):
    session = server.client.create(spec, 0)
    watch = Stopwatch(name, browsers.open("about:blank"))
    yield watch.load("load to first move", session.seats[-1].link)
    for seat in server.seats(session)[:-1]:
        seat.move(1, 1, 0, [0])
    address = {"hash": f"sessions/{session.id}"}
    yield host.row(f"{name}, seats", address | {"selector": ".seats input"})
    host.page.evaluate(_UNTIL_DRAWN, {"hash": "new", "selector": ".example"})
    for case, own in steps.items():
        yield watch.row(case, *own)
    if "result" in steps:
        yield host.row(f"{name}, report", address | {"selector": ".mpag"})
    watch.page.close()


def host_pages(server, host):
    for size in (4, 300):
        spec = vote(mechanisms=["plurality", "borda"])
        study = Rehearsal(server.connection, spec, Cast(size)).run()
        yield host.row(f"study of {size}", {"hash": f"studies/{study.id}", "selector": ".counts"})
        yield host.row(f"study of {size}, results", {"click": "Compute", "selector": ".mpag"})
        stored = len(list(server.client.sessions()))
        yield host.row(f"list of {stored} sessions", {"hash": "sessions", "selector": "article"})
    tournaments = Tournaments(server.connection)
    *_, done = tournaments.watch(tournaments.create(read_tournament("league", games=4)).id)
    address = {"hash": f"tournaments/{done.id}", "selector": ".mpag"}
    yield host.row(f"tournament of {done.cells} cells", address)


def run():
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as driver:
        browsers = Browsers(launch(driver))
        host = Stopwatch("host", signed_in(server, browsers))
        link = server.client.create(with_people("garden", [0])).seats[0].link
        far = Stopwatch("garden", browsers.open("about:blank"))
        yield far.load("load to first move, with 100 ms a round trip", link, round_trip_ms=100)
        for game in games():
            yield from play(server, browsers, host, *game)
        yield from host_pages(server, host)
        assert browsers.faults == []
