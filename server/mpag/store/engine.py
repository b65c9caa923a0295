"""Opens a database with the settings that keep acknowledged writes safe."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, MetaData, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from mpag.errors import InvalidInput, MpagError, Unavailable

_PRAGMAS = (
    "busy_timeout=10000",
    "synchronous=FULL",
    # On macOS a plain fsync leaves a commit in the drive's cache. Other systems ignore this.
    "fullfsync=ON",
    "foreign_keys=ON",
)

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
    except ImportError as error:
        raise InvalidInput(
            f"MPAG_DATABASE_URL: {error}. For PostgreSQL, pip install 'mpag[postgres]' and begin "
            "the URL with postgresql+psycopg://"
        ) from None
    except (ArgumentError, ValueError) as error:
        raise InvalidInput(f"MPAG_DATABASE_URL: {error}") from None
    if engine.name not in ("sqlite", "postgresql") or engine.url.database in (None, "", ":memory:"):
        raise InvalidInput("MPAG_DATABASE_URL must name a SQLite file or a PostgreSQL database")
    if (file := sqlite_file(engine)) and not file.parent.is_dir():
        raise InvalidInput(f"MPAG_DATABASE_URL: there is no folder {file.parent}")
    if engine.name == "sqlite":
        event.listen(engine, "do_connect", partial(_open_sqlite_file, engine))
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    return engine


def sqlite_file(engine: Engine) -> Path | None:
    return Path(str(engine.url.database)).resolve() if engine.name == "sqlite" else None


def is_read_only(engine: Engine) -> bool:
    """Writing a SQLite file takes its folder too, for the write-ahead log."""
    file = sqlite_file(engine)
    needed = (file, file.parent) if file else ()
    return any(path.exists() and not os.access(path, os.W_OK) for path in needed)


def for_writing(engine: Engine) -> Engine:
    if is_read_only(engine):
        raise MpagError(f"nothing can be stored: {sqlite_file(engine)} or its folder is read-only")
    return engine.execution_options(writes=True)


@contextmanager
def database_faults() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise Unavailable(f"the database failed: {error.orig}") from error
    except sqlite3.Error as error:
        raise Unavailable(f"the database failed: {error}") from error


def _open_sqlite_file(
    engine: Engine, _dialect: object, _record: object, args: list[str], options: dict[str, Any]
) -> None:
    file = sqlite_file(engine)
    assert file
    if not file.exists():
        # It holds seeds and true rewards. If this fails, SQLite fails next and says why.
        with suppress(OSError):
            file.touch(mode=0o600, exist_ok=False)
    elif is_read_only(engine):
        # SQLite would make a write-ahead log even to read. An existing one holds commits.
        immutable = not Path(f"{file}-wal").exists()
        args[0], options["uri"] = f"{file.as_uri()}?mode=ro&immutable={immutable:d}", True


def _configure_sqlite(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out DDL, so a failed migration would stay half done.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A writer that began as a reader would fail at once, not wait, if another wrote meanwhile.
    writes = connection.get_execution_options().get("writes")
    connection.connection.cursor().execute("BEGIN IMMEDIATE" if writes else "BEGIN")
