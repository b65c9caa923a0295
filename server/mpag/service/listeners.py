"""Opens the two ports."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress

from mpag.errors import InvalidInput, MpagError
from mpag.service.app import App
from mpag.service.grpc_transport import grpc_server
from mpag.service.rpc import Servicer

USUAL_WEB_PORT = 8051
_LAST_REPLIES_SECONDS = 0.5


def split_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and int(port) < 2**16):
        raise InvalidInput(f"{address!r} is not HOST:PORT, such as 127.0.0.1:50051")
    return host, int(port)


@asynccontextmanager
async def grpc_listener(app: App, servicers: Sequence[Servicer]) -> AsyncIterator[None]:
    host, _ = split_address(app.settings.listen)
    server = await grpc_server(servicers)
    try:
        port = server.add_insecure_port(app.settings.listen)
    except RuntimeError:
        raise MpagError(f"cannot listen on {app.settings.listen}: is the port in use?") from None
    app.grpc_address = f"{host}:{port}"
    await server.start()
    try:
        yield
    finally:
        await server.stop(0 if app.settings.private else _LAST_REPLIES_SECONDS)


@asynccontextmanager
async def web_listener(app: App, servicers: Sequence[Servicer]) -> AsyncIterator[None]:
    # A private server has no pages, and should not pay for importing these.
    import uvicorn

    from mpag.service.web import web_app

    class Server(uvicorn.Server):
        @contextmanager
        def capture_signals(self) -> Iterator[None]:
            """Signals are the command's to handle."""
            yield

    host, listening = _web_socket(app.settings.web)
    app.web_origin = f"http://{host}:{listening.getsockname()[1]}"
    server = Server(
        uvicorn.Config(
            web_app(app, servicers),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
    )
    serving = asyncio.create_task(server.serve([listening]))
    try:
        yield
    finally:
        server.should_exit = True
        await serving


def _web_socket(address: str | None) -> tuple[str, socket.socket]:
    if address is None:
        with suppress(MpagError):
            return _web_socket(f"127.0.0.1:{USUAL_WEB_PORT}")
        address = "127.0.0.1:0"
    host, port = split_address(address)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return host, socket.create_server((host.strip("[]"), port), family=family, backlog=2048)
    except OSError as error:
        raise MpagError(f"cannot listen on {address}: {error.strerror}") from None
