"""What one seat may know of a game. Bots in a server and remote ones get it from here."""

from collections.abc import Callable

from mpag.game.state import GameState
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.setting import Setting
from mpag.players.base import SeatView
from mpag.seeds import Seed
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats


def view_of(
    state: GameState,
    seat: int,
    *,
    name: str,
    weights: Floats,
    setting: Setting,
    load_mechanism: Callable[[], Mechanism],
    beta: float,
    seed: Seed,
) -> SeatView:
    question = state.latest_question(seat)
    return SeatView(
        world=setting.world_of(question),
        setting=setting,
        question=question,
        load_mechanism=load_mechanism,
        turns=state.turns,
        beta=beta,
        weights=weights,
        seat=seat,
        seats=state.seats,
        earlier_rounds=state.earlier_rounds,
        this_round=state.seen_by(seat),
        robot_paths=state.robot_paths,
        payoffs=tuple(payoffs[seat] for payoffs in state.payoffs),
        prefix=state.path(seat) or Trajectory(()),
        seed=seed.at("player", *state.place(seat), name),
    )
