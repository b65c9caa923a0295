"""Answers that are kept for the worlds in use, across seats, rounds, values of β and audits.

A key names all the inputs of a whole call, such as a batch and never a row of one. So an answer
is the same, to the last bit, whether it was kept or not.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from mpag.worlds.world import World

Answer = TypeVar("Answer")

_BYTES_PER_WORLD = 32 * 2**20
_BYTES_PER_ENTRY = 1024


@dataclass
class _Memo:
    answers: dict[Hashable, Any] = field(default_factory=dict)
    size: int = 0


@lru_cache(maxsize=2)
def _memo_of(world: World) -> _Memo:
    return _Memo()


def remembered(world: World, key: Hashable, work_out: Callable[[], Answer]) -> Answer:
    memo = _memo_of(world)
    if key not in memo.answers:
        worked_out = work_out()
        size = _BYTES_PER_ENTRY + getattr(worked_out, "nbytes", 0)
        if memo.size + size > _BYTES_PER_WORLD:
            memo.answers, memo.size = {}, 0
        memo.answers[key] = worked_out
        memo.size += size
    answer: Answer = memo.answers[key]
    return answer
