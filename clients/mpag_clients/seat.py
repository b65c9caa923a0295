"""A player's client."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from mpag.wire.links import Link
from mpag.worlds.question import Question, Reply
from mpag.worlds.trajectory import Trajectory
from mpag_clients.connection import PATIENCE_SECONDS, Connection, request_id
from mpag_protos.v1 import common_pb2
from mpag_protos.v1 import seat_pb2 as pb
from mpag_protos.v1.seat_pb2_grpc import SeatServiceStub


class Seat:
    """One seat of one session, over a connection that has its token."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._stub = SeatServiceStub(connection.channel)

    @classmethod
    def at(cls, link: str, patience: float = PATIENCE_SECONDS) -> Self:
        parts = Link.parse(link)
        return cls(Connection(parts.grpc, parts.token, parts.uses_tls, patience))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def join(self, reading: bool = False) -> pb.JoinResponse:
        """While only `reading` the rules, the seat's clock does not start."""
        return self.connection.call(
            self._stub.Join, pb.JoinRequest(reading=reading, reads_questions=True)
        )

    def move(
        self,
        round: int,
        turn: int,
        step: int,
        actions: Sequence[int],
        bot: str = "",
        question: int = 0,
    ) -> pb.MoveResponse:
        """One action or, in a deterministic world, all that remain. A program names its `bot`."""
        request = pb.MoveRequest(
            request_id=request_id(),
            round=round,
            turn=turn,
            step=step,
            actions=actions,
            bot=bot,
            question=question,
        )
        return self.connection.call(self._stub.Move, request)

    def answer(self, now: pb.Progress, actions: Sequence[int], bot: str = "") -> pb.MoveResponse:
        """`move`, from where `now` says that the seat stands. In a comparison, 0 picks path A."""
        return self.move(now.round, now.turn, len(now.path.actions), actions, bot, now.question)

    def watch(self, after: int = 0, defer_steps: bool = False) -> Iterator[pb.WatchResponse]:
        """Each event once and in order, across reconnections, until the session ends."""
        request = pb.WatchRequest(after=after, defer_steps=defer_steps)
        for response in self.connection.stream(self._stub.Watch, request):
            if response.events:
                request.after = response.events[-1].number
            yield response

    def preview(self, path: Trajectory) -> pb.PreviewResponse:
        trajectory = common_pb2.Trajectory(states=path.states, actions=path.actions)
        return self.connection.call(self._stub.Preview, pb.PreviewRequest(trajectory=trajectory))


def trajectory_of(message: common_pb2.Trajectory) -> Trajectory:
    return Trajectory(tuple(message.states), tuple(message.actions))


def question_of(message: common_pb2.Question) -> Question:
    return Question(
        message.world,
        message.start if message.HasField("start") else None,
        tuple(map(trajectory_of, message.paths)),
        message.share if message.HasField("share") else None,
        tuple(tuple(option.values) for option in message.options),
    )


def replies_of(messages: Iterable[common_pb2.Reply]) -> tuple[Reply, ...]:
    return tuple(
        Reply(tuple(one.states), tuple(one.actions), question_of(one.question)) for one in messages
    )
