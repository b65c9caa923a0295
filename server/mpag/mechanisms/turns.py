"""When answers become public within a round, how many there are, and which of them pay."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from mpag.records import Record
from mpag.worlds.question import Question, Reply, question_of
from mpag.worlds.trajectory import Trajectory

Submission = tuple[Trajectory, ...]
"""One seat's answers in one round."""


class Turns(Record):
    """Answers become public when a turn ends. Most rounds are one turn, and Algorithm 1's many.

    With several turns, each asks for one pick in the first world, which must be a choice.

    It is plain data and is stored with a session, so the rules need no mechanism to replay one.
    """

    count: Annotated[int, Field(ge=1)] = 1
    discount: Annotated[float, Field(ge=0, le=1)] = 1.0
    stop_probability: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """After each turn, the last too, this coin ends the round, and the robot acts at random."""

    @property
    def completion_probability(self) -> float:
        return (1 - self.stop_probability) ** self.count

    def pay(self, submission: Sequence[Trajectory]) -> list[float]:
        """The share of its return that each answer pays. In turns, a repeated one pays nothing."""
        if isinstance(submission[0] if submission else None, Reply):
            return [question_of(answer).share or 0.0 for answer in submission]
        first_shown: dict[Trajectory, int] = {}
        return [
            self.discount**turn * (first_shown.setdefault(shown, turn) == turn)
            for turn, shown in enumerate(submission)
        ]

    def expected_pay(self, submission: Sequence[Trajectory]) -> list[float]:
        """`pay`, times the chance that the round lasts until each turn."""
        lasts = 1 - self.stop_probability
        return [share * lasts**turn for turn, share in enumerate(self.pay(submission))]


class Asking(Record):
    """Of a game whose seats are asked their questions one by one. It is stored like `Turns`."""

    count: Annotated[int, Field(ge=1)]
    """The most that a seat is asked in a round."""
    feedback: tuple[Question, ...]
    """What `[feedback]` asks, as drawn by the seed."""
    adaptive: bool = False
    """Whether the mechanism chooses the questions, and so may ask others, or fewer."""
