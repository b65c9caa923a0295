import asyncio
import signal
from pathlib import Path

import click

import mpag_clients
from mpag.game.catalog import Catalog
from mpag.home import Home
from mpag.service.logs import configure_logs
from mpag.service.server import running
from mpag.service.settings import Settings
from mpag_clients.cli.options import plugin_option


@click.command()
@click.option(
    "--listen", default="127.0.0.1:50051", show_default=True, metavar="HOST:PORT", help="For gRPC."
)
@click.option(
    "--web", metavar="HOST:PORT", help="For the pages.  [default: 127.0.0.1:8051, or a free port]"
)
@plugin_option
def serve(listen: str, web: str | None, plugins: tuple[Path, ...]) -> None:
    """Serve gRPC and the web pages until stopped, and resume all open sessions."""
    configure_logs()
    catalog = Catalog.with_plugins(plugins)
    settings = Settings(
        Home.open(),
        catalog,
        listen=listen,
        web=web,
        pages=Path(mpag_clients.__file__).with_name("web"),
    )
    asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(settings) as app:
        click.echo(f"mpag is listening on {app.grpc_address}; pages at {app.web_origin}")
        await stop.wait()
