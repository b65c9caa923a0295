"""What the host decides about a server. None of it can be set through the API."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_urlsafe

from mpag.home import Home
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.workers.pool import solver_timeout


@dataclass(frozen=True)
class Settings:
    home: Home
    catalog: Catalog = BUILT_IN
    private: bool = False
    """A command's own server: it has no pages, is not announced, and resumes nothing unasked."""
    listen: str = "127.0.0.1:0"
    web: str | None = None
    """None: the usual port on loopback, or any free one if that is taken."""
    tls: tuple[Path, Path] | None = None
    """The certificate chain and its key, for both ports."""
    behind_proxy: bool = False
    """The host's word that a proxy provides TLS."""
    public_url: str | None = None
    public_grpc: str | None = None
    pages: Path | None = None
    """The folder of the browser client."""
    solver_timeout: float = field(default_factory=solver_timeout)
    dask_scheduler: str | None = field(default_factory=lambda: os.getenv("MPAG_DASK_SCHEDULER"))
    """The address of the host's own cluster, for tournaments."""
    _private_token: str = field(default_factory=token_urlsafe, repr=False)

    def admin_token(self) -> str:
        """Read anew each time, so that a rotation takes effect at once."""
        return self._private_token if self.private else self.home.admin_token()
