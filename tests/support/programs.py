"""Programs that some tests need, and that `.ci/run` installs."""

import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.servers import eventually


def program(name):
    if not (path := shutil.which(name)):
        pytest.skip(f"this test needs `{name}` on PATH")
    return path


def free_ports(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [one.getsockname()[1] for one in sockets]


@contextmanager
def listening(command, port, **options):
    """Runs a program, from the moment that it answers on this port of loopback."""

    def answers():
        assert process.poll() is None, f"{command[0]} has stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            eventually(answers)
            yield process
        finally:
            process.terminate()
