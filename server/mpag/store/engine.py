"""Opens a database with the settings that keep acknowledged writes safe."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, MetaData, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from mpag.errors import InvalidInput, Unavailable

BUSY_SECONDS = 10

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    }
)


def open_engine(url: str | URL) -> Engine:
    try:
        engine = create_engine(make_url(url), hide_parameters=True)
    except (ArgumentError, ImportError, ValueError) as error:
        raise InvalidInput(f"MPAG_DATABASE_URL: {error}") from None
    if engine.name not in ("sqlite", "postgresql") or engine.url.database in (None, "", ":memory:"):
        raise InvalidInput("MPAG_DATABASE_URL must name a SQLite file or a PostgreSQL database")
    if (file := sqlite_file(engine)) and not file.parent.is_dir():
        raise InvalidInput(f"MPAG_DATABASE_URL: there is no folder {file.parent}")
    if engine.name == "sqlite":
        event.listen(engine, "do_connect", lambda *_: _create_privately(engine))
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    return engine


def sqlite_file(engine: Engine) -> Path | None:
    return Path(str(engine.url.database)).resolve() if engine.name == "sqlite" else None


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


@contextmanager
def database_faults() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise Unavailable(f"the database failed: {error.orig}") from error
    except sqlite3.Error as error:
        raise Unavailable(f"the database failed: {error}") from error


def _create_privately(engine: Engine) -> None:
    """It holds seeds and true rewards. If this fails, SQLite fails next and says why."""
    file = sqlite_file(engine)
    if file and not file.exists():
        with suppress(OSError):
            file.touch(mode=0o600, exist_ok=False)


def _configure_sqlite(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out DDL, so a failed migration would stay half done.
    connection.isolation_level = None
    for pragma in (f"busy_timeout={BUSY_SECONDS * 1000}", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A writer that began as a reader would fail at once, not wait, if another wrote meanwhile.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
