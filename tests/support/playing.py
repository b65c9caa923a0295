"""Playing human seats from tests."""

import tomllib

from mpag.files import examples
from tests.support.scenarios import spec_of


def with_humans(example="garden-honest", **changes):
    """An example with every seat open to a person."""
    principals = tomllib.loads(examples()[example].read_text())["principals"]
    humans = [{"name": p["name"], "player": "human", "weights": p["weights"]} for p in principals]
    return spec_of(example, principals=humans, **changes)


def when_asked(seat):
    """The seat's progress once it may move, or None if the session ends first."""
    return next((news.progress for news in seat.watch() if news.progress.asked), None)


def demonstrate(seat, action=0):
    """Repeats one action until the demonstration is whole."""
    now = when_asked(seat)
    step = len(now.path.actions)
    while not (reply := seat.move(now.round, now.turn, step, [action])).whole:
        step += 1
    return reply.path


def told(seat):
    """All of a seat's events, once the session has ended."""
    return [event for news in seat.watch() for event in news.events]


def told_so_far(seat):
    events = []
    for news in seat.watch():
        events += news.events
        if news.HasField("progress"):
            return events
    raise AssertionError("the stream ended without the seat's progress")
