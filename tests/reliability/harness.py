"""Plays random games and paid studies against a real server while all that can go wrong does.

Replies are dropped, requests are doubled and raced, and the server is killed at random moments.
On PostgreSQL the database crashes too, and now and then a rival server takes over meanwhile and
pays the bonuses. What the clients were told is checked against the database and a model.

    python -m tests.reliability.harness KILLS [SEED] [--postgres]
"""

import argparse
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial

from mpag_clients.studies import Studies
from tests.reliability.games import Game
from tests.reliability.payments import PaidStudy
from tests.reliability.trial import Trial
from tests.support import forks
from tests.support.databases import Postgres
from tests.support.servers import Server, eventually

LANES = (Game, Game, PaidStudy)
KILL, CRASH, OUSTING = "kills", "database crashes", "oustings"


def faults_for(kills, on_postgres):
    """On PostgreSQL, every fourth kill comes after a crash of the database or an ousting."""
    for number in range(kills):
        if on_postgres and number % 4 == 0:
            yield CRASH if number % 8 else OUSTING
        yield KILL


def torture(home, faults, seed=0, postgres=None, bug="", patience=60):
    """Plays until all the faults have struck, or something has gone wrong."""
    dice, done, playing = random.Random(seed), threading.Event(), {}
    tortured = partial(
        Server,
        env={"MPAG_DATABASE_URL": postgres.url} if postgres else {},
        program=[sys.executable, "-m", "tests.reliability.planted_bugs", bug],
    )

    def keep_playing(lane, kind):
        seeds = random.Random(f"{seed} {lane}")
        while not done.is_set():
            playing[kind] = kind(trial, seeds.getrandbits(63))
            playing[kind].play()

    def oust():
        paying = playing[PaidStudy]
        with server.paused():
            postgres.crash_and_restart()
            with tortured(server.home.path / "rival") as rival:
                if paying.study:
                    paying.pay(Studies(rival.connection))
            eventually(lambda: not postgres.advisory_locks())

    with tortured(home) as server, ThreadPoolExecutor(len(LANES)) as pool:
        trial = Trial(server, patience)
        strikes = {KILL: server.crash_and_restart, OUSTING: oust}
        strikes[CRASH] = postgres and postgres.crash_and_restart
        lanes = [pool.submit(keep_playing, *lane) for lane in enumerate(LANES)]
        try:
            for fault in faults:
                # By progress, so that it finds the clients busy however fast the machine is.
                trial.wait_for(dice.randint(0, 8), dice.choice(["moves", "moves", "study steps"]))
                if fault == OUSTING and dice.random() < 0.75:
                    trial.wait_for(1, "players beside an open batch")
                time.sleep(dice.uniform(0, 0.02))
                if trial.violations or any(lane.done() for lane in lanes):
                    break
                strikes[fault]()
                trial.count(fault)
        finally:
            done.set()
        for lane in lanes:
            lane.result()
    return trial


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("kills", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    forks.are_wanted = True
    with (
        tempfile.TemporaryDirectory() as home,
        Postgres() if given.postgres else nullcontext() as postgres,
    ):
        trial = torture(home, faults_for(given.kills, postgres), given.seed, postgres)
    print(dict(sorted(trial.counts.items())), "violations:", sorted(trial.violations))
    sys.exit(bool(trial.violations))


if __name__ == "__main__":
    main()
