"""Processes that start in a moment, because they are forked from one that has imported mpag.

Importing would otherwise be most of the cost of a command, a server or a worker. Each is still a
process of its own, with its own signals and exit status, and inherits nothing from an earlier one.
But a forked server's workers are not its children, and no import of theirs can fail.
"""

import gc
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from select import select

from anyio.abc import UNIXSocketStream

from tests.support.paths import ROOT

are_wanted = False
"""The tests turn forks on. Benchmarks measure processes as users start them."""

_FIRST_ENV = dict(os.environ)
_READ_AT_START = ("PYTHON", "LANG", "LC_", "OMP_", "MPL", "HOME", "TMPDIR")
"""How the names of variables begin that come too late for a fork."""
_LOADED_LATE = (
    "alembic.command",
    "anyio._backends._asyncio",
    "cvxpy",
    "matplotlib.backends.backend_svg",
    "psycopg",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.http.auto",
)
_NUMBER_BYTES = 4


def can_run(command, env):
    changed = {name for name, _ in env.items() ^ _FIRST_ENV.items()}
    is_usual = not any(name.startswith(_READ_AT_START) for name in changed)
    return are_wanted and is_usual and command[:2] == [sys.executable, "-m"]


def start(command, env, stdout, stderr, cwd="."):
    """Like `subprocess.Popen`, with files for its output and nothing for its input."""
    cwd = str(Path(cwd).resolve())
    request = {"argv": list(map(str, command[2:])), "env": env, "cwd": cwd, "path": None}
    with Path(os.devnull).open() as nothing:
        return Fork(_fork_server(), request, [nothing, stdout, stderr])


class Fork:
    returncode = None

    def __init__(self, server, request, streams):
        """The fork is handed the way to `server` too, so that it can ask for workers."""
        self._line, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(server, [b"."], [one.fileno() for one in (theirs, server, *streams)])
        self._line.sendall(json.dumps(request).encode() + b"\n")
        self.pid = self._number()

    def poll(self, timeout=0):
        if self.returncode is None and select([self._line], [], [], timeout)[0]:
            with self._line:
                self.returncode = self._number()
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _number(self):
        data = self._line.recv(_NUMBER_BYTES)
        assert data, "the fork server has failed"
        return int.from_bytes(data, signed=True)


class _Worker:
    """What `mpag.workers.processes` needs of a process."""

    def __init__(self, fork, stream):
        self._fork, self.kill = fork, fork.kill
        self.stdin = self.stdout = stream
        self.aclose = stream.aclose

    @classmethod
    async def start(cls, server):
        request = {"argv": None, "env": dict(os.environ), "cwd": str(Path.cwd()), "path": sys.path}
        ours, theirs = socket.socketpair()
        with theirs:
            fork = Fork(server, request, [theirs, theirs, sys.__stderr__])
        return cls(fork, await UNIXSocketStream.from_socket(ours))

    @property
    def returncode(self):
        return self._fork.poll()


@cache
def _fork_server():
    """It ends when the tests and all their forks have."""
    ours, theirs = socket.socketpair()
    with theirs:
        subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=theirs,
            stdout=subprocess.DEVNULL,
            cwd=ROOT,
            env={"OMP_NUM_THREADS": "1", "GRPC_VERBOSITY": "NONE", **_FIRST_ENV},
        )
    return ours


def _import_all():
    for package in map(import_module, ("mpag", "mpag_clients.cli")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.startswith("mpag.environments."):
                import_module(module.name)
    for name in _LOADED_LATE:
        import_module(name)
    gc.freeze()


def _next_fork():
    """Returns only in a fork, with its request and its way to this server."""
    signal.signal(signal.SIGCHLD, _reap)
    # After Ctrl-C the tests still ask how their forks ended.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with socket.socket(fileno=os.dup(0)) as requests:
        while (descriptors := socket.recv_fds(requests, 1, 5)[1]) and os.fork():
            _close(descriptors)
    if not descriptors:
        os._exit(0)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=descriptors[0]) as line, line.makefile("rb") as lines:
        request = json.loads(lines.readline())
        if pid := os.fork():
            _close(descriptors[1:])
            _report_on(pid, line)
    for standard, given in enumerate(descriptors[2:]):
        os.dup2(given, standard)
    _close(descriptors[2:])
    return request, socket.socket(fileno=descriptors[1])


def _reap(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _report_on(pid, line):
    """Only a parent can learn an exit status, so each fork has one that does nothing else."""
    with suppress(OSError):
        line.sendall(pid.to_bytes(_NUMBER_BYTES))
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        line.sendall(status.to_bytes(_NUMBER_BYTES, signed=True))
    os._exit(0)


def _close(descriptors):
    for descriptor in descriptors:
        os.close(descriptor)


def _become(request, server):
    import numpy as np

    from mpag.workers import processes

    np.random.seed()  # noqa: NPY002 - or plug-ins would all draw the same from it
    os.environ.clear()
    os.environ.update(request["env"])
    os.chdir(request["cwd"])
    sys.path[:] = request["path"] or [request["cwd"], *sys.path[1:]]
    # The streams of the fork server remember that theirs were other kinds of file.
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, buffering=1, closefd=False) for number, mode in enumerate("rww")
    )
    processes._start = partial(_Worker.start, server)
    if request["argv"]:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.argv[:] = request["argv"]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        processes.serve()


if __name__ == "__main__":
    _import_all()
    _become(*_next_fork())
