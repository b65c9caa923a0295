"""How a mechanism asks for demonstrations within a round, and which of them pay."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from mpag.records import Record
from mpag.worlds.trajectory import Trajectory

Submission = tuple[Trajectory, ...]
"""What one seat shows in one round: a demonstration per turn."""


class Turns(Record):
    """Most mechanisms ask once. Algorithm 1 asks many times, which needs a choice world.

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
        """The share of its return that each demonstration pays. A repeated one pays nothing."""
        first_shown: dict[Trajectory, int] = {}
        return [
            self.discount**turn * (first_shown.setdefault(shown, turn) == turn)
            for turn, shown in enumerate(submission)
        ]

    def expected_pay(self, submission: Sequence[Trajectory]) -> list[float]:
        """`pay`, times the chance that the round lasts until each turn."""
        lasts = 1 - self.stop_probability
        return [share * lasts**turn for turn, share in enumerate(self.pay(submission))]
