"""A channel to a server that rides out restarts and lost connections."""

import time
from collections.abc import Iterator
from copy import copy
from secrets import token_hex
from threading import Event
from typing import Any, Protocol, Self, TypeVar

import grpc
from google.protobuf.message import Message

from mpag import limits
from mpag.errors import Unavailable, error_for
from mpag.wire.channels import CLIENT_OPTIONS

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response")
Page = TypeVar("Page", bound="_Page")

PATIENCE_SECONDS = 60.0
_PAUSE_SECONDS = 0.1

_PASSING = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.CANCELLED,  # by a server that is shutting down
    grpc.StatusCode.RESOURCE_EXHAUSTED,  # too many requests, for now
)
# When its server goes, a proxy resets the streams that are open. gRPC has no status for that: it
# gives INTERNAL or UNKNOWN, as for a fault in the server, with these words.
_CUT_OFF = ("Stream removed", "Received RST_STREAM")


class _Page(Protocol):
    next_page_token: str


def request_id() -> str:
    return token_hex(16)


class Connection:
    """Calls are sent again while the server is unreachable, for `patience` seconds on end.

    That is safe, because every request that changes something carries its own id. Errors come
    back as the `mpag.errors` class of their status.
    """

    def __init__(
        self, address: str, token: str, tls: bool = False, patience: float = PATIENCE_SECONDS
    ) -> None:
        self.address = address
        self.patience = patience
        self._token = token
        self._closed = Event()
        if tls:
            self.channel = grpc.secure_channel(
                address, grpc.ssl_channel_credentials(), CLIENT_OPTIONS
            )
        else:
            self.channel = grpc.insecure_channel(address, CLIENT_OPTIONS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def with_token(self, token: str) -> Self:
        """Another caller on the same channel. Closing either closes both."""
        other = copy(self)
        other._token = token
        return other

    def close(self) -> None:
        """Also ends the streams that other threads are reading, with Unavailable."""
        self._closed.set()
        self.channel.close()

    def call(
        self, method: "grpc.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response:
        _require_sendable(request)
        failing_since = None
        while True:
            try:
                return method(request, metadata=self._metadata)
            except grpc.RpcError as error:
                failing_since = failing_since or time.monotonic()
                self._pause_or_raise(error, failing_since)

    def stream(
        self,
        method: "grpc.UnaryStreamMultiCallable[Request, Response]",
        request: Request,
        resumable: bool = True,
    ) -> Iterator[Response]:
        """Each try sends `request` as it then is, so the caller can note there where to go on from.

        A stream that is not `resumable` is tried again only until its first response.
        """
        _require_sendable(request)
        failing_since, may_retry = None, True
        while True:
            responses = method(request, metadata=self._metadata)
            try:
                for response in responses:
                    failing_since, may_retry = None, resumable
                    yield response
                return
            except grpc.RpcError as error:
                failing_since = failing_since or time.monotonic()
                self._pause_or_raise(error, failing_since, may_retry)
            finally:
                responses.cancel()

    def pages(
        self, method: "grpc.UnaryUnaryMultiCallable[Any, Page]", request: Any
    ) -> Iterator[Page]:
        """The responses of a call that lists things, each fetched when it is needed."""
        while True:
            yield (page := self.call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def text(
        self, method: "grpc.UnaryStreamMultiCallable[Request, Any]", request: Request
    ) -> Iterator[str]:
        """The pieces of an export."""
        return (response.text for response in self.stream(method, request, resumable=False))

    @property
    def _metadata(self) -> tuple[tuple[str, str]]:
        return (("authorization", f"Bearer {self._token}"),)

    def _pause_or_raise(self, error: Any, failing_since: float, may_retry: bool = True) -> None:
        if error.code() not in _PASSING and not error.details().startswith(_CUT_OFF):
            raise error_for(error.code().name, error.details()) from None
        is_patient = may_retry and time.monotonic() - failing_since < self.patience
        if not is_patient or self._closed.wait(_PAUSE_SECONDS):
            raise Unavailable(f"the server at {self.address} is unavailable: {error.details()}")


def _require_sendable(request: Message) -> None:
    """The server's refusal has the status of a passing overload, and would be waited out."""
    limits.require_at_most("the request's size in bytes", request.ByteSize(), limits.MESSAGE_BYTES)
