"""A world as one player sees it: on their own points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.figures.drawing import Heat, Layout, rewards_of
from mpag.figures.text import number
from mpag.seeds import Seed
from mpag.worlds.build import build_world
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


@dataclass(frozen=True, eq=False)
class SeatWorld:
    spec: WorldSpec
    model: World
    weights: Sequence[float]
    """Empty if the game has no points."""
    name: str = ""

    @property
    def is_grid(self) -> bool:
        return isinstance(self.spec, GridSpec)

    @property
    def is_choice(self) -> bool:
        return isinstance(self.spec, ChoiceSpec)

    @cached_property
    def plan(self) -> Layout | None:
        return Layout.of(self.spec)

    @cached_property
    def heat(self) -> Heat:
        return Heat(rewards_of(self.spec, self.weights))

    def action_name(self, action: int) -> str:
        name = self.model.action_names[action]
        return f"action {name}" if name.isdigit() and not self.is_choice else name

    def features_text(self, option: int) -> str:
        """Empty where each option is a feature of its own."""
        if not (isinstance(spec := self.spec, ChoiceSpec) and spec.values):
            return ""
        amounts = zip(spec.features, spec.values[option], strict=True)
        return ", ".join(f"{name} {number(amount)}" for name, amount in amounts)

    def reward(self, state: int, action: int) -> float | None:
        if not self.weights:
            return None
        return float(self._rewards[action if self._actions_count else 0, state])

    def points(self, path: Trajectory) -> float | None:
        """Of the steps so far. Where the action counts, a step earns once it is made."""
        if not self.weights:
            return None
        if self._actions_count and self.model.needs_move(path):
            path = Trajectory(path.states[:-1], path.actions)
        return float(self.model.feature_count(path) @ self.weights)

    def steps_left(self, path: Trajectory) -> int:
        """At most: a terminal state ends a path early."""
        if not self.model.needs_move(path):
            return 0
        return self.model.horizon - (not self._actions_count) - len(path.actions)

    def likeliest(self, path: Trajectory, action: int) -> Trajectory:
        """The path after one more move, if luck plays no trick."""
        longer = self.model.step(path, action, Seed(0))
        if longer.states == path.states:
            return longer
        reached, chances = self.model.successors(path.states[-1], action)
        return Trajectory((*path.states, int(reached[chances.argmax()])), longer.actions)

    def completed(self, path: Trajectory, action: int) -> Trajectory:
        while self.model.needs_move(path):
            path = self.likeliest(path, action)
        return path

    def has_slipped(self, path: Trajectory) -> bool:
        """Whether the latest step on a grid led elsewhere than it was meant to."""
        if not (self.is_grid and path.actions):
            return False
        meant, _ = self._without_slips.successors(path.states[-2], path.actions[-1])
        return bool(meant[0] != path.states[-1])

    @cached_property
    def _without_slips(self) -> World:
        return build_world(self.spec.model_copy(update={"slip": 0.0}))

    @property
    def _actions_count(self) -> bool:
        return len(self.model.features) > 1

    @cached_property
    def _rewards(self) -> Floats:
        return self.model.rewards(np.array(self.weights))
