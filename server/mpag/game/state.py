"""The state of a game: state and events in, state out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import cast

from mpag.game import events
from mpag.game.events import Event, Status
from mpag.mechanisms.turns import Submission, Turns
from mpag.scenarios.spec import HUMAN, Order, ScenarioSpec
from mpag.worlds.trajectory import Trajectory


@dataclass(frozen=True)
class GameState:
    seats: int
    order: Order
    humans: frozenset[int]
    """The seats that are played from outside, and that no bot has taken over."""
    turns: Turns = Turns()  # noqa: RUF009 - frozen
    is_opened: bool = False
    status: Status = "open"
    reason: str = ""
    joined: frozenset[int] = frozenset()
    taken_over: frozenset[int] = frozenset()
    remote_bots: frozenset[int] = frozenset()
    """The human seats from which a program has sent a move in its own name."""
    reissued: tuple[int, ...] = ()
    """A seat appears once for each new token that it was given."""
    earlier_rounds: tuple[tuple[tuple[Trajectory, ...], ...], ...] = ()
    """Demonstrations by round, turn and seat."""
    robot_paths: tuple[Trajectory, ...] = ()
    payoffs: tuple[tuple[float | None, ...], ...] = ()
    """By round and seat."""
    earlier_turns: tuple[tuple[Trajectory, ...], ...] = ()
    stopped: bool = False
    starts: tuple[int, ...] = ()
    """Empty between turns."""
    prefix: Mapping[int, Trajectory] = field(default_factory=dict)
    shown: Mapping[int, Trajectory] = field(default_factory=dict)

    @classmethod
    def before(cls, spec: ScenarioSpec) -> "GameState":
        return cls(len(spec.principals), spec.order, frozenset(spec.human_seats))

    @property
    def has_human_seat(self) -> bool:
        """Even one that a bot has taken over."""
        return bool(self.humans or self.taken_over)

    @property
    def round(self) -> int:
        return len(self.earlier_rounds) + 1

    @property
    def turn(self) -> int:
        return len(self.earlier_turns) + 1

    @property
    def submissions(self) -> list[Submission]:
        """Each seat's demonstrations in the turns of this round that have ended."""
        return list(zip(*self.earlier_turns, strict=True))

    @property
    def asked(self) -> list[int]:
        """The seats that may move now."""
        first = len(self.shown) if self.order == "sequential" else 0
        last = min(first + 1, self.seats) if self.order == "sequential" else self.seats
        return list(filter(self.is_asked, range(first, last)))

    def is_asked(self, seat: int) -> bool:
        if self.status != "open" or not self.starts or seat in self.shown:
            return False
        return self.order == "simultaneous" or seat == len(self.shown)

    def path(self, seat: int) -> Trajectory:
        """The seat's demonstration in the open turn, as far as it has come."""
        return self.shown.get(seat) or self.prefix.get(seat) or Trajectory((self.starts[seat],))

    def after(self, happened: Iterable[Event]) -> "GameState":
        state = self
        for kind, run in groupby(happened, type):
            if kind is events.Demonstrated:
                # Thousands of bots demonstrate together: copy the table once for them all.
                new = cast(list[events.Demonstrated], list(run))
                state = state._after_moves(e for e in new if e.trajectory.actions)
                state = replace(state, shown={**state.shown, **{e.seat: e.trajectory for e in new}})
            else:
                for event in run:
                    state = state._after(event)
        return state

    def _after_moves(self, moves: Iterable[events.Moved | events.Demonstrated]) -> "GameState":
        bots = {move.seat for move in moves if move.seat in self.humans and move.by != HUMAN}
        return replace(self, remote_bots=self.remote_bots | bots) if bots else self

    def _after(self, event: Event) -> "GameState":
        match event:
            case events.Opened():
                return replace(self, turns=event.turns, is_opened=True)
            case events.Joined():
                return replace(self, joined=self.joined | {event.seat})
            case events.TurnOpened():
                return replace(self, starts=event.starts)
            case events.Moved():
                longer = event.applied_to(self.path(event.seat))
                return replace(
                    self._after_moves([event]), prefix={**self.prefix, event.seat: longer}
                )
            case events.TurnEnded():
                turns = (*self.earlier_turns, tuple(self.shown[s] for s in range(self.seats)))
                return replace(
                    self, earlier_turns=turns, stopped=event.stopped, starts=(), prefix={}, shown={}
                )
            case events.RoundDecided():
                return replace(
                    self,
                    earlier_rounds=(*self.earlier_rounds, self.earlier_turns),
                    robot_paths=(*self.robot_paths, event.outcome.robot_trajectory),
                    payoffs=(*self.payoffs, tuple(own.payoff for own in event.outcome.returns)),
                    earlier_turns=(),
                    stopped=False,
                )
            case events.TakenOver():
                seat = {event.seat}
                return replace(self, humans=self.humans - seat, taken_over=self.taken_over | seat)
            case events.Reissued():
                return replace(self, reissued=(*self.reissued, event.seat))
            case events.Ended():
                return replace(self, status=event.status, reason=event.reason)
        raise AssertionError(event)
