"""Plays oTree's pages as three browsers would, but for their scripts, styles and images.

Arguments: the server's loopback port, each game's votes as JSON, and the games per session.
Prints the winner that each player was shown.
"""

import asyncio
import json
import re
import sys
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlsplit

import websockets

PORT, VOTES, GAMES_PER_SESSION = map(json.loads, sys.argv[1:])


class Browser:
    def __init__(self):
        self.connection = HTTPConnection("127.0.0.1", PORT, timeout=60)

    def load(self, url, body=None, kind="application/x-www-form-urlencoded"):
        self.path = urlsplit(url)._replace(scheme="", netloc="").geturl()
        self.connection.request("POST" if body else "GET", self.path, body, {"Content-Type": kind})
        response = self.connection.getresponse()
        self.page = response.read().decode()
        if response.getheader("Location"):
            return self.load(response.getheader("Location"))
        assert response.status == 200, (response.status, self.path, self.page)
        return self.page


async def play(link, votes):
    browsers = [Browser() for _ in votes]
    for browser in browsers:
        browser.load(link)
    waiting = []
    for browser, vote in zip(browsers, votes, strict=True):
        browser.load(browser.path, f"vote={vote}")
        if "/Count/" in browser.path:
            path = unescape(re.search(r'WebSocket\("(/wait_page[^"]+)"', browser.page)[1])
            waiting.append((browser, await websockets.connect(f"ws://127.0.0.1:{PORT}{path}")))
    for browser, socket in waiting:
        await socket.recv()
        await socket.close()
        browser.load(browser.path)
    return [int(re.search(r"Option (\d) won", browser.page)[1]) for browser in browsers]


async def main():
    winners = []
    session = {"session_config_name": "plurality", "num_participants": 3 * GAMES_PER_SESSION}
    for game, votes in enumerate(VOTES):
        if game % GAMES_PER_SESSION == 0:
            created = Browser().load("/api/sessions", json.dumps(session), "application/json")
        winners.append(await play(json.loads(created)["session_wide_url"], votes))
    print(json.dumps(winners))


asyncio.run(main())
