"""Keeps an executor busy with a tournament's games."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterable
from itertools import islice

from mpag.plugins.catalog import Catalog
from mpag.tournaments.executors import Executor
from mpag.tournaments.games import Game
from mpag.tournaments.result import Score
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.tasks import Strikes, Task

TICK_SECONDS = 0.25


async def play_games(
    spec: TournamentSpec,
    catalog: Catalog,
    executor: Executor,
    numbers: Iterable[int],
    strikes: Strikes,
) -> AsyncGenerator[dict[int, list[Score]]]:
    """Yields games by number as they end, and none after a tick in which none did.

    Closing it stops the games in play. Afterwards, `strikes` says which scores to strike out.
    """
    cells, waiting = spec.cells(), iter(numbers)

    async def play(number: int) -> tuple[int, list[Score]]:
        game = await asyncio.to_thread(Game.of, spec, number)
        task = Task(game, cells, catalog, spec.audit, strikes.skipped(number))
        scores = await executor.play(task)
        for cell, score in enumerate(scores):
            strikes.note(number, cell, score.fault)
        return number, scores

    playing: set[asyncio.Task[tuple[int, list[Score]]]] = set()
    ended: dict[int, list[Score]] = {}
    width, asked = await executor.width(), time.monotonic()
    try:
        while True:
            for number in islice(waiting, max(width - len(playing), 0)):
                playing.add(asyncio.create_task(play(number)))
            yield ended
            if not playing:
                return
            if time.monotonic() - asked >= TICK_SECONDS:
                width, asked = await executor.width(), time.monotonic()
            done, playing = await asyncio.wait(
                playing, timeout=TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            ended = dict(await asyncio.gather(*done))
    finally:
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
