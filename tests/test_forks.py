import signal

import gymnasium  # noqa: F401 - like other libraries, it sets variables as it is imported

from tests.support.forks import Fork
from tests.support.servers import Server, mpag


def test_a_server_is_forked_and_tells_how_it_ended(home):
    with Server(home) as server:
        assert isinstance(server.process, Fork)
        assert server.stop(signal.SIGKILL) == -signal.SIGKILL
        server.start()
        assert server.stop(signal.SIGTERM) == 0


def test_a_variable_that_python_reads_as_it_starts_is_not_lost_on_a_fork():
    assert "click" in mpag("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
