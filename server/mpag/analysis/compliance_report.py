"""What the compliance suite found."""

from pydantic import computed_field

from mpag.game.report import Path
from mpag.presented import Presented
from mpag.records import Record
from mpag.worlds.spec import WorldSpec


class Exhibit(Record):
    """One profile, and what the robot made of it."""

    label: str
    demonstrations: tuple[tuple[Path, ...], ...]
    """By seat, then by turn."""
    expected_features: tuple[float, ...] = ()


class Counterexample(Record):
    description: str
    """Of the world."""
    world: WorldSpec
    exhibits: tuple[Exhibit, ...]


class CheckResult(Record):
    check: str
    passed: bool
    cases: int
    """How many were tried, in the worlds where all of them passed."""
    reason: str | None = None
    counterexample: Counterexample | None = None


class Compliance(Presented):
    presenter = "compliance"

    mechanism: str
    checks: tuple[CheckResult, ...]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @classmethod
    def stopped(cls, mechanism: object, check: str, reason: object) -> "Compliance":
        """Of a mechanism that could not be put through the checks."""
        failure = CheckResult(check=check, passed=False, cases=0, reason=str(reason))
        return cls(mechanism=str(mechanism), checks=(failure,))


class ComplianceReport(Presented):
    presenter = "compliance"

    seed: int
    mechanisms: tuple[Compliance, ...]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return all(mechanism.passed for mechanism in self.mechanisms)
