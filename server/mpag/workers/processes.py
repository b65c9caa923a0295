"""Child processes that take one call at a time. Each event loop has its own, which end with it.

Unlike those of multiprocessing and anyio, they never run the parent's main script, which therefore
needs no guard.
"""

import asyncio
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar, cast

import anyio
from anyio.abc import Process
from anyio.lowlevel import RunVar
from anyio.streams.buffered import BufferedByteReceiveStream

from mpag.records import in_bulk

Result = TypeVar("Result")

_packed, _unpacked = in_bulk()(pickle.dumps), in_bulk()(pickle.loads)

_IDLE_SECONDS = 300
_LENGTH_BYTES = 8
# Ctrl-C reaches the whole process group, and stopping is the parent's business.
_PROGRAM = f"""
import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)
from {__name__} import serve; serve()
"""

_idle: RunVar[dict[Process, float]] = RunVar("idle processes, and since when")
_keeper: RunVar[asyncio.Task[None]] = RunVar("the task that ends them")
_replies: BinaryIO
"""In a child, the pipe to its parent."""


class ProcessDied(Exception):
    """It crashed, or was killed from outside, before it answered."""


async def call_in_process(work: Callable[[], Result]) -> Result:
    """Cancelling the call kills its process."""
    request, idle = pickle.dumps(_packed(work)), _idle_processes()
    for dead in [process for process in idle if process.returncode is not None]:
        del idle[dead]
    process = idle.popitem()[0] if idle else await _start()
    assert process.stdin and process.stdout
    replies = BufferedByteReceiveStream(process.stdout)
    try:
        await process.stdin.send(request)
        while not (length := int.from_bytes(await replies.receive_exactly(_LENGTH_BYTES))):
            pass
        reply = await replies.receive_exactly(length)
    except BaseException as error:
        await _end([process])
        if isinstance(error, Exception):
            raise ProcessDied from None
        raise
    idle[process] = time.monotonic()
    result, raised = _unpacked(reply)
    if raised is not None:
        raise raised
    return cast(Result, result)


def serve() -> None:
    """The child's side. What plug-ins read and print never touches the pipes."""
    global _replies
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    sys.stdout = sys.stderr = nowhere = Path(os.devnull).open("r+", encoding="utf-8")  # noqa: SIM115
    for descriptor in (0, 1):
        os.dup2(nowhere.fileno(), descriptor)
    while requests.peek():
        try:
            reply = _packed((_unpacked(pickle.load(requests))(), None))
        except BaseException as error:
            reply = pickle.dumps((None, error))
        _send(reply)


def exit_if_orphaned() -> None:
    """By an empty reply, since on Windows a process keeps the id of a parent that has died."""
    _send(b"")


def _send(reply: bytes) -> None:
    try:
        _replies.write(len(reply).to_bytes(_LENGTH_BYTES) + reply)
        _replies.flush()
    except OSError:
        os._exit(1)


async def _start() -> Process:
    env = {"OMP_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    return await anyio.open_process([sys.executable, "-P", "-c", _PROGRAM], stderr=None, env=env)


def _idle_processes() -> dict[Process, float]:
    if _idle.get(None) is None:
        _idle.set({})
        _keeper.set(asyncio.create_task(_keep(_idle.get())))
    return _idle.get()


async def _keep(idle: dict[Process, float]) -> None:
    """Ends those that are long idle, but for the latest, and all when the loop closes."""
    try:
        while True:
            await asyncio.sleep(_IDLE_SECONDS)
            stale = [one for one in list(idle)[:-1] if time.monotonic() - idle[one] > _IDLE_SECONDS]
            for process in stale:
                del idle[process]
            await _end(stale)
    finally:
        await _end(list(idle))


async def _end(processes: list[Process]) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            process.kill()
    with anyio.CancelScope(shield=True):
        for process in processes:
            await process.aclose()
