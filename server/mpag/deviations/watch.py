"""A view into the searches for lies that run inside a game or an audit."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

Value = TypeVar("Value")


class Watcher:
    """Hears how long work is going. A subclass passes the news on."""

    def alive(self) -> None:
        """The mechanism or a player has answered again, so it has not hung."""

    def advanced(self, done: int, total: int) -> None:
        """So many steps are finished, such as principals of an audit or points of a sweep."""

    def weighed(self, decisions: int) -> None:
        """A search for lies has tried so many more. One step can take minutes."""

    def out_of_reach(self) -> None:
        """A seat has too many deviations to try them all, and a search begins."""


_WATCHER: ContextVar[Watcher] = ContextVar("watcher")
_TALLY: ContextVar[list[bool]] = ContextVar("tally")


def watching(new: Watcher) -> AbstractContextManager[Watcher]:
    return _set(_WATCHER, new)


def watcher() -> Watcher:
    return _WATCHER.get(Watcher())


def tallied_responses() -> AbstractContextManager[list[bool]]:
    """Gives a list that says, for each best response played within the block, if it was exact."""
    return _set(_TALLY, [])


def note_response(exact: bool) -> None:
    _TALLY.get([]).append(exact)


@contextmanager
def _set(variable: ContextVar[Value], value: Value) -> Iterator[Value]:
    token = variable.set(value)
    try:
        yield value
    finally:
        variable.reset(token)
