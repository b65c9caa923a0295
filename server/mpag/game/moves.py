"""The moves of human seats: whether one is legal, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mpag.errors import InvalidInput, NotNow
from mpag.game.events import Demonstrated, Moved
from mpag.game.state import GameState
from mpag.mechanisms.setting import Setting
from mpag.seeds import Seed


@dataclass(frozen=True)
class Move:
    """One step or, in a deterministic world, all that remain.

    It says which round, turn, question and step it is for, so a late or second one is refused.
    """

    round: int
    turn: int
    step: int
    actions: Sequence[int]
    by: str
    question: int = 0
    """How many questions of this turn the seat has answered before."""


def chance_seed(seed: Seed, state: GameState, seat: int, name: str) -> Seed:
    """The seed of a principal's start and slips. By name, so that reordering seats changes none."""
    return seed.at("luck", *state.place(seat), name)


def needs_person(setting: Setting, state: GameState, seat: int) -> bool:
    """Nobody is asked for a move that cannot matter, as on a start that is terminal."""
    question, path = state.question(seat), state.path(seat)
    if seat not in state.humans or question is None or path is None:
        return False
    return setting.world_of(question).needs_move(path)


def make_move(
    setting: Setting, state: GameState, seat: int, move: Move, chance: Seed
) -> Moved | Demonstrated:
    require_asked(state, seat)
    question, path = state.question(seat), state.path(seat)
    if question is None or path is None:
        raise NotNow("this seat's next question is not ready yet")
    meant = move.round, move.turn, move.question, move.step
    now = state.round, state.turn, state.question_number(seat), len(path.actions)
    if meant != now:
        told = (
            "round {0}, turn {1}, "
            + "question {2}, " * bool(state.asking or move.question)
            + "step {3}"
        )
        raise NotNow(
            f"the move is for {told.format(*meant)}, but this seat is at {told.format(*now)}"
        )
    world = setting.world_of(question)
    if not move.actions:
        raise InvalidInput("a move needs at least one action")
    if len(move.actions) == 1:
        path = world.step(path, move.actions[0], chance)
    elif world.is_deterministic:
        path = world.trace(move.actions, path)
    else:
        raise InvalidInput("this world is stochastic: send one action at a time")
    if world.needs_move(path):
        return Moved(seat=seat, action=path.actions[-1], state=path.states[-1], by=move.by)
    return Demonstrated(seat=seat, trajectory=path, by=move.by)


def require_open(state: GameState) -> None:
    if state.status != "open":
        raise NotNow(f"the session is {state.status}")


def require_asked(state: GameState, seat: int) -> None:
    require_open(state)
    if seat not in state.humans:
        raise NotNow("a bot has taken over this seat")
    if seat in state.submitted:
        raise NotNow("this seat has already demonstrated; it is waiting for the others")
    if not state.is_asked(seat):
        raise NotNow("it is not this seat's turn yet")
