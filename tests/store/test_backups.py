import sqlite3
from contextlib import closing

import pytest

from mpag.errors import Unauthenticated
from mpag_clients.seat import Seat
from tests.support.playing import demonstrate, with_humans
from tests.support.scenarios import spec_of
from tests.support.servers import Server, mpag, mpag_json


def test_a_backup_taken_during_play_restores_and_opens_no_seat(tmp_path, database_url):
    file = tmp_path / "backup.db"
    with Server(tmp_path / "first", env={"MPAG_DATABASE_URL": database_url}) as server:
        finished = server.client.report(server.client.create(spec_of("slippery")).id, wait=True)
        session = server.client.create(with_humans())
        server.seats(session)[0].move(1, 1, 0, [1])
        server.mpag("db", "backup", file)
        assert "exists already" in server.mpag("db", "backup", file, status=2).stderr
        assert "in use" in server.mpag("db", "restore", file, status=2).stderr
    assert file.stat().st_mode & 0o077 == 0
    assert all(seat.token.encode()[-20:] not in file.read_bytes() for seat in session.seats)

    mpag("db", "restore", file, env={"MPAG_HOME": str(tmp_path / "second")})
    with Server(tmp_path / "second") as restored:
        assert restored.client.report(finished.session_id) == finished
        with pytest.raises(Unauthenticated):
            Seat(restored.connect(session.seats[0].token)).join()
        paths = list(map(demonstrate, restored.seats(restored.client.get(session.id))))
        assert paths[0].actions[:2] == [1, 0]
        assert restored.client.report(session.id, wait=True).status == "finished"
        assert restored.mpag_json("db", "check") == {
            "ok": True,
            "sessions": 2,
            "problems": [],
            "not_replayed": [],
        }


def test_a_backup_restores_into_every_kind_of_database(tmp_path, database_url):
    report = mpag_json("run", "garden-honest")
    backup = mpag_json("db", "backup")["backup"]
    elsewhere = {"MPAG_DATABASE_URL": database_url}
    mpag("db", "restore", backup, env=elsewhere)
    assert mpag_json("session", "show", report["session_id"], env=elsewhere) == report
    assert mpag_json("run", "slippery", env=elsewhere)["status"] == "finished"


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("DELETE FROM events WHERE number = 3", "gap"),
        ("DELETE FROM events WHERE kind = 'ended'", "status does not match"),
        ("UPDATE events SET data = '{' WHERE number = 3", "damaged"),
        ("UPDATE events SET data = replace(data, '108.0', '109.0')", "replays as 108"),
    ],
)
def test_a_check_finds_damage(home, damage, found):
    mpag("run", "garden-honest")
    with closing(sqlite3.connect(home / "mpag.db")) as database, database:
        database.execute(damage)
    [problem] = mpag_json("db", "check", status=1)["problems"]
    assert found in problem
