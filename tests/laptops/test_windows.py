"""What Windows does differently, emulated on Linux."""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

import mpag
from mpag.home import Home
from mpag.store.engine import open_engine
from mpag.store.owners import Owners
from tests.support.servers import eventually
from tests.support.servers import mpag as command

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="emulates Windows on Linux")


def play(**options):
    class Dictator(mpag.Mechanism):
        """A plug-in, so that its games are played in worker processes."""

        def decide(self, world, demonstrations):
            return mpag.Decision(mpag.optimal_policy(world, world.feature_count(demonstrations[0])))

    small = {"games": 2, "betas": [0], "populations": ["honest"], "worlds": {"horizon": 2}}
    played = mpag.tournament(mechanisms=[Dictator], progress=False, **small, **options)
    games = played.games_frame()
    assert len(games) >= 2
    assert games.regret.notna().all()


@pytest.fixture
def no_deleting_of_open_files(monkeypatch):
    unlink = os.unlink

    def refusing(path, *, dir_fd=None):
        folder = os.readlink(f"/proc/self/fd/{dir_fd}") if dir_fd else ""  # noqa: PTH115
        file, me = str(Path(folder, path)), psutil.Process()
        for process in (me, *me.children(recursive=True)):
            if process.status() != psutil.STATUS_ZOMBIE and file in (
                used.path for used in (*process.open_files(), *process.memory_maps())
            ):
                raise PermissionError(13, "it is being used by another process", file)
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "unlink", refusing)


class LoopWithoutProcesses(asyncio.SelectorEventLoop):
    """As the selector loop is on Windows."""

    async def subprocess_exec(self, *_, **__):
        raise NotImplementedError


@pytest.fixture
def selector_loops_by_default(monkeypatch):
    monkeypatch.setattr(asyncio.get_event_loop_policy(), "new_event_loop", LoopWithoutProcesses)


def test_a_tournament_deletes_only_files_that_are_closed(
    no_deleting_of_open_files, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    play()
    assert list(tmp_path.glob("mpag-*")) == []


def test_a_server_stops_while_another_looks_at_its_lock(no_deleting_of_open_files, tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path / 'mpag.db'}")
    first, second = Owners(engine), Owners(engine)
    with (tmp_path / "mpag.db.owners" / f"{first.me}.lock").open():
        first.close()
        assert not second.is_alive(None, first.me)
    second.close()


def test_the_token_is_rotated_while_a_server_reads_it(tmp_path, monkeypatch):
    home, replace = Home.open(tmp_path), os.replace
    old, reading = home.admin_token(), (tmp_path / "admin.token").open()

    def refusing(source, target):
        if str(target) in (used.path for used in psutil.Process().open_files()):
            reading.close()
            raise PermissionError(13, "Access is denied", str(target))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    assert old != home.rotate_admin_token() == home.admin_token()
    assert reading.closed


def test_a_tournament_starts_its_workers_from_a_notebook(selector_loops_by_default):
    play()


def test_a_dask_worker_starts_its_processes(selector_loops_by_default):
    from distributed import Client

    on_loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with Client(n_workers=1, threads_per_worker=1, processes=False, **on_loopback) as client:
        play(client=client)


ENDLESS = """
import os, time
from mpag.deviations.watch import watcher

def endless():
    watcher().advanced(os.getpid(), 1)
    while True:
        time.sleep(0.05)
        watcher().alive()
"""
PARENT = """
import asyncio
from endless import endless
from mpag.workers.heartbeat import followed
from mpag.workers.pool import Workers

async def main():
    async for progress in followed(Workers(1, 60), endless, "work"):
        print(progress.done, flush=True)

asyncio.run(main())
"""


def test_a_worker_ends_with_its_parent_although_it_keeps_the_parents_id(tmp_path, monkeypatch):
    (tmp_path / "endless.py").write_text(ENDLESS)
    (tmp_path / "sitecustomize.py").write_text("import os; os.getppid = lambda: 4242")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    try:
        eventually(lambda: not worker.is_running() or worker.status() == "zombie", seconds=20)
    finally:
        if worker.is_running():
            worker.kill()


def test_commands_rely_on_no_default_encoding_and_take_an_odd_home(tmp_path):
    """Windows reads and writes text in a legacy code page unless it is told otherwise."""
    env = {
        "MPAG_HOME": str(tmp_path / "C:" / "Zoë O'Neill 100% #1?"),
        "PYTHONIOENCODING": "cp1252",
        "PYTHONWARNDEFAULTENCODING": "1",
    }
    for arguments in (
        ["token"],
        ["run", "garden", "--html", tmp_path / "β.html"],
        ["session", "export", "--out", tmp_path / "β.csv"],
        ["db", "backup"],
    ):
        lines = command(*arguments, env=env).stderr.splitlines()
        assert [x for x in lines if "EncodingWarning" in x and "site-packages" not in x] == []
    assert "β" in (tmp_path / "β.html").read_text(encoding="utf-8")
