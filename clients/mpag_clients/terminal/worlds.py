"""A world as one player sees it: on their own points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.figures.drawing import Heat, Layout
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
    def layout(self) -> Layout | None:
        return Layout.of(self.spec)

    @cached_property
    def heat(self) -> Heat:
        return Heat.of(self.spec, self.weights)

    def action_name(self, action: int) -> str:
        name = self.model.action_names[action]
        return f"action {name}" if name.isdigit() and not self.is_choice else name

    def features_text(self, option: int) -> str:
        """Empty where each option is a feature of its own."""
        if not (isinstance(spec := self.spec, ChoiceSpec) and spec.values):
            return ""
        return self.amounts_text(spec.values[option])

    def amounts_text(self, amounts: Iterable[float]) -> str:
        """Such as "fruit 2, shade 1"."""
        named = zip(self.model.feature_names, amounts, strict=True)
        return ", ".join(f"{name} {number(one)}" for name, one in named if one) or "nothing"

    def worth(self, amounts: Floats) -> float | None:
        return float(amounts @ self.weights) if self.weights else None

    def points(self, path: Trajectory) -> float | None:
        """Of the steps so far. Where the action counts, a step earns once it is made."""
        return self.worth(self.model.feature_count(path))

    def on_arrival(self, state: int | None) -> Floats:
        """The features of a state that count at once, since they await no move."""
        if state is None or self.model.action_matters[state]:
            return np.zeros(self.model.n_features)
        return np.asarray(self.model.features[0, state])

    def gained(self, state: int, action: int, reached: int | None) -> Floats:
        """The features that a move adds to a path. The last one may reach no state."""
        own = self.model.features[action, state] if self.model.action_matters[state] else 0
        return np.asarray(own + self.on_arrival(reached))

    def steps_left(self, path: Trajectory) -> int:
        """At most: a terminal state ends a path early."""
        if not self.model.needs_move(path):
            return 0
        return self.model.horizon - (not self.model.action_matters.any()) - len(path.actions)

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
