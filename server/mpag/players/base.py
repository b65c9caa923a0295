"""What a bot is told, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from mpag.deviations.rules import Rules
from mpag.mechanisms.arrays import indices
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import as_policy
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.named import Named
from mpag.seeds import Seed
from mpag.worlds.question import Question
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy, World


@dataclass(frozen=True, eq=False)
class SeatView:
    """All that a seat may know. It has no field for another's reward or a sealed path."""

    world: World
    """The world of the open question. For a comparison, a choice among the paths' counts."""
    setting: Setting
    question: Question
    load_mechanism: Callable[[], Mechanism]
    """A call, so that a remote bot needs the mechanism's code only if it reasons about it."""
    turns: Turns
    beta: float
    weights: Floats
    seat: int
    seats: int
    earlier_rounds: tuple[tuple[Submission, ...], ...]
    """Answers by round and seat."""
    this_round: Sequence[Submission]
    """By seat: the answers that are not sealed from this one."""
    prefix: Trajectory
    """The seat's own path so far: its start, unless the bot takes over midway."""
    seed: Seed
    """The bot's own, for this answer."""
    robot_paths: tuple[Trajectory, ...] = ()
    """One sample from each earlier round."""
    payoffs: tuple[float | None, ...] = ()
    """The seat's own, in each earlier round."""

    @property
    def shown(self) -> Submission:
        """This seat's earlier answers in this round."""
        return self.this_round[self.seat]

    @property
    def rules(self) -> Rules:
        return Rules(self.setting, self.load_mechanism(), self.turns).in_round(self.earlier_rounds)

    def latest_answers(self, seat: int) -> Submission:
        """What this seat has seen from `seat` in this round or, if nothing, in the last."""
        return self.this_round[seat] or (
            self.earlier_rounds[-1][seat] if self.earlier_rounds else ()
        )

    def latest(self, seat: int) -> Trajectory | None:
        """The last demonstration that this seat has seen from `seat`."""
        return answers[-1] if (answers := self.latest_answers(seat)) else None


@dataclass(frozen=True)
class Player(Named):
    strategic: ClassVar[bool] = False
    """Whether it answers others' demonstrations, and so needs a game in which it sees them."""

    needs_plain_game: ClassVar[bool] = False
    """Whether it can play only where each seat gives one demonstration, in the robot's world."""

    def demonstrate(self, view: SeatView) -> Policy | Trajectory:
        """A policy to follow or, in a deterministic world, a whole path from `view.prefix`."""
        raise NotImplementedError


def read_demonstration(answer: object) -> Policy | Trajectory:
    """What `demonstrate` returned, whatever kind of array it is made of."""
    if not isinstance(answer, Trajectory):
        return as_policy(answer, "the policy from `demonstrate`")
    states = indices(answer.states, "Trajectory.states")
    return Trajectory(states, indices(answer.actions, "Trajectory.actions"))
