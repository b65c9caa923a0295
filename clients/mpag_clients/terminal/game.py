"""A game as one person at a keyboard has it: what the server said, and what is not yet sent."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from mpag.mechanisms.turns import Submission
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.worlds.question import FIRST_WORLD, Question
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.trajectory import Trajectory
from mpag_clients.history import History
from mpag_clients.seat import trajectory_of
from mpag_clients.terminal.worlds import SeatWorld
from mpag_protos.v1 import seat_pb2 as pb

Place = tuple[int, int, int, int]
"""Round, turn, question and step: what a move is meant for."""


@dataclass
class Game:
    history: History
    now: pb.Progress = field(default_factory=pb.Progress)
    question: Question = FIRST_WORLD
    """The open one, or else the last."""
    path: Trajectory | None = None
    """The answer to it, with the steps that are not yet sent. None between turns."""
    sent: Place | None = None
    """The latest move to go out. No other is made until the server has reported it."""
    results_seen: int = 0
    updated_at: float = 0.0
    """When `now` came, on the monotonic clock."""
    done: set[int] = field(default_factory=set)
    """The seats that have demonstrated in this turn, sealed or not."""
    non_humans: dict[int, str] = field(default_factory=dict)
    """What plays each seat that no person does."""
    takeover_reason: str = ""
    by_bot: list[list[bool]] = field(default_factory=lambda: [[]])
    """By round, for each of this seat's answers: whether a bot gave it."""

    def __post_init__(self) -> None:
        history, setting = self.history, self.history.setting
        self.briefing, self.asking = history.briefing, history.state.asking
        weights = self.briefing.weights
        names = ["", *(other.name for other in self.briefing.other_worlds)]
        self.worlds = [
            SeatWorld(spec, model, weights, name)
            for spec, model, name in zip(history.worlds, setting.worlds, names, strict=True)
        ]
        self.robot_is_elsewhere = history.robot_world != history.world
        robots = SeatWorld(history.robot_world, setting.robot_world, weights)
        self.robot_world = robots if self.robot_is_elsewhere else self.worlds[0]
        self.world = self.worlds[0]
        """Where the player moves. In a comparison, it is a choice among the paths."""
        self.non_humans |= dict.fromkeys(self.briefing.bots, "bot")

    @property
    def is_loaded(self) -> bool:
        return self.now.round > 0

    def update(self, news: pb.WatchResponse) -> None:
        for event in news.events:
            self.history.note(event)
            self._note(event)
        if news.HasField("progress"):
            self._catch_up(news.progress)

    def _note(self, event: pb.SeatEvent) -> None:
        if (own := event.demonstrated).by and own.seat == self.briefing.seat:
            # The server answers in a bot's name where there is no move to make.
            self.by_bot[-1].append(own.by != HUMAN and bool(own.trajectory.actions))
        match event.WhichOneof("kind"):
            case "round_decided":
                self.by_bot.append([])
            case "submitted":
                self._note_done(event.submitted.seat, event.submitted.by)
            case "demonstrated" if not self.asking:
                self._note_done(event.demonstrated.seat, event.demonstrated.by)
            case "turn_ended":
                self.done.clear()
            case "taken_over":
                self.non_humans[event.taken_over.seat] = "bot"
                if event.taken_over.seat == self.briefing.seat:
                    self.takeover_reason = event.taken_over.reason

    def _note_done(self, seat: int, maker: str) -> None:
        self.done.add(seat)
        if maker != HUMAN:
            self.non_humans[seat] = "recording" if maker == RECORDED else "bot"

    def _catch_up(self, now: pb.Progress) -> None:
        stored = trajectory_of(now.path) if now.HasField("path") else None
        goes_on = now.asked and self.now.asked and _place(now)[:3] == self.place[:3]
        if not (goes_on and stored and self.path and self.path.extends(stored)):
            self.path = stored
        if (question := self.history.state.latest_question(self.briefing.seat)) != self.question:
            self.question, self.world = question, self._world_of(question)
        if not self.is_loaded and now.asked:
            # Someone who comes back wants to go on from where they were.
            self.results_seen = len(self.history.results)
        self.now, self.updated_at = now, time.monotonic()

    def _world_of(self, question: Question) -> SeatWorld:
        if not question.paths:
            return self.worlds[question.world]
        menu = self.history.setting.world_of(question)
        return SeatWorld(ChoiceSpec(options=menu.action_names), menu, self.briefing.weights)

    @property
    def result(self) -> pb.SeatRoundDecided | None:
        """The latest round's, until the player goes on to the next."""
        results = self.history.results
        is_shown = self.history.ending or self.results_seen < len(results)
        return results[-1] if results and is_shown else None

    @property
    def place(self) -> Place:
        return _place(self.now)

    @property
    def may_move(self) -> bool:
        return self.now.asked and self.place != self.sent and not self.result

    @property
    def unsent(self) -> tuple[int, ...]:
        return self.path.actions[len(self.now.path.actions) :] if self.path else ()

    @property
    def is_whole(self) -> bool:
        return self.path is not None and not self.world.model.needs_move(self.path)

    @property
    def steps_left(self) -> int:
        return self.world.steps_left(self.path) if self.path else 0

    def draft(self, action: int) -> None:
        """Adds a step that can be undone, in a deterministic world."""
        if self.path and not self.is_whole:
            self.path = self.world.likeliest(self.path, action)

    def undo(self) -> None:
        if self.path and self.unsent:
            kept = len(self.path.actions) - 1
            self.path = Trajectory(self.path.states[: kept + 1], self.path.actions[:kept])

    @property
    def answers_shown(self) -> Sequence[Submission]:
        """By seat, in the round that is on the screen."""
        state = self.history.state
        return state.earlier_rounds[-1] if self.result else state.seen_by(self.briefing.seat)

    @property
    def bots_answers(self) -> list[bool]:
        """`by_bot`, of the round that is on the screen."""
        return self.by_bot[-2 if self.result else -1]

    @property
    def own_picks(self) -> list[Trajectory]:
        """Those of a plain game's turns that have ended."""
        if self.asking:
            return []
        state = self.history.state
        own = self.answers_shown[self.briefing.seat]
        return list(own if self.result else own[: state.turn - 1])


def _place(now: pb.Progress) -> Place:
    return now.round, now.turn, now.question, len(now.path.actions)
