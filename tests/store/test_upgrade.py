"""Work that the released 0.1.0 began is finished here, and compared with what 0.1.0 made of it."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing, nullcontext
from dataclasses import dataclass

import pytest

from mpag import __version__
from mpag.store.engine import open_engine
from mpag.store.owners import Owners
from mpag.store.schema import version_of
from mpag.store.sessions import sessions
from mpag_clients.studies import Studies, Visit
from mpag_clients.tournaments import Tournaments
from tests.store import interrupted
from tests.store.make_sample import SAMPLES
from tests.support.databases import fresh_postgres
from tests.support.reports import assert_contains
from tests.support.servers import MPAG, Server, eventually, mpag
from tests.support.studies import rows_of

RELEASED = json.loads((SAMPLES / "interrupted-0.1.0.json").read_text())
IDS = RELEASED["ids"]
CHANGED = ("bayesian", "harmonic")
OWN_TO_A_RUN = {"study_id", "session_id", "formed", "participant", "version", "decided_by_version"}


def restore_sample(home, url):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "left.db")) as database:
        database.executescript((SAMPLES / "interrupted-0.1.0.sql").read_text())
    env = {"MPAG_HOME": str(home), "MPAG_DATABASE_URL": url}
    mpag("db", "restore", home / "left.db", env=env)
    return env


@dataclass
class Upgraded:
    server: Server
    reports_at_first: dict
    reports: dict
    studies: dict


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def upgraded(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("upgraded")
    in_a_file = nullcontext(f"sqlite:///{home / 'mpag.db'}")
    with in_a_file if request.param == "sqlite" else fresh_postgres() as url:
        env = restore_sample(home, url)
        mpag("db", "upgrade", env=env)
        with Server(home, env=env) as server:
            at_first = interrupted.reports(server, IDS)
            interrupted.finish(server, IDS)
            data = {name: interrupted.study_data(server, IDS[name]) for name in interrupted.STUDIES}
            yield Upgraded(server, at_first, interrupted.reports(server, IDS), data)


def test_stored_reports_stay_as_they_were(upgraded):
    assert_contains(upgraded.reports_at_first, RELEASED["before"], tolerance=0)
    for name in ("finished maxent", "finished bayesian", "plurality", "bayesian"):
        assert upgraded.reports_at_first[name]["scenario"]["mechanism"]["parameters"] == {}


@pytest.mark.parametrize("name", [name for name in interrupted.SESSIONS if name not in CHANGED])
def test_an_open_session_ends_as_the_release_would_have_ended_it(upgraded, name):
    report = upgraded.reports[name]
    assert report["status"] == "finished"
    tolerance = 1e4 if name == "vast" else 1e-5  # Its returns are near 1e10.
    assert_contains(report["rounds"], RELEASED["after"][name]["rounds"], tolerance)


@pytest.mark.parametrize("name", interrupted.STUDIES)
def test_unchanged_treatments_keep_their_names_their_rows_and_their_figures(upgraded, name):
    def unchanged(rows):
        return [row for row in rows if row["mechanism"] not in CHANGED]

    def comparable(row):
        kept = {key: text for key, text in row.items() if key not in OWN_TO_A_RUN}
        return {key: float(text) if text[-1:].isdigit() else text for key, text in kept.items()}

    found, expected = upgraded.studies[name], RELEASED[name]
    assert {row["groups"] for row in unchanged(expected["results"])} == {3}
    assert_contains(unchanged(found["results"]), unchanged(expected["results"]))
    assert_contains(found["practice"], expected["practice"])
    for table in ("groups", "rounds", "honesty"):
        ours, theirs = (list(map(comparable, unchanged(it[table]))) for it in (found, expected))
        assert_contains(ours, theirs)
        assert {row["mechanism_version"] for row in ours} == {""}


@pytest.mark.parametrize("name", interrupted.STUDIES)
def test_a_changed_treatment_keeps_its_versions_apart(upgraded, name):
    by_block = {"1": "0.1.0", "2": "0.1.0+0.2.0", "3": "0.2.0"}
    found = upgraded.studies[name]
    changed = {key: [r for r in found[key] if r.get("mechanism") in CHANGED] for key in found}
    rows = [(row["mechanism_version"], row["groups"]) for row in changed["results"]]
    assert rows[:3] == [(version, 1) for version in by_block.values()]
    for table in interrupted.TABLES:
        assert {(row["block"], row["mechanism_version"]) for row in changed[table]} == {
            *by_block.items()
        }
    spanning = {(r["round"], r["decided_by_version"]) for r in found["rounds"] if r["block"] == "2"}
    assert spanning == {("1", "0.1.0"), ("2", __version__)}


def test_no_figure_of_an_old_game_comes_from_a_new_mechanism(upgraded):
    walks = upgraded.studies["walks"]
    for row in walks["results"]:
        is_old = row["mechanism_version"].startswith("0.1.0")
        assert ("honest_bots" in row, "won" in row["participants"]) == (not is_old, not is_old)
    lies = [r for r in walks["honesty"] if (r["mechanism"], r["honest"]) == ("bayesian", "false")]
    unknown = {(row["block"], row["round"]) for row in lies if not row["won"]}
    assert unknown == {("1", "1"), ("1", "2"), ("2", "1")}


def test_old_games_under_a_stopping_coin_are_judged_as_they_were(upgraded):
    def judged(data):
        rows = (row for row in data["honesty"] if row["block"] == "1")
        return [[float(row["gave_up"]), float(row["won"])] for row in rows]

    assert_contains(judged(upgraded.studies["votes"]), judged(RELEASED["votes"]))


def test_new_games_under_a_stopping_coin_are_judged_as_the_coins_fell(upgraded):
    """In a completed round the robot decides for sure, where 0.1.0 gave that a chance of 1/2."""
    last = ("harmonic", "2", "2")
    new, old = (
        next(r for r in data["honesty"] if (r["mechanism"], r["block"], r["round"]) == last)
        for data in (upgraded.studies["votes"], RELEASED["votes"])
    )
    assert float(old["won"]) > 0
    assert float(new["won"]) == pytest.approx(2 * float(old["won"]))


def test_pages_and_the_design_name_the_versions_and_the_pins(upgraded, tmp_path):
    page = tmp_path / "study.html"
    shown = upgraded.server.mpag("study", "show", IDS["walks"], "--html", page).stdout
    assert "0.1.0+0.2.0" in shown
    assert "pond, bayesian, β = 1, mpag 0.1.0+0.2.0" in page.read_text()
    assert "counts" not in shown + page.read_text()
    host = Studies(upgraded.server.connection)
    pinned = json.loads("".join(host.export(IDS["walks"], "design")))["pinned"]
    assert pinned["pond"]["median"] == {"fit": "counts", "l2": 0.025 * 3**2}
    assert pinned["machine"]["maxent"] == {"fit": "counts", "l2": 0.025 * 7**2}
    explained = {row["column"] for row in rows_of("".join(host.export(IDS["walks"], "codebook")))}
    assert {"mechanism_version", "decided_by_version"} <= explained


def test_verify_replays_what_was_played_or_names_the_release(upgraded):
    for name in upgraded.reports:
        verdict = upgraded.server.client.verify(IDS[name])
        assert verdict.agrees == ("bayesian" not in name), verdict.difference
        if not verdict.agrees:
            assert "which mpag 0.1.0 wrote" in verdict.difference
            assert "mpag 0.2.0 changed how the Bayesian" in verdict.difference
    findings = upgraded.server.mpag_json("db", "check")
    assert findings["problems"] == []
    assert all("an untouched log can differ" in line for line in findings["not_replayed"])


def test_an_audit_is_of_the_mechanism_that_was_played_or_says_that_it_is_not(upgraded):
    audit = upgraded.server.mpag_json("audit", "--session", IDS["finished maxent"])
    gains = [[who["gain"] for who in found] for found in (audit["principals"], RELEASED["audit"])]
    assert_contains(*gains)
    assert audit["scenario"]["mechanism"]["parameters"] == {"fit": "counts", "l2": 0.025 * 3**2}
    assert "0.1.0" not in " ".join(audit["notes"])
    audit = upgraded.server.mpag_json("audit", "--session", IDS["finished bayesian"])
    assert "not as it was in mpag 0.1.0" in " ".join(audit["notes"])


def test_a_half_played_tournament_stays_readable_and_is_never_played_on(upgraded):
    server, made = upgraded.server, IDS["tournament"]
    assert f"tournament rerun {made}" in server.mpag("tournament", "resume", made, status=2).stderr
    listed = server.mpag_json("tournament", "list")["tournaments"][-1]
    assert "mpag 0.1.0 began" in listed["reason"]
    board = server.mpag_json("tournament", "show", made)
    assert board["games_done"] == RELEASED["tournament"]["games_done"]
    regrets = [[row["regret"] for row in it["rows"]] for it in (board, RELEASED["tournament"])]
    assert_contains(*regrets, tolerance=0)
    assert_contains(server.mpag_json("tournament", "game", made, 1)["rounds"], RELEASED["game"])
    refused = server.mpag("tournament", "game", made, 1, "--mechanism", "bayesian", status=2)
    assert "only mpag 0.1.0 can play this game again" in refused.stderr


def test_a_half_played_tournament_is_played_afresh_on_the_same_games(upgraded):
    client, old = Tournaments(upgraded.server.connection), IDS["tournament"]
    shown = upgraded.server.mpag("tournament", "show", old).stdout
    advice = shown.partition("afresh:")[2].split()[1:4]
    command, env = [*MPAG, *advice, "--workers=1"], os.environ | upgraded.server.env
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as run:
        new = run.stderr.readline().split()[1].rstrip(":")
        eventually(lambda: client.get(new).games_done)
        assert client.cancel(new).games == client.get(old).games
        assert f"mpag tournament resume {new}" in run.stderr.read()
    assert (client.result(old).version, client.result(new).version) == ("0.1.0", __version__)
    (was, old_seed), (now, seed) = (client.game(one, 4000) for one in (old, new))
    assert (now.world, now.principals, seed) == (was.world, was.principals, old_seed)


def test_a_database_is_not_upgraded_under_a_server_of_another_home(home, database_url):
    env = restore_sample(home, database_url)
    engine = open_engine(database_url)
    with closing(Owners(engine)) as server:
        with engine.begin() as connection:
            server.claim(connection, sessions, IDS["maxent"])
        assert "stop the server" in mpag("db", "upgrade", env=env, status=1).stderr
    with engine.connect() as connection:
        assert version_of(connection) == "0003"
    engine.dispose()


def test_a_running_study_keeps_its_open_door(upgraded):
    study = Studies(upgraded.server.connection).get(IDS["votes"])
    door = upgraded.server.connection.with_token(study.token)
    visits = [Visit(door, "s" * 32, {"PROLIFIC_PID": name}) for name in ("ann", "ben")]
    assert [visit.stage for visit in visits] == ["consent", "consent"]
    assert not study.HasField("most_owed")
