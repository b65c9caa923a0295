"""What a seat is up against, whoever the others are: the setting, and a mechanism in it."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from mpag.mechanisms.asking import next_question
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.worlds.question import Question
from mpag.worlds.world import World

_FEATURES_PER_PASS = 4


@dataclass(frozen=True, eq=False)
class Rules:
    setting: Setting
    mechanism: Mechanism
    turns: Turns

    def in_round(self, earlier_rounds: tuple[tuple[Submission, ...], ...]) -> "Rules":
        """After these rounds, which only a mechanism that asks for them is shown."""
        if not self.mechanism.sees_earlier_rounds:
            return self
        return replace(self, setting=replace(self.setting, earlier_rounds=earlier_rounds))

    @property
    def world(self) -> World:
        """The robot's."""
        return self.setting.robot_world

    @property
    def is_anonymous(self) -> bool:
        return "anonymous" in self.mechanism.promises

    @property
    def reads_only_counts(self) -> bool:
        """Of a plain game: whether a submission's start and count are all that matters."""
        is_single = self.setting.is_plain and self.turns.count == 1
        return is_single and self.mechanism.reads_only_counts(self.world)

    @cached_property
    def is_certain(self) -> bool:
        """Whether a seat can give exactly the answers that it means to."""
        setting = self.setting
        if setting.is_plain:
            return self.world.is_deterministic  # It knows its start before it chooses.
        if self.mechanism.chooses_questions:
            return not any(world.has_chance for world in setting.worlds)
        return not any(setting.world_of(question).has_chance for question in setting.questions)

    @cached_property
    def question_count(self) -> int:
        return self.mechanism.question_count(self.setting)

    def next_question(self, answers: Submission) -> Question | None:
        return next_question(self.mechanism, self.setting, self.question_count, answers)

    @property
    def work(self) -> int:
        """Roughly what one decision costs, in transitions that a planning pass looks at."""
        passes = self.turns.count * ceil(self.world.n_features / _FEATURES_PER_PASS)
        worlds = {self.world, *self.setting.worlds}
        return passes * sum(world.horizon * int(world.transitions.nnz) for world in worlds)
