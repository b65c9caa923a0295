"""A fresh database of each kind."""

import os
from contextlib import contextmanager
from secrets import token_hex

import pytest
from sqlalchemy import create_engine, make_url


@contextmanager
def fresh_postgres():
    url = os.environ.get("MPAG_TEST_POSTGRES_URL")
    if not url:
        missing = pytest.fail if os.environ.get("MPAG_REQUIRE_ALL") else pytest.skip
        missing("no PostgreSQL: run the tests with `.ci/postgres make test`")
    name = f"test_{token_hex(6)}"
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield make_url(url).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()
