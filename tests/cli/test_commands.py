import csv
import json
import subprocess

import pytest

from mpag.files import examples
from mpag_clients.cli.main import COMMANDS
from tests.support.paths import EXPECTED, public_data
from tests.support.reports import assert_contains
from tests.support.servers import MPAG, Server, mpag, mpag_json

GARDEN = examples()["garden"].read_text()


@pytest.mark.parametrize("name", EXPECTED)
def test_run_gives_the_reference_values_and_they_outlive_the_server(name):
    report = mpag_json("run", public_data(f"{name}.toml") if name == "colored-tiles" else name)
    assert_contains(report, EXPECTED[name]["run"])
    assert mpag_json("session", "show", report["session_id"]) == report


def test_the_demo_shows_welfare_fall_and_recover():
    games = mpag_json("demo")["games"]
    assert [game["welfare"]["utilitarian"] for game in games] == pytest.approx([108, 96, 108])
    assert {"108", "96"} <= set(mpag("demo", fresh=True).stdout.split())


def test_a_server_and_three_bots_in_four_processes_finish_through_a_crash(home, database_url):
    with Server(home, env={"MPAG_DATABASE_URL": database_url}) as server:
        session = server.mpag_json("session", "create", "live")
        players = ["honest", "noisy --set rationality=0.5", "feature-matching"]
        bots = [
            subprocess.Popen(
                [*MPAG, "join", seat["link"], "--json", "--bot", *player.split()],
                stdout=subprocess.PIPE,
            )
            for seat, player in zip(session["seats"], players, strict=True)
        ]
        next(event for event in server.client.watch(session["id"]) if event.HasField("moved"))
        server.crash_and_restart()
        results = [json.loads(bot.communicate()[0]) for bot in bots]
        report = server.mpag_json("session", "show", session["id"])
        assert server.mpag_json("session", "verify", session["id"])["agrees"]
    assert [bot.returncode for bot in bots] == [0, 0, 0]
    assert len(report["rounds"]) == 3
    for result, who, player in zip(results, report["principals"], players, strict=True):
        assert result["rounds"][-1]["payoff"] == who["payoff"]
        assert who["player"] == player.split()[0]


def test_a_bot_waits_for_a_server_that_is_not_up_yet(home):
    with Server(home) as server:
        session = server.mpag_json("session", "create", "live")
        for name in ("h2", "h3"):
            server.client.replace_seat(session["id"], name)
        server.stop()
        bot = subprocess.Popen([*MPAG, "join", session["seats"][0]["link"], "--bot", "honest"])
        with pytest.raises(subprocess.TimeoutExpired):
            bot.wait(2)
        server.start()
        assert bot.wait() == 0


def test_commands_that_start_at_once_on_a_new_home_all_succeed():
    runs = [
        subprocess.Popen([*MPAG, "run", "garden-honest", "--json"], stdout=subprocess.PIPE)
        for _ in range(3)
    ]
    made = {json.loads(run.communicate()[0])["session_id"] for run in runs}
    assert {row["id"] for row in mpag_json("session", "list")["sessions"]} == made
    assert len(made) == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("beta =", "betta =", "unknown key 'betta'; valid: name, beta"),
        ("...bb.", "...bb", "ragged"),
        ("[0, 1, 2]", "[0, 1]", "principal h1: 2 weights for 3 features"),
        ("[0, 1, 2]", "[0, nan, 2]", "weights[1]"),
        ('"h2"', '"h1"', "duplicate principal name 'h1'"),
        ('"h2"', '"\\u001b[2J"', "control character"),
        ("l2 = 0.1", "l3 = 0.1", "unknown key 'l3'; valid: l2, fit, robot"),
        ("l2 = 0.1", "l2 = nan", "l2"),
        ('"honest"', '"honets"', "unknown player 'honets'"),
        ('"honest"', '"human"', "mpag session create"),
        ("horizon = 10", "horizon = 100000000", "horizon"),
    ],
)
def test_bad_input_names_its_file_and_cause_and_stores_nothing(server, tmp_path, old, new, cause):
    file = tmp_path / "mine.toml"
    file.write_text(GARDEN.replace(old, new))
    before = [session.id for session in server.client.sessions()]
    done = server.mpag("run", file, "--json", status=2)
    assert done.stdout == ""
    assert "mine.toml" in done.stderr
    assert cause in done.stderr
    assert "\x1b" not in done.stderr
    assert [session.id for session in server.client.sessions()] == before


def test_links_need_a_server_that_stays_up():
    assert "mpag serve" in mpag("session", "create", "live", status=2).stderr


def test_a_remote_server_is_named_by_the_environment(server):
    remote = {"MPAG_SERVER": server.address, "http_proxy": server.web}
    assert (
        "wrong admin token"
        in mpag("session", "list", env=remote | {"MPAG_TOKEN": "x"}, status=2).stderr
    )
    report = mpag_json("run", "slippery", env=remote | {"MPAG_TOKEN": server.home.admin_token()})
    assert server.client.get(report["session_id"]).name == "slippery"


def test_a_wrong_link_is_refused_at_once(server):
    link = server.mpag_json("session", "create", "live")["seats"][0]["link"]
    assert "wrong seat token" in mpag("join", link[:-2], "--bot", "honest", status=2).stderr
    assert "unknown player" in mpag("join", link, "--bot", "honets", status=2).stderr


def test_an_export_is_whole_or_absent(server, tmp_path):
    session_id = server.mpag_json("run", "garden", "--html", tmp_path / "report.html")["session_id"]
    out = tmp_path / "out.csv"
    server.mpag("session", "export", session_id, "nope", "--out", out, status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]
    server.mpag("session", "export", "--out", out)
    rows = [row for row in csv.DictReader(out.open()) if row["session_id"] == session_id]
    assert [float(row["payoff"]) for row in rows] == pytest.approx([37, 59])
    events = server.mpag("session", "export", session_id, "--table", "events", "--format", "jsonl")
    kinds = [json.loads(line)["kind"] for line in events.stdout.splitlines()]
    watched = server.mpag_json("session", "watch", session_id)["events"]
    assert kinds == [event["kind"] for event in watched]


def test_examples_are_listed_and_printed():
    listed = mpag_json("examples")["examples"]
    assert {"garden", "league", "study"} <= {example["name"] for example in listed}
    assert mpag("examples", "garden").stdout == GARDEN


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert f"Usage: mpag {command}" in mpag(command, "--help", fresh=True).stdout


def test_light_commands_import_no_numerics_and_no_records_that_they_do_not_read(server):
    def imported(arguments):
        done = mpag(*arguments.split(), env=server.env | {"PYTHONPROFILEIMPORTTIME": "1"})
        modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
        assert "click" in modules
        return modules

    heavy = {"numpy", "scipy", "cvxpy", "matplotlib", "sqlalchemy"}
    session_id = server.mpag_json("run", "garden-honest")["session_id"]
    study_id = server.mpag_json("study", "create", "study")["id"]
    assert not imported(f"session show {session_id}") & heavy
    for arguments in ("--help", "session list", "tournament list", f"study show {study_id}"):
        assert not imported(arguments) & {*heavy, "pydantic"}


@pytest.mark.parametrize("name", ["a?b", "a%20b", "a #b"])
def test_the_database_lies_in_the_home_whatever_its_name(tmp_path, name):
    mpag("session", "list", env={"MPAG_HOME": str(tmp_path / name)})
    assert list(tmp_path.iterdir()) == [tmp_path / name]
    assert (tmp_path / name / "mpag.db").stat().st_size > 0


def test_a_mistyped_database_folder_is_not_made(tmp_path):
    typo = {"MPAG_DATABASE_URL": f"sqlite:///{tmp_path}/typo/x.db"}
    assert "no folder" in mpag("session", "list", env=typo, status=2).stderr


def test_output_is_utf_8_whatever_the_locale():
    assert "β" in mpag("--help", env={"PYTHONIOENCODING": "cp1252"}, encoding="utf-8").stdout


def test_an_export_follows_a_link_and_prints_nothing_for_a_wrong_id(server, tmp_path):
    (tmp_path / "link.csv").symlink_to("real.csv")
    server.mpag("session", "export", "--out", tmp_path / "link.csv")
    assert (tmp_path / "real.csv").read_text().startswith("session_id,")
    assert server.mpag("session", "export", "nope", status=2).stdout == ""
