"""Tournaments on real servers, with real worker processes."""

import csv
import io
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest

from mpag.errors import InvalidInput, NotFound, NotNow, Unauthenticated
from mpag.game.scenario_file import read_scenario
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.tournaments.games import Game
from mpag.tournaments.result import Result, Score
from mpag_clients.tournaments import Tournaments
from mpag_protos.v1 import common_pb2
from mpag_protos.v1 import tournament_pb2 as pb
from mpag_protos.v1.tournament_pb2_grpc import TournamentServiceStub
from tests.support.servers import MPAG, Server, eventually, mpag, mpag_json
from tests.support.tournaments import PLUGINS, SMALL, scores_on_one_map, tournament, votes

SLOW = votes('"maxent", {name = "steady", pause = 0.05}', 60)

FIRST_REPLY_LOST = """
from mpag.errors import Unavailable
from mpag.store.database import Database
from mpag_clients.cli.main import main

write = Database.write

async def write_and_fail(*args):
    Database.write = write
    await write(*args)
    raise Unavailable("the connection broke")

Database.write = write_and_fail
main()
"""


def finished(client, tournament_id):
    *_, last = client.watch(tournament_id)
    assert last.status == common_pb2.STATUS_FINISHED, last
    return client.result(tournament_id)


def exported(client, tournament_id):
    return list(map(json.loads, "".join(client.export(tournament_id, "jsonl")).splitlines()))


def assert_played_as_in_one_process(client, tournament_id, spec, catalog):
    """To the last bit, and each game once."""
    games = {}
    for numbers in spec.maps.each(spec.games):
        games |= scores_on_one_map(spec, numbers, catalog)
    expected = [games[one][cell] for cell in range(len(spec.cells())) for one in sorted(games)]
    stored = [Score(*map(row.get, Score._fields)) for row in exported(client, tournament_id)]
    assert [one._replace(seconds=0) for one in stored] == [
        one._replace(seconds=0) for one in expected
    ]


@pytest.fixture
def plugins(tmp_path):
    (tmp_path / "plugins.py").write_text(PLUGINS)
    return tmp_path / "plugins.py"


@pytest.fixture(scope="module")
def small(server):
    client = Tournaments(server.connection)
    return client, finished(client, client.create(tournament(), workers=3).id)


def test_results_do_not_depend_on_the_number_of_workers(small):
    client, result = small
    assert_played_as_in_one_process(client, result.id, tournament(), BUILT_IN)
    assert [(row.games, row.failed) for row in result.rows] == [(12, 0)] * 12


def test_a_game_equals_the_same_game_played_live(server, small, tmp_path):
    client, result = small
    cell = {"mechanism": "maxent", "population": "all-strategic", "beta": 1}
    rows = [row for row in exported(client, result.id) if cell.items() <= row.items()]
    # A cycle's score is a mean over its rounds, and a report is of the last one.
    worst = max((row for row in rows if row["settled"]), key=lambda row: row["regret"])
    options = [result.id, worst["game"], *(f"--{key}={value}" for key, value in cell.items())]
    report = server.mpag_json("tournament", "game", *options)
    assert report["regret"] == pytest.approx(worst["regret"], abs=1e-12)
    assert report["regret"] > 0

    written = server.mpag_json("tournament", "game", *options, "--scenario", tmp_path / "g.toml")
    spec = read_scenario(tmp_path / "g.toml")
    again = server.client.report(server.client.create(spec, written["seed"]).id, wait=True)
    assert json.loads(again.to_json())["rounds"] == report["rounds"]


def test_show_and_export_give_the_same_figures(server, small, tmp_path):
    _, result = small
    files = [f"--{kind}={tmp_path / kind}" for kind in ("csv", "html", "latex")]
    shown = server.mpag_json("tournament", "show", result.id, *files)
    assert Result.model_validate(shown) == result
    games = list(csv.DictReader(io.StringIO((tmp_path / "csv").read_text())))
    assert len(games) == 12 * 12
    mean = sum(float(game["regret"]) for game in games[:12]) / 12
    assert shown["rows"][0]["regret"]["mean"] == pytest.approx(mean)
    assert all(f"{mean:.3f}" in (tmp_path / kind).read_text() for kind in ("html", "latex"))


def test_stored_games_can_be_ranked_by_the_least_served_principal(server, small):
    client, usual = small
    shown = server.mpag_json("tournament", "show", usual.id, "--rank-by", "egalitarian")
    fair = Result.model_validate(shown)
    assert (usual.ranked_by, fair.ranked_by) == ("regret", "egalitarian")
    assert fair == client.result(usual.id, "egalitarian")
    means = {(row.condition, row.mechanism): row.egalitarian.mean for row in fair.rows}
    leads = [means[c.condition, c.first] - means[c.condition, c.second] for c in fair.comparisons]
    assert [one.difference.mean for one in fair.comparisons] == pytest.approx(leads, abs=1e-7)
    assert min(leads) > -1e-7 < 0 < max(leads)


def test_bad_requests_are_refused(server, small):
    client, result = small
    with pytest.raises(Unauthenticated):
        Tournaments(server.connect("guess")).get(result.id)
    with pytest.raises(NotFound):
        client.result("no\0such")
    with pytest.raises(NotNow, match="has finished"):
        client.cancel(result.id)
    with pytest.raises(InvalidInput, match="not between 1 and 12"):
        client.game(result.id, 13)
    with pytest.raises(InvalidInput, match="valid: maxent, nash, random-dictator"):
        client.game(result.id, 1, mechanism="borda")


def test_a_request_sent_twice_starts_one_tournament(server, small):
    client, stub = small[0], TournamentServiceStub(server.connection.channel)

    def create(toml):
        request = pb.CreateTournamentRequest(request_id="twice", toml=toml, workers=1)
        return server.connection.call(stub.CreateTournament, request).tournament.id

    made = create(votes('"plurality"', 2))
    assert create(votes('"plurality"', 2)) == made
    with pytest.raises(InvalidInput, match="already used"):
        create(SMALL)
    assert finished(client, made).games_done == 2
    listed = [one.id for one in client.all(page_size=1)]
    assert listed.index(made) < listed.index(small[1].id)


def test_cancelled_and_killed_runs_equal_an_uninterrupted_one(home, plugins):
    spec = tournament(SLOW)
    with Server(home, "--plugin", plugins, fresh=True) as server:
        client = Tournaments(server.connection)
        made = client.create(spec, workers=1).id
        eventually(lambda: client.get(made).games_done)

        # Meanwhile a live session is played, by processes that have kept their priority.
        session = server.client.create(read_scenario("vote"))
        assert server.client.report(session.id, wait=True).status == "finished"
        parent = psutil.Process(server.process.pid)
        lowered = [child.nice() > parent.nice() for child in parent.children()]
        assert (lowered.count(True), False in lowered) == (1, True)

        stopped = client.cancel(made)
        assert not stopped.running
        assert client.result(made).rows[0].games == stopped.games_done < 60
        client.resume(made)
        eventually(lambda: client.get(made).games_done > stopped.games_done)
        assert client.get(made).games_done < 60
        server.crash_and_restart()
        assert finished(client, made).games_done == 60
        quick = tournament(SLOW.replace("0.05", "0"))
        assert_played_as_in_one_process(client, made, quick, Catalog.with_plugins([plugins]))


def test_a_fourth_tournament_is_listed_as_waiting_until_another_ends(home, plugins):
    endless = tournament(votes('{name = "steady", pause = 1}', 1000))
    with Server(home, "--plugin", plugins) as server:
        client = Tournaments(server.connection)
        made = [client.create(endless, workers=1) for _ in range(4)]
        assert [one.waiting for one in made] == [False, False, False, True]
        # From another home, the command reads the database through a server of its own.
        elsewhere = {
            "MPAG_HOME": str(home / "other"),
            "MPAG_DATABASE_URL": server.home.database_url,
        }
        listed = mpag("tournament", "list", env=elsewhere).stdout
        assert (listed.count("running"), listed.count("waiting")) == (3, 1)
        client.cancel(made[0].id)
        eventually(lambda: not client.get(made[3].id).waiting)
        assert client.get(made[3].id).running


def test_an_empty_text_starts_nothing(server):
    request = pb.CreateTournamentRequest(request_id="empty", toml="# to be written\n")
    stub = TournamentServiceStub(server.connection.channel)
    with pytest.raises(InvalidInput, match="the file is empty"):
        server.connection.call(stub.CreateTournament, request)


def test_a_run_that_cannot_write_stops_with_the_cause_and_can_be_resumed(home, plugins):
    refusal = (
        "CREATE TRIGGER full BEFORE UPDATE ON tournaments BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    with (
        Server(home, "--plugin", plugins) as server,
        closing(sqlite3.connect(server.home.path / "mpag.db", isolation_level=None)) as database,
    ):
        client = Tournaments(server.connection)
        made = client.create(tournament(SLOW), workers=1).id
        database.execute(refusal)
        eventually(lambda: not client.get(made).running)
        assert client.get(made).reason == "the database failed: full"
        database.execute("DROP TRIGGER full")
        client.resume(made, workers=3)
        assert finished(client, made).games_done == 60


def test_a_request_whose_commit_seemed_to_fail_starts_its_tournament_when_sent_again(home):
    request = pb.CreateTournamentRequest(request_id="again", toml=votes('"plurality"', 2))
    with Server(home, program=[sys.executable, "-c", FIRST_REPLY_LOST]) as server:
        stub = TournamentServiceStub(server.connection.channel)
        made = server.connection.call(stub.CreateTournament, request).tournament.id
        client = Tournaments(server.connection)
        eventually(lambda: not client.get(made).running)
        assert finished(client, made).games_done == 2


def test_a_command_can_be_cancelled_by_another_and_resumed_only_with_the_same_code(
    tmp_path, plugins
):
    (tmp_path / "slow.toml").write_text(SLOW.replace("0.05", "0.15"))
    command = [*MPAG, "tournament", "run", tmp_path / "slow.toml", "--plugin", plugins]
    with subprocess.Popen([*command, "--workers=1"], stderr=subprocess.PIPE, text=True) as run:
        made = run.stderr.readline().split()[1].rstrip(":")
        run.stderr.readline()
        assert mpag_json("tournament", "cancel", made)["status"] == "cancelled"
        assert f"mpag tournament resume {made}" in run.stderr.read()
    assert run.returncode == 1
    assert mpag("tournament", "list").stdout.splitlines()[2].split()[:3] == [
        made,
        "slow",
        "cancelled",
    ]
    assert "steady is not here" in mpag("tournament", "resume", made, status=2).stderr
    (tmp_path / "changed.py").write_text(PLUGINS + "# changed")
    resume = ["tournament", "resume", made, "--workers=3", "--plugin"]
    assert "has changed" in mpag(*resume, tmp_path / "changed.py", status=2).stderr
    result = mpag_json(*resume, plugins)
    assert [(row["games"], row["failed"]) for row in result["rows"]] == [(60, 0)] * 2
    assert mpag_json("tournament", "show", made) == result


def test_a_faulty_plug_in_fails_only_its_own_games(tmp_path, plugins):
    (tmp_path / "t.toml").write_text(votes('"raises", "hangs", "maxent"', 200))
    options = ["--plugin", plugins, "--workers=4", "--csv", tmp_path / "games.csv"]
    limit = {"MPAG_SOLVER_TIMEOUT": "4"}
    result = mpag_json("tournament", "run", tmp_path / "t.toml", *options, env=limit)
    raises, hangs, maxent = result["rows"]
    spec = tournament(votes('"maxent"', 200))
    prefer_first = [np.argmax(Game.of(spec, n + 1).weights[0]) == 0 for n in range(200)]
    assert [row["failed"] for row in result["rows"]] == [sum(prefer_first), 200, 0]
    assert "ValueError: not the first option" in raises["first_failure"]
    assert "timed out" in hangs["first_failure"]
    assert (maxent["games"], "regret" in hangs) == (200, False)
    games = csv.DictReader(io.StringIO((tmp_path / "games.csv").read_text()))
    faults = [game["fault"] for game in games if game["mechanism"] == "hangs"]
    assert faults == ["hung"] * 3 + ["skipped"] * 197


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address, and its process followed by those of its two workers."""
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    started = []

    def start(program, *args):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *loopback, *args]
        with (tmp_path / "dask.log").open("a") as log:
            started.append(subprocess.Popen(command, stderr=log, cwd=tmp_path))

    try:
        file = tmp_path / "scheduler.json"
        start("scheduler", "--port", "0", "--scheduler-file", file)
        eventually(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "1", "--no-nanny")
        yield address, started
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_a_dask_cluster_gives_the_same_games_though_a_worker_is_killed(home, plugins, cluster):
    address, (scheduler, *workers) = cluster
    catalog = Catalog.with_plugins([plugins])
    with Server(home, "--plugin", plugins, env={"MPAG_DASK_SCHEDULER": address}) as server:
        client = Tournaments(server.connection)
        made = client.create(tournament(SLOW, games=120)).id
        eventually(lambda: all(psutil.Process(one.pid).children() for one in workers))
        eventually(lambda: client.get(made).games_done)
        assert client.get(made).games_done < 120
        workers[0].send_signal(signal.SIGKILL)
        finished(client, made)
        quick = tournament(SLOW.replace("0.05", "0"), games=120)
        assert_played_as_in_one_process(client, made, quick, catalog)

        crashing = client.create(tournament(votes('"crashes", "maxent"', 1))).id
        crashes, maxent = finished(client, crashing).rows
        assert (crashes.failed, maxent.failed, workers[1].poll()) == (1, 0, None)
        assert "crashed" in crashes.first_failure

        orphaned = client.create(tournament(SLOW)).id
        eventually(lambda: client.get(orphaned).games_done)
        scheduler.kill()
        *_, last = client.watch(orphaned)
        assert last.status == common_pb2.STATUS_FAILED
        assert "Dask" in last.reason
        assert (0 < last.games_done < 60, last.failed) == (True, 0)
