"""The folder that holds the database and the secrets, and by which commands find its server."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, TypeVar
from urllib.parse import quote

from filelock import FileLock, Timeout

from mpag.errors import MpagError

Result = TypeVar("Result")

_TRIES, _PAUSE_SECONDS = 100, 0.005


@dataclass(frozen=True)
class Home:
    path: Path
    database_url: str

    @classmethod
    def open(cls, path: str | Path | None = None, database_url: str | None = None) -> "Home":
        """The home given, or that of MPAG_HOME, or the platform's. Only its user may enter it."""
        folder = Path(path or os.environ.get("MPAG_HOME") or _platform_folder())
        folder = folder.expanduser().absolute()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A folder with other things in it, such as /tmp, is not ours to close.
            if os.access(folder, os.W_OK) and not any(folder.iterdir()):
                folder.chmod(0o700)
        except OSError as error:
            raise MpagError(f"cannot use {folder} as the home folder: {error.strerror}") from None
        url = database_url or os.environ.get("MPAG_DATABASE_URL")
        return cls(folder, url or f"sqlite:///{quote(str(folder / 'mpag.db'))}")

    def admin_token(self) -> str:
        return self._secret("admin.token")

    def rotate_admin_token(self) -> str:
        self._write("admin.token", token_urlsafe(32))
        return self.admin_token()

    def signing_key(self) -> bytes:
        """Seat tokens derive from it. It is outside the database, so a copy opens no seat."""
        if self._is_read_only and not (self.path / "signing.key").exists():
            return token_urlsafe(32).encode()  # No server can run here, so no link can either.
        return self._secret("signing.key").encode()

    def running_server(self) -> dict[str, Any] | None:
        """What `mpag serve` announced, if it is running on this home and this database."""
        if self._is_read_only or not self._announcement.exists():
            return None
        with self._gate():
            try:
                with self._server_lock():
                    # It was killed. Its port may be a stranger's by now, who must get no token.
                    self._announcement.unlink(missing_ok=True)
                    return None
            except Timeout:
                pass
            if not self._announcement.exists():
                return None
            announced: dict[str, Any] = json.loads(self._announcement.read_bytes())
        return announced if announced["database"] == self._database_digest else None

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the home for one server."""
        if self._is_read_only:
            raise MpagError(f"a server cannot run on {self.path}, which is read-only")
        lock = self._server_lock()
        with self._gate():
            try:
                lock.acquire()
            except Timeout:
                raise MpagError(f"a server is already running on {self.path}") from None
            self._announcement.unlink(missing_ok=True)
        try:
            yield
        finally:
            with self._gate():
                self._announcement.unlink(missing_ok=True)
                lock.release()

    def announce(self, **facts: Any) -> None:
        self._write(
            self._announcement.name, json.dumps({**facts, "database": self._database_digest})
        )

    @property
    def _is_read_only(self) -> bool:
        return not os.access(self.path, os.W_OK)

    @property
    def _announcement(self) -> Path:
        return self.path / "server.json"

    @property
    def _database_digest(self) -> str:
        return sha256(self.database_url.encode()).hexdigest()

    def _server_lock(self) -> FileLock:
        return FileLock(self.path / "server.lock", timeout=0)

    def _gate(self) -> FileLock:
        """Held for a moment by whoever makes a secret or tries the server's lock."""
        return FileLock(self.path / "gate.lock")

    def _secret(self, name: str) -> str:
        file = self.path / name
        if not file.exists():
            with self._gate():
                if not file.exists():
                    self._write(name, token_urlsafe(32))
        if not (secret := _once_free(lambda: file.read_text(encoding="utf-8")).strip()):
            raise MpagError(f"{file} is empty; restore it, or delete it to have a new one made")
        return secret

    def _write(self, name: str, text: str) -> None:
        draft = self.path / f"{name}.{os.getpid()}"
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        _once_free(lambda: draft.replace(self.path / name))


def _once_free(use_file: Callable[[], Result]) -> Result:
    """Windows refuses to replace a file while it is read, and to read it while it is replaced."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            return use_file()
        time.sleep(_PAUSE_SECONDS)
    return use_file()


def _platform_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mpag", appauthor=False)
