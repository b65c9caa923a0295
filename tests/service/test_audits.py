"""Audits and sweeps through a real server, by the Python client and by the commands."""

import sys
import time
from subprocess import run

import psutil
import pytest

import mpag
from mpag.analysis.audit_report import AuditOptions
from mpag.analysis.sweep_report import SweepOptions
from mpag.errors import NotFound, NotNow, SolverError, Unauthenticated
from mpag_clients.audits import AuditClient
from tests.support.paths import EXPECTED
from tests.support.scenarios import choice_spec, spec_of
from tests.support.servers import Server, eventually

TIMEOUT = 3

PLUGIN = """
import os, pathlib, time
from dataclasses import dataclass
import mpag

@dataclass(frozen=True)
class Sleepy(mpag.Mechanism):
    name = "sleepy"
    seconds: float = 0
    pid_file: str = ""

    def decide(self, world, demonstrations):
        if self.pid_file and not os.path.exists(self.pid_file):
            pathlib.Path(self.pid_file).write_text(str(os.getpid()))
        time.sleep(self.seconds)
        return mpag.Decision(mpag.optimal_policy(world, world.feature_count(demonstrations[0])))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audits")
    (folder / "sleepy.py").write_text(PLUGIN)
    env = {"MPAG_SOLVER_TIMEOUT": str(TIMEOUT)}
    with Server(folder / "home", "--plugin", folder / "sleepy.py", env=env) as running:
        running.plugin = folder / "sleepy.py"
        yield running


def sleepy(options, **parameters):
    return choice_spec([range(options)], mechanism={"name": "sleepy", **parameters})


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("garden", {}),
        ("arms", {}),
        ("workshop", {"budget": 400}),
        ("vote", {"others": "simplex"}),
        ("vote", {"coalition": 3}),
    ],
)
def test_an_audit_over_the_wire_equals_one_in_this_process(server, name, options):
    scenario = mpag.load(name)
    remote = AuditClient(server.connection).audit(scenario.spec, AuditOptions(**options))
    assert remote == mpag.audit(scenario, **options)


def test_a_sweep_over_the_wire_equals_one_in_this_process(server):
    scenario, options = mpag.load("garden"), {"betas": [0, 5], "games": 3}
    remote = AuditClient(server.connection).sweep(scenario.spec, SweepOptions(**options))
    assert remote == mpag.sweep(scenario, **options)


def test_only_the_admin_may_audit(server):
    with pytest.raises(Unauthenticated):
        AuditClient(server.connect("wrong")).audit(spec_of())


def test_an_unknown_session_is_not_found(server):
    with pytest.raises(NotFound):
        AuditClient(server.connection).audit("no-such-session")


def test_a_session_that_waits_for_its_first_round_cannot_be_audited(server):
    session = server.client.create(choice_spec([[1, 0]], "human"))
    with pytest.raises(NotNow, match="no decided round"):
        AuditClient(server.connection).audit(session.id)


def test_a_hung_mechanism_fails_with_its_name_and_loses_its_process(server, tmp_path):
    spec = sleepy(2, seconds=600, pid_file=str(tmp_path / "pid"))
    with pytest.raises(SolverError, match="mechanism sleepy timed out: no answer in 3 s"):
        AuditClient(server.connection).audit(spec)
    eventually(lambda: has_ended(int((tmp_path / "pid").read_text())), 10)


def test_a_long_audit_outlasts_the_time_limit(server):
    began = time.monotonic()
    audit = AuditClient(server.connection).audit(sleepy(26, seconds=0.15))
    assert audit.exact and time.monotonic() - began > TIMEOUT


def test_an_inexact_audit_says_so_before_it_ends_and_stops_when_its_caller_leaves(server, tmp_path):
    pid_file = tmp_path / "pid"
    mechanism = {"name": "sleepy", "seconds": 0.05, "pid_file": str(pid_file)}

    only_h2 = AuditOptions(principals=["h2"])

    def leave(progress):
        assert (progress.done, progress.total) == (0, 1)
        if progress.out_of_reach:
            raise InterruptedError

    with server.connect(server.home.admin_token()) as connection, pytest.raises(InterruptedError):
        AuditClient(connection, leave).audit(spec_of(mechanism=mechanism), only_h2)
    eventually(lambda: has_ended(int(pid_file.read_text())), 10)


def test_an_audit_counts_decisions_before_its_first_principal_is_done(server, tmp_path):
    mechanism = {"name": "sleepy", "seconds": 0.05, "pid_file": str(tmp_path / "pid")}
    counts = set()

    def leave(progress):
        assert progress.done == 0
        counts.add(progress.decisions)
        if len(counts) == 3:
            raise InterruptedError

    with server.connect(server.home.admin_token()) as connection, pytest.raises(InterruptedError):
        AuditClient(connection, leave).audit(
            spec_of(mechanism=mechanism), AuditOptions(principals=["h2"])
        )


def test_the_command_prints_the_reference_audit_and_writes_its_page(server, tmp_path):
    printed = server.mpag_json("audit", "beta-bound", "--html", tmp_path / "audit.html")
    for who, expected in zip(
        printed["principals"], EXPECTED["beta-bound"]["audit"]["principals"], strict=True
    ):
        assert {key: who[key] for key in expected} == pytest.approx(expected)
    assert "h2 gains 1 by lying" in (tmp_path / "audit.html").read_text()


def test_the_command_audits_a_stored_session(server):
    session = server.client.create(mpag.load("garden").spec)
    server.client.report(session.id, wait=True)
    printed = server.mpag("audit", "--session", session.id, "--principal", "h2").stdout
    assert "h2 gains 14" in printed and "As shown" in printed and session.id in printed


def test_the_command_audits_coalitions(server):
    printed = server.mpag_json("audit", "vote", "--coalition", 2)["coalition"]
    assert printed["exact"] and printed["manipulable"] and len(printed["lie"]["members"]) == 2


def test_the_command_loads_a_plugin_and_warns_of_a_search_on_standard_error(server, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(server.mpag("examples", "garden").stdout.replace("l2 = 0.1\nrobot", "#"))
    file.write_text(file.read_text().replace('"maxent"', '"sleepy"'))
    done = server.mpag("audit", file, "--plugin", server.plugin, "--budget", 300, "--json")
    assert "too many deviations" in done.stderr and done.stdout.startswith("{")


def test_the_sweep_command_prints_a_table_and_writes_a_plot_and_a_page(server, tmp_path):
    files = ("--plot", tmp_path / "sweep.png", "--html", tmp_path / "sweep.html")
    printed = server.mpag("sweep", "garden", "--betas", "0, 3", "--games", 2, *files).stdout
    assert ["0", "37", "59", "96"] in [line.split()[:4] for line in printed.splitlines()]
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")
    assert "<svg" in (tmp_path / "sweep.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["audit"], "either SCENARIO or --session"),
        (["audit", "garden", "--session", "x"], "either SCENARIO or --session"),
        (["audit", "garden", "--budget", "0"], "budget"),
        (["audit", "garden", "--principal", "h9"], "garden: principals: unknown principal 'h9'"),
        (["sweep", "garden", "--betas", "0,x"], "betas[1]"),
        (["sweep", "garden", "--plot", "plot.txt"], ".svg, .pdf, .png"),
    ],
)
def test_bad_arguments_exit_with_status_2_and_their_cause(server, arguments, complaint):
    assert complaint in server.mpag(*arguments, status=2).stderr


def test_the_commands_and_their_screens_load_no_numerics():
    modules = "mpag_clients.cli.audit, mpag_clients.cli.sweep, mpag.figures.terminal"
    modules += ", mpag.figures.audit.report, mpag.figures.tournament.report"
    modules += ", mpag_clients.cli.equilibria, mpag.figures.equilibria.report"
    check = f"import sys, {modules}, mpag.figures.sweep.report; print(*sys.modules)"
    loaded = run([sys.executable, "-c", check], capture_output=True, text=True, check=True).stdout
    assert not {"scipy", "matplotlib", "cvxpy", "pandas"} & set(loaded.split())
