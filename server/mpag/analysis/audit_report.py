"""What an audit is asked, and what it answers. Clients print these without loading SciPy."""

from typing import Annotated, Literal

from pydantic import Field

from mpag.deviations.budget import BudgetSize
from mpag.game.report import Path
from mpag.presented import Plotted
from mpag.records import Name, Record, SeedValue, Spec, Whole, WithNulls
from mpag.scenarios.spec import ScenarioSpec

Distribution = Literal["normal", "simplex", "resampled"]


class AuditOptions(Spec):
    seed: SeedValue = 0
    budget: BudgetSize | None = None
    principals: tuple[Name, ...] = ()
    """Empty for all."""
    others: Distribution | None = None
    """If given, a liar knows only that the others' rewards come from this distribution."""
    coalition: Annotated[Whole, Field(ge=2, le=10)] | None = None
    """If given, groups of up to so many principals are searched for joint lies too."""


class Interval(Record):
    """An estimate with its 95% interval."""

    mean: float
    low: float
    high: float


class PolicyTable(Record):
    """A row for each action that a policy may take in a state that it may reach."""

    step: tuple[int, ...]
    state: tuple[int, ...]
    action: tuple[int, ...]
    probability: tuple[float, ...]


class Play(Record):
    """One way to demonstrate, and what comes of it while the others stay as they are."""

    demonstrations: tuple[Path, ...]
    """One per answer. With luck, one sample of `policy` or of `pretended_weights`."""
    policy: PolicyTable | None = None
    policy_changes: PolicyTable | None = None
    """In place of a large `policy`. A state keeps its actions until a later step lists it again."""
    pretended_weights: tuple[float, ...] = ()
    """With several questions and luck, the way to play is to answer each optimally for these."""
    demonstration_return: float
    robot_return: float
    payoff: float
    robot_features: tuple[float, ...]
    robot_trajectory: Path | None = None
    """One seeded sample, where there is a lie to compare and nothing else is sampled."""
    welfare: float | None = None
    """Utilitarian. Absent unless all true rewards are known."""


class PrincipalAudit(WithNulls):
    """A principal whose reward is unknown has only a name and the reason for being `skipped`."""

    name: str
    skipped: str | None = None
    gain: float | None = None
    """The best payoff minus the honest one, at the scenario's β."""
    critical_beta: float | None = None
    """The least β at which honesty is a best response. None if there is none."""
    exact: bool = False
    """If not, the figures are lower bounds or, with intervals, estimates of such."""
    gain_exact: bool = False
    """The gain can be exact where the critical β is not."""
    gain_interval: Interval | None = None
    critical_beta_interval: Interval | None = None
    enough_beta: float | None = None
    """Above this β, only optimal demonstrations are best responses, under any mechanism."""
    welfare_change: float | None = None
    """What the lie adds to welfare; negative if it costs."""
    honest: Play | None = None
    """Of the optimal demonstrations, the one that serves the principal best."""
    lie: Play | None = None
    """The witness of `gain`."""
    critical_lie: Play | None = None
    """The witness of `critical_beta`: the last lie to stop paying as β grows."""
    honest_choice_matters: bool | None = None
    """Whether optimal demonstrations differ in payoff. Absent unless that is certain."""
    worst_honest: Play | None = None
    all_honest_tried: bool = False
    """If not, an optimal demonstration that was not tried might serve better than `honest`."""
    unproven: bool = False
    """Whether such a one might even do as well as the lies that were found."""
    shown: Play | None = None
    """What was really shown in a stored session or a recording."""
    evaluated: int = 0
    """How many deviations the mechanism decided."""

    def findings(self) -> tuple[str, ...]:
        return () if self.skipped else ("critical_beta", "enough_beta")

    @property
    def gains(self) -> bool:
        """Whether a lie pays more than `honest`, beyond the error of sampling."""
        return (self.gain_interval.low if self.gain_interval else self.gain or 0) > 0


class CoalitionMember(Record):
    name: str
    gain: float
    """At the scenario's β."""
    lies: bool
    """A member may stay honest, and only share in the outcome."""
    honest: Play
    """If all members are honest, in the way that serves this one best."""
    lie: Play


class JointLie(Record):
    """It works at a β if it leaves no member worse off there, and one better."""

    members: tuple[CoalitionMember, ...]
    last_beta: float | None = None
    """It works at no higher one. None if it works at every β that is large enough."""
    unproven: bool = False
    """Whether honest answers that were not tried might do as well."""


class CoalitionAudit(WithNulls):
    manipulable: bool
    """Whether a joint lie was found that works at the scenario's β."""
    critical_beta: float | None = None
    """No joint lie works above it. None if there is no such β."""
    exact: bool
    """If not, `critical_beta` is a lower bound."""
    gain_exact: bool
    """Whether every joint lie that works at the scenario's β was evaluated or ruled out."""
    lie: JointLie | None = None
    """Of those that work at the scenario's β, the one whose members gain most in sum."""
    critical_lie: JointLie | None = None
    """The witness of `critical_beta`."""
    searched: int
    """How many coalitions. Those that differ only by principals who are alike count once."""
    all_searched: bool
    evaluated: int

    def findings(self) -> tuple[str, ...]:
        return ("critical_beta",)


class Audit(Plotted):
    presenter = "audit.report"

    name: str
    beta: float
    manipulable: bool
    """Whether some principal has a lie that pays more than their `honest`."""
    exact: bool
    """Whether the figures of all who were audited are."""
    principals: tuple[PrincipalAudit, ...]
    coalition: CoalitionAudit | None = None
    """If asked for. The fields above are about lone lies only."""
    notes: tuple[str, ...] = ()
    session_id: str | None = None
    round: int | None = None
    """Of a stored session."""
    options: AuditOptions
    version: str
    scenario: ScenarioSpec
