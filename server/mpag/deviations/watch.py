"""A view into the searches for lies that run inside a game or an audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Watcher:
    """Keeps a tally. A subclass can pass the news on."""

    responses: list[bool] = field(default_factory=list)
    """For each best response so far, whether it was exact."""

    def decided(self, profiles: int) -> None:
        """The mechanism has answered another batch, so it has not hung."""

    def out_of_reach(self) -> None:
        """A seat has too many deviations to try them all, and a search begins."""


_CURRENT: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[Watcher]:
    token = _CURRENT.set(watcher)
    try:
        yield watcher
    finally:
        _CURRENT.reset(token)


def watcher() -> Watcher:
    return _CURRENT.get() or Watcher()
