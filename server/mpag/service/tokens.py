"""Tokens that derive from a key outside the database: they can be shown again, and never stored."""

import hmac
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Signer:
    key: bytes = field(repr=False)

    def sign(self, kind: str, *facts: str | int) -> str:
        """A token such as `seat.FACT.FACT.SIGNATURE`. No fact may contain a full stop."""
        text = ".".join(map(str, (kind, *facts)))
        signature = hmac.digest(self.key, text.encode(), "sha256")[:18]
        return f"{text}.{urlsafe_b64encode(signature).decode()}"

    def signed(self, token: str) -> tuple[str, list[str]] | None:
        """The kind and the facts of a token that this key signed."""
        kind, *facts = token.rpartition(".")[0].split(".")
        return (kind, facts) if same(token, self.sign(kind, *facts)) else None


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def bearer(authorization: str | None) -> str:
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
