"""Finds the server to talk to as its admin, or starts a private one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mpag.errors import InvalidInput
from mpag.home import Home
from mpag.wire.addresses import is_loopback, split_address
from mpag_clients.connection import Connection


@contextmanager
def connect(plugins: Sequence[str | Path] = (), needs_links: bool = False) -> Iterator[Connection]:
    """The server of MPAG_SERVER, or the one running on MPAG_HOME, or else a private one.

    Plug-ins always get a private server, because no server accepts code.
    """
    if not plugins and (connection := _running_server()):
        with connection:
            yield connection
    elif needs_links:
        raise InvalidInput("links need a server that stays up: start `mpag serve` first")
    else:
        with _private_server(plugins) as connection:
            yield connection


def _running_server() -> Connection | None:
    if address := os.environ.get("MPAG_SERVER"):
        token = os.environ.get("MPAG_TOKEN", "").strip()
        if not (token and token.isascii() and token.isprintable()):
            raise InvalidInput("MPAG_SERVER is set, so MPAG_TOKEN must hold its admin token")
        scheme, _, address = address.rpartition("://")
        # The token crosses no network in the clear, unless the address says http:// outright.
        tls = scheme == "https" if scheme else not is_loopback(split_address(address)[0])
        return Connection(address, token, tls)
    home = Home.open()
    if announced := home.running_server():
        return Connection(announced["address"], home.admin_token())
    return None


@contextmanager
def _private_server(plugins: Sequence[str | Path]) -> Iterator[Connection]:
    import logging

    from mpag.game.catalog import Catalog
    from mpag.service.logs import configure_logs
    from mpag.service.private import server_on_thread
    from mpag.service.settings import Settings

    configure_logs(logging.WARNING)
    settings = Settings(Home.open(), Catalog.with_plugins(plugins), private=True)
    with (
        server_on_thread(settings) as address,
        # It cannot restart, so only its database can be unavailable.
        Connection(address, settings.admin_token(), patience=5) as connection,
    ):
        yield connection
