"""Keeps other sites away from the web port, and tells browsers to keep the pages to themselves."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'"

REPORT_FRAME_POLICY = (
    f"{_NOTHING}; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; "
    "sandbox allow-same-origin"
)
"""For the empty frame into which the host's page writes a report: its styles, and no script."""

_HEADERS = {
    "content-security-policy": (
        f"{_NOTHING}; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; frame-src 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    # Checked at each use, so that an upgrade never mixes old modules with new ones.
    "cache-control": "no-cache",
    # Or nginx, as a proxy, holds back the news in a stream until its buffer is full.
    "x-accel-buffering": "no",
}
_ENCODED = Headers(_HEADERS).raw


@dataclass(frozen=True)
class Guard:
    inner: ASGIApp
    public_origin: Callable[[], str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = list(message["headers"])
                given = {name for name, _ in own}
                message["headers"] = own + [one for one in _ENCODED if one[0] not in given]
            await send(message)

        cause = _refusal(scope.get("method"), Headers(scope=scope), self.public_origin())
        answer = PlainTextResponse(cause, status_code=403) if cause else self.inner
        await answer(scope, receive, send_with_headers)


def _refusal(method: str | None, headers: Headers, public_origin: str) -> str | None:
    host, public = headers.get("host", "").lower(), _as_browsers_write(public_origin)
    name = _without_port(host)
    # A site can point its own name at this machine, and is then of the same origin as the pages.
    if name not in (*_LOOPBACK, _without_port(public.partition("://")[2])):
        return "This server does not answer under that name. Use the address that it printed."
    local = [f"http://{host}", f"https://{host}"] if name in _LOOPBACK else []
    is_foreign = headers.get("origin", public) not in (public, *local)
    is_foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
    follows_a_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
    if is_foreign and not follows_a_link:
        return "This server does not take requests from other sites' pages."
    return None


def _as_browsers_write(origin: str) -> str:
    origin = origin.lower()
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def _without_port(host: str) -> str:
    name, _, port = host.rpartition(":")
    return name if name and port.isdigit() else host
