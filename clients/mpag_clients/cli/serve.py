import asyncio
import gc
import signal
import sys
from pathlib import Path

import click

import mpag_clients
from mpag.errors import InvalidInput
from mpag.home import Home
from mpag.plugins.catalog import Catalog
from mpag.service.logs import configure_logs
from mpag.service.server import running
from mpag.service.settings import Settings
from mpag_clients.cli.options import INPUT_FILE, plugin_option


@click.command()
@click.option(
    "--listen", default="127.0.0.1:50051", show_default=True, metavar="HOST:PORT", help="For gRPC."
)
@click.option(
    "--web", metavar="HOST:PORT", help="For the pages.  [default: 127.0.0.1:8051, or a free port]"
)
@click.option("--tls-cert", type=INPUT_FILE, help="A PEM certificate chain, for both ports.")
@click.option("--tls-key", type=INPUT_FILE, help="Its PEM key.")
@click.option("--behind-proxy", is_flag=True, help="A proxy in front of both ports provides TLS.")
@click.option("--public-url", metavar="https://HOST", help="Where people reach the pages.")
@click.option(
    "--public-grpc",
    metavar="HOST:PORT",
    help="Where bots reach gRPC.  [default: the public host, and the port of --listen]",
)
@click.option("--json-logs", is_flag=True, help="Log JSON Lines, not logfmt.")
@plugin_option
def serve(
    listen: str,
    web: str | None,
    tls_cert: Path | None,
    tls_key: Path | None,
    behind_proxy: bool,
    public_url: str | None,
    public_grpc: str | None,
    json_logs: bool,
    plugins: tuple[Path, ...],
) -> None:
    """Serve gRPC and the web pages until stopped, and resume all open sessions."""
    if (tls_cert is None) != (tls_key is None):
        raise InvalidInput("--tls-cert and --tls-key go together")
    configure_logs(as_json=json_logs)
    settings = Settings(
        Home.open(),
        Catalog.with_plugins(plugins),
        listen=listen,
        web=web,
        tls=(tls_cert, tls_key) if tls_cert and tls_key else None,
        behind_proxy=behind_proxy,
        public_url=public_url,
        public_grpc=public_grpc,
        pages=Path(mpag_clients.__file__).with_name("web"),
    )
    asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(settings) as app:
        # Players wait during a collection: leave imported modules out, and collect less often.
        gc.freeze()
        gc.set_threshold(4_000, 10, 50)
        # The event loop gives up the interpreter at each write. A busy thread would keep it 5 ms.
        sys.setswitchinterval(0.0005)
        click.echo(f"mpag is listening on {app.grpc_address}; pages at {app.web_origin}")
        await stop.wait()
