"""A restart of PostgreSQL frees the locks by which servers know that the others are alive."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from mpag.errors import NotNow
from mpag_clients.seat import Seat
from mpag_clients.studies import Studies
from mpag_clients.tournaments import Tournaments
from mpag_protos.v1 import common_pb2
from tests.support.databases import Postgres
from tests.support.playing import demonstrate, with_humans
from tests.support.servers import Server, eventually
from tests.support.studies import Hosted, vote
from tests.support.tournaments import PLUGINS, tournament, votes


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def first(home, postgres):
    with Server(home, env={"MPAG_DATABASE_URL": postgres.url}) as server:
        yield server


def rival_of(server):
    """Another server on the same database, which honours the same links."""
    rival = Server(server.home.path / "rival", env={"MPAG_DATABASE_URL": server.home.database_url})
    (rival.home.path / "signing.key").write_bytes(server.home.signing_key())
    return rival


@contextmanager
def ousted(server, postgres):
    """The server sleeps through a restart of the database, so that a rival takes its work."""
    with server.paused():
        postgres.crash_and_restart()
        with rival_of(server) as rival:
            yield rival


def test_a_server_retakes_its_lock_and_keeps_its_sessions(first, postgres):
    session = first.client.create(with_humans())
    postgres.crash_and_restart()
    eventually(postgres.advisory_locks, seconds=20)
    with rival_of(first) as rival, pytest.raises(NotNow, match="another server"):
        rival.client.cancel(session.id)
    for seat in first.seats(session):
        demonstrate(seat)
    assert first.client.report(session.id, wait=True).status == "finished"


def test_a_tournament_plays_on_once_the_database_is_back(home, postgres, tmp_path):
    (plugins := tmp_path / "plugins.py").write_text(PLUGINS)
    with Server(home, "--plugin", plugins, env={"MPAG_DATABASE_URL": postgres.url}) as server:
        client = Tournaments(server.connection)
        spec = tournament(votes('{name = "steady", pause = 0.1}', 60), games_per_map=1)
        made = client.create(spec, workers=1).id
        eventually(lambda: client.get(made).games_done)
        with postgres.down():
            eventually(lambda: f"retrying tournament={made}" in server.log_file.read_text())
        *_, last = client.watch(made)
        assert (last.status, last.games_done, last.failed) == (common_pb2.STATUS_FINISHED, 60, 0)
        games = map(json.loads, "".join(client.export(made, "jsonl")).splitlines())
        assert [one["game"] for one in games] == list(range(1, 61))


@pytest.mark.parametrize("drawn_up_before", [False, True])
def test_a_batch_that_a_rival_paid_is_not_issued_again(first, postgres, drawn_up_before):
    study = Hosted(first, vote(groups=1))
    study.finished_group("ann", "ben")
    if drawn_up_before:
        study.host.bonuses(study.id)
    with ousted(first, postgres) as rival:
        host = Studies(rival.connection)
        due = host.bonuses(study.id)
        assert len(due.payments) == 2
        host.mark_paid(study.id, due.batch)
    first.client.create(with_humans())  # Its broken connections are behind it.
    assert not study.host.bonuses(study.id).payments
    first.crash_and_restart()
    assert study.now().bonuses_owed == "0.00"


def test_an_ousted_server_follows_its_session_and_takes_it_back_from_a_dead_rival(first, postgres):
    session = first.client.create(with_humans(order="simultaneous"))
    ann, ben = first.seats(session)
    watching = ann.watch()
    next(watching)
    with ousted(first, postgres) as rival, ThreadPoolExecutor() as pool:
        first.process.send_signal(signal.SIGCONT)
        with pytest.raises(NotNow, match="another server"):
            ben.move(1, 1, 0, [1])
        Seat(rival.connect(session.seats[0].token)).move(1, 1, 0, [4])
        moved = pool.submit(any, (news.progress.path.actions == [4] for news in watching))
        assert moved.result(30)
    # A list shows the seats only of those sessions that the server itself is running.
    eventually(lambda: next(first.client.sessions()).seats)
    assert [demonstrate(seat).actions[0] for seat in (ann, ben)] == [4, 0]
    assert first.client.report(session.id, wait=True).status == "finished"
