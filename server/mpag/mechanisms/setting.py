"""Where principals demonstrate, where the robot acts, and what the scenario asks of each seat."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mpag.mechanisms.turns import Submission
from mpag.worlds.cache import cached
from mpag.worlds.choice import menu_world
from mpag.worlds.question import FIRST_WORLD, Question, path_of, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class Answer:
    """A demonstration in the world of its question. In a comparison, that is a choice world."""

    setting: "Setting" = field(repr=False)
    reply: Trajectory

    @property
    def question(self) -> Question:
        return question_of(self.reply)

    @property
    def world(self) -> World:
        return self.setting.world_of(self.question)

    @property
    def path(self) -> Trajectory:
        """In `world`. In a comparison, its one action is the place of the path that was picked."""
        return path_of(self.reply)

    @property
    def features(self) -> Floats:
        """(K,): the feature count of the path, or of the option that was picked."""
        return np.asarray(self.setting.feature_counts((self.reply,))[0])


@dataclass(frozen=True, eq=False)
class Setting:
    """All that a mechanism knows before anyone answers. The worlds share their features."""

    worlds: tuple[World, ...]
    """`[world]`, and then the `[other_worlds]`."""
    robot_world: World
    questions: tuple[Question, ...] = (FIRST_WORLD,)
    """What `[feedback]` asks of each seat, unless the mechanism asks otherwise."""
    is_plain: bool = False
    """Whether there is one world, and each seat gives one whole demonstration in it a turn."""
    earlier_rounds: tuple[tuple[Submission, ...], ...] = ()
    """By round and seat, if the mechanism asked to see them."""

    @classmethod
    def plain(cls, world: World) -> "Setting":
        return cls((world,), world, is_plain=True)

    def with_worlds(self, other: Callable[[World], World]) -> "Setting":
        """With `other(world)` in place of each world."""
        new = {world: other(world) for world in {self.robot_world, *self.worlds}}
        return replace(
            self, worlds=tuple(new[own] for own in self.worlds), robot_world=new[self.robot_world]
        )

    def world_of(self, question: Question) -> World:
        """The world in which the answer is a demonstration."""
        world = self.worlds[question.world]
        if question.options:
            return menu_world(self.options_of(question), world.feature_names)
        if question.paths:
            key = ("menu", question.paths)
            return cached(
                world, key, lambda: menu_world(self.options_of(question), world.feature_names)
            )
        if (start := question.start) is not None:
            return cached(
                world,
                ("from", start),
                lambda: replace(world, start=np.eye(1, world.n_states, start)[0]),
            )
        return world

    def options_of(self, question: Question) -> Floats:
        """(M, K): the features of each option of a menu."""
        if question.options:
            return np.array(question.options)
        world = self.worlds[question.world]
        key = ("options", question.paths)
        return cached(
            world, key, lambda: np.array([world.feature_count(p) for p in question.paths])
        )

    def answers(self, submission: Submission) -> list[Answer]:
        return [Answer(self, one) for one in submission]

    def feature_counts(self, submission: Submission) -> Floats:
        """(n, K): of each answer, in its own world."""
        return np.array([self._count(one) for one in submission])

    def mean_count(self, submission: Submission) -> Floats:
        """(K,): over a seat's answers; under several public turns, that of the first."""
        if self.is_plain:
            return self.robot_world.feature_count(submission[0])
        return np.asarray(self.feature_counts(submission).mean(axis=0))

    def earlier_answers(self) -> list[list[list[Answer]]]:
        return [list(map(self.answers, seats)) for seats in self.earlier_rounds]

    @cached_property
    def worlds_key(self) -> Hashable:
        """For the robot world's cache, which must not keep a world alive."""
        return tuple(world.token for world in self.worlds), self.is_plain

    @cached_property
    def key(self) -> Hashable:
        return self.worlds_key, self.questions, self.earlier_rounds

    def _count(self, answer: Trajectory) -> Floats | Sequence[float]:
        question = question_of(answer)
        if not question.menu_size:
            return self.worlds[question.world].feature_count(path_of(answer))
        options = question.options or self.options_of(question)
        return options[picked(answer)]


def picked(answer: Trajectory) -> int:
    """Where all options have the same features, nobody is asked for a move."""
    return answer.actions[0] if answer.actions else 0


def walked(answer: Trajectory) -> Trajectory | None:
    """The path that was demonstrated, or picked from a menu. A recorded choice has none."""
    question = question_of(answer)
    if question.paths:
        return question.paths[picked(answer)]
    return None if question.options else path_of(answer)
