"""When each seat's time runs out. It follows from the log's times, so it survives a restart."""

from dataclasses import dataclass, field

from mpag.game import events
from mpag.scenarios.spec import ScenarioSpec
from mpag.store.sessions import Entry

_RECONNECT_SECONDS = 3.0


@dataclass
class Deadlines:
    spec: ScenarioSpec
    resumed_at: float = 0.0
    """When this server took the session over from one that had stopped."""
    _asked_at: float = 0.0
    _questioned_at: dict[int, float] = field(default_factory=dict)
    """Each question has the whole time limit."""
    _joined_at: dict[int, float] = field(default_factory=dict)

    def note(self, entry: Entry) -> None:
        match entry.event:
            case events.TurnOpened():
                self._asked_at, self._questioned_at = entry.time, {}
            case events.Demonstrated() if self.spec.order == "sequential":
                self._asked_at = entry.time
            case events.Asked(seat=seat):
                self._questioned_at[seat] = entry.time
            case events.Joined(seat=seat):
                self._joined_at[seat] = entry.time

    def due(self, seat: int) -> float | None:
        """For a seat that is asked: seconds since 1970, or None without a time limit."""
        if self.spec.time_limit is None:
            return None
        asked_at = self._questioned_at.get(seat, self._asked_at)
        at_the_latest = asked_at + self.spec.arrival_limit
        arrived = min(self._joined_at.get(seat, at_the_latest), at_the_latest)
        due = max(asked_at, arrived) + self.spec.time_limit
        if due < self.resumed_at + _RECONNECT_SECONDS and asked_at < self.resumed_at:
            # Nobody could move while the server was down, so their time starts again.
            return self.resumed_at + max(self.spec.time_limit, _RECONNECT_SECONDS)
        return due
