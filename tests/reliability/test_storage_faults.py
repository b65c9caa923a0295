import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import psutil
import pytest
from sqlalchemy import create_engine, make_url

from mpag.errors import Unavailable
from mpag.home import Home
from mpag.service.private import server_on_thread
from mpag.service.settings import Settings
from mpag_clients.client import Client
from mpag_clients.connection import Connection
from mpag_clients.seat import Seat
from tests.support.databases import fresh_postgres
from tests.support.playing import demonstrate, with_humans
from tests.support.reports import figures_of
from tests.support.scenarios import choice_spec
from tests.support.servers import Server


class NthFails:
    """Makes the driver fail at its Nth chance: before a statement, or around a commit."""

    def __init__(self, database_url, monkeypatch):
        engine = create_engine(database_url)
        self.error = engine.dialect.loaded_dbapi.OperationalError
        self.arm(None)
        dialect = type(engine.dialect)
        for name in ("do_execute", "do_executemany", "do_commit"):
            monkeypatch.setattr(dialect, name, self.wrap(getattr(dialect, name), name))

    def arm(self, number):
        self.number, self.chances, self.fired = number, count(1), False

    def wrap(self, method, name):
        def faulty(*args, **kwargs):
            self.chance()
            method(*args, **kwargs)
            if name == "do_commit":
                self.chance()

        return faulty

    def chance(self):
        if next(self.chances) == self.number:
            self.fired = True
            raise self.error("planted fault")


def test_a_game_ends_the_same_whichever_statement_fails(database_url, home, monkeypatch):
    faults = NthFails(database_url, monkeypatch)
    settings = Settings(Home.open(home, database_url), private=True)
    spec = choice_spec([[1, 0], [0, 2], [1, 3]], ["human", "noisy", "human"], order="sequential")

    def play(client, address):
        session = client.create(spec, seed=1)
        for seat in session.seats:
            with Seat(Connection(address, seat.token)) as person:
                person.join()
                demonstrate(person)
        report = client.report(session.id, wait=True)
        return figures_of(report), [event.WhichOneof("kind") for event in client.watch(session.id)]

    with (
        server_on_thread(settings) as address,
        Connection(address, settings.admin_token()) as admin,
    ):
        client = Client(admin)
        expected_report, expected_events = play(client, address)
        for number in count(1):
            faults.arm(number)
            report, kinds = play(client, address)
            assert (report, sorted(kinds)) == (expected_report, sorted(expected_events)), number
            if not faults.fired:
                break
        faults.arm(None)
        assert len(list(client.sessions())) == number + 1
    assert number > 20


def test_a_question_whose_commit_was_in_doubt_is_stored_once(home, monkeypatch):
    settings = Settings(Home.open(home), private=True)
    faults = NthFails(settings.home.database_url, monkeypatch)
    spec = choice_spec([[1, 0, 2]], "human", feedback={"comparisons": 1})

    def when_asked(person, question):
        news = (one.progress for one in person.watch())
        return next(now for now in news if now.asked and now.question == question)

    with (
        server_on_thread(settings) as address,
        Connection(address, settings.admin_token()) as admin,
    ):
        client = Client(admin)
        for number in count(1):
            session = client.create(spec)
            person = Seat(admin.with_token(session.seats[0].token))
            first = when_asked(person, 0)
            faults.arm(number)
            person.answer(first, [0])
            when_asked(person, 1)
            has_fired = faults.fired
            faults.arm(None)
            # A slow person, so that a worker which began before the doubt was resolved can finish.
            time.sleep(0.3)
            person.answer(when_asked(person, 1), [0])
            kinds = [event.WhichOneof("kind") for event in client.watch(session.id)]
            assert kinds.count("asked") == 2, number
            if not has_fired:
                break
    assert number > 8


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_full_disk_is_a_clear_error_and_play_goes_on_once_there_is_room(home):
    with Server(home) as server:
        session = server.client.create(with_humans())
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((home / "mpag.db-wal").stat().st_size, usual[1]))
        with pytest.raises(Unavailable, match=r"the database failed: .*(disk|full)"):
            Seat(server.connect(session.seats[0].token, patience=0)).move(1, 1, 0, [1])
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        paths = list(map(demonstrate, server.seats(session)))
        assert paths[0].actions == [0] * 9
        assert server.client.report(session.id, wait=True).status == "finished"
        assert server.mpag_json("db", "check")["ok"]


def test_a_locked_database_delays_moves_but_not_reads_and_then_says_so(home):
    with Server(home) as server, ThreadPoolExecutor() as pool:
        session = server.client.create(with_humans())
        impatient = Seat(server.connect(session.seats[0].token, patience=0))
        with closing(sqlite3.connect(home / "mpag.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            refused = pool.submit(impatient.move, 1, 1, 0, [1])
            assert [listed.id for listed in server.client.sessions()] == [session.id]
            assert not refused.done()
            assert "database is locked" in str(refused.exception())
            waiting = pool.submit(server.seats(session)[0].move, 1, 1, 0, [4])
        assert waiting.result().path.actions == [4]


def test_sigterm_stops_the_server_cleanly_and_a_restart_goes_on(home):
    with Server(home, fresh=True) as server:
        session = server.client.create(with_humans())
        first, second = server.seats(session)
        first.move(1, 1, 0, [1])
        watching = second.watch()
        next(watching)
        workers = psutil.Process(server.process.pid).children()
        assert workers
        assert server.stop(signal.SIGTERM) == 0
        assert not psutil.wait_procs(workers, timeout=20)[1]
        assert "Traceback" not in server.log_file.read_text()
        server.start()
        assert demonstrate(first).actions[:2] == [1, 0]
        assert any(news.progress.asked for news in watching)


def test_a_game_goes_on_after_postgresql_drops_every_connection(home):
    with fresh_postgres() as url, Server(home, env={"MPAG_DATABASE_URL": url}) as server:
        session = server.client.create(with_humans())
        with create_engine(url).connect() as connection:
            dropped = connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                f"WHERE datname = '{make_url(url).database}' AND pid <> pg_backend_pid()"
            )
            assert dropped.rowcount > 0
        for seat in server.seats(session):
            demonstrate(seat)
        assert server.client.report(session.id, wait=True).status == "finished"
