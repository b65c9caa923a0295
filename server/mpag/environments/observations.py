"""A seat's view as arrays of fixed shape. They are made of a `SeatView` and the public rules."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mpag import limits
from mpag.environments import reading
from mpag.environments.answers import ABSENT, AnswerTable, write_path
from mpag.environments.reading import Extent
from mpag.players.base import SeatView
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats

Observation = dict[str, NDArray[Any]]

_MOST_ENTRIES = 20_000_000


class Encoder:
    def __init__(self, extent: Extent, beta: float, memory: int) -> None:
        self._extent, self._memory = extent, min(memory, extent.rounds)
        self._most_paid = 1 + beta * extent.turns
        self._unit = np.where(extent.counts > 0, extent.counts, 1)
        features, horizon = len(extent.counts), extent.horizon
        seen = (1 + self._memory, extent.answers, extent.seats)
        self._shapes: dict[str, tuple[int, ...]] = {
            "seat": (extent.seats,),
            "round": (1,),
            "turn": (extent.answers,),
            "step": (horizon + 1,),
            "state": (extent.states,),
            "weights": (features,),
            "own_count": (features,),
            "seen": seen,
            "counts": (*seen, features),
            "robot_counts": (self._memory, features),
            "payoffs": (self._memory,),
        }
        if not extent.is_plain:
            self._shapes |= {
                "world": (extent.worlds,),
                "share": (1,),
                "offered": (extent.options,),
                "options": (extent.options, features),
                "rejected_counts": (*seen, features),
                "mean_counts": (1 + self._memory, extent.seats, features),
            }
        ends = list(accumulate(map(prod, self._shapes.values()), initial=0))
        self._spans = dict(zip(self._shapes, map(slice, ends, ends[1:]), strict=True))
        self._size = ends[-1]
        entries = self._size + prod(seen) * 2 * horizon
        limits.require_at_most("the size of an observation", entries, _MOST_ENTRIES)
        self._seen = AnswerTable(1 + self._memory, extent)
        self._robot_paths: tuple[Trajectory, ...] = ()
        self._robot_indices = self._indices((), self._memory)
        self._robot_counts = np.zeros((self._memory, features))

    def space(self) -> spaces.Space[Any]:
        extent = self._extent
        largest = max(extent.states, extent.actions, extent.robot_actions) - 1
        # From the limit on weights, since a space must say nothing of anyone's own.
        payoff = limits.MAGNITUDE * (1 + extent.counts.sum()) * self._most_paid

        def paths(*shape: int) -> spaces.Box:
            return spaces.Box(ABSENT, largest, (*shape, 2, extent.horizon), np.int32)

        found: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(-1, 1, (self._size,), np.float32),
            "action_mask": spaces.Box(0, 1, (extent.actions,), np.int8),
            "path": paths(),
            "demonstrations": paths(*self._shapes["seen"]),
            "robot_paths": paths(self._memory),
            "payoffs": spaces.Box(-payoff, payoff, (self._memory,), np.float64),
        }
        if not extent.is_plain:
            most, shape = max(limits.WORLDS, limits.ACTIONS), self._seen.questions.shape
            found["questions"] = spaces.Box(ABSENT, most, shape, np.int32)
            if extent.options:
                found["menu"] = paths(extent.options)
        return spaces.Dict(list(found.items()))

    def parts(self, vector: NDArray[Any]) -> Observation:
        return {
            name: vector[span].reshape(self._shapes[name]) for name, span in self._spans.items()
        }

    def encode(self, view: SeatView, is_asked: bool) -> Observation:
        extent, past = self._extent, reading.past_rounds(view, self._memory)
        self._seen.show(view.setting, [view.this_round, *(one.answers for one in past)])
        self._show_robot(view, tuple(one.robot_path for one in past))
        payoffs = np.zeros(self._memory)
        payoffs[: len(past)] = [one.payoff for one in past]
        mask = np.zeros(extent.actions, np.int8)
        mask[: len(reading.legal_moves(view))] = is_asked
        found = {
            "observation": self._vector(view, payoffs),
            "action_mask": mask,
            "path": self._indices([view.prefix], 1)[0],
            "demonstrations": self._seen.paths.copy(),
            "robot_paths": self._robot_indices.copy(),
            "payoffs": payoffs,
        }
        if not extent.is_plain:
            found["questions"] = self._seen.questions.copy()
            if extent.options:
                found["menu"] = self._indices(view.question.paths, extent.options)
        return found

    def _indices(self, paths: Sequence[Trajectory], slots: int) -> NDArray[Any]:
        indices = np.full((slots, 2, self._extent.horizon), ABSENT, np.int32)
        for slot, path in enumerate(paths):
            write_path(indices[slot], path)
        return indices

    def _show_robot(self, view: SeatView, paths: tuple[Trajectory, ...]) -> None:
        if paths != self._robot_paths:
            self._robot_paths, self._robot_indices = paths, self._indices(paths, self._memory)
            self._robot_counts[:] = 0
            for ago, path in enumerate(paths):
                self._robot_counts[ago] = view.setting.robot_world.feature_count(path)

    def _vector(self, view: SeatView, payoffs: Floats) -> NDArray[Any]:
        extent, path, seen = self._extent, view.prefix, self._seen
        vector = np.zeros(self._size, np.float32)
        parts = self.parts(vector)
        stakes = view.weights * extent.counts
        largest_return = np.abs(stakes).sum() or 1.0
        parts["seat"][view.seat] = 1
        parts["round"][:] = len(view.earlier_rounds) / extent.rounds
        parts["weights"][:] = stakes / largest_return
        parts["seen"][:] = seen.known
        parts["counts"][:] = seen.counts / self._unit
        parts["robot_counts"][:] = self._robot_counts / self._unit
        parts["payoffs"][:] = payoffs / (largest_return * self._most_paid)
        if path.states:
            parts["turn"][min(reading.answer_number(view), extent.answers - 1)] = 1
            parts["step"][len(path.actions)] = 1
            parts["state"][path.states[-1]] = not view.question.paths
            parts["own_count"][:] = view.world.feature_count(path) / self._unit
        if not extent.is_plain:
            self._write_questions(view, parts)
        return vector

    def _write_questions(self, view: SeatView, parts: Observation) -> None:
        parts["rejected_counts"][:] = self._seen.rejected / self._unit
        parts["mean_counts"][:] = self._seen.means / self._unit
        # Only a recorded choice can pass a bound, which must not tell of what is sealed.
        for name in ("counts", "rejected_counts", "mean_counts"):
            parts[name].clip(-1, 1, out=parts[name])
        if view.prefix.states:
            parts["world"][view.question.world] = 1
            parts["share"][:] = view.question.share
            if (world := view.world).is_choice:
                parts["offered"][: world.n_actions] = 1
                parts["options"][: world.n_actions] = world.features[:, 0] / self._unit
