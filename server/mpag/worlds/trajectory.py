"""A path through a world, whole or begun."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Trajectory:
    """The states visited and the moves made, as indices.

    Only moves that can matter are recorded: there is none after the last cell of a grid, and a
    path ends in a terminal state. So `actions` is as long as `states`, or one shorter.
    """

    states: tuple[int, ...]
    actions: tuple[int, ...] = ()

    @property
    def moves(self) -> tuple[range, tuple[int, ...], tuple[int, ...]]:
        """Its steps, actions and states, as an index into an array that is shaped like a policy."""
        return range(len(self.actions)), self.actions, self.states[: len(self.actions)]

    def extends(self, prefix: "Trajectory") -> bool:
        return (
            self.states[: len(prefix.states)] == prefix.states
            and self.actions[: len(prefix.actions)] == prefix.actions
        )
