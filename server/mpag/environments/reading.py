"""The most that a game can show, and where a view keeps what it does show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mpag import limits
from mpag.game.scenario import Scenario
from mpag.mechanisms.turns import Submission
from mpag.players.base import SeatView
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats


@dataclass(frozen=True, eq=False)
class Extent:
    """The most that a game can show, from its public rules. It fixes the shapes of the spaces."""

    states: int
    actions: int
    """That a seat may have to choose among."""
    robot_actions: int
    horizon: int
    answers: int
    """That a seat is asked for in a round: one a turn, or one a question."""
    turns: int
    seats: int
    rounds: int
    counts: Floats
    """(K,): a bound on the size of each feature's count along a path."""
    is_plain: bool
    worlds: int
    options: int
    """Of a menu, or of a choice world to demonstrate in."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Extent":
        setting = scenario.setting
        worlds = (*setting.worlds, setting.robot_world)
        menus = [question.menu_size for question in setting.questions]
        menus += [limits.MENU] * scenario.mechanism.chooses_questions
        menus += [world.n_actions for world in setting.worlds if world.is_choice]
        bounds = [world.horizon * np.abs(world.features).max(axis=(0, 1)) for world in worlds]
        return cls(
            states=max(world.n_states for world in worlds),
            actions=max(*menus, *(world.n_actions for world in setting.worlds)),
            robot_actions=setting.robot_world.n_actions,
            horizon=max(world.horizon for world in worlds),
            answers=scenario.turns.count if setting.is_plain else scenario.rules().question_count,
            turns=scenario.turns.count,
            seats=len(scenario.principals),
            rounds=scenario.spec.rounds,
            counts=np.max(bounds, axis=0),
            is_plain=setting.is_plain,
            worlds=len(setting.worlds),
            options=max(menus),
        )


class PastRound(NamedTuple):
    number: int
    answers: Sequence[Submission]
    """By seat."""
    robot_path: Trajectory
    payoff: float


def legal_moves(view: SeatView) -> tuple[str, ...]:
    """The actions' names by index, or none if the seat's path needs no further move."""
    goes_on = view.prefix.states and view.world.needs_move(view.prefix)
    return view.world.action_names if goes_on else ()


def answer_number(view: SeatView) -> int:
    """From 0: the turn or question that the seat's path belongs to. Once whole, it is shown."""
    return len(view.shown) if legal_moves(view) else max(0, len(view.shown) - 1)


def past_rounds(view: SeatView, memory: int) -> list[PastRound]:
    """The latest first."""
    return [
        PastRound(at + 1, view.earlier_rounds[at], view.robot_paths[at], view.payoffs[at] or 0.0)
        for at in range(len(view.earlier_rounds))[::-1][:memory]
    ]
