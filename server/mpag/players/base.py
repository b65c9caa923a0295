"""What a bot is told, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.turns import Submission, Turns
from mpag.named import Named
from mpag.seeds import Seed
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy, World

Turn = tuple[Trajectory, ...]
"""One turn's demonstrations, in seat order."""

Round = tuple[Turn, ...]


@dataclass(frozen=True, eq=False)
class SeatView:
    """All that a seat may know. It has no field for another's reward or a sealed path."""

    world: World
    load_mechanism: Callable[[], Mechanism]
    """A call, so that a remote bot needs the mechanism's code only if it reasons about it."""
    turns: Turns
    beta: float
    weights: Floats
    seat: int
    seats: int
    earlier_rounds: tuple[Round, ...]
    earlier_turns: Round
    this_turn: Turn
    """Those of the seats before this one in sequential order; otherwise empty."""
    prefix: Trajectory
    """The seat's own path so far: its start, unless the bot takes over midway."""
    seed: Seed
    """The bot's own, for this turn."""
    robot_paths: tuple[Trajectory, ...] = ()
    """One sample from each earlier round."""
    payoffs: tuple[float | None, ...] = ()
    """The seat's own, in each earlier round."""

    @property
    def shown(self) -> Submission:
        """What this seat showed in this round's earlier turns."""
        return tuple(turn[self.seat] for turn in self.earlier_turns)

    def latest(self, seat: int) -> Trajectory | None:
        """The last demonstration that this seat has seen from `seat`."""
        if seat < len(self.this_turn):
            return self.this_turn[seat]
        turns = self.earlier_turns or (self.earlier_rounds[-1] if self.earlier_rounds else ())
        return turns[-1][seat] if turns else None


@dataclass(frozen=True)
class Player(Named):
    strategic: ClassVar[bool] = False
    """Whether it answers others' demonstrations, and so needs a game in which it sees them."""

    def demonstrate(self, view: SeatView) -> Policy | Trajectory:
        """A policy to follow or, in a deterministic world, a whole path from `view.prefix`."""
        raise NotImplementedError
