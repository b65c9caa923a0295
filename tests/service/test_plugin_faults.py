import psutil
import pytest

from mpag.errors import InvalidInput
from tests.support.playing import demonstrate, told
from tests.support.scenarios import choice_spec
from tests.support.servers import Server, eventually, mpag

PLUGINS = """
import os
from dataclasses import dataclass

import numpy as np

import mpag


@dataclass(frozen=True)
class Moody(mpag.Mechanism):
    name = "moody"
    mood: str = "fine"

    def decide(self, world, demonstrations):
        if self.mood == "raises":
            raise KeyError("a secret")
        if self.mood == "crashes":
            os._exit(3)
        while self.mood == "hangs":
            pass
        return mpag.Decision(np.full(world.policy_shape, np.nan if self.mood == "nan" else 0.5))
"""


def moody(mood="fine", player="honest"):
    return choice_spec([[1, 0]], player, mechanism={"name": "moody", "mood": mood})


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    file = tmp_path_factory.mktemp("plugin") / "moods.py"
    file.write_text(PLUGINS)
    return file


@pytest.fixture(scope="module")
def hosting(plugin):
    env = {"MPAG_SOLVER_TIMEOUT": "8"}
    with Server(plugin.parent / "home", "--plugin", plugin, env=env, fresh=True) as server:
        yield server


@pytest.mark.parametrize(
    ("mood", "reason"),
    [
        ("raises", "mechanism moody raised KeyError: 'a secret' (moods.py, line 17)"),
        ("nan", "sum to 1"),
        ("hangs", "timed out"),
        ("crashes", "crashed its process"),
    ],
)
def test_a_faulty_plugin_fails_its_own_game_and_no_other(hosting, mood, reason):
    faulty = hosting.client.create(moody(mood, "human"))
    [seat] = hosting.seats(faulty)
    demonstrate(seat)
    assert hosting.client.report(hosting.client.create(moody()).id, wait=True).status == "finished"
    report = hosting.client.report(faulty.id, wait=True)
    assert report.status == "failed"
    assert reason in report.reason
    assert "secret" not in told(seat)[-1].ended.reason


def test_a_game_outlives_the_death_of_its_solver_process(hosting):
    session = hosting.client.create(moody(player="human"))
    workers = psutil.Process(hosting.process.pid).children()
    assert workers
    for worker in workers:
        worker.kill()
    demonstrate(hosting.seats(session)[0])
    assert hosting.client.report(session.id, wait=True).status == "finished"


def test_without_its_plugin_a_report_stays_and_an_open_game_waits(home, plugin):
    with Server(home, "--plugin", plugin) as server:
        finished = server.client.report(server.client.create(moody()).id, wait=True)
        session = server.client.create(moody(player="human"))
        with_plugin, server.args = server.args, []
        server.crash_and_restart()
        assert server.client.report(finished.session_id) == finished
        with pytest.raises(InvalidInput, match="unknown mechanism 'moody'"):
            server.client.verify(finished.session_id)
        demonstrate(server.seats(session)[0])
        assert "moody" in eventually(lambda: server.client.get(session.id).reason)
        assert len(server.mpag_json("db", "check")["not_replayed"]) == 2
        server.args = with_plugin
        server.crash_and_restart()
        assert server.client.report(session.id, wait=True).status == "finished"


def test_a_broken_plugin_file_stops_the_server_from_starting(tmp_path):
    (tmp_path / "broken.py").write_text("def (")
    done = mpag("serve", "--listen", "127.0.0.1:0", "--plugin", tmp_path / "broken.py", status=2)
    assert "broken.py" in done.stderr
