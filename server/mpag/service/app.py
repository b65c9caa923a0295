"""What all the services of one server share."""

from dataclasses import dataclass

from mpag.errors import Forbidden, Unauthenticated
from mpag.plugins.catalog import Catalog
from mpag.service.clock import Clock
from mpag.service.open_files import OpenFiles
from mpag.service.quotas import Quotas
from mpag.service.sessions.live import LiveSession
from mpag.service.sessions.registry import Sessions
from mpag.service.settings import Settings
from mpag.service.tokens import Signer, same
from mpag.service.uptime import Uptime
from mpag.store.claims import Claims
from mpag.store.database import Database
from mpag.store.owners import Owners
from mpag.wire.links import Link
from mpag.workers.pool import Workers

ADMIN = "admin"
SEAT = "seat"


@dataclass
class App:
    settings: Settings
    database: Database
    owners: Owners
    claims: Claims
    sessions: Sessions
    live_workers: Workers
    """For short steps that people are waiting on."""
    batch_workers: Workers
    """For audits, verification and exports."""
    signer: Signer
    quotas: Quotas
    uptime: Uptime
    open_files: OpenFiles
    local_address: str = ""
    """Of gRPC, for commands on this machine."""
    grpc_address: str = ""
    """As other clients reach it."""
    web_origin: str = ""
    """As browsers reach it; empty on a private server, which serves no pages."""

    @property
    def catalog(self) -> Catalog:
        return self.settings.catalog

    @property
    def clock(self) -> Clock:
        return self.uptime.clock

    def require_token(self, token: str, kind: str) -> tuple[str, ...]:
        """The facts in a valid token of this kind."""
        if not token:
            raise Unauthenticated(
                f"this call needs the header `authorization: Bearer <{kind} token>`"
            )
        found = self.signer.signed(token)
        if not found and same(token, self.settings.admin_token()):
            found = ADMIN, ()
        if not found:
            raise Unauthenticated(f"wrong {kind} token: this server did not issue it")
        if found[0] != kind:
            raise Forbidden(f"this call is for {kind} tokens, not {found[0]} tokens")
        return found[1]

    def seat_token(self, session: LiveSession, seat: int) -> str:
        return self.signer.sign(SEAT, session.id, seat, session.state.reissued.count(seat))

    def seat_link(self, session: LiveSession, seat: int) -> str:
        if not self.web_origin:
            return ""
        return str(Link(self.web_origin, self.grpc_address, self.seat_token(session, seat)))
