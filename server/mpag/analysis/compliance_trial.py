"""One mechanism in one world: what each check asks of it, and how a check objects."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.analysis.compliance_cases import Profile, drawn_submissions
from mpag.analysis.compliance_report import Exhibit
from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.errors import SolverError, blamed_on
from mpag.game.report import Path
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decisions, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.repeats import TOLERANCE
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.seeds import Seed
from mpag.worlds.spec import WorldSpec
from mpag.worlds.world import Floats, World

_SEATS = (1, 2, 3, 4, 11)
_PROFILES = 12
_ALONE = 3
_SUBMISSIONS = 40


class Objection(Exception):
    def __init__(self, reason: str, *exhibits: Exhibit) -> None:
        super().__init__(reason)
        self.exhibits = exhibits


@dataclass(frozen=True, eq=False)
class Trial:
    mechanism: Mechanism
    description: str
    spec: WorldSpec
    world: World
    turns: Turns
    seed: Seed

    @cached_property
    def rules(self) -> Rules:
        return Rules(Setting.plain(self.world), self.mechanism, self.turns)

    @cached_property
    def submissions(self) -> list[Submission]:
        return drawn_submissions(self.rules, _SUBMISSIONS, self.seed.at("submissions"))

    @cached_property
    def batches(self) -> list[list[Profile]]:
        """A batch of different random profiles for each number of seats."""
        generator = self.seed.at("profiles").generator()
        draws = (generator.integers(_SUBMISSIONS, size=(_PROFILES, seats)) for seats in _SEATS)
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
        """The same for the first few profiles of each batch, decided one by one as in a game."""
        return {
            profile: self.alone(profile) for batch in self.batches for profile in batch[:_ALONE]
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
            decision = self.decisions([profile], world).decision(0)
            return check_decision(world, decision, len(profile)).expected_features(world)

    def together(self, profiles: Sequence[Profile], world: World | None = None) -> Floats:
        """(B, K): the expected features that the mechanism states for a batch."""
        if len(profiles) > 1 and not self.mechanism.writes("decide_batch"):
            # The same calls, with a sign of life after each.
            return np.vstack([self.together([profile], world) for profile in profiles])
        try:
            with blamed_on("it"):
                counts = self.decisions(profiles, world or self.world).expected_features
                if np.shape(counts) != (shape := (len(profiles), self.world.n_features)):
                    raise SolverError(f"its expected features are {np.shape(counts)}, not {shape}")
        except SolverError as error:
            for profile in profiles if world is None else ():
                self.alone(profile)
            raise Objection(f"in a batch of {len(profiles)}, {error}") from None
        return counts

    def decisions(self, profiles: Sequence[Profile], world: World) -> Decisions:
        watcher().alive()
        return self.mechanism.decisions(Profiles.of(world, profiles))

    @contextmanager
    def answering(self, profile: Profile) -> Iterator[None]:
        watcher().alive()
        try:
            with blamed_on("it"):
                yield
        except SolverError as error:
            raise Objection(str(error), self.exhibit("given", profile)) from None

    def exhibit(self, label: str, profile: Profile, robot: Floats | None = None) -> Exhibit:
        paths = tuple(tuple(Path.of(self.spec, shown) for shown in own) for own in profile)
        is_printable = robot is not None and np.isfinite(robot).all()
        counts = tuple(robot) if robot is not None and is_printable else ()
        return Exhibit(label=label, demonstrations=paths, expected_features=counts)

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
