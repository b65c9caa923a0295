"""Tokens that derive from a key outside the database: they can be shown again, and never stored."""

import hmac
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from functools import lru_cache

_KEPT_TOKENS = 4_096


@dataclass(frozen=True)
class Signer:
    key: bytes = field(repr=False)

    def sign(self, kind: str, *facts: str | int) -> str:
        """A token such as `seat.FACT.FACT.SIGNATURE`. No fact may contain a full stop."""
        text = ".".join(map(str, (kind, *facts)))
        signature = hmac.digest(self.key, text.encode(), "sha256")[:18]
        return f"{text}.{urlsafe_b64encode(signature).decode()}"

    def signed(self, token: str) -> tuple[str, tuple[str, ...]] | None:
        """The kind and the facts of a token that this key signed."""
        try:
            return _opened(self, token)
        except ValueError:
            return None


@lru_cache(_KEPT_TOKENS)
def _opened(signer: Signer, token: str) -> tuple[str, tuple[str, ...]]:
    """A call's token is looked at several times. A wrong one raises, and so is not kept."""
    kind, *facts = token.rpartition(".")[0].split(".")
    if not same(token, signer.sign(kind, *facts)):
        raise ValueError("not signed with this key")
    return kind, tuple(facts)


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def bearer(authorization: str | None) -> str:
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
