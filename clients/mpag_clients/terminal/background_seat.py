"""The seat's calls, each on a thread of its own, with their answers as messages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Thread

from grpc import ChannelConnectivity
from textual.message import Message

from mpag.errors import MpagError, NotNow, SolverError
from mpag.worlds.trajectory import Trajectory
from mpag_clients.seat import Seat
from mpag_clients.terminal.game import Place
from mpag_protos.v1 import seat_pb2 as pb


@dataclass
class News(Message):
    response: pb.WatchResponse


@dataclass
class Previewed(Message):
    path: Trajectory | None
    """The player's, at the time of asking."""
    response: pb.PreviewResponse


@dataclass
class Reachable(Message):
    is_reachable: bool


@dataclass
class Refused(Message):
    """The game goes on without this call."""

    error: MpagError


@dataclass
class Broken(Message):
    error: Exception


@dataclass(frozen=True)
class BackgroundSeat:
    seat: Seat
    post: Callable[[Message], object]

    def open(self) -> None:
        self.seat.connection.channel.subscribe(self._on_connectivity)
        self._start(self._watch)

    def close(self) -> None:
        self.seat.connection.channel.unsubscribe(self._on_connectivity)

    def start_clock(self) -> None:
        """It has waited while the player read the rules."""
        self._start(self.seat.join)

    def move(self, place: Place, actions: Sequence[int]) -> None:
        """What comes of it arrives as news, like a move from another window on the same seat."""
        round, turn, question, step = place
        self._start(lambda: self.seat.move(round, turn, step, actions, question=question))

    def preview(self, path: Trajectory | None, whole: Trajectory) -> None:
        self._start(lambda: self.post(Previewed(path, self.seat.preview(whole))))

    def _watch(self) -> None:
        for response in self.seat.watch():
            self.post(News(response))

    def _on_connectivity(self, state: ChannelConnectivity) -> None:
        if state in (ChannelConnectivity.READY, ChannelConnectivity.TRANSIENT_FAILURE):
            self.post(Reachable(state is ChannelConnectivity.READY))

    def _start(self, call: Callable[[], object]) -> None:
        def run() -> None:
            try:
                call()
            except (NotNow, SolverError) as error:
                self.post(Refused(error))
            except Exception as error:
                self.post(Broken(error))

        # Not a Textual worker, which quitting would wait for.
        Thread(target=run, daemon=True).start()
