"""Real server and command processes."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from tempfile import TemporaryFile

import psutil

from mpag.home import Home
from mpag_clients.client import Client
from mpag_clients.connection import Connection
from mpag_clients.seat import Seat
from tests.support import forks

MPAG = [sys.executable, "-m", "mpag_clients"]


def mpag(*args, status=0, env=None, program=MPAG, fresh=False, **options):
    """Runs the command, and checks its exit status and that it printed no traceback.

    It is forked where that makes no difference, unless a `fresh` interpreter is asked for.
    """
    command, env = [*program, *map(str, args)], os.environ | (env or {})
    if not fresh and options.keys() <= {"cwd"} and forks.can_run(command, env):
        done = _run_forked(command, env, **options)
    else:
        done = subprocess.run(command, capture_output=True, text=True, env=env, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def _run_forked(command, env, **options):
    with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
        process = forks.start(command, env, stdout, stderr, **options)
        try:
            status = process.wait()
        finally:
            process.kill()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(command, status, stdout.read(), stderr.read())


def mpag_json(*args, **options):
    return json.loads(mpag(*args, "--json", **options).stdout)


def eventually(condition, seconds=60, pause=0.02):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)
    return value


class Server:
    """`mpag serve` on free loopback ports, which it keeps when started again."""

    def __init__(self, home, *args, env=None, program=MPAG, fresh=False):
        self.program, self.fresh = program, fresh
        self.env = {"MPAG_HOME": str(home), **(env or {})}
        self.home = Home.open(home, self.env.get("MPAG_DATABASE_URL"))
        self.args = list(map(str, args))
        self.address, self.web = "127.0.0.1:0", "http://127.0.0.1:0"
        self.log_file = self.home.path / "server.log"
        self.process = None
        self._connections = []

    def __enter__(self):
        self.start()
        self.connection = self.connect(self.home.admin_token())
        self.client = Client(self.connection)
        return self

    def __exit__(self, *_):
        for connection in self._connections:
            connection.close()
        self.stop(signal.SIGKILL)

    def start(self):
        ports = ["--listen", self.address, "--web", self.web.partition("://")[2]]
        command, env = [*self.program, "serve", *ports, *self.args], os.environ | self.env
        launch = forks.start if not self.fresh and forks.can_run(command, env) else subprocess.Popen
        reading, writing = os.pipe()
        with self.log_file.open("a") as log, os.fdopen(writing, "w") as stdout:
            self.process = launch(command, env=env, stdout=stdout, stderr=log)
        with os.fdopen(reading) as said:
            ready = re.search(r"listening on (\S+); pages at (\S+)", said.readline())
        assert ready, self.log_file.read_text()
        self.address, self.web = ready.groups()

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(60)

    def crash_and_restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    @contextmanager
    def paused(self):
        self.process.send_signal(signal.SIGSTOP)
        eventually(lambda: psutil.Process(self.process.pid).status() == psutil.STATUS_STOPPED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def connect(self, token, **options):
        self._connections.append(Connection(self.address, token, **options))
        return self._connections[-1]

    def seats(self, session):
        """A client for each human seat of a session."""
        return [Seat(self.connect(seat.token)) for seat in session.seats]

    def mpag(self, *args, **options):
        return mpag(*args, env=self.env, **options)

    def mpag_json(self, *args, **options):
        return mpag_json(*args, env=self.env, **options)
