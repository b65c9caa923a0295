"""What a seat knows, put together from its briefing and its events."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from pydantic import TypeAdapter

from mpag.game import events
from mpag.game.outcome import Outcome, Returns
from mpag.game.state import GameState
from mpag.game.worlds import setting_of
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Asking, Turns
from mpag.wire.convert import to_dict, to_record
from mpag.worlds.question import Question
from mpag.worlds.spec import WorldSpec
from mpag_clients.seat import question_of, replies_of, trajectory_of
from mpag_protos.v1 import events_pb2, world_pb2
from mpag_protos.v1 import seat_pb2 as pb


@dataclass
class History:
    briefing: pb.Briefing
    state: GameState = field(init=False)
    """The game as far as this seat knows it. Others' starts and payoffs are not among that."""
    results: list[pb.SeatRoundDecided] = field(default_factory=list)
    ending: events_pb2.Ended | None = None

    def __post_init__(self) -> None:
        briefing, order = self.briefing, to_dict(self.briefing)["order"]
        asking = to_record(Asking, briefing.asking) if briefing.HasField("asking") else None
        opened = events.Opened(turns=to_record(Turns, briefing.turns), asking=asking)
        self.state = GameState(len(briefing.names), order, frozenset([briefing.seat])).after(
            [opened]
        )

    @property
    def world(self) -> WorldSpec:
        return self.worlds[0]

    @cached_property
    def worlds(self) -> tuple[WorldSpec, ...]:
        """Those to demonstrate in."""
        others = (other.world for other in self.briefing.other_worlds)
        return tuple(map(_world_of, (self.briefing.world, *others)))

    @cached_property
    def robot_world(self) -> WorldSpec:
        is_elsewhere = self.briefing.HasField("robot_world")
        return _world_of(self.briefing.robot_world) if is_elsewhere else self.world

    @cached_property
    def setting(self) -> Setting:
        """The worlds, built."""
        setting, asking = setting_of(self.worlds, self.robot_world), self.state.asking
        if asking is None:
            return Setting.plain(setting.worlds[0])
        return replace(setting, questions=asking.feedback)

    @property
    def question(self) -> Question | None:
        """This seat's open question. None between two, and once it has answered all."""
        return self.state.question(self.briefing.seat)

    def option_points(self) -> list[float]:
        """What each path of the open comparison is worth to this seat. Empty if there is none."""
        if not (self.question and self.question.paths and self.briefing.weights):
            return []
        return list(map(float, self.setting.options_of(self.question) @ self.briefing.weights))

    def note(self, event: pb.SeatEvent) -> None:
        self.state = self.state.after(self._happened(event))

    def _happened(self, event: pb.SeatEvent) -> Iterator[events.Event]:
        seats, own = range(self.state.seats), self.briefing.seat
        match event.WhichOneof("kind"):
            case "turn_opened":
                opened = event.turn_opened
                starts = () if self.state.asking else (opened.start,) * len(seats)
                yield events.TurnOpened(round=opened.round, turn=opened.turn, starts=starts)
            case "demonstrated" if event.demonstrated.HasField("trajectory"):
                seat, path = event.demonstrated.seat, trajectory_of(event.demonstrated.trajectory)
                yield events.Demonstrated(seat=seat, trajectory=path, by=event.demonstrated.by)
            case "asked":
                question = question_of(event.asked.question)
                yield events.Asked(seat=own, question=question, start=event.asked.start)
            case "submitted" if event.submitted.seat == own and own in self.state.answered:
                yield events.Submitted(seat=own)
            case "submitted" if event.submitted.answers:
                seat, answers = event.submitted.seat, replies_of(event.submitted.answers)
                yield events.Recorded(seat=seat, answers=answers)
            case "turn_ended":
                ended = event.turn_ended
                for seat, submission in enumerate(ended.submissions):
                    yield events.Recorded(seat=seat, answers=replies_of(submission.values))
                for seat, path in enumerate(map(trajectory_of, ended.demonstrations)):
                    yield events.Demonstrated(seat=seat, trajectory=path, by="")
                yield events.TurnEnded(round=ended.round, turn=ended.turn, stopped=ended.stopped)
            case "round_decided":
                self.results.append(decided := event.round_decided)
                known, unknown = to_record(Returns, decided.returns), Returns()
                returns = tuple(known if seat == own else unknown for seat in seats)
                path = trajectory_of(decided.robot_trajectory)
                outcome = Outcome(expected_features=(), robot_trajectory=path, returns=returns)
                yield events.RoundDecided(round=decided.round, outcome=outcome)
            case "ended":
                self.ending = event.ended


def _world_of(message: world_pb2.World) -> WorldSpec:
    return TypeAdapter(WorldSpec).validate_python(to_dict(message))
