"""Many trajectories at once, as arrays: walked by given choices, or listed in full."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates, count_codes
from mpag.deviations.sequences import Moves
from mpag.mechanisms.turns import Submission
from mpag.solvers.counts import reachable_counts
from mpag.solvers.planning import expected_features
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy, World

States = NDArray[np.int32]
Choose = Callable[[int, States], NDArray[np.integer]]
"""Each walker's action, given the step and where each stands."""

_NONE = -1
_MOVES_AT_ONCE = 50_000_000


@dataclass(frozen=True, eq=False)
class Walker:
    """Goes on from `prefix` by the rules of `World.step`."""

    world: World
    by_count: bool
    """Whether paths of equal feature counts are the same to the mechanism."""
    prefix: Trajectory

    @property
    def first_step(self) -> int:
        return len(self.prefix.actions)

    @cached_property
    def count_so_far(self) -> Floats:
        """(K,): the features of the steps already taken."""
        return self.world.feature_count(Trajectory(self.prefix.states[:-1], self.prefix.actions))

    @cached_property
    def world_ahead(self) -> World:
        """The world that starts where the path stands, and lasts for the steps that remain."""
        world = self.world
        if not self.first_step and len(world.starts) == 1:
            return world
        start = np.eye(1, world.n_states, self.prefix.states[-1])[0]
        return replace(world, start=start, horizon=world.horizon - self.first_step)

    def walk(
        self, size: int, choose: Choose, noise: Floats | None = None
    ) -> Candidates[Submission]:
        """`size` whole trajectories. A stochastic world needs `noise` (T, size), from [0, 1)."""
        world = self.world
        states, actions = np.full((2, size, world.horizon), _NONE, dtype=np.int32)
        states[:, : self.first_step] = self.prefix.states[:-1]
        actions[:, : self.first_step] = self.prefix.actions
        counts = np.tile(self.count_so_far, (size, 1))
        here = np.full(size, self.prefix.states[-1], dtype=np.int32)
        walking = np.ones(size, dtype=np.bool_)
        for step in range(self.first_step, world.horizon):
            goes_on, moves = self._needs(step, here, walking)
            action = np.where(moves, choose(step, here), 0)
            states[:, step] = np.where(walking, here, _NONE)
            actions[:, step] = np.where(moves, action, _NONE)
            counts += walking[:, None] * world.features[action % len(world.features), here]
            here, walking = (
                self._next(here, action, None if noise is None else noise[step]),
                goes_on,
            )

        def submission(row: int) -> Submission:
            return (Trajectory(_made(states[row]), _made(actions[row])),)

        if self.by_count:
            return Candidates(
                counts, counts, count_codes(counts, self.prefix.states[0]), submission
            )
        told_by_luck = states[:, :1] if world.is_deterministic else states
        return Candidates(counts, counts, np.hstack([told_by_luck, actions]), submission)

    def follow(self, moves: Moves) -> Candidates[Submission]:
        """The trajectories that these moves make, from the first step that is still open."""
        return self.walk(len(moves), lambda step, _: moves[:, step - self.first_step])

    def expected_count(self, policy: Policy) -> Floats:
        """(K,): of the whole path, if the policy goes on from where the seat stands."""
        return self.count_so_far + expected_features(self.world_ahead, policy[self.first_step :])

    def listed(
        self, limit: int, regrets: Floats | None, cost: float
    ) -> Candidates[Submission] | None:
        """The paths whose `regrets` (T, A, S) sum to `cost` at most; None if more than `limit`."""
        if not self.by_count:
            moves = self._every_sequence(limit, regrets, cost)
            return None if moves is None else self.follow(moves)
        within = None if regrets is None else (regrets[self.first_step :], cost)
        if (table := reachable_counts(self.world_ahead, limit, None, within)) is None:
            return None
        # A copy, since what the world's cache keeps must not keep the world.
        prefix, ahead = self.prefix, replace(self.world_ahead)

        def submission(row: int) -> Submission:
            rest = table.trajectory(ahead, row)
            return (Trajectory(prefix.states[:-1] + rest.states, prefix.actions + rest.actions),)

        counts = self.count_so_far + table.counts
        return Candidates(counts, counts, count_codes(counts, prefix.states[0]), submission)

    def _every_sequence(self, limit: int, regrets: Floats | None, cost: float) -> Moves | None:
        world = self.world
        here = np.array([self.prefix.states[-1]], dtype=np.int32)
        walking, spent, history = np.ones(1, dtype=np.bool_), np.zeros(1), []
        for step in range(self.first_step, world.horizon):
            if len(here) * max(world.n_actions, world.horizon) > _MOVES_AT_ONCE:
                return None
            goes_on, moves = self._needs(step, here, walking)
            allowed = moves[:, None] | (np.arange(world.n_actions) == 0)
            if regrets is not None:
                spent_then = spent[:, None] + moves[:, None] * regrets[step].T[here]
                allowed &= spent_then <= cost
                spent = spent_then[allowed]
            if allowed.sum() > limit:
                return None
            parents, actions = np.nonzero(allowed)
            history.append((parents, actions))
            here, walking = self._next(here[parents], actions, None), goes_on[parents]

        sequences, rows = np.empty((len(here), len(history)), dtype=np.int32), np.arange(len(here))
        for place, (parents, actions) in reversed(list(enumerate(history))):
            sequences[:, place], rows = actions[rows], parents[rows]
        return sequences

    def _needs(
        self, step: int, here: States, walking: NDArray[np.bool_]
    ) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether each walker goes on to another state, and whether its move matters."""
        world = self.world
        goes_on = walking & ~world.ends[here] & (step + 1 < world.horizon)
        return goes_on, goes_on | walking & world.action_matters[here]

    def _next(self, here: States, actions: NDArray[np.integer], noise: Floats | None) -> States:
        transitions = self.world.transitions
        pairs = actions.astype(np.intp) * self.world.n_states + here
        entries = transitions.indptr[pairs]
        if noise is not None:
            drawn = self._chances.searchsorted(self._chances[entries] + noise, side="right") - 1
            entries = np.minimum(drawn, transitions.indptr[pairs + 1] - 1)
        return np.asarray(transitions.indices[entries], dtype=np.int32)

    @cached_property
    def _chances(self) -> Floats:
        """The sum of all transition probabilities that are stored before each one."""
        return np.concatenate([[0], self.world.transitions.data.cumsum()])


def drawn_actions(probabilities: Floats, noise: Floats) -> NDArray[np.intp]:
    """(B,): an action for each column of `probabilities` (A, B), by its `noise` from [0, 1)."""
    cumulative = probabilities.cumsum(axis=0)
    return np.asarray((cumulative[:-1] <= noise * cumulative[-1]).sum(axis=0))


def _made(padded: NDArray[np.int32]) -> tuple[int, ...]:
    steps = padded.tolist()
    return tuple(steps[: len(steps) - steps.count(_NONE)])
