"""Keeps audits, sweeps and tournaments from giving figures about an unrepeatable plug-in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from mpag.analysis.compliance_cases import Profile, drawn_submissions
from mpag.deviations.rules import Rules
from mpag.deviations.watch import tallied_responses, watcher
from mpag.game.runner import ask
from mpag.game.scenario import Scenario
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.repeats import (
    TOLERANCE,
    TWO_RESULTS,
    Result,
    equal_world,
    in_another_order,
    is_due,
    refuse,
    require_unrefused,
    result_of,
)
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission
from mpag.named import is_built_in, second_copy
from mpag.players.base import Player, SeatView, read_demonstration
from mpag.seeds import Seed
from mpag.worlds.question import question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Policy

_PROBES, _PROBES_OF_A_VOTE = 6, 16
_SUBMISSIONS = 12
_MOST_CAMPS = 3
_MOST_VIEWS = 64
TWO_QUESTIONS = (
    "the same answers led to two different questions. `ask` must keep nothing between calls, and "
    "draw only from a fixed seed"
)
_TWO_DEMONSTRATIONS = (
    "the same view gave two answers. It must keep nothing between calls that changes an answer, "
    "and take its chance from view.seed"
)


@dataclass(frozen=True, eq=False)
class Discrepancy:
    profile: Profile
    first: Result
    again: Result


class Questioning:
    """A mechanism's answers to some profiles, to hold later answers against."""

    def __init__(self, mechanism: Mechanism, setting: Setting, profiles: Sequence[Profile]) -> None:
        self._mechanism, self._setting = mechanism, setting
        answers = [(profile, _alone(mechanism, setting, profile)) for profile in profiles]
        self._answered = [(profile, first) for profile, first in answers if first]

    def by_second_copy(self) -> Discrepancy | None:
        order, setting = (
            in_another_order(len(self._answered)),
            self._setting.with_worlds(equal_world),
        )
        return self._again(second_copy(self._mechanism), setting, order)

    def afterwards(self) -> Discrepancy | None:
        """Whether the work since then has changed the mechanism itself."""
        return self._again(self._mechanism, self._setting, range(len(self._answered))[:2])

    def _again(
        self, mechanism: Mechanism, setting: Setting, order: Sequence[int]
    ) -> Discrepancy | None:
        for profile, first in (self._answered[place] for place in order):
            again = _alone(mechanism, setting, profile)
            if again and first.differs(again, setting.robot_world):
                return Discrepancy(profile, first, again)
        return None


@contextmanager
def repeatable_mechanism(scenario: Scenario) -> Iterator[None]:
    """Questions a plug-in before the block and after it. Raises Unrepeatable."""
    mechanism = scenario.mechanism
    if is_built_in(mechanism):
        yield
        return
    questioning = require_repeatable(
        rules := scenario.rules(), _probes(rules, len(scenario.principals))
    )
    yield
    if questioning.afterwards():
        refuse(mechanism, TWO_RESULTS)


def require_repeatable(
    rules: Rules, profiles: Sequence[Profile], were_asked: bool = True
) -> Questioning:
    """`were_asked` is false of recordings, which do not answer the mechanism's own questions."""
    require_unrefused(rules.mechanism)
    submissions = (own for profile in profiles for own in profile)
    if were_asked and asked_otherwise(rules, submissions) is not None:
        refuse(rules.mechanism, TWO_QUESTIONS)
    questioning = Questioning(rules.mechanism, rules.setting, profiles)
    if questioning.by_second_copy():
        refuse(rules.mechanism, TWO_RESULTS)
    return questioning


def asked_otherwise(rules: Rules, submissions: Iterable[Submission]) -> Submission | None:
    """Answers after which a second copy of the mechanism asks, or stops, unlike the first."""
    if not rules.mechanism.chooses_questions:
        return None
    again = Rules(rules.setting.with_worlds(equal_world), second_copy(rules.mechanism), rules.turns)
    for own in list(dict.fromkeys(submissions))[:_SUBMISSIONS]:
        asked = [*map(question_of, own), None]
        for given in reversed(range(len(asked))):
            if again.next_question(own[:given]) != asked[given]:
                return own[:given]
    return None


@contextmanager
def repeatable_players(scenario: Scenario) -> Iterator[Scenario]:
    """Gives the scenario to play. Afterwards its plug-in bots answer some of their views again."""
    bots = {id(who.bot): who.bot for who in scenario.principals if who.bot}
    noted = {key: _Noted(bot) for key, bot in bots.items() if not is_built_in(bot)}
    seated = (replace(who, bot=noted.get(id(who.bot), who.bot)) for who in scenario.principals)
    yield replace(scenario, principals=tuple(seated)) if noted else scenario
    with tallied_responses():  # These are no responses of the game.
        for one in noted.values():
            one.require_repeatable()


@dataclass(frozen=True, eq=False)
class _Noted(Player):
    """Plays as `bot` does, and keeps a sample of its answers."""

    bot: Player
    kept: list[tuple[SeatView, Policy | Trajectory]] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=lambda: count(1))

    def __post_init__(self) -> None:
        require_unrefused(self.bot)
        vars(self).update(name=self.bot.name, strategic=self.bot.strategic)

    def demonstrate(self, view: SeatView) -> Policy | Trajectory:
        shown = read_demonstration(self.bot.demonstrate(view))
        if is_due(next(self.numbers)):
            del self.kept[_MOST_VIEWS - 1 :]
            self.kept.append((view, shown.copy() if isinstance(shown, np.ndarray) else shown))
        return shown

    def require_repeatable(self) -> None:
        for view, first in (self.kept[place] for place in in_another_order(len(self.kept))):
            again = ask(second_copy(self.bot), replace(view, world=equal_world(view.world)))
            watcher().alive()
            if not _alike(first, again):
                refuse(self.bot, _TWO_DEMONSTRATIONS)


def _alike(first: Policy | Trajectory, again: Policy | Trajectory) -> bool:
    if isinstance(first, Trajectory) and isinstance(again, Trajectory):
        return first.actions == again.actions
    if isinstance(first, Trajectory) or isinstance(again, Trajectory):
        return False
    return bool(abs(first - again).max() <= TOLERANCE)


def _alone(mechanism: Mechanism, setting: Setting, profile: Profile) -> Result | None:
    given = result_of(mechanism, Profiles.of(setting, [profile]))
    watcher().alive()
    return given


def _probes(rules: Rules, seats: int) -> list[Profile]:
    """Camps of equal size, since chance is most often drawn to break a tie."""
    world, seed = rules.world, Seed(0).at("probes")
    pool = list(dict.fromkeys(drawn_submissions(rules, _SUBMISSIONS, seed)))
    generator, probes = seed.generator(), list[Profile]()
    for number in range(_PROBES_OF_A_VOTE if world.is_choice else _PROBES):
        camps = generator.permutation(len(pool))[: 2 + number % _MOST_CAMPS]
        probes.append([pool[place] for place in np.resize(camps, seats)])
    return probes
