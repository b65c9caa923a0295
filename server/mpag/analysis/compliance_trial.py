"""One mechanism in one setting: what each check asks of it, and how a check objects."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mpag.analysis.compliance_cases import Profile, drawn_submissions
from mpag.analysis.compliance_report import Exhibit
from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.errors import SolverError, blamed_on
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decisions, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.repeats import TOLERANCE
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.question import Question
from mpag.worlds.world import Floats, World

_SEATS = (1, 2, 3, 4, 11)
_SEATS_AGAIN = 3
_PROFILES, _PROFILES_OF_TRANSCRIPTS = 12, 4
_ONE_ALONE_IN = 4
_SUBMISSIONS = 40


class Objection(Exception):
    def __init__(self, reason: str, *exhibits: Exhibit) -> None:
        super().__init__(reason)
        self.exhibits = exhibits


@dataclass(frozen=True, eq=False)
class _CheckedRules(Rules):
    """They object to a question that breaks the rules of asking, and show what led to it."""

    spec: ScenarioSpec
    _asked: dict[Submission, Question | None] = field(default_factory=dict, init=False)

    def next_question(self, answers: Submission) -> Question | None:
        watcher().alive()
        try:
            if answers not in self._asked:
                self._asked[answers] = super().next_question(answers)
            return self._asked[answers]
        except SolverError as error:
            raise Objection(str(error), Exhibit.of(self.spec, "so far", [answers])) from None


@dataclass(frozen=True, eq=False)
class Trial:
    mechanism: Mechanism
    spec: ScenarioSpec
    setting: Setting
    turns: Turns
    seed: Seed

    @cached_property
    def second_round(self) -> "Trial":
        setting = replace(self.setting, earlier_rounds=(tuple(self.submissions[:_SEATS_AGAIN]),))
        spec = self.spec.model_copy(update={"name": f"the second round of {self.spec.name}"})
        return replace(self, spec=spec, setting=setting)

    @property
    def world(self) -> World:
        """The robot's."""
        return self.setting.robot_world

    @property
    def seats(self) -> tuple[int, ...]:
        """How many a profile may have."""
        return (_SEATS_AGAIN,) if self.setting.earlier_rounds else _SEATS

    @cached_property
    def rules(self) -> Rules:
        return _CheckedRules(self.setting, self.mechanism, self.turns, self.spec)

    @cached_property
    def submissions(self) -> list[Submission]:
        return drawn_submissions(self.rules, _SUBMISSIONS, self.seed.at("submissions"))

    @cached_property
    def batches(self) -> list[list[Profile]]:
        """A batch of different random profiles for each number of seats."""
        generator = self.seed.at("profiles").generator()
        size = _PROFILES if self.setting.is_plain else _PROFILES_OF_TRANSCRIPTS
        draws = (generator.integers(_SUBMISSIONS, size=(size, seats)) for seats in self.seats)
        return [
            list(dict.fromkeys(tuple(self.submissions[at] for at in row) for row in drawn))
            for drawn in draws
        ]

    @cached_property
    def robots(self) -> list[Floats]:
        """The robot's expected features for each batch."""
        return [self.together(batch) for batch in self.batches]

    @cached_property
    def lone_robots(self) -> dict[Profile, Floats]:
        """The same for a few profiles of each batch, decided one by one as in a game."""
        return {
            profile: self.alone(profile)
            for batch in self.batches
            for profile in batch[::_ONE_ALONE_IN]
        }

    @cached_property
    def tolerance(self) -> float:
        return TOLERANCE * self.world.horizon * float(np.abs(self.world.features).max())

    def differ(self, one: Floats, other: Floats) -> bool:
        return not np.abs(one - other).max() <= self.tolerance

    def alone(self, profile: Profile) -> Floats:
        """(K,): what the policy for this profile collects, once it is found valid."""
        world = self.world
        with self.answering(profile):
            decision = self.decisions([profile], self.setting).decision(0)
            return check_decision(world, decision, len(profile)).expected_features(world)

    def together(self, profiles: Sequence[Profile], setting: Setting | None = None) -> Floats:
        """(B, K): the expected features that the mechanism states for a batch."""
        if len(profiles) > 1 and not self.mechanism.writes("decide_batch"):
            # The same calls, with a sign of life after each.
            return np.vstack([self.together([profile], setting) for profile in profiles])
        try:
            with blamed_on("it"):
                counts = self.decisions(profiles, setting or self.setting).expected_features
                if np.shape(counts) != (shape := (len(profiles), self.world.n_features)):
                    raise SolverError(f"its expected features are {np.shape(counts)}, not {shape}")
        except SolverError as error:
            for profile in profiles if setting is None else ():
                self.alone(profile)
            raise Objection(f"in a batch of {len(profiles)}, {error}") from None
        return counts

    def decisions(self, profiles: Sequence[Profile], setting: Setting) -> Decisions:
        watcher().alive()
        return self.mechanism.decisions(Profiles.of(setting, profiles))

    @contextmanager
    def answering(self, profile: Profile) -> Iterator[None]:
        watcher().alive()
        try:
            with blamed_on("it"):
                yield
        except SolverError as error:
            raise Objection(str(error), self.exhibit("given", profile)) from None

    def exhibit(self, label: str, profile: Profile, robot: Floats | None = None) -> Exhibit:
        is_printable = robot is not None and np.isfinite(robot).all()
        counts = tuple(robot) if robot is not None and is_printable else ()
        return Exhibit.of(self.spec, label, profile, counts)

    def require_unmoved_by(self, change: Callable[[Profile], Profile], how: str, why: str) -> int:
        """Objects if changing any profile so changes the result. Gives the number changed."""
        changed = 0
        for batch, robots in zip(self.batches, self.robots, strict=True):
            others = list(map(change, batch))
            for old, new, was, now in zip(
                batch, others, robots, self.together(others), strict=True
            ):
                if self.differ(was, now):
                    raise Objection(
                        why, self.exhibit("given", old, was), self.exhibit(how, new, now)
                    )
                changed += tuple(old) != tuple(new)
        return changed
