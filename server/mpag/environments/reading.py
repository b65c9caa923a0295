"""The only code here that knows which world a seat moves in, and where a view keeps its paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mpag.game.scenario import Scenario
from mpag.mechanisms.turns import Submission
from mpag.players.base import SeatView
from mpag.worlds.spec import WorldSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

Round = tuple[tuple[Trajectory, ...], ...]
"""By turn and seat."""


@dataclass(frozen=True, eq=False)
class Extent:
    """The most that a game can show, from its public rules. It fixes the shapes of the spaces."""

    states: int
    actions: int
    horizon: int
    turns: int
    seats: int
    rounds: int
    counts: Floats
    """(K,): a bound on the size of each feature's count along a path."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Extent":
        world = scenario.world
        return cls(
            states=world.n_states,
            actions=world.n_actions,
            horizon=world.horizon,
            turns=scenario.turns.count,
            seats=len(scenario.principals),
            rounds=scenario.spec.rounds,
            counts=world.horizon * np.abs(world.features).max(axis=(0, 1)),
        )


class PastRound(NamedTuple):
    number: int
    demonstrations: Round
    robot_path: Trajectory
    payoff: float


def own_world(view: SeatView) -> World:
    return view.world


def own_world_spec(scenario: Scenario) -> WorldSpec:
    return scenario.spec.world


def own_path(view: SeatView) -> Trajectory:
    """In the open turn. It is empty once the game is over."""
    return view.prefix


def legal_moves(view: SeatView) -> tuple[str, ...]:
    """The actions' names by index, or none if the seat's path needs no further move."""
    goes_on = view.prefix.states and view.world.needs_move(view.prefix)
    return view.world.action_names if goes_on else ()


def this_round(view: SeatView) -> Round:
    """By turn and seat, as far as they are public. The last turn is the open one."""
    return _by_turn(view.this_round)


def _by_turn(submissions: Sequence[Submission]) -> Round:
    turns = range(max(map(len, submissions)))
    return tuple(tuple(own[turn] for own in submissions if len(own) > turn) for turn in turns)


def past_rounds(view: SeatView, memory: int) -> list[PastRound]:
    """The latest first."""
    return [
        PastRound(
            at + 1, _by_turn(view.earlier_rounds[at]), view.robot_paths[at], view.payoffs[at] or 0.0
        )
        for at in range(len(view.earlier_rounds))[::-1][:memory]
    ]


def feature_count(view: SeatView, path: Trajectory) -> Floats:
    """(K,): what a path has gathered so far. A state that awaits its move counts only if the move
    makes no difference there."""
    world = view.world
    if path.states and len(path.actions) < len(path.states):
        undecided = world.action_matters[path.states[-1]]
        path = Trajectory(path.states[:-1], path.actions) if undecided else path
    return world.feature_count(path)
