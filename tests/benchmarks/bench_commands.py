"""Whole commands, beside the release's, and the same game through Python and gRPC."""

import io
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import numpy as np

import mpag
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario, scenario_toml
from mpag.seeds import Seed
from mpag.worlds.families import terrain
from tests.benchmarks.harness import Row, timed
from tests.support.paths import ROOT
from tests.support.scenarios import choice_spec, spec_of
from tests.support.servers import Server

MPAG = Path(sys.executable).with_name("mpag")
RELEASED = "d2d616d"
ADMIN_COMMANDS = (
    *("--help", "token", "db backup"),
    *("session list", "session list --json", "session show SESSION", "session export SESSION"),
    *("tournament list", "tournament show TOURNAMENT"),
    *("study list", "study show STUDY", "study bonuses STUDY"),
)


def wall(*command, env=None, budget=2.0):
    def work():
        subprocess.run(command, env=os.environ | (env or {}), check=True, capture_output=True)

    return timed(work, time.perf_counter, budget)[0]


def games():
    dice = np.random.default_rng(0)
    world = terrain(Seed(0), (64, 64), features=8, horizon=128, slip=0.1).model_dump()
    principals = [{"name": f"p{i}", "weights": dice.normal(size=8).tolist()} for i in range(5)]
    votes = dice.normal(size=(2000, 10))
    return {
        "garden, exact best response": spec_of("garden"),
        "64×64 slippery, 5 seats": parse_scenario({"world": world, "principals": principals}, None),
        "table world of 4 states": mpag.load("workshop").spec,
        "2,000 seats, plurality": choice_spec(votes, mechanism="plurality"),
        "2,000 seats, Borda in 10 turns": choice_spec(votes, mechanism="borda"),
    }


def interfaces(server, name, spec):
    file = server.home.path / "scenario.toml"
    file.write_text(scenario_toml(spec))
    client = server.client
    python, local = timed(lambda: mpag.play(Scenario.build(spec), 0), time.perf_counter)
    grpc, remote = timed(
        lambda: client.report(client.create(spec, 0).id, wait=True), time.perf_counter
    )
    assert remote.rounds == local.rounds
    yield Row(f"{name}: Python", python)
    yield Row(f"{name}: gRPC", grpc)
    yield Row(f"{name}: `mpag run`", wall(MPAG, "run", file, "--seed", "0", env=server.env))


def release(folder):
    """The environment in which `mpag` runs the released code, on today's libraries."""
    files = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(files.stdout)) as archive:
        archive.extractall(folder, filter="data")
    packages = (f"{folder}/{name}" for name in ("server", "clients", "protos", "migrations"))
    return {"PYTHONPATH": os.pathsep.join(packages)}


def filled(server):
    """Gives it something to list and show, and returns the ids."""
    file = server.home.path / "tournament.toml"
    file.write_text('mechanisms = ["maxent", "random-dictator"]\npopulations = ["honest"]')
    server.mpag("tournament", "run", file, "--games", 4)
    return {
        "SESSION": server.mpag_json("run", "garden")["session_id"],
        "TOURNAMENT": server.mpag_json("tournament", "list")["tournaments"][0]["id"],
        "STUDY": server.mpag_json("study", "create", "study")["id"],
    }


def cpu(server, ids, command):
    def so_far():
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    began = so_far()
    server.mpag(*(ids.get(word, word) for word in command.split()))
    return so_far() - began


def admin_commands(folder, repeats=7):
    """Each version asks a server of its own. They take turns, and the least CPU time counts."""
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
    with (
        Server(f"{folder}/today", env=compiled) as today,
        Server(f"{folder}/released", env=compiled | release(f"{folder}/code")) as released,
    ):
        sides = [(server, filled(server)) for server in (today, released)]
        for command in ADMIN_COMMANDS:
            turns = [[cpu(*side, command) for side in sides] for _ in range(repeats)]
            ours, theirs = np.min(turns, axis=0)
            yield Row(f"`mpag {command}`, CPU", ours, "mpag 0.1.0", theirs, target=1)


def run():
    with tempfile.TemporaryDirectory() as folder:
        home = {"MPAG_HOME": f"{folder}/first"}
        # An empty bytecode cache, as after an install that compiled nothing.
        cold = home | {"PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        yield Row(
            "`mpag demo`, very first run", wall(MPAG, "demo", env=cold, budget=1e-9), limit=10
        )
        yield Row("`mpag demo`", wall(MPAG, "demo", env=home), limit=3)
        yield from admin_commands(folder)
        with Server(f"{folder}/served") as server:
            for name, spec in games().items():
                yield from interfaces(server, name, spec)
