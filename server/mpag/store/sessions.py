"""Sessions and their logs. Each function runs inside a transaction that its caller opened."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Row,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    select,
)

from mpag.errors import NotFound
from mpag.game.events import Ended, Event, RoundDecided
from mpag.game.report import Report, report_of
from mpag.scenarios.releases import as_played
from mpag.scenarios.spec import ScenarioSpec
from mpag.store.engine import metadata
from mpag.store.queries import made_by
from mpag.version import __version__

STUDY, REHEARSAL = "study:", "rehearsal:"
"""How the origin begins of a study's session, and of one that only rehearses a study."""

sessions = Table(
    "sessions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("request_id", Text, nullable=False, unique=True),
    Column("created", Double, nullable=False),
    Column("version", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("owner", BigInteger),
    Column("seed", BigInteger, nullable=False),
    # These repeat what the scenario and the log hold, so that a list needs neither.
    Column("name", Text, nullable=False),
    Column("mechanism", Text, nullable=False),
    Column("principals", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("rounds_played", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("mechanism_summary", Text, nullable=False),
    Column("scenario", Text, nullable=False),
    Index(None, "status", "number"),
)

events = Table(
    "events",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("time", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("request_id", Text),
    Column("data", Text, nullable=False),
    Column("version", Text, nullable=False),
    UniqueConstraint("session_id", "request_id"),
)

SUMMARY = (
    "id",
    "name",
    "status",
    "created",
    "mechanism",
    "principals",
    "rounds",
    "rounds_played",
    "origin",
)

SessionRows = tuple[Row[Any], Sequence[Row[Any]]]
"""A session's row and its events' rows. They are parsed where they are used, as in a worker."""

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_INSERT = sessions.insert()
_APPEND = events.insert()
_UPDATE = sessions.update().where(sessions.c.id == bindparam("session_id"))


class Entry(NamedTuple):
    """An event with its place in the log."""

    number: int
    time: float
    event: Event
    request_id: str | None = None
    version: str = __version__
    """The release that wrote it. A session may outlast the one that opened it."""


@dataclass(frozen=True)
class StoredSession:
    id: str
    created: float
    version: str
    origin: str
    seed: int
    spec: ScenarioSpec
    mechanism_summary: str
    log: list[Entry]

    @classmethod
    def parse(cls, row: Row[Any], event_rows: Sequence[Row[Any]]) -> "StoredSession":
        spec = ScenarioSpec.model_validate_json(row.scenario)
        log = list(map(_entry, event_rows))
        return cls(
            row.id, row.created, row.version, row.origin, row.seed, spec, row.mechanism_summary, log
        )

    def as_played(self) -> "StoredSession":
        """For solving again: its scenario means to this release what it meant when it was run."""
        return replace(self, spec=as_played(self.version, self.spec))

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in self.log]

    def decided_by(self) -> list[str]:
        """The release that decided each round."""
        return [entry.version for entry in self.log if isinstance(entry.event, RoundDecided)]

    def report(self) -> Report:
        return report_of(self.spec, self.seed, self.events, self.id, self.version)

    def summary(self) -> dict[str, Any]:
        last = self.log[-1].event
        return {
            "id": self.id,
            "name": self.spec.name,
            "status": last.status if isinstance(last, Ended) else "open",
            "created": self.created,
            "mechanism": str(self.spec.mechanism),
            "principals": len(self.spec.principals),
            "rounds": self.spec.rounds,
            "rounds_played": sum(isinstance(entry.event, RoundDecided) for entry in self.log),
            "origin": self.origin,
        }


def insert(connection: Connection, session: StoredSession, request_id: str, owner: int) -> str:
    """Returns the id of the session that this request made, now or before."""
    if earlier := made_by(connection, sessions, request_id):
        return earlier
    values = session.summary() | {
        "request_id": request_id,
        "version": session.version,
        "owner": owner,
        "seed": session.seed,
        "mechanism_summary": session.mechanism_summary,
        "scenario": session.spec.model_dump_json(),
    }
    connection.execute(_INSERT, values)
    append_all(connection, [(session.id, session.log)])
    return session.id


def append_all(connection: Connection, additions: list[tuple[str, Sequence[Entry]]]) -> None:
    """Fails if an entry's number is taken, so a log can never fork."""
    rows, changes = [], defaultdict[str, dict[str, Any]](dict)
    for session_id, entries in additions:
        for number, time, event, request_id, version in entries:
            rows.append(
                {
                    "session_id": session_id,
                    "number": number,
                    "time": time,
                    "kind": event.kind,
                    "seat": getattr(event, "seat", None),
                    "request_id": request_id,
                    "data": event.model_dump_json(),
                    "version": version,
                }
            )
            if isinstance(event, RoundDecided):
                changes[session_id]["rounds_played"] = event.round
            elif isinstance(event, Ended):
                changes[session_id] |= {"status": event.status, "owner": None}
    connection.execute(_APPEND, rows)
    for session_id, values in changes.items():
        connection.execute(_UPDATE, {"session_id": session_id, **values})


def load(connection: Connection, session_id: str) -> StoredSession:
    return StoredSession.parse(*rows_of(connection, [session_id])[0])


def rows_of(connection: Connection, session_ids: Sequence[str]) -> list[SessionRows]:
    """In the order asked for."""
    valid = [session_id for session_id in session_ids if session_id.isalnum()]
    found = {
        row.id: row for row in connection.execute(select(sessions).where(sessions.c.id.in_(valid)))
    }
    for session_id in session_ids:
        if session_id not in found:
            raise NotFound(f"there is no session {session_id[:100]!r}")
    logs: dict[str, list[Row[Any]]] = {session_id: [] for session_id in found}
    query = select(events).where(events.c.session_id.in_(valid))
    for row in connection.execute(query.order_by(events.c.session_id, events.c.number)).all():
        logs[row.session_id].append(row)
    return [(found[session_id], logs[session_id]) for session_id in session_ids]


def entries_after(connection: Connection, session_id: str, number: int) -> list[Entry]:
    query = select(events).where(events.c.session_id == session_id, events.c.number > number)
    return list(map(_entry, connection.execute(query.order_by(events.c.number))))


def page(
    connection: Connection,
    size: int,
    beyond: int | None = None,
    where: Iterable[ColumnElement[bool]] = (),
    oldest_first: bool = False,
) -> Sequence[Row[Any]]:
    """Summaries with their `number`, from just beyond the session of that number."""
    number = sessions.c.number
    query = select(number, *sessions.c[SUMMARY]).where(*where).limit(size)
    if beyond is not None:
        query = query.where(number > beyond if oldest_first else number < beyond)
    return connection.execute(query.order_by(number if oldest_first else number.desc())).all()


def _entry(row: Row[Any]) -> Entry:
    return Entry(row.number, row.time, _EVENTS.validate_json(row.data), row.request_id, row.version)
