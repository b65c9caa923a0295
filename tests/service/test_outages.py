"""Time in which nobody could play counts against nobody."""

import signal

import psutil
import pytest

from mpag.errors import Unavailable
from mpag.service.uptime import RECONNECT_SECONDS
from tests.support.clock import OUTAGES
from tests.support.scenarios import choice_spec
from tests.support.servers import Server, eventually

LIMIT, USED = 500, 20


@pytest.fixture
def server(clocked):
    return clocked


def seconds_left(seat):
    return seat.join().progress.seconds_left


def seat_with_limit(server, seconds):
    [seat] = server.seats(server.client.create(choice_spec([[0, 1]], "human", time_limit=seconds)))
    seat.join()
    return seat


@pytest.fixture
def seat(server):
    seat = seat_with_limit(server, LIMIT)
    server.clock.advance(USED)
    assert seconds_left(seat) == LIMIT - USED
    return seat


@pytest.mark.parametrize("outage", OUTAGES)
def test_clocks_stand_still_across_one_outage_after_another(server, seat, outage):
    for _ in range(2):
        left = seconds_left(seat)
        outage(server)
        assert seconds_left(seat) == left
        server.clock.advance(10)
        assert seconds_left(seat) == left - (10 - RECONNECT_SECONDS)


def test_a_real_clock_keeps_its_used_time_across_a_crash(home):
    with Server(home) as server:
        seat = seat_with_limit(server, LIMIT)
        eventually(lambda: seconds_left(seat) < LIMIT - 3, pause=0.5)
        server.crash_and_restart()
        assert seconds_left(seat) < LIMIT - 1


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_nobody_runs_out_of_time_while_the_database_refuses_their_move(server):
    seat = seat_with_limit(server, 4)
    seat.connection.patience = 0
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4_096, usual[1]))
    for _ in range(10):
        with pytest.raises(Unavailable):
            seat.move(1, 1, 0, [0])
        server.clock.advance(1)
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert seconds_left(seat) == 4
    assert seat.move(1, 1, 0, [0]).whole


def test_without_a_record_of_uptime_a_clock_starts_again(home, server, seat):
    server.stop(signal.SIGKILL)
    (home / "uptime.json").unlink()
    server.start()
    assert seconds_left(seat) == LIMIT


def test_a_seat_that_never_comes_still_runs_out_of_time_after_a_restart(server):
    absent = server.client.create(choice_spec([[0, 1]], "human", time_limit=2, arrival_limit=1))
    server.crash_for_an_hour()
    server.clock.advance(int(RECONNECT_SECONDS) + 2)
    assert server.client.get(absent.id).status == absent.status
    server.clock.advance(1)
    [takeover] = (e for e in server.client.watch(absent.id) if e.HasField("taken_over"))
    assert takeover.time == server.clock.now()
