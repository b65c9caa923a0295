"""Finds the server to talk to as its admin."""

import os

from mpag.errors import InvalidInput
from mpag.home import Home
from mpag.wire.addresses import is_loopback, split_address
from mpag_clients.connection import Connection


def running_server() -> Connection | None:
    """The server of MPAG_SERVER, or else the one that runs on MPAG_HOME, if any."""
    if address := os.environ.get("MPAG_SERVER"):
        token = os.environ.get("MPAG_TOKEN", "").strip()
        if not (token and token.isascii() and token.isprintable()):
            raise InvalidInput("MPAG_SERVER is set, so MPAG_TOKEN must hold its admin token")
        scheme, _, address = address.removesuffix("/").rpartition("://")
        if (scheme := scheme.lower()) not in ("", "http", "https"):
            raise InvalidInput(f"MPAG_SERVER may begin with https:// or http://, not {scheme}://")
        # The token crosses no network in the clear, unless the address says http:// outright.
        tls = scheme == "https" if scheme else not is_loopback(split_address(address)[0])
        return Connection(address, token, tls)
    home = Home.open()
    if announced := home.running_server():
        return Connection(announced["address"], home.admin_token())
    return None
