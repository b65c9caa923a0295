"""A fresh database of each kind."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

import pytest
from sqlalchemy import NullPool, create_engine, make_url

from tests.support.programs import free_ports


@contextmanager
def fresh_postgres():
    url = os.environ.get("MPAG_TEST_POSTGRES_URL")
    if not url:
        pytest.skip("no PostgreSQL: run the tests with `.ci/postgres make test`")
    name = f"test_{token_hex(6)}"
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield make_url(url).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


class Postgres:
    """A PostgreSQL of its own on loopback, for tests that stop it."""

    def __enter__(self):
        installed = Path("/usr/lib/postgresql").glob("*/bin")
        self._programs = max(installed, key=lambda path: float(path.parent.name), default=None)
        if not self._programs:
            pytest.skip("PostgreSQL is not installed")
        self.folder = Path(tempfile.mkdtemp())
        # PostgreSQL refuses to run as root.
        self._as_owner = ["runuser", "-u", "postgres", "--"] if os.getuid() == 0 else []
        if self._as_owner:
            shutil.chown(self.folder, "postgres")
        (self._port,) = free_ports(1)
        self.url = f"postgresql+psycopg://mpag@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "-U", "mpag", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self._start()
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "stop", "--mode", "immediate")
        shutil.rmtree(self.folder)

    def crash_and_restart(self):
        """Every connection is cut, and the database recovers from its write-ahead log."""
        with self.down():
            pass

    @contextmanager
    def down(self):
        self._run("pg_ctl", "stop", "--mode", "immediate")
        try:
            yield
        finally:
            self._start()

    def advisory_locks(self):
        with create_engine(self.url, poolclass=NullPool).connect() as connection:
            locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
            return connection.exec_driver_sql(locks).scalar()

    def _start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self.folder}"
        self._run("pg_ctl", "start", "--log", "log", "--options", options)

    def _run(self, program, *args):
        command = [
            *self._as_owner,
            self._programs / program,
            "--pgdata",
            self.folder / "data",
            *args,
        ]
        subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
