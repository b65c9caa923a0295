"""What can happen in a game. The log of these events is the truth about a session.

Draws and decisions are events too, so replaying a log solves nothing. Rounds and turns count
from 1, and seats from 0. These records are stored: a change needs a migration.
"""

from typing import Annotated, Literal

from pydantic import Field

from mpag.game.outcome import Outcome
from mpag.mechanisms.turns import Asking, Turns
from mpag.records import Record
from mpag.worlds.question import Question, Reply
from mpag.worlds.trajectory import Trajectory

Ending = Literal["finished", "cancelled", "failed"]
Status = Literal["open", Ending]


class Opened(Record):
    kind: Literal["opened"] = "opened"
    turns: Turns
    asking: Asking | None = None
    """Absent in a plain game: one world, and one whole demonstration a seat in each turn."""


class Joined(Record):
    """Someone opened a seat's link for the first time."""

    kind: Literal["joined"] = "joined"
    seat: int


class TurnOpened(Record):
    kind: Literal["turn_opened"] = "turn_opened"
    round: int
    turn: int
    starts: tuple[int, ...]
    """In a plain game this asks every seat to demonstrate from these states. Otherwise empty."""


class Asked(Record):
    """A seat's next question, with the share of its answer that pays."""

    kind: Literal["asked"] = "asked"
    seat: int
    question: Question
    start: int
    """The state in which the answer begins."""


class Moved(Record):
    """One step of a demonstration that is not yet whole."""

    kind: Literal["moved"] = "moved"
    seat: int
    action: int
    state: int
    by: str
    """`human`, `recorded` or the name of a bot."""

    def applied_to(self, path: Trajectory) -> Trajectory:
        return Trajectory((*path.states, self.state), (*path.actions, self.action))


class Demonstrated(Record):
    kind: Literal["demonstrated"] = "demonstrated"
    seat: int
    trajectory: Trajectory
    by: str
    """Who made the moves that no earlier `Moved` event holds."""

    def applied_to(self, path: Trajectory) -> Trajectory:
        return self.trajectory


class Submitted(Record):
    """The seat that was `Asked` has answered every question of this turn."""

    kind: Literal["submitted"] = "submitted"
    seat: int


class Recorded(Record):
    """A recorded seat gives what was recorded, in place of answers to what would be asked."""

    kind: Literal["recorded"] = "recorded"
    seat: int
    answers: tuple[Reply, ...]


class TurnEnded(Record):
    kind: Literal["turn_ended"] = "turn_ended"
    round: int
    turn: int
    stopped: bool


class RoundDecided(Record):
    kind: Literal["round_decided"] = "round_decided"
    round: int
    outcome: Outcome


class TakenOver(Record):
    """An honest bot plays this seat from now on."""

    kind: Literal["taken_over"] = "taken_over"
    seat: int
    reason: str


class Reissued(Record):
    """The seat has a new token, and its earlier ones no longer work."""

    kind: Literal["reissued"] = "reissued"
    seat: int


class Ended(Record):
    kind: Literal["ended"] = "ended"
    status: Ending
    reason: str = ""


OfAnswers = Asked | Demonstrated | Submitted | Recorded

Event = Annotated[
    Opened
    | Joined
    | TurnOpened
    | Asked
    | Moved
    | Demonstrated
    | Submitted
    | Recorded
    | TurnEnded
    | RoundDecided
    | TakenOver
    | Reissued
    | Ended,
    Field(discriminator="kind"),
]
