"""The same setting, with its states, actions and features listed in another order."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed
from mpag.solvers.rows import Indices
from mpag.worlds.question import Question, question_of, reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class Relabelling:
    """Each array gives the old index at each new one. A menu keeps the order of its paths."""

    old: Setting
    states: dict[World, Indices]
    actions: dict[World, Indices]
    features: Indices

    @classmethod
    def drawn(cls, setting: Setting, seed: Seed) -> "Relabelling":
        generator, robots = seed.generator(), setting.robot_world

        def shuffled(count: int) -> Indices:
            order = generator.permutation(count)
            return order[::-1] if (order == np.arange(count)).all() else order

        worlds = dict.fromkeys([robots, *setting.worlds])
        actions = {world: shuffled(world.n_actions) for world in worlds}
        is_vote = robots.is_choice and robots.action_names == robots.feature_names
        features = actions[robots] if is_vote else shuffled(robots.n_features)
        return cls(
            setting, {world: shuffled(world.n_states) for world in worlds}, actions, features
        )

    @cached_property
    def setting(self) -> Setting:
        old = self.old
        return replace(
            old.with_worlds(self._world),
            questions=tuple(map(self.question, old.questions)),
            earlier_rounds=tuple(tuple(map(self.submission, own)) for own in old.earlier_rounds),
        )

    def question(self, old: Question) -> Question:
        world = self.old.worlds[old.world]
        start = None if old.start is None else int(self.states[world].argsort()[old.start])
        return replace(old, start=start, paths=tuple(self._path(world, one) for one in old.paths))

    def submission(self, old: Submission) -> Submission:
        def answer(given: Trajectory) -> Trajectory:
            asked = question_of(given)
            path = given if asked.menu_size else self._path(self.old.worlds[asked.world], given)
            return reply(self.question(asked), path)

        return tuple(map(answer, old))

    def old_counts(self, new: Floats) -> Floats:
        return new[..., self.features.argsort()]

    def __str__(self) -> str:
        world = self.setting.robot_world
        actions, features = ", ".join(world.action_names), ", ".join(world.feature_names)
        if actions == features:
            return f"the options are listed as {actions}"
        others = ", and those of the other worlds are shuffled too" * (len(self.states) > 1)
        return (
            f"the features are listed as {features}, the robot's actions as {actions} and its "
            f"states as {self.states[self.old.robot_world].tolist()}{others}"
        )

    def _world(self, old: World) -> World:
        states, actions = self.states[old], self.actions[old]
        rows = (actions[:, None] * old.n_states + states).ravel()
        features = old.features[actions] if len(old.features) > 1 else old.features
        return replace(
            old,
            transitions=csr_array(old.transitions.toarray()[rows][:, states]),
            features=features[:, states][..., self.features],
            start=old.start[states],
            ends=old.ends[states],
            action_names=tuple(old.action_names[at] for at in actions),
            feature_names=tuple(old.feature_names[at] for at in self.features),
        )

    def _path(self, world: World, old: Trajectory) -> Trajectory:
        states, actions = (own[world].argsort().tolist() for own in (self.states, self.actions))
        visited = tuple(states[state] for state in old.states)
        return Trajectory(visited, tuple(actions[action] for action in old.actions))
