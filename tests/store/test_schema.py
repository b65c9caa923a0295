import json
import pkgutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, inspect, text

import mpag.store
from mpag.errors import Unavailable
from mpag.store.engine import metadata, open_engine
from mpag.store.schema import VERSIONS, migrate, require_current, version_of
from tests.support.reports import assert_contains
from tests.support.servers import mpag as command
from tests.support.servers import mpag_json

SAMPLES = Path(__file__).with_name("samples")


def test_the_migrations_build_exactly_the_tables_that_the_code_uses(database_url):
    for module in pkgutil.iter_modules(mpag.store.__path__):
        import_module(f"mpag.store.{module.name}")
    engine = open_engine(database_url)
    require_current(engine)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_failed_upgrade_leaves_nothing_behind(database_url):
    engine = open_engine(database_url)
    migrate(engine, VERSIONS[0])
    tables = inspect(engine).get_table_names()

    @event.listens_for(engine, "before_cursor_execute", retval=True)
    def break_the_last_step(connection, cursor, statement, parameters, context, many):
        last = statement.startswith("UPDATE alembic_version") and f"'{VERSIONS[-1]}'" in statement
        return ("SELECT nonsense" if last else statement), parameters

    with pytest.raises(Unavailable, match="nonsense"):
        migrate(engine)
    with engine.connect() as connection:
        assert version_of(connection) == VERSIONS[0]
        assert inspect(connection).get_table_names() == tables


@pytest.mark.parametrize("version", VERSIONS)
def test_a_database_of_every_version_opens_whole(version, home):
    """Each sample is a dump of a database of that version, beside the reports that it gave."""
    home.mkdir()
    with closing(sqlite3.connect(home / "mpag.db")) as database:
        database.executescript((SAMPLES / f"{version}.sql").read_text())
    if version != VERSIONS[-1]:
        assert "mpag db upgrade" in command("session", "list", status=1).stderr
        backup = mpag_json("db", "upgrade")["backup"]
        with open_engine(f"sqlite:///{backup}").connect() as connection:
            assert version_of(connection) == version
    for arguments, report in json.loads((SAMPLES / f"{version}.json").read_text()).items():
        assert_contains(mpag_json(*arguments.split()), report, tolerance=0)
    assert mpag_json("db", "check")["problems"] == []


@pytest.mark.parametrize("arguments", ["session list", "db upgrade", "db check", "serve"])
def test_a_database_from_a_newer_release_is_refused_untouched(home, arguments):
    home.mkdir()
    engine = open_engine(f"sqlite:///{home / 'mpag.db'}")
    migrate(engine)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    before = (home / "mpag.db").read_bytes()
    assert "newer release" in command(*arguments.split(), status=1).stderr
    assert (home / "mpag.db").read_bytes() == before


def test_a_file_that_is_no_database_of_ours_is_left_alone(home):
    home.mkdir()
    (home / "mpag.db").write_text("my notes, " * 100)
    assert "not a database" in command("session", "list", status=1).stderr
    assert (home / "mpag.db").read_text() == "my notes, " * 100
    (home / "mpag.db").unlink()
    with closing(sqlite3.connect(home / "mpag.db")) as database:
        database.execute("CREATE TABLE recipes (name)")
    assert "another program" in command("session", "list", status=1).stderr
