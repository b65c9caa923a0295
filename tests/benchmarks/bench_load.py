"""1,000 connected seats that each move once a second, alone and beside a tournament.

Each seat has a connection and a Watch stream of its own, with `defer_steps` as in the browser and
the bots. The load comes from this process, on the same cores as the server.
 Rounds end and are decided throughout.
"""

import asyncio
import gc
import random
import resource
import tempfile
import time

import grpc
import numpy as np
import psutil

from mpag.tournaments.tournament_file import read_tournament
from mpag_clients.connection import request_id
from mpag_clients.tournaments import Tournaments
from mpag_protos.v1 import common_pb2
from mpag_protos.v1 import seat_pb2 as pb
from mpag_protos.v1.seat_pb2_grpc import SeatServiceStub
from tests.benchmarks.harness import Row
from tests.support.playing import with_humans
from tests.support.scenarios import spec_of
from tests.support.servers import Server

SESSIONS = 334
SECONDS = 25
OWN_CONNECTION = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]


class Mover:
    def __init__(self, address, token):
        self.channel = grpc.aio.insecure_channel(address, OWN_CONNECTION)
        self.stub = SeatServiceStub(self.channel)
        self.metadata = [("authorization", f"Bearer {token}")]

    async def connect(self):
        self.now = (await self.stub.Join(pb.JoinRequest(), metadata=self.metadata)).progress
        self.watching = asyncio.create_task(self.watch())

    async def watch(self):
        async for news in self.stub.Watch(
            pb.WatchRequest(defer_steps=True), metadata=self.metadata
        ):
            self.now = news.progress

    async def move_each_second(self, first, waits):
        round, step, is_whole = 0, 0, True
        for due in first + np.arange(SECONDS):
            await asyncio.sleep(due - time.monotonic())
            if self.now.asked and self.now.round > round:
                round, step, is_whole = self.now.round, 0, False
            if not is_whole:
                request = pb.MoveRequest(
                    request_id=request_id(), round=round, turn=1, step=step, actions=[step % 5]
                )
                is_whole = (await self.stub.Move(request, metadata=self.metadata)).whole
                # From when it was due, so that a slow reply cannot hide the delay of the next.
                waits.append(time.monotonic() - due)
                step += 1


async def acknowledgements(server, tokens):
    movers = [Mover(server.address, token) for token in tokens]
    for mover in movers:
        await mover.connect()
    gc.collect()
    gc.disable()
    waits, begin, dice = [], time.monotonic() + 1, random.Random(0)
    try:
        await asyncio.gather(*(m.move_each_second(begin + dice.random(), waits) for m in movers))
    finally:
        gc.enable()
    for mover in movers:
        mover.watching.cancel()
        await mover.channel.close()
    return np.array(waits)


def measure(loop, server, case, limit):
    world = spec_of("live").world.model_dump()
    specs = (
        with_humans("live", world=world | {"horizon": 8 + number % 13}, rounds=10)
        for number in range(SESSIONS)
    )
    sessions = list(map(server.client.create, specs))
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    tokens = [seat.token for session in sessions for seat in session.seats]
    waits = loop.run(acknowledgements(server, tokens))
    cpu = (sum(process.cpu_times()[:2]) - before) / len(waits)
    for session in sessions:
        server.client.cancel(session.id)
    note = (
        f"{len(waits):,} moves in {SECONDS} s; median {np.median(waits) * 1000:.1f} ms; "
        f"{cpu * 1000:.2f} ms of the server process's CPU each"
    )
    return Row(case, float(np.quantile(waits, 0.99)), note=note, limit=limit)


def run():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as home, Server(home) as server, asyncio.Runner() as loop:
        yield measure(loop, server, "1,002 seats: 99th-percentile acknowledgement", 0.05)
        tournaments = Tournaments(server.connection)
        league = tournaments.create(read_tournament("league", games=5_000))
        beside = measure(loop, server, "the same beside a tournament", 0.15)
        assert tournaments.get(league.id).status == common_pb2.STATUS_OPEN
        yield beside
