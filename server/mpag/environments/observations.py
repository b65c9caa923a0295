"""A seat's view as arrays of fixed shape. They are made of a `SeatView` and the public rules."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mpag import limits
from mpag.environments import reading
from mpag.environments.reading import Extent
from mpag.players.base import SeatView
from mpag.worlds.trajectory import Trajectory

Observation = dict[str, NDArray[Any]]

ABSENT = -1
_MOST_ENTRIES = 20_000_000


class _PathTable:
    """Paths by slot and seat. Most steps change none, so it writes only those that did change."""

    def __init__(self, slots: int, seats: int, extent: Extent) -> None:
        self.indices = np.full((slots, seats, 2, extent.horizon), ABSENT, np.int32)
        self.counts = np.zeros((slots, seats, len(extent.counts)), np.float32)
        self.known = np.zeros((slots, seats), np.float32)
        self._unit = np.where(extent.counts > 0, extent.counts, 1)
        self._held: Mapping[int, Sequence[Trajectory]] = {}

    def show(self, view: SeatView, slots: Mapping[int, Sequence[Trajectory]]) -> None:
        if slots == self._held:
            return
        for slot in slots.keys() | self._held.keys():
            paths, held = slots.get(slot, ()), self._held.get(slot, ())
            if paths[: len(held)] != held:
                self.indices[slot], self.counts[slot], self.known[slot], held = ABSENT, 0, 0, ()
            for seat, path in enumerate(paths[len(held) :], len(held)):
                self._write(view, (slot, seat), path)
        self._held = slots

    def _write(self, view: SeatView, at: tuple[int, int], path: Trajectory) -> None:
        self.indices[at][0, : len(path.states)] = path.states
        self.indices[at][1, : len(path.actions)] = path.actions
        self.counts[at] = reading.feature_count(view, path) / self._unit
        self.known[at] = 1


class Encoder:
    def __init__(self, extent: Extent, beta: float, memory: int) -> None:
        self._extent, self._memory = extent, min(memory, extent.rounds)
        self._most_paid = 1 + beta * extent.turns
        features, horizon = len(extent.counts), extent.horizon
        seen = (1 + self._memory, extent.turns, extent.seats)
        self._shapes: dict[str, tuple[int, ...]] = {
            "seat": (extent.seats,),
            "round": (1,),
            "turn": (extent.turns,),
            "step": (horizon + 1,),
            "state": (extent.states,),
            "weights": (features,),
            "own_count": (features,),
            "seen": seen,
            "counts": (*seen, features),
            "robot_counts": (self._memory, features),
            "payoffs": (self._memory,),
        }
        ends = list(accumulate(map(prod, self._shapes.values()), initial=0))
        self._spans = dict(zip(self._shapes, map(slice, ends, ends[1:]), strict=True))
        self._size = ends[-1]
        entries = self._size + prod(seen) * 2 * horizon
        limits.require_at_most("the size of an observation", entries, _MOST_ENTRIES)
        self._own = _PathTable(1, 1, extent)
        self._seen = _PathTable(seen[0] * extent.turns, extent.seats, extent)
        self._robot = _PathTable(self._memory, 1, extent)

    def space(self) -> spaces.Space[Any]:
        extent = self._extent
        largest = max(extent.states, extent.actions) - 1
        # From the limit on weights, since a space must say nothing of anyone's own.
        payoff = limits.MAGNITUDE * (1 + extent.counts.sum()) * self._most_paid

        def paths(*shape: int) -> spaces.Box:
            return spaces.Box(ABSENT, largest, (*shape, 2, extent.horizon), np.int32)

        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (extent.actions,), np.int8),
            path=paths(),
            demonstrations=paths(*self._shapes["seen"]),
            robot_paths=paths(self._memory),
            payoffs=spaces.Box(-payoff, payoff, (self._memory,), np.float64),
        )

    def parts(self, vector: NDArray[Any]) -> Observation:
        return {
            name: vector[span].reshape(self._shapes[name]) for name, span in self._spans.items()
        }

    def encode(self, view: SeatView, is_asked: bool) -> Observation:
        path, past = reading.own_path(view), reading.past_rounds(view, self._memory)
        rounds = [reading.this_round(view), *(one.demonstrations for one in past)]
        slots = {
            ago * self._extent.turns + turn: paths
            for ago, turns in enumerate(rounds)
            for turn, paths in enumerate(turns)
        }
        self._own.show(view, {0: (path,)})
        self._seen.show(view, slots)
        self._robot.show(view, {ago: (one.robot_path,) for ago, one in enumerate(past)})
        payoffs = np.zeros(self._memory)
        payoffs[: len(past)] = [one.payoff for one in past]
        mask = np.zeros(self._extent.actions, np.int8)
        mask[: len(reading.legal_moves(view))] = is_asked
        return {
            "observation": self._vector(view, path, payoffs),
            "action_mask": mask,
            "path": self._own.indices[0, 0].copy(),
            "demonstrations": self._seen.indices.reshape(*self._shapes["seen"], 2, -1).copy(),
            "robot_paths": self._robot.indices[:, 0].copy(),
            "payoffs": payoffs,
        }

    def _vector(self, view: SeatView, path: Trajectory, payoffs: NDArray[Any]) -> NDArray[Any]:
        vector, spans = np.zeros(self._size, np.float32), self._spans
        one_hot = {"seat": view.seat}
        if path.states:
            turn = len(view.shown)
            one_hot |= {"turn": turn, "step": len(path.actions), "state": path.states[-1]}
        for name, index in one_hot.items():
            vector[spans[name].start + index] = 1
        stakes = view.weights * self._extent.counts
        largest_return = np.abs(stakes).sum() or 1.0
        vector[spans["round"]] = len(view.earlier_rounds) / self._extent.rounds
        vector[spans["weights"]] = stakes / largest_return
        vector[spans["own_count"]] = self._own.counts.ravel()
        vector[spans["seen"]] = self._seen.known.ravel()
        vector[spans["counts"]] = self._seen.counts.ravel()
        vector[spans["robot_counts"]] = self._robot.counts.ravel()
        vector[spans["payoffs"]] = payoffs / (largest_return * self._most_paid)
        return vector
