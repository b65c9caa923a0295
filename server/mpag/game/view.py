"""What one seat may know of a game. Bots in a server and remote ones get it from here."""

from collections.abc import Callable

from mpag.game.state import GameState
from mpag.mechanisms.base import Mechanism
from mpag.players.base import SeatView
from mpag.seeds import Seed
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


def view_of(
    state: GameState,
    seat: int,
    *,
    name: str,
    weights: Floats,
    world: World,
    load_mechanism: Callable[[], Mechanism],
    beta: float,
    seed: Seed,
) -> SeatView:
    return SeatView(
        world=world,
        load_mechanism=load_mechanism,
        turns=state.turns,
        beta=beta,
        weights=weights,
        seat=seat,
        seats=state.seats,
        earlier_rounds=state.earlier_rounds,
        earlier_turns=state.earlier_turns,
        this_turn=tuple(state.shown.values()) if state.order == "sequential" else (),
        robot_paths=state.robot_paths,
        payoffs=tuple(payoffs[seat] for payoffs in state.payoffs),
        prefix=state.path(seat) if state.starts else Trajectory(()),
        seed=seed.at("player", state.round, state.turn, name),
    )
