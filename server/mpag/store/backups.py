"""A backup is a SQLite database in one file, whichever kind of database it came from."""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, Table, func, select

from mpag.errors import InvalidInput
from mpag.files import drafted
from mpag.store.engine import database_faults, for_writing, open_engine
from mpag.store.schema import migrate, version_of

_ROWS_AT_ONCE = 1_000


def back_up(engine: Engine, file: Path) -> None:
    """One consistent moment, also during play. The file appears only once it is whole."""
    if file.exists():
        raise InvalidInput(f"{file} exists already, and a backup never replaces a file")
    with drafted(file) as draft:
        draft.touch(mode=0o600)
        with database_faults():
            if engine.name == "sqlite":
                with closing(engine.raw_connection()) as source:
                    source.cursor().execute("VACUUM INTO ?", (str(draft),))
            else:
                _copy(engine, _engine_of(draft))
        with draft.open("r+b") as written:
            os.fsync(written.fileno())


def restore(file: Path, engine: Engine) -> None:
    """Fills a database that holds nothing yet. All of the backup arrives, or none."""
    with database_faults():
        _copy(_engine_of(file), engine)


def _engine_of(file: Path) -> Engine:
    return open_engine(URL.create("sqlite", database=str(file)))


def _copy(source: Engine, target: Engine) -> None:
    snapshot = {"isolation_level": "REPEATABLE READ"} if source.name == "postgresql" else {}
    try:
        with source.connect().execution_options(**snapshot) as reading:
            if (version := version_of(reading)) is None:
                raise InvalidInput("there is nothing to copy: the database is empty")
            with target.connect() as checking:
                if version_of(checking) not in (None, version) or _has_rows(checking):
                    raise InvalidInput("this database is in use; restore into a new home")
            migrate(target, version)
            with for_writing(target).begin() as writing:
                for table in _tables(writing):
                    _copy_rows(table, reading, writing)
    finally:
        source.dispose()
        target.dispose()


def _tables(connection: Connection) -> list[Table]:
    """As they are in this database, whatever its version, with parents before children."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def _has_rows(connection: Connection) -> bool:
    return any(connection.execute(select(table).limit(1)).first() for table in _tables(connection))


def _copy_rows(table: Table, reading: Connection, writing: Connection) -> None:
    original = Table(table.name, MetaData(), autoload_with=reading)
    rows = reading.execute(select(original).execution_options(yield_per=_ROWS_AT_ONCE))
    for batch in rows.mappings().partitions():
        writing.execute(table.insert(), list(map(dict, batch)))
    if writing.engine.name == "postgresql" and (counter := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, counter.name)
        writing.execute(select(func.setval(sequence, func.max(counter))))
