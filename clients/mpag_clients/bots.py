"""Plays a seat with a bot, from outside the server. It knows only what the seat is told."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from mpag.errors import InvalidInput, NotNow
from mpag.game.runner import ask
from mpag.game.scenario import require_sight
from mpag.game.view import view_of
from mpag.players.base import Player, SeatView
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import Component
from mpag.seeds import Seed
from mpag.wire.convert import to_record
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import draw_action
from mpag_clients.history import History
from mpag_clients.seat import Seat, trajectory_of
from mpag_protos.v1 import seat_pb2 as pb


def play_as_bot(seat: Seat, player: Player, seed: int, catalog: Catalog = BUILT_IN) -> History:
    """Plays until the session ends. A bot that comes back finds its unfinished path."""
    history = History(briefing := seat.join().briefing)
    if not briefing.weights:
        raise InvalidInput("this seat's reward is unknown, so no bot can play it")
    if player.needs_plain_game and history.state.asking:
        raise InvalidInput(f"{player.name} can play only one demonstration, in the robot's world")
    turns_in_all = briefing.rounds * history.state.turns.count
    require_sight(player, history.state.order, turns_in_all, briefing.seat, len(briefing.names))
    bot = _Bot(seat, player, Seed(seed), catalog, history)
    answered = None
    for news in seat.watch(defer_steps=True):
        for event in news.events:
            history.note(event)
        now = news.progress
        # Progress that was on its way while the bot moved may still say that it is asked.
        if now.asked and (now.round, now.turn, now.question) != answered:
            # The seat may be taken over, or the session cancelled, while the bot thinks.
            with suppress(NotNow):
                bot.demonstrate(now)
                answered = now.round, now.turn, now.question
    return history


@dataclass(frozen=True)
class _Bot:
    seat: Seat
    player: Player
    seed: Seed
    catalog: Catalog
    history: History

    def demonstrate(self, now: pb.Progress) -> None:
        view = self._view(path := trajectory_of(now.path))
        if not (world := view.world).needs_move(path):
            return
        answer = ask(self.player, view)
        while world.needs_move(path):
            step = len(path.actions)
            if isinstance(answer, Trajectory):
                actions = answer.actions[step:]
            elif world.is_deterministic:
                actions = world.follow(answer, view.seed.at("moves"), path).actions[step:]
            else:
                actions = (draw_action(answer, path, view.seed.at("moves")),)
            reply = self.seat.move(
                now.round, now.turn, step, actions, self.player.name, now.question
            )
            path = trajectory_of(reply.path)

    def _view(self, prefix: Trajectory) -> SeatView:
        history, briefing = self.history, self.history.briefing
        mechanism = to_record(Component, briefing.mechanism)
        return view_of(
            replace(history.state, prefix={briefing.seat: prefix}),
            briefing.seat,
            name=briefing.names[briefing.seat],
            weights=np.array(briefing.weights),
            setting=history.setting,
            load_mechanism=cache(lambda: self.catalog.mechanisms.make(mechanism)),
            beta=briefing.beta,
            seed=self.seed,
        )
