"""Which servers are alive, so that two never run the same session or job.

A server holds a lock named after its id for as long as it lives. The operating system or the
database releases the lock when it dies, however it dies.
"""

from contextlib import ExitStack, closing, suppress
from pathlib import Path
from secrets import randbits

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, MetaData, Table, func, select
from sqlalchemy.exc import DBAPIError

from mpag.errors import NotNow
from mpag.store.engine import database_faults, sqlite_file


class Owners:
    def __init__(self, engine: Engine) -> None:
        self.me = randbits(63)
        self._held = ExitStack()
        file = sqlite_file(engine)
        self._folder = Path(f"{file}.owners") if file else None
        if self._folder:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._held.callback(self._lock_file(self.me).unlink, missing_ok=True)
            self._held.enter_context(FileLock(self._lock_file(self.me), thread_local=False))
        else:
            with database_faults():
                connection = self._held.enter_context(engine.connect())
                self._held.callback(connection.invalidate)
                connection.execute(select(func.pg_advisory_lock(self.me)))
                connection.commit()
                self._held.callback(_unlock, connection)

    def close(self) -> None:
        self._held.close()

    def claim(self, connection: Connection, table: Table, row_id: str) -> None:
        """Makes this server the `owner` of a row, unless a living one is. Needs a write."""
        row = table.c.id == row_id
        owner = connection.scalar(select(table.c.owner).where(row).with_for_update())
        if owner != self.me and self.is_alive(connection, owner):
            raise NotNow(f"another server or command is running {row_id}")
        connection.execute(table.update().where(row).values(owner=self.me))

    def is_alive(self, connection: Connection, owner: int | None) -> bool:
        if owner is None or owner == self.me:
            return owner is not None
        if not self._folder:
            return not connection.scalar(select(func.pg_try_advisory_xact_lock_shared(owner)))
        try:
            # Another who is asking the same holds the lock for a moment.
            with FileLock(self._lock_file(owner)).acquire(timeout=0.02, poll_interval=0.005):
                pass
        except Timeout:
            return True
        self._lock_file(owner).unlink(missing_ok=True)
        return False

    def _lock_file(self, owner: int) -> Path:
        assert self._folder
        return self._folder / f"{owner}.lock"


def anyone_at_work(engine: Engine) -> bool:
    """Whether a living server or command owns anything, in a database of any version."""
    with closing(Owners(engine)) as owners, database_faults(), engine.connect() as connection:
        (found := MetaData()).reflect(connection)
        columns = [table.c.owner for table in found.tables.values() if "owner" in table.c]
        named = {one for column in columns for one in connection.scalars(select(column).distinct())}
        return any(owners.is_alive(connection, owner) for owner in named)


def _unlock(connection: Connection) -> None:
    """Closing the connection would do it too, but only a moment later."""
    with suppress(DBAPIError):
        connection.execute(select(func.pg_advisory_unlock_all()))
