"""Opens the two ports."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress

import grpc

from mpag.errors import MpagError
from mpag.service.app import App
from mpag.service.open_files import RefusingSocket
from mpag.service.rpc import Servicer
from mpag.service.transport.exposure import public_host
from mpag.service.transport.grpc_bridge import grpc_server
from mpag.wire.addresses import is_loopback, split_address

USUAL_WEB_PORT = 8051
_LAST_REPLIES_SECONDS = 0.5
_LAST_BYTES_SECONDS = 2


@asynccontextmanager
async def grpc_listener(app: App, servicers: Sequence[Servicer]) -> AsyncIterator[None]:
    settings = app.settings
    host, _ = split_address(settings.listen)
    server = await grpc_server(servicers, app.open_files.room)
    try:
        if settings.tls:
            chain, key = (file.read_bytes() for file in settings.tls)
            port = server.add_secure_port(
                settings.listen, grpc.ssl_server_credentials([(key, chain)])
            )
        else:
            port = server.add_insecure_port(settings.listen)
    except RuntimeError:
        raise MpagError(f"cannot listen on {settings.listen}: is the port in use?") from None
    app.local_address = f"{host}:{port}"
    if settings.tls or not is_loopback(host):
        # The certificate is for the public name, which commands on this machine may not reach.
        app.local_address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    app.grpc_address = settings.public_grpc or f"{public_host(settings) or host}:{port}"
    await server.start()
    try:
        yield
    finally:
        await server.stop(0 if settings.private else _LAST_REPLIES_SECONDS)


@asynccontextmanager
async def web_listener(app: App, servicers: Sequence[Servicer]) -> AsyncIterator[None]:
    # A private server has no pages, and should not pay for importing these.
    import uvicorn

    from mpag.service.transport.web import Interruptible, web_app

    class Server(uvicorn.Server):
        @contextmanager
        def capture_signals(self) -> Iterator[None]:
            """Signals are the command's to handle."""
            yield

    host, listening = _web_socket(app.settings.web)
    chain, key = app.settings.tls or (None, None)
    own_origin = f"{'https' if chain else 'http'}://{host}:{listening.getsockname()[1]}"
    app.web_origin = (app.settings.public_url or own_origin).rstrip("/")
    requests = Interruptible(web_app(app, servicers))
    server = Server(
        uvicorn.Config(
            requests,
            ssl_certfile=chain,
            ssl_keyfile=key,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=_LAST_BYTES_SECONDS,
        )
    )
    serving = asyncio.create_task(
        server.serve([RefusingSocket(listening, app.open_files, not chain)])
    )
    try:
        yield
    finally:
        server.should_exit = True
        requests.end_in(_LAST_REPLIES_SECONDS)
        await serving


def _web_socket(address: str | None) -> tuple[str, socket.socket]:
    if address is None:
        with suppress(MpagError):
            return _web_socket(f"127.0.0.1:{USUAL_WEB_PORT}")
        address = "127.0.0.1:0"
    host, port = split_address(address)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host.strip("[]"), port), family=family, backlog=2048)
    except OSError as error:
        raise MpagError(f"cannot listen on {address}: {error.strerror}") from None
    # Connections inherit it. Without it, each reply on a kept one waits 40 ms for an ACK.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return host, listening
