"""The state of a game: state and events in, state out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import cast

from mpag.game import events
from mpag.game.events import Event, Status
from mpag.game.spec import Order, ScenarioSpec
from mpag.mechanisms.turns import Turns
from mpag.worlds.trajectory import Trajectory


@dataclass(frozen=True)
class GameState:
    seats: int
    order: Order
    humans: frozenset[int]
    """The seats that are played from outside, and that no bot has taken over."""
    turns: Turns = Turns()  # noqa: RUF009 - frozen
    status: Status = "open"
    reason: str = ""
    joined: frozenset[int] = frozenset()
    earlier_rounds: tuple[tuple[tuple[Trajectory, ...], ...], ...] = ()
    """Demonstrations by round, turn and seat."""
    earlier_turns: tuple[tuple[Trajectory, ...], ...] = ()
    stopped: bool = False
    starts: tuple[int, ...] = ()
    """Empty between turns."""
    begun: Mapping[int, Trajectory] = field(default_factory=dict)
    shown: Mapping[int, Trajectory] = field(default_factory=dict)

    @classmethod
    def before(cls, spec: ScenarioSpec) -> "GameState":
        return cls(len(spec.principals), spec.order, frozenset(spec.human_seats))

    @property
    def round(self) -> int:
        return len(self.earlier_rounds) + 1

    @property
    def turn(self) -> int:
        return len(self.earlier_turns) + 1

    @property
    def asked(self) -> list[int]:
        """The seats that may move now."""
        if self.status != "open" or not self.starts or len(self.shown) == self.seats:
            return []
        if self.order == "sequential":
            return [len(self.shown)]
        return [seat for seat in range(self.seats) if seat not in self.shown]

    @property
    def waits_for_people(self) -> bool:
        """Whether nothing can happen until a human seat moves."""
        return bool(asked := self.asked) and self.humans.issuperset(asked)

    def path(self, seat: int) -> Trajectory:
        """The seat's demonstration in the open turn, as far as it has come."""
        return self.shown.get(seat) or self.begun.get(seat) or Trajectory((self.starts[seat],))

    def after(self, happened: Iterable[Event]) -> "GameState":
        state = self
        for kind, run in groupby(happened, type):
            if kind is events.Demonstrated:
                # Thousands of bots demonstrate together: copy the table once for them all.
                new = cast(Iterable[events.Demonstrated], run)
                state = replace(state, shown={**state.shown, **{e.seat: e.trajectory for e in new}})
            else:
                for event in run:
                    state = state._after(event)
        return state

    def _after(self, event: Event) -> "GameState":
        match event:
            case events.Opened():
                return replace(self, turns=event.turns)
            case events.Joined():
                return replace(self, joined=self.joined | {event.seat})
            case events.TurnOpened():
                return replace(self, starts=event.starts)
            case events.Moved():
                path = self.path(event.seat)
                longer = Trajectory((*path.states, event.state), (*path.actions, event.action))
                return replace(self, begun={**self.begun, event.seat: longer})
            case events.TurnEnded():
                turns = (*self.earlier_turns, tuple(self.shown[s] for s in range(self.seats)))
                return replace(
                    self, earlier_turns=turns, stopped=event.stopped, starts=(), begun={}, shown={}
                )
            case events.RoundDecided():
                rounds = (*self.earlier_rounds, self.earlier_turns)
                return replace(self, earlier_rounds=rounds, earlier_turns=(), stopped=False)
            case events.TakenOver():
                return replace(self, humans=self.humans - {event.seat})
            case events.Ended():
                return replace(self, status=event.status, reason=event.reason)
        raise AssertionError(event)
