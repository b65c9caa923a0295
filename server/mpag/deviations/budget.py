"""How many decisions of the mechanism one principal's search may ask for.

It counts decisions and not seconds, so that a result does not depend on the machine.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from mpag.records import Whole

BudgetSize = Annotated[Whole, Field(ge=1, le=2_000_000)]

LEAST_TO_SAMPLE = 100

_LEAST, _MOST = 50, 50_000
_ALWAYS_EXPLORING = 200
_WORK = 2 * 10**8
_EXPLORING_SHARE = 16
_SEARCHES_IN_FULL = 8
_SAMPLING_FACTOR = 4


@dataclass(frozen=True)
class Budget:
    total: int
    exploring: int
    """How many of them may go to a search that proves nothing."""

    @classmethod
    def of(cls, decisions: int | None, work_per_decision: int, searches: int = 1) -> "Budget":
        """By default it shrinks as worlds grow, and most of it is spent only on an exact answer."""
        if decisions is not None:
            return cls(decisions, decisions)
        total = min(max(_WORK // work_per_decision, _LEAST), _MOST)
        exploring = (
            total // _EXPLORING_SHARE * _SEARCHES_IN_FULL // max(searches, _SEARCHES_IN_FULL)
        )
        return cls(total, max(exploring, min(total, _ALWAYS_EXPLORING)))

    def for_sampling(self) -> "Budget":
        """Where no exact answer is possible, more of the total goes to a good estimate."""
        total = max(self.total, LEAST_TO_SAMPLE)
        return Budget(total, min(total, _SAMPLING_FACTOR * self.exploring))

    def less(self, decisions: int) -> "Budget":
        return Budget(self.total - decisions, self.exploring - decisions)
