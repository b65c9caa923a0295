"""A command's connection to a server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mpag.errors import InvalidInput
from mpag.home import Home
from mpag_clients.connection import Connection
from mpag_clients.discovery import running_server


@contextmanager
def connect(plugins: Sequence[str | Path] = (), needs_links: bool = False) -> Iterator[Connection]:
    """To the running server, or else to a private one.

    Plug-ins always get a private server, because no server accepts code.
    """
    if not plugins and (connection := running_server()):
        with connection:
            yield connection
    elif needs_links:
        raise InvalidInput("links need a server that stays up: start `mpag serve` first")
    else:
        with _private_server(plugins) as connection:
            yield connection


@contextmanager
def _private_server(plugins: Sequence[str | Path]) -> Iterator[Connection]:
    import logging

    from mpag.plugins.catalog import Catalog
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
