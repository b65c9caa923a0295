import os

# Test processes already fill the cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Container images often set this, and then each of hundreds of processes compiles the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

import pytest
from hypothesis import settings

from tests.support import forks
from tests.support.clock import ClockedServer
from tests.support.databases import fresh_postgres
from tests.support.servers import Server

forks.are_wanted = True
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own and never sees the user's server or database."""
    monkeypatch.setenv("MPAG_HOME", str(tmp_path / "home"))
    for name in ("MPAG_SERVER", "MPAG_TOKEN", "MPAG_DATABASE_URL", "MPAG_DASK_SCHEDULER"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server process shared by the tests that do not stop it. It starts as a user's does."""
    with Server(tmp_path_factory.mktemp("shared-server"), fresh=True) as running:
        yield running


@pytest.fixture
def clocked(home):
    """A server process of the test's own, on a clock that the test moves."""
    with ClockedServer(home) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'test.db'}"
    else:
        with fresh_postgres() as url:
            yield url
