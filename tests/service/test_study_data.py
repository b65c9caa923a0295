"""Payments, exports and erasure, against a real server."""

import json
from secrets import token_hex

import pytest
from sqlalchemy import text

from mpag.errors import InvalidInput, NotFound, NotNow, Unavailable
from mpag.store import studies as store
from mpag.store.engine import for_writing, open_engine
from mpag.store.schema import migrate
from mpag.studies.codebook import TABLES
from mpag.studies.roster import Change, Participant
from tests.support.databases import fresh_postgres
from tests.support.servers import Server, mpag, mpag_json
from tests.support.studies import Hosted, pick, play_out, rows_of, vote


def test_a_double_submit_is_played_and_paid_once(server):
    study = Hosted(server, vote())
    ann, ben = study.group("ann", "ben")
    pick(ann)
    with pytest.raises(NotNow):
        ann.seat().move(1, 1, 0, [1])
    play_out([ben])
    ann.wait_through("playing")
    dealt = {row["participant"]: json.loads(row["weights"]) for row in study.table("participants")}
    due = study.host.bonuses(study.id)
    # Both picked soup, so each earns its worth twice: once for the pick and once from the robot.
    assert [(one.outside_id, one.bonus) for one in due.payments] == [
        (name, f"{max(0.25, 0.2 * dealt[visit.place.participant][0]):.2f}")
        for name, visit in (("ann", ann), ("ben", ben))
    ]


def test_marking_a_batch_covers_exactly_those_who_were_in_its_file(server):
    study = Hosted(server, vote())
    study.finished_group("ann", "ben")
    first = study.host.bonuses(study.id)
    study.finished_group("cat", "dan")
    for _ in range(2):
        assert study.host.mark_paid(study.id, first.batch).bonuses_paid == first.total
    second = study.host.bonuses(study.id)
    assert [one.outside_id for one in second.payments] == ["cat", "dan"]
    with pytest.raises(NotFound, match="no batch 3"):
        study.host.mark_paid(study.id, 3)
    study.host.mark_paid(study.id, second.batch)
    assert not study.host.bonuses(study.id).payments


def test_an_export_during_play_has_what_was_played_and_a_codebook_for_it(server):
    study = Hosted(server, vote(rounds=2))
    ann, ben = study.group("ann", "ben")
    for visit in (ann, ben, ann):
        pick(visit)
    tables = {name: study.table(name) for name in TABLES}
    assert [len(tables[name]) for name in ("rounds", "honesty", "steps")] == [2, 2, 3]
    assert {row["status"] for row in tables["rounds"]} == {"open"}
    explained = {(row["table"], row["column"]) for row in tables["codebook"] if row["meaning"]}
    headers = {name: next(study.host.export(study.id, name)).splitlines()[0] for name in TABLES}
    assert explained == {(name, one) for name, text in headers.items() for one in text.split(",")}
    report = server.client.report(tables["groups"][0]["session_id"])
    assert tables["groups"][0]["seed"] == tables["rounds"][0]["seed"] == str(report.seed)
    design = json.loads("".join(study.host.export(study.id, "design")))
    assert (design["seed"], design["version"]) == ("1", report.version)
    with pytest.raises(InvalidInput, match="unknown table 'people'"):
        study.table("people")


def test_outside_ids_are_in_one_table_and_codes_in_none(server):
    study, name = Hosted(server, vote()), token_hex(12)
    study.finished_group(name, "=1+1")
    assert [row["outside_id"] for row in study.table("ids")] == [name, "'=1+1"]
    elsewhere = [
        *("".join(study.host.export(study.id, one)) for one in {*TABLES, "design"} - {"ids"}),
        *server.client.export([study.table("groups")[0]["session_id"]], "events"),
        server.log_file.read_text(),
        str(list(study.host.participants(study.id))),
    ]
    for secret in (name, *study.study.codes.values()):
        assert not any(secret in one for one in elsewhere)


def crowd(server, study, count):
    """Stores many who have left, behind the back of a server that has not loaded the study."""
    people = [
        Participant(number, f"p{number}", "", 0.0, stage="ended", outcome="declined")
        for number in range(1, count + 1)
    ]
    names = {who.number: token_hex(12) for who in people}
    engine = open_engine(server.home.database_url)
    with for_writing(engine).begin() as connection:
        store.save(connection, study.id, Change(people, outside_ids=names))
    engine.dispose()
    return list(names.values())


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("crowded")) as server:
        study = Hosted(server, vote())
        names = crowd(server, study, 3000)
        server.crash_and_restart()
        yield study, names


def test_an_erased_id_is_in_no_file_of_the_database(crowded):
    study, names = crowded
    erased = names[::150]

    def on_disk():
        files = study.server.home.path.glob("mpag.db*")
        return b"".join(file.read_bytes() for file in files if file.is_file())

    assert all(name.encode() in on_disk() for name in erased)
    for name in erased:
        study.host.erase(study.id, name)
    left = on_disk()
    assert [name for name in erased if name.encode() in left] == []
    kept = [row["outside_id"] for row in study.table("ids") if row["outside_id"]]
    assert kept == [name for name in names if name not in erased]


def test_a_large_export_is_whole_and_so_is_a_paged_list(crowded):
    study, _ = crowded
    everyone = [f"p{number}" for number in range(1, 3001)]
    assert [row["participant"] for row in study.table("participants")] == everyone
    assert [who.id for who in study.host.participants(study.id, 700)] == everyone[::-1]


def test_an_export_that_the_server_cuts_short_raises(home):
    with Server(home) as server:
        study = Hosted(server, vote())
        study.finished_group("ann", "ben")
        server.crash_and_restart()
        # The header comes at once, and the rows only after a worker has imported the solvers.
        pieces = study.host.export(study.id, "honesty")
        next(pieces)
        server.process.kill()
        with pytest.raises(Unavailable):
            list(pieces)


def test_erasing_spares_a_bonus_that_is_owed_and_leaves_the_place(server):
    study = Hosted(server, vote(lobby={"longest_wait": 0.1, "pay": 0.5}))
    ann = study.queue("ann", "a" * 32)
    ann.wait_through("lobby")
    with pytest.raises(NotNow, match="is owed a bonus"):
        study.host.erase(study.id, "ann")
    study.host.erase(study.id, "ann", forfeit=True)
    assert study.enter("ann", "a" * 32).place.participant == ann.place.participant
    assert [row["outside_id"] for row in study.table("ids")] == [""]
    assert not study.host.bonuses(study.id).payments


def test_a_database_from_before_studies_is_upgraded_and_takes_one(home):
    home.mkdir()
    engine = open_engine(f"sqlite:///{home}/mpag.db")
    migrate(engine, "0002")
    engine.dispose()
    assert "mpag db upgrade" in mpag("study", "list", status=1).stderr
    mpag("db", "upgrade")
    assert mpag_json("study", "rehearse", "study", "--participants", 3)["finished"] == 3


def test_a_study_runs_pays_and_erases_on_postgresql(home):
    with fresh_postgres() as url, Server(home, env={"MPAG_DATABASE_URL": url}) as server:
        study, name = Hosted(server, vote()), token_hex(12)
        study.finished_group(name, "ben")
        server.crash_and_restart()
        assert study.host.results(study.id)[0].groups == 1
        study.host.mark_paid(study.id, study.host.bonuses(study.id).batch)
        engine = open_engine(url)

        def on_disk():
            with engine.connect() as connection:
                connection.execute(text("CHECKPOINT"))
                path = "pg_relation_filepath('study_outside_ids')"
                return connection.scalar(text(f"SELECT pg_read_binary_file({path})"))

        assert name.encode() in on_disk()
        study.host.erase(study.id, name)
        assert name.encode() not in on_disk()
        engine.dispose()
        exported = rows_of(server.mpag("study", "export", study.id, "--table", "ids").stdout)
        assert [row["outside_id"] for row in exported] == ["", "ben"]
