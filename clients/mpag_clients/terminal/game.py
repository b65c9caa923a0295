"""A game as one person at a keyboard has it: what the server said, and what is not yet sent."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from mpag.mechanisms.turns import Submission
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.seeds import Seed
from mpag.worlds.build import build_world
from mpag.worlds.spec import ChoiceSpec, GridSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World
from mpag_clients.history import History
from mpag_clients.seat import trajectory_of
from mpag_protos.v1 import seat_pb2 as pb

Place = tuple[int, int, int]
"""Round, turn and step: what a move is meant for."""


@dataclass
class Game:
    history: History
    now: pb.Progress = field(default_factory=pb.Progress)
    path: Trajectory | None = None
    """One's own in the open turn, with the steps that are not yet sent. None between turns."""
    sent: Place | None = None
    """The latest move to go out. No other is made until the server has reported it."""
    results_seen: int = 0
    deadline: float | None = None
    """On the monotonic clock."""
    done: set[int] = field(default_factory=set)
    """The seats that have demonstrated in this turn, sealed or not."""
    stand_ins: dict[int, str] = field(default_factory=dict)
    """What plays each seat that no person does."""
    takeover_reason: str = ""

    def __post_init__(self) -> None:
        self.briefing = self.history.briefing
        self.spec = self.history.world
        self.world: World = build_world(self.spec)
        self.is_grid = isinstance(self.spec, GridSpec)
        self.is_choice = isinstance(self.spec, ChoiceSpec)
        self.stand_ins |= dict.fromkeys(self.briefing.bots, "bot")

    @property
    def is_loaded(self) -> bool:
        return self.now.round > 0

    def hear(self, news: pb.WatchResponse) -> None:
        for event in news.events:
            self.history.note(event)
            self._note(event)
        if news.HasField("progress"):
            self._catch_up(news.progress)

    def _note(self, event: pb.SeatEvent) -> None:
        match event.WhichOneof("kind"):
            case "demonstrated":
                seat, maker = event.demonstrated.seat, event.demonstrated.by
                self.done.add(seat)
                if maker != HUMAN:
                    self.stand_ins[seat] = "recording" if maker == RECORDED else "bot"
            case "turn_ended":
                self.done.clear()
            case "taken_over":
                self.stand_ins[event.taken_over.seat] = "bot"
                if event.taken_over.seat == self.briefing.seat:
                    self.takeover_reason = event.taken_over.reason

    def _catch_up(self, now: pb.Progress) -> None:
        stored = trajectory_of(now.path) if now.HasField("path") else None
        same_turn = now.asked and (now.round, now.turn) == (self.now.round, self.now.turn)
        if not (same_turn and stored and self.path and self.path.extends(stored)):
            self.path = stored
        if not self.is_loaded and now.asked:
            # Someone who comes back wants to go on from where they were.
            self.results_seen = len(self.history.results)
        self.now = now
        timed = now.HasField("seconds_left")
        self.deadline = time.monotonic() + now.seconds_left if timed else None

    @property
    def result(self) -> pb.SeatRoundDecided | None:
        """The latest round's, until the player goes on to the next."""
        results = self.history.results
        is_shown = self.history.ending or self.results_seen < len(results)
        return results[-1] if results and is_shown else None

    @property
    def place(self) -> Place:
        return self.now.round, self.now.turn, len(self.now.path.actions)

    @property
    def may_move(self) -> bool:
        return self.now.asked and self.place != self.sent and not self.result

    @property
    def unsent(self) -> tuple[int, ...]:
        return self.path.actions[len(self.now.path.actions) :] if self.path else ()

    @property
    def is_whole(self) -> bool:
        return self.path is not None and not self.world.needs_move(self.path)

    @property
    def steps_left(self) -> int:
        """At most: a terminal state ends a path early."""
        if self.path is None or self.is_whole:
            return 0
        return self.world.horizon - (not self._actions_count) - len(self.path.actions)

    def draft(self, action: int) -> None:
        """Adds a step that can be undone, in a deterministic world."""
        if self.path and not self.is_whole:
            self.path = self.likeliest(self.path, action)

    def undo(self) -> None:
        if self.path and self.unsent:
            kept = len(self.path.actions) - 1
            self.path = Trajectory(self.path.states[: kept + 1], self.path.actions[:kept])

    def likeliest(self, path: Trajectory, action: int) -> Trajectory:
        """The path after one more move, if luck plays no trick."""
        longer = self.world.step(path, action, Seed(0))
        if longer.states == path.states:
            return longer
        reached, chances = self.world.successors(path.states[-1], action)
        return Trajectory((*path.states, int(reached[chances.argmax()])), longer.actions)

    def completed(self, path: Trajectory, action: int) -> Trajectory:
        while self.world.needs_move(path):
            path = self.likeliest(path, action)
        return path

    @property
    def has_slipped(self) -> bool:
        """Whether the latest step on a grid led elsewhere than it was meant to."""
        if not (self.is_grid and self.path and self.path.actions):
            return False
        meant, _ = self._without_slips.successors(self.path.states[-2], self.path.actions[-1])
        return bool(meant[0] != self.path.states[-1])

    @cached_property
    def _without_slips(self) -> World:
        return build_world(self.spec.model_copy(update={"slip": 0.0}))

    def reward(self, state: int, action: int) -> float | None:
        if not self.briefing.weights:
            return None
        return float(self._rewards[action if self._actions_count else 0, state])

    def points(self, path: Trajectory) -> float | None:
        """Of the steps so far. Where the action counts, a step earns once it is made."""
        if not self.briefing.weights:
            return None
        if self._actions_count and self.world.needs_move(path):
            path = Trajectory(path.states[:-1], path.actions)
        return float(self.world.feature_count(path) @ self.briefing.weights)

    @property
    def _actions_count(self) -> bool:
        return len(self.world.features) > 1

    @cached_property
    def _rewards(self) -> Floats:
        return self.world.rewards(np.array(self.briefing.weights))

    @property
    def answers_shown(self) -> Sequence[Submission]:
        """By seat, in the round that is on the screen."""
        state = self.history.state
        return state.earlier_rounds[-1] if self.result else state.seen_by(self.briefing.seat)

    @property
    def own_picks(self) -> list[Trajectory]:
        """Those of the turns that have ended."""
        state = self.history.state
        own = self.answers_shown[self.briefing.seat]
        return list(own if self.result else own[: state.turn - 1])
