"""The database's version, and upgrades between versions."""

from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

import mpag_migrations
from mpag.errors import MpagError
from mpag.store.engine import database_faults, for_writing, is_read_only, sqlite_file

MIGRATIONS = Path(mpag_migrations.__file__).parent
VERSIONS = sorted(path.name[1:5] for path in MIGRATIONS.glob("versions/v*.py"))
"""Read from the file names, so that opening a current database needs no Alembic."""

_MIGRATION_LOCK = 0x6D706167
_NO_SAMPLES_OF_IDS = text(
    "ALTER TABLE IF EXISTS study_outside_ids "
    "ALTER outside_id SET STATISTICS 0, ALTER outside_id TYPE text"
)
"""PostgreSQL copies values into `pg_statistic`, where no erasure would reach them.

Restating the type discards those that it has. It is a setting, and holds for every version.
"""


def version_of(connection: Connection) -> str | None:
    """None for an empty database. Raises for one that this release must not touch."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if "alembic_version" not in tables:
        raise MpagError("this database holds another program's tables; name an empty one")
    version: str = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if version not in VERSIONS:
        raise MpagError(
            f"the database has version {version}, from a newer release than this one "
            f"({VERSIONS[-1]}). It was not touched: install the newer mpag to open it"
        )
    return version


def require_current(engine: Engine) -> None:
    """Sets up an empty database, and refuses one of another version."""
    with database_faults(), _one_at_a_time(engine):
        with engine.connect() as connection:
            version = version_of(connection)
        if version is None:
            migrate(engine)
        elif version != VERSIONS[-1]:
            raise MpagError(
                f"the database has version {version} and this release needs {VERSIONS[-1]}: "
                "run `mpag db upgrade`"
            )
        if engine.name == "sqlite" and not is_read_only(engine):
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL")


def migrate(engine: Engine, version: str = "head") -> None:
    """Brings the database to a version in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    is_sqlite = engine.name == "sqlite"
    with database_faults(), for_writing(engine).connect() as connection:
        if is_sqlite:
            # Altering a table copies and drops it, which would cascade to its children.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        try:
            with connection.begin():
                if not is_sqlite:
                    connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                config.attributes["connection"] = connection
                command.upgrade(config, version)
                if not is_sqlite:
                    connection.execute(_NO_SAMPLES_OF_IDS)
                elif connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise MpagError("the upgrade would orphan some rows, so it was undone")
        finally:
            connection.invalidate()


def _one_at_a_time(engine: Engine) -> AbstractContextManager[object]:
    """Switching SQLite to WAL fails, without waiting, while another process sets it up."""
    file = sqlite_file(engine)
    return FileLock(f"{file}.setup.lock") if file and not is_read_only(engine) else nullcontext()
