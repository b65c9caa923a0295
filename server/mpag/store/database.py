"""The database as the event loop uses it: reads on threads, and writes committed in groups."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from mpag.store.engine import database_faults, for_writing

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Work = Callable[[Connection], Any]

_GATHERING_SECONDS = 0.004


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing: Connection | None = None
        self._writer = ThreadPoolExecutor(1, "mpag-writer")
        self._readers = ThreadPoolExecutor(4, "mpag-reader")
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        def run() -> Result:
            with database_faults(), self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self,
        change: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Returns once the change is durable. It is atomic, and changes apply in order of call.

        Those that arrive during one commit share the next. If a group fails, each change is
        run again alone, so it must have no effect outside the database.
        """
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(done)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._writer.submit(self._hang_up)
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            changes = [change for change, _ in group]
            outcomes = await loop.run_in_executor(self._writer, self._commit, changes)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
            if self._waiting:
                # Writes come faster than commits end. Larger groups leave more time for requests.
                await asyncio.sleep(_GATHERING_SECONDS)

    def _commit(self, changes: list[Work]) -> list[Any]:
        """Each change's result, or its exception."""
        may_be_one_changes_fault = False
        try:
            with database_faults(), (connection := self._writing_connection()).begin():
                may_be_one_changes_fault = len(changes) > 1
                results = [change(connection) for change in changes]
                may_be_one_changes_fault = False
                return results
        except Exception as error:
            self._hang_up()
            if may_be_one_changes_fault:
                return [self._commit([change])[0] for change in changes]
            return [error] * len(changes)

    def _writing_connection(self) -> Connection:
        """Kept between commits: taking one from the pool costs as much as a small commit."""
        self._writing = self._writing or for_writing(self.engine).connect()
        return self._writing

    def _hang_up(self) -> None:
        """After a failure, so that no half-ended transaction can run on into the next."""
        if self._writing:
            self._writing.invalidate()
            self._writing.close()
            self._writing = None
