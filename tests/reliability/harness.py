"""Plays random games against a real server while everything that can go wrong does.

Replies are dropped, requests are doubled and raced, and the server is killed at random moments.
Then what the clients were told is checked against the database and an undisturbed model.

    python -m tests.reliability.harness KILLS [SEED]
"""

import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field

import grpc

from mpag.errors import NotNow
from mpag.game.moves import Move
from mpag.game.report import report_of
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.state import GameState
from mpag.seeds import Seed
from mpag.store import sessions as store
from mpag.store.engine import open_engine
from mpag_clients.connection import request_id
from mpag_clients.seat import Seat, trajectory_of
from mpag_protos.v1 import seat_pb2 as pb
from mpag_protos.v1.seat_pb2_grpc import SeatServiceStub
from tests.support.playing import told
from tests.support.reports import figures_of
from tests.support.scenarios import choice_spec, spec_of
from tests.support.servers import MPAG, Server

GAMES_AT_ONCE = 3


def random_spec(dice):
    rules = {"order": dice.choice(["simultaneous", "sequential"]), "rounds": dice.randint(1, 2)}
    weights = [[dice.randint(-2, 3) for _ in range(3)] for _ in range(3)]
    players = dice.sample(["human", "human", dice.choice(["human", "noisy"])], 3)
    world = dice.choice(["slippery", "garden", "votes"])
    if world == "votes":
        return choice_spec(weights, players, mechanism=dice.choice(["maxent", "harmonic"]), **rules)
    principals = [
        {"name": f"p{seat}", "player": player, "weights": weights[seat]}
        for seat, player in enumerate(players)
    ]
    return spec_of(world, principals=principals, **rules)


def intended(spec, seed, seat, round, turn, step):
    """What a seat means to do depends on nothing that a fault could change."""
    return random.Random(f"{seed} {seat} {round} {turn} {step}").randrange(
        len(spec.world.action_names)
    )


def undisturbed(spec, seed):
    runner, log = Runner.of(Scenario.build(spec), Seed(seed)), []
    while (state := runner.state).status == "open":
        if not (happened := runner.step()):
            seat = state.asked[0]
            at = state.round, state.turn, len(state.path(seat).actions)
            happened = [runner.move(seat, Move(*at, [intended(spec, seed, seat, *at)], "harness"))]
        log, runner = log + happened, runner.apply(happened)
    return report_of(spec, seed, log)


@dataclass
class UnluckyPlayer:
    """Plays one seat, and keeps all that it was told."""

    game: "Game"
    seat: int
    token: str
    client: Seat
    dice: random.Random
    acknowledged: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    heard: list = field(default_factory=list)

    def play(self):
        while not (self.heard and self.heard[-1].HasField("ended")):
            # It often hangs up, and resumes after the last event that it has.
            for news in self.client.watch(self.heard[-1].number if self.heard else 0):
                self.heard += news.events
                if news.progress.asked:
                    self.move(news.progress)
                if news.progress.status > 1 and not news.events:
                    return
                if self.dice.random() < 0.3:
                    break
        assert self.heard == told(self.client), "the resumed stream differs from an unbroken one"

    def move(self, now):
        at = now.round, now.turn, len(now.path.actions)
        action = intended(self.game.spec, self.game.seed, self.seat, *at)
        request, rival = (
            pb.MoveRequest(
                request_id=request_id(),
                round=at[0],
                turn=at[1],
                step=at[2],
                actions=[action],
                bot="harness",
            )
            for _ in range(2)
        )
        send = SeatServiceStub(self.client.connection.channel).Move
        metadata = [("authorization", f"Bearer {self.token}")]
        fault = self.dice.choice(["none", "dropped reply", "double", "second tab"])
        twin = rival if fault == "second tab" else request
        in_flight = None if fault == "none" else send.future(twin, metadata=metadata)
        if fault == "dropped reply":
            time.sleep(self.dice.uniform(0, 0.004))
            in_flight.cancel()
        try:
            self.acknowledged.append((request, self.client.connection.call(send, request)))
        except NotNow:
            self.refused.append(request)
        if in_flight and not in_flight.cancelled():
            try:
                self.acknowledged.append((twin, in_flight.result()))
            except grpc.RpcError as error:
                if error.code() == grpc.StatusCode.FAILED_PRECONDITION:
                    self.refused.append(twin)

    def violations(self, stored):
        by_request = {entry.request_id: entry for entry in stored.log}
        for request, reply in self.acknowledged:
            if not (entry := by_request.get(f"{self.seat}:{request.request_id}")):
                yield "an acknowledged move is lost"
                continue
            state = GameState.before(stored.spec).after(e.event for e in stored.log[: entry.number])
            if state.path(self.seat) != trajectory_of(reply.path):
                yield "a reply differs from the stored move"
        if any(f"{self.seat}:{request.request_id}" in by_request for request in self.refused):
            yield "a stored move was refused"
        if [event.number for event in self.heard] != list(range(1, len(self.heard) + 1)):
            yield "a resumed stream has a gap or a repeat"


@dataclass
class Game:
    seed: int
    patience: float
    """Seconds without any news, after which the game counts as stuck."""

    def play(self, server):
        """Returns what went wrong, and how many moves were acknowledged."""
        dice = random.Random(self.seed)
        self.spec = random_spec(dice)
        session = server.client.create(self.spec, self.seed)
        players = [
            UnluckyPlayer(
                self, s.seat, s.token, Seat(server.connect(s.token)), random.Random(dice.random())
            )
            for s in session.seats
        ]
        found = self._played_by(players)
        engine = open_engine(server.home.database_url)
        with engine.connect() as connection:
            stored = store.load(connection, session.id)
        engine.dispose()
        found += [violation for player in players for violation in player.violations(stored)]
        # A move stored twice would lengthen a path, so this also shows that none was.
        if figures_of(stored.report()) != figures_of(undisturbed(self.spec, self.seed)):
            found.append("the report differs from an undisturbed run")
        for player in players:
            player.client.connection.close()
        return found, sum(len(player.acknowledged) for player in players)

    def _played_by(self, players):
        with ThreadPoolExecutor(len(players)) as threads:
            playing, heard = [threads.submit(player.play) for player in players], None
            while wait(playing, self.patience).not_done:
                if heard == (heard := sum(len(player.heard) for player in players)):
                    for player in players:
                        player.client.connection.close()
                    return ["the game is stuck"]
        return [f"a client failed: {done.exception()!r}" for done in playing if done.exception()]


@dataclass
class Verdict:
    kills: int = 0
    games: int = 0
    acknowledged: int = 0
    violations: set = field(default_factory=set)


def torture(home, kills, seed=0, env=None, program=MPAG, patience=60):
    """Plays until the server has been killed so often, or something has gone wrong."""
    verdict, dice, done = Verdict(), random.Random(seed), threading.Event()

    def keep_playing(lane):
        results, seeds = [], random.Random(f"{seed} {lane}")
        while not (done.is_set() and results):
            results.append(Game(seeds.getrandbits(63), patience).play(server))
            verdict.violations.update(results[-1][0])
        return results

    with (
        Server(home, env=env, program=program) as server,
        ThreadPoolExecutor(GAMES_AT_ONCE) as pool,
    ):
        lanes = [pool.submit(keep_playing, lane) for lane in range(GAMES_AT_ONCE)]
        try:
            while verdict.kills < kills and not verdict.violations:
                # The clients may take a second to reconnect, and a kill should find them busy.
                time.sleep(dice.uniform(0.3, 1.5))
                server.crash_and_restart()
                verdict.kills += 1
        finally:
            done.set()
        for _, acknowledged in (result for lane in lanes for result in lane.result()):
            verdict.games += 1
            verdict.acknowledged += acknowledged
    return verdict


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(outcome := torture(folder, *map(int, sys.argv[1:])))
    sys.exit(bool(outcome.violations))
