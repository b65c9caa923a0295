"""The one kind of world: a finite MDP without reward, with features on state and action."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from mpag.errors import InvalidInput
from mpag.seeds import Seed
from mpag.worlds.fields import Names
from mpag.worlds.trajectory import Trajectory

Floats = NDArray[np.float64]

Policy = Floats
"""Action probabilities with axes (step, action, state)."""


@dataclass(frozen=True, eq=False)
class World:
    """(S, A, P, μ₀, T) with K features. The action is the leading axis of every array."""

    transitions: csr_array
    """(A·S, S): row a·S + s is the distribution of the next state, without explicit zeros."""
    features: Floats
    """(A, S, K), or (1, S, K) where the action makes no difference."""
    start: Floats
    """(S,): the distribution of the first state."""
    horizon: int
    ends: NDArray[np.bool_]
    """(S,): states after which nothing counts. They lead to an absorbing state of zero features."""
    action_names: tuple[str, ...]
    feature_names: tuple[str, ...]

    @property
    def n_states(self) -> int:
        return len(self.start)

    @property
    def n_actions(self) -> int:
        return len(self.action_names)

    @property
    def n_features(self) -> int:
        return len(self.feature_names)

    @property
    def policy_shape(self) -> tuple[int, int, int]:
        return self.horizon, self.n_actions, self.n_states

    @property
    def is_choice(self) -> bool:
        return self.n_states == 1 and self.horizon == 1

    @cached_property
    def is_deterministic(self) -> bool:
        """Whether each move has one outcome. There may still be several starts."""
        return self.transitions.nnz == self.n_actions * self.n_states

    @property
    def has_chance(self) -> bool:
        """Whether the world has any say in a path: in its start, or in where a move leads."""
        return not self.is_deterministic or len(self.starts) > 1

    @cached_property
    def token(self) -> object:
        """Stands for this world in a key, without keeping it alive."""
        return object()

    @cached_property
    def starts(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.start)

    @cached_property
    def _actions(self) -> Names:
        return Names("action", self.action_names)

    @cached_property
    def action_matters(self) -> NDArray[np.bool_]:
        return np.asarray((self.features != self.features[0]).any(axis=(0, 2)))

    def rewards(self, weights: Floats) -> Floats:
        """(A, S), or (1, S) where the action makes no difference."""
        return self.features @ weights

    def feature_count(self, trajectory: Trajectory) -> Floats:
        """(K,): the undiscounted sum of features along a trajectory."""
        if type(trajectory) is not Trajectory:
            raise InvalidInput("this answers a question of its own: read it with `setting.answers`")
        states = list(trajectory.states)
        if len(self.features) == 1:
            return np.asarray(self.features[0, states].sum(axis=0))
        if len(states) > len(trajectory.actions) and self.action_matters[states[-1]]:
            states.pop()  # It stopped early, before the move that this step's features depend on.
        actions = [*trajectory.actions, 0][: len(states)]
        return np.asarray(self.features[actions, states].sum(axis=0))

    def successors(self, state: int, action: int) -> tuple[NDArray[np.int32], Floats]:
        """The possible next states and their probabilities."""
        row = action * self.n_states + state
        span = slice(self.transitions.indptr[row], self.transitions.indptr[row + 1])
        return self.transitions.indices[span], self.transitions.data[span]

    def needs_move(self, path: Trajectory) -> bool:
        """Whether a further move can matter. If not, the path is a whole trajectory."""
        return self._needs_move(path.states, path.actions)

    def begin(self, seed: Seed) -> Trajectory:
        drawn = seed.pick(self.start[self.starts], "start") if len(self.starts) > 1 else 0
        return Trajectory((int(self.starts[drawn]),))

    def step(self, path: Trajectory, action: int, seed: Seed) -> Trajectory:
        """The path after one more move. The luck depends on the seed and the step alone."""
        states, actions = list(path.states), list(path.actions)
        self._extend(states, actions, action, seed)
        return Trajectory(tuple(states), tuple(actions))

    def follow(self, policy: Policy, seed: Seed, prefix: Trajectory | None = None) -> Trajectory:
        """One sample of a policy, from the start or from where `prefix` stands."""
        prefix = prefix or self.begin(seed)
        states, actions = list(prefix.states), list(prefix.actions)
        while self._needs_move(states, actions):
            self._extend(states, actions, _draw(policy, len(actions), states[-1], seed), seed)
        return Trajectory(tuple(states), tuple(actions))

    def trace(
        self, actions: Iterable[int], prefix: Trajectory, *, recorded: bool = False
    ) -> Trajectory:
        """What these moves make of `prefix`, in a deterministic world: whole, unless recorded."""
        if not self.is_deterministic:
            raise InvalidInput("this world is stochastic, so moves alone do not give a path")
        states, made = list(prefix.states), list(prefix.actions)
        for action in actions:
            self._extend(states, made, action, Seed(0))
        path = Trajectory(tuple(states), tuple(made))
        if not recorded:
            self._require_whole(path)
        return path

    def check(self, trajectory: Trajectory, *, recorded: bool = False) -> None:
        """Raises unless the trajectory is whole and has a chance of happening.

        A recorded one may begin anywhere, and stop early.
        """
        states, actions = trajectory.states, trajectory.actions
        if not states or states[0] not in (range(self.n_states) if recorded else self.starts):
            raise InvalidInput("the path does not begin at a start of the world")
        passed = [states[0]]
        made: list[int] = []
        for move, action in enumerate(actions, 1):
            self._require_allowed(passed, made, action)
            made.append(action)
            if self._goes_on(passed):
                if len(states) <= move:
                    raise InvalidInput(f"{len(actions)} moves need more than {len(states)} states")
                if states[move] not in self.successors(passed[-1], action)[0]:
                    name = self.action_names[action]
                    raise InvalidInput(f"move {move} ({name}) cannot lead to the state after it")
                passed.append(states[move])
        if len(passed) < len(states):
            raise InvalidInput(f"{len(states)} states are too many for {len(actions)} moves")
        if not recorded:
            self._require_whole(trajectory)

    def action_index(self, name: str) -> int:
        """Letter case is ignored where that leaves one action."""
        return self._actions.index(name)

    def _goes_on(self, states: Sequence[int]) -> bool:
        return len(states) < self.horizon and not self.ends[states[-1]]

    def _needs_move(self, states: Sequence[int], actions: Sequence[int]) -> bool:
        if len(actions) == len(states):
            return False
        return self._goes_on(states) or bool(self.action_matters[states[-1]])

    def _extend(self, states: list[int], actions: list[int], action: int, seed: Seed) -> None:
        """In place, so that a long path is not copied at every step."""
        self._require_allowed(states, actions, action)
        if self._goes_on(states):
            reached, chances = self.successors(states[-1], action)
            drawn = seed.pick(chances, "step", len(actions)) if len(reached) > 1 else 0
            states.append(int(reached[drawn]))
        actions.append(action)

    def _require_allowed(self, states: Sequence[int], actions: Sequence[int], action: int) -> None:
        if not 0 <= action < self.n_actions:
            raise InvalidInput(f"action {action} is not between 0 and {self.n_actions - 1}")
        if not self._needs_move(states, actions):
            ended = "it is in a terminal state" if self.ends[states[-1]] else "the horizon"
            raise InvalidInput(f"too many moves: the path ends after {len(actions)} ({ended})")

    def _require_whole(self, path: Trajectory) -> None:
        if self.needs_move(path):
            raise InvalidInput(
                f"too few moves: after {len(path.actions)} the path has reached neither "
                f"the horizon of {self.horizon} nor a terminal state"
            )


def draw_action(policy: Policy, path: Trajectory, seed: Seed) -> int:
    return _draw(policy, len(path.actions), path.states[-1], seed)


def _draw(policy: Policy, step: int, state: int, seed: Seed) -> int:
    return seed.pick(policy[step, :, state], "action", step)
