"""What a seat knows, put together from its briefing and its events."""

from dataclasses import dataclass, field
from functools import cached_property

from pydantic import TypeAdapter

from mpag.mechanisms.turns import Turns
from mpag.wire.convert import to_dict, to_record
from mpag.worlds.spec import WorldSpec
from mpag.worlds.trajectory import Trajectory
from mpag_clients.seat import trajectory_of
from mpag_protos.v1 import events_pb2
from mpag_protos.v1 import seat_pb2 as pb


@dataclass
class History:
    briefing: pb.Briefing
    earlier_rounds: list[tuple[tuple[Trajectory, ...], ...]] = field(default_factory=list)
    """Demonstrations by round, turn and seat."""
    earlier_turns: list[tuple[Trajectory, ...]] = field(default_factory=list)
    this_turn: dict[int, Trajectory] = field(default_factory=dict)
    """Those that are not sealed from this seat."""
    results: list[pb.SeatRoundDecided] = field(default_factory=list)
    ending: events_pb2.Ended | None = None

    @cached_property
    def world(self) -> WorldSpec:
        return TypeAdapter(WorldSpec).validate_python(to_dict(self.briefing.world))

    @cached_property
    def turns(self) -> Turns:
        return to_record(Turns, self.briefing.turns)

    def note(self, event: pb.SeatEvent) -> None:
        match event.WhichOneof("kind"):
            case "demonstrated" if event.demonstrated.HasField("trajectory"):
                shown = event.demonstrated
                self.this_turn[shown.seat] = trajectory_of(shown.trajectory)
            case "turn_ended":
                self.earlier_turns.append(
                    tuple(map(trajectory_of, event.turn_ended.demonstrations))
                )
                self.this_turn = {}
            case "round_decided":
                self.earlier_rounds.append(tuple(self.earlier_turns))
                self.earlier_turns = []
                self.results.append(event.round_decided)
            case "ended":
                self.ending = event.ended
