"""Each feature on a small and a large input, through Python, gRPC and the command line.

A time is the CPU time of one run from the file to the result, with that of all servers and workers.
Python has done its imports, and the gRPC server is running. A command starts a server of its own,
and prints JSON. Each case has maps of its own, so none finds work left by another. All interfaces
must give the same answer, to the last digit.
"""

import json
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil

import mpag
from mpag.analysis.audit_report import AuditOptions
from mpag.analysis.ballots import read_ballots
from mpag.analysis.distortion import distortion
from mpag.analysis.equilibria_report import EquilibriaOptions
from mpag.analysis.sweep_report import SweepOptions
from mpag.game.scenario_file import read_scenario
from mpag.seeds import Seed
from mpag.studies.study_file import read_study
from mpag.tournaments.tournament_file import read_tournament
from mpag.wire.convert import to_dict
from mpag_clients.audits import AuditClient
from mpag_clients.cli.run import played
from mpag_clients.client import Client
from mpag_clients.rehearsal import Cast, Rehearsal
from mpag_clients.studies import Studies
from mpag_clients.tournaments import Tournaments
from tests.benchmarks.inputs import ballots, choices, game, league, study, walks
from tests.support.servers import MPAG, Server
from tests.support.servers import mpag as run_mpag

COLUMNS = ("Work", "Input", "Python", "gRPC", "Command", "Its largest process")
SEED = 1907
ASKING = {"name": "bayesian", "questions": 4}
RIVALS = ["pessimistic-median", "maximal-lottery", "quantile-fair"]
STRATEGIC = ["honest", "one-strategic", "all-strategic"]

CASES = {
    "Play with maps and comparisons": ("run", {}, {
        "3 seats, two 4×5 maps": game(3, (4, 5), 7, maps=2),
        "100 seats, five slippery 16×16": game(100, (16, 16), 32, maps=5, slip=0.1),
    }),
    "Play with four chosen questions": ("run", {}, {
        "3 seats, 4×5": game(3, (4, 5), 7, mechanism=ASKING),
        "200 seats, 12×12, 6 features": game(200, (12, 12), 20, features=6, mechanism=ASKING),
    }),
    "Play of a crowd": ("run", {}, {
        "1,000 bots": game(1_000, (4, 5), 7),
        "10,000 bots": game(10_000, (4, 5), 7),
    }),
    "Recorded paths": ("run", {}, {"100 in 5 maps": walks(100), "1,000 in 50": walks(1_000)}),
    "Recorded choices": ("run", {}, {"2,000": choices(2_000), "20,000": choices(20_000)}),
    "Audit": ("audit", {}, {
        "Two 3×4 maps and comparisons": game(3, (3, 4), 4, maps=2),
        "Four chosen questions, 4×5": game(3, (4, 5), 7, mechanism=ASKING),
    }),
    "Audit of pairs": ("audit", {"coalition": 2}, {
        "3 seats, 3×4": game(3, (3, 4), 4),
        "6 seats, 4×5": game(6, (4, 5), 7),
    }),
    "Sweep": ("sweep", {"games": 3}, {
        "3 seats, 3×4": game(3, (3, 4), 4),
        "5 seats, 6×6, `median`": game(5, (6, 6), 10, mechanism="median"),
    }),
    "Equilibria": ("equilibria", {}, {
        "3 seats, 4×5": game(3, (4, 5), 7),
        "3 seats, 3×4, `egalitarian`": game(3, (3, 4), 5, mechanism="egalitarian"),
        "5 seats, 4×5, `median`, by search": game(5, (4, 5), 7, mechanism="median"),
    }),
    "Tournament of `maxent` and `bayesian`": ("tournament run", {}, {
        "4 games": league(4, ["maxent", "bayesian"], STRATEGIC),
        "400 games": league(400, ["maxent", "bayesian"], STRATEGIC),
    }),
    "Tournament with both kinds of equilibria": ("tournament run", {}, {
        "1 game": league(1, ["maxent"], ["bayes-nash", "worst-equilibrium"]),
        "10 games": league(10, ["maxent"], ["bayes-nash", "worst-equilibrium"]),
    }),
    "Tournament of the four new mechanisms": ("tournament run", {}, {
        "1 game": league(1, [*RIVALS, "menu-median"], ["honest"]),
        "10 games": league(10, [*RIVALS, "menu-median"], ["honest"]),
    }),
    "Distortion of `optimal-lottery`": ("distortion", {"mechanism": "optimal-lottery"}, {
        "50 voters, 5 options": ballots(50, 5),
        "2,000 voters, 40 options": ballots(2_000, 40),
    }),
    "Check of a mechanism": ("mechanisms check", {}, {
        "`median`": lambda *_: "median",
        "`menu-median`": lambda *_: "menu-median",
    }),
}  # fmt: skip
"""For each feature: its command, that command's options, and its inputs."""

ENVIRONMENTS = {
    "3 seats, 4×5": game(3, (4, 5), 7),
    "20 seats, two slippery 16×16": game(20, (16, 16), 32, maps=2, slip=0.1),
}
STUDIES = {
    "6 groups, half with chosen questions": (6, study(["maxent", ASKING])),
    "60 groups": (60, study(["maxent", "median"])),
}

_WITH_PEAK = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024, file=sys.stderr)
sys.exit(status)
"""
"""A process's peak starts at its parent's size, so a small one stands in between."""


def analysis(name, kind):
    def remote(connection, file, **asked):
        return getattr(AuditClient(connection), name)(read_scenario(file), kind(seed=SEED, **asked))

    return lambda file, **asked: getattr(mpag, name)(mpag.load(file), seed=SEED, **asked), remote


def remote_tournament(connection, file):
    client = Tournaments(connection)
    *_, ended = client.watch(client.create(read_tournament(file, seed=SEED)).id)
    return client.result(ended.id)


CALLS = {
    "run": (
        lambda file: mpag.play(mpag.load(file), SEED),
        lambda connection, file: played(Client(connection), read_scenario(file), SEED),
    ),
    "audit": analysis("audit", AuditOptions),
    "sweep": analysis("sweep", SweepOptions),
    "equilibria": analysis("equilibria", EquilibriaOptions),
    "tournament run": (partial(mpag.tournament, seed=SEED, progress=False), remote_tournament),
    "distortion": (lambda file, **asked: distortion(read_ballots(file), seed=SEED, **asked), None),
    "mechanisms check": (partial(mpag.check, seed=SEED), None),
}
"""For each command, the same in Python and over gRPC."""


def cpu():
    """Finer than `cpu_seconds` in this process, where the shortest cases run."""
    ended = os.times()
    running = [child.cpu_times() for child in psutil.Process().children(recursive=True)]
    others = ended.children_user + ended.children_system + sum(sum(one[:4]) for one in running)
    return time.process_time() + others


def measured(work):
    began = cpu()
    answer = work()
    return cpu() - began, answer


def compared(local, remote, home, arguments, gist):
    """The cells of a row. `gist` takes any interface's answer to what must be equal."""
    wrapped = [sys.executable, "-c", _WITH_PEAK, *MPAG]
    found = [measured(way) if way else ("", None) for way in (local, remote)]
    seconds, done = measured(
        partial(run_mpag, *arguments, env={"MPAG_HOME": str(home)}, program=wrapped)
    )
    printed = gist(done.stdout)
    agree = all(gist(answer) == printed for _, answer in found if answer is not None)
    assert printed and agree, f"the interfaces disagree on {arguments}"
    return *(spent for spent, _ in found), seconds, f"{done.stderr.split()[-1]} MB"


def figures(answer):
    """The JSON of a result, but for its id and the time that it took."""

    def lasting(pairs):
        return {key: value for key, value in pairs if key not in ("id", "session_id", "seconds")}

    text = answer if isinstance(answer, str) else answer.to_json()
    found = json.loads(text, object_pairs_hook=lasting)
    # `mechanisms check` prints a list of what `mpag.check` returns.
    return found["mechanisms"][0] if {"mechanisms", "passed"} <= found.keys() else found


def through_each(server, folder, command, options, file):
    local, remote = CALLS[command]
    flags = [f"--{key}={value}" for key, value in (options | {"seed": SEED}).items()]
    return compared(
        partial(local, file, **options),
        remote and partial(remote, server.connection, file, **options),
        folder / "commands",
        [*command.split(), file, *flags, "--json"],
        figures,
    )


def pettingzoo_steps(file):
    env = mpag.env(mpag.load(file))
    env.reset(seed=SEED)
    for step in range(2_000):
        if env.last()[2]:
            env.reset()
        env.step(step % 2)


def gymnasium_steps(file):
    env = mpag.gym_env(mpag.load(file), "p0")
    env.reset(seed=SEED)
    for step in range(500):
        if env.step(step % 2)[2]:
            env.reset()


def study_rows(server, home, file, groups):
    """Seats depend on the order of arrival, so commands read a copy of the gRPC rehearsal."""
    host, rehearsal = (
        Studies(server.connection),
        Rehearsal(server.connection, read_study(file), Cast(3 * groups)),
    )
    ended = []

    def row(what, remote, key, *arguments):
        def gist(answer):
            return json.loads(answer)[key] if isinstance(answer, str) else answer[key]

        return compared(None, remote, home, ["study", what, *arguments, "--json"], gist)

    def rehearse():
        ended.append(rehearsal.run())
        return to_dict(ended[0])

    yield "rehearse", row("rehearse", rehearse, "outcomes", file, f"--participants={3 * groups}")
    study_id, home = ended[0].id, home / "copy"
    home.mkdir()
    server.mpag("db", "backup", home / "mpag.db")

    def results():
        return {"results": list(map(to_dict, host.results(study_id)))}

    yield "show", row("show", results, "results", study_id)
    yield "power", row("power", lambda: to_dict(host.power(study_id)), "rows", study_id)
    export = ["study", "export", study_id, "--table=honesty"]
    honesty = compared(
        None, lambda: "".join(host.export(study_id, "honesty")), home, export, str.splitlines
    )
    yield "export --table honesty", honesty


def run():
    with tempfile.TemporaryDirectory() as name, Server(f"{name}/server") as server:
        folder, seed = Path(name), Seed(SEED)
        for command in "run", "audit":  # For the imports, and the server's first workers.
            through_each(server, folder, command, {}, "garden")
        for feature, (command, options, inputs) in CASES.items():
            for size, write in inputs.items():
                file = write(folder, seed.at(feature, size))
                yield feature, size, *through_each(server, folder, command, options, file)
        mpag.gym_env(mpag.load("garden"), "h1")  # For the imports.
        for feature, steps in (
            ("2,000 PettingZoo steps", pettingzoo_steps),
            ("500 Gymnasium steps", gymnasium_steps),
        ):
            for size, write in ENVIRONMENTS.items():
                seconds, _ = measured(partial(steps, write(folder, seed.at(feature, size))))
                yield feature, size, seconds, "", "", ""
        for size, (groups, write) in STUDIES.items():
            file = write(folder, seed.at(size))
            for command, cells in study_rows(server, folder / str(groups), file, groups):
                yield f"`study {command}`", size, *cells
