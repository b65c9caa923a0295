"""Wall time of whole commands, and of the same game through Python and gRPC."""

import os
import subprocess
import sys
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
from tests.support.scenarios import choice_spec, spec_of
from tests.support.servers import Server

MPAG = Path(sys.executable).with_name("mpag")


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


def run():
    click = wall(sys.executable, "-c", "import click")
    with tempfile.TemporaryDirectory() as folder:
        home = {"MPAG_HOME": f"{folder}/first"}
        # An empty bytecode cache, as after an install that compiled nothing.
        cold = home | {"PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        yield Row(
            "`mpag demo`, very first run", wall(MPAG, "demo", env=cold, budget=1e-9), limit=10
        )
        yield Row("`mpag demo`", wall(MPAG, "demo", env=home), limit=3)
        with Server(f"{folder}/served") as server:
            session = server.client.create(spec_of()).id
            for arguments in ("--help", "session list", "session list --json", "session show ID"):
                seconds = wall(MPAG, *arguments.replace("ID", session).split(), env=server.env)
                note = f"{seconds / click:.1f}× the {click * 1000:.0f} ms of `import click`"
                yield Row(f"`mpag {arguments}`", seconds, note=note, limit=3 * click)
            for name, spec in games().items():
                yield from interfaces(server, name, spec)
