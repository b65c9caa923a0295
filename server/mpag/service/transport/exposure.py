"""A server is reachable from other machines only over TLS, and only if its links would work."""

import ssl
from urllib.parse import urlsplit

from mpag.errors import InvalidInput
from mpag.service.settings import Settings
from mpag.wire.addresses import is_loopback, split_address

_EVERY_INTERFACE = ("0.0.0.0", "[::]")


def require_safe_exposure(settings: Settings) -> None:
    for address in filter(None, (settings.listen, settings.web)):
        host, _ = split_address(address)
        if not (is_loopback(host) or settings.tls or settings.behind_proxy):
            raise InvalidInput(
                f"{address} is not on loopback, so tokens would cross the network in the clear: "
                "give --tls-cert and --tls-key, or --behind-proxy if a proxy provides TLS"
            )
        if (host in _EVERY_INTERFACE or settings.behind_proxy) and not settings.public_url:
            raise InvalidInput("links need the name that people will use: give --public-url")
    if settings.public_grpc:
        split_address(settings.public_grpc)
    if settings.public_url:
        _require_https_origin(settings.public_url)
        if not (settings.tls or settings.behind_proxy):
            raise InvalidInput("--public-url needs --tls-cert and --tls-key, or --behind-proxy")
    if settings.tls:
        try:
            ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(*settings.tls, "")
        except OSError as error:
            raise InvalidInput(
                f"--tls-cert and --tls-key are not a PEM certificate and its plain key: {error}"
            ) from None


def public_host(settings: Settings) -> str | None:
    if not settings.public_url:
        return None
    host = urlsplit(settings.public_url).hostname or ""
    return f"[{host}]" if ":" in host else host


def _require_https_origin(url: str) -> None:
    scheme, _, rest = url.partition("://")
    host = rest.removesuffix("/")
    if scheme != "https" or not host or set(host) & set("/?#@ "):
        raise InvalidInput(f"--public-url must be https://HOST or https://HOST:PORT, not {url!r}")
