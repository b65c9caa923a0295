"""The moves of human seats: whether one is legal, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mpag.errors import InvalidInput, NotNow
from mpag.game.events import Demonstrated, Moved
from mpag.game.state import GameState
from mpag.seeds import Seed
from mpag.worlds.world import World


@dataclass(frozen=True)
class Move:
    """One step or, in a deterministic world, all that remain.

    It says which round, turn and step it is meant for, so one that comes late or twice is refused.
    """

    round: int
    turn: int
    step: int
    actions: Sequence[int]
    by: str


def chance_seed(seed: Seed, state: GameState, name: str) -> Seed:
    """The seed of a principal's start and slips. By name, so that reordering seats changes none."""
    return seed.at("luck", state.round, state.turn, name)


def needs_person(world: World, state: GameState, seat: int) -> bool:
    """Nobody is asked for a move that cannot matter, as on a start that is terminal."""
    return seat in state.humans and world.needs_move(state.path(seat))


def make_move(
    world: World, state: GameState, seat: int, move: Move, chance: Seed
) -> Moved | Demonstrated:
    require_asked(state, seat)
    path = state.path(seat)
    if (move.round, move.turn, move.step) != (state.round, state.turn, len(path.actions)):
        raise NotNow(
            f"the move is for round {move.round}, turn {move.turn}, step {move.step}, but this "
            f"seat is at round {state.round}, turn {state.turn}, step {len(path.actions)}"
        )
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
    if seat in state.shown:
        raise NotNow("this seat has already demonstrated; it is waiting for the others")
    if not state.is_asked(seat):
        raise NotNow("it is not this seat's turn yet")
