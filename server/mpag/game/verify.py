"""Plays a stored game again, from its seed and its human moves, and compares event by event."""

from collections.abc import Iterable
from math import isclose
from typing import Any

from mpag.errors import InvalidInput, NotNow
from mpag.game import events
from mpag.game.events import Event
from mpag.game.moves import Move, needs_person, require_open
from mpag.game.runner import Runner
from mpag.scenarios.releases import changes_since, in_words
from mpag.scenarios.spec import ScenarioSpec
from mpag.version import __version__
from mpag.worlds.trajectory import Trajectory

_TOLERANCE = 1e-6
"""Another machine may round a solver's arithmetic differently."""


def compare(runner: Runner, stored: Iterable[Event]) -> tuple[int, str | None]:
    """How many events agree with their replay, and how the next one differs, if one does."""
    agreed = 0
    for event in stored:
        if difference := _discrepancy(runner, event):
            return agreed, difference
        runner, agreed = runner.apply([event]), agreed + 1
    return agreed, None


def describe_difference(spec: ScenarioSpec, number: int, written_by: str, difference: str) -> str:
    """Says so where another release, and not an altered log, can be the cause."""
    if written_by == __version__:
        return f"event {number}: {difference}"
    if changes := changes_since(written_by, spec):
        cause = f"{in_words(changes)}, so an untouched log can differ here"
    else:
        cause = f"mpag {__version__} knows of no change to this game, but its solvers may differ"
    return (
        f"event {number}, which mpag {written_by} wrote: {difference}. "
        f"{cause}; only mpag {written_by} can settle it, on the backup from before the upgrade"
    )


def _discrepancy(runner: Runner, stored: Event) -> str | None:
    try:
        replayed = _replay(runner, stored)
    except (InvalidInput, NotNow) as error:
        return f"the rules do not allow it: {error}"
    if vars(stored) == vars(replayed):  # Far quicker than the walk below, over a long recording.
        return None
    # A figure that a later release added is no difference.
    return _difference(
        stored.kind,
        {"kind": stored.kind, **stored.model_dump(exclude_unset=True)},
        replayed.model_dump(),
    )


def _replay(runner: Runner, stored: Event) -> Event:
    state = runner.state
    require_open(state)
    match stored:
        case (
            events.Moved()
            | events.Demonstrated()
            | events.Asked()
            | events.Submitted()
            | events.Recorded()
        ):
            if not (0 <= stored.seat < state.seats and state.is_asked(stored.seat)):
                raise NotNow("the seat was not asked")
            if not needs_person(runner.scenario.setting, state, stored.seat):
                return runner.next_for(stored.seat)
            if not isinstance(stored, events.Moved | events.Demonstrated):
                raise NotNow("the seat had yet to answer")
            step = len((state.path(stored.seat) or Trajectory(())).actions)
            actions = (
                [stored.action]
                if isinstance(stored, events.Moved)
                else stored.trajectory.actions[step:]
            )
            question = state.question_number(stored.seat)
            return runner.move(
                stored.seat, Move(state.round, state.turn, step, actions, stored.by, question)
            )
        case events.Joined() | events.TakenOver() | events.Reissued():
            return stored
        case events.Ended() if stored.status != "finished":
            return stored
    if state.asked:
        raise NotNow("a seat had yet to demonstrate")
    return runner.step()[0]


def _difference(place: str, stored: Any, replayed: Any) -> str | None:
    if isinstance(stored, dict) and isinstance(replayed, dict):
        parts = [(f"{place}.{key}", stored[key], replayed.get(key)) for key in stored]
    elif isinstance(stored, tuple) and isinstance(replayed, tuple) and len(stored) == len(replayed):
        parts = [(f"{place}[{i}]", one, replayed[i]) for i, one in enumerate(stored)]
    else:
        both_real = isinstance(stored, float) and isinstance(replayed, float)
        close = both_real and isclose(stored, replayed, rel_tol=_TOLERANCE, abs_tol=1e-9)
        if close or stored == replayed:
            return None
        return f"{place} is stored as {stored!r:.200} but replays as {replayed!r:.200}"
    return next(filter(None, (_difference(*part) for part in parts)), None)
