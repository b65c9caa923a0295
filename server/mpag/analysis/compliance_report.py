"""What the compliance suite found."""

from collections.abc import Sequence

from pydantic import computed_field

from mpag.game.report import Path
from mpag.mechanisms.turns import Submission
from mpag.presented import Presented
from mpag.records import Record
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.spec import WorldSpec


class Exhibit(Record):
    """One profile, and what the robot made of it."""

    label: str
    demonstrations: tuple[tuple[Path, ...], ...]
    """By seat, then by turn or question."""
    expected_features: tuple[float, ...] = ()

    @classmethod
    def of(
        cls,
        spec: ScenarioSpec,
        label: str,
        profile: Sequence[Submission],
        robot: tuple[float, ...] = (),
    ) -> "Exhibit":
        paths = tuple(tuple(Path.of_answer(spec, answer) for answer in own) for own in profile)
        return cls(label=label, demonstrations=paths, expected_features=robot)


class Counterexample(Record):
    description: str
    """Of the setting."""
    world: WorldSpec
    other_worlds: tuple[WorldSpec, ...] = ()
    robot_world: WorldSpec | None = None
    earlier_round: Exhibit | None = None
    exhibits: tuple[Exhibit, ...]


class CheckResult(Record):
    check: str
    passed: bool
    cases: int
    """How many were tried, in the settings where all of them passed."""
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
