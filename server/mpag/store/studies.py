"""Studies and their rosters. Each function on a connection runs inside its caller's transaction."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Engine,
    Executable,
    ForeignKey,
    Integer,
    Row,
    ScalarSelect,
    Table,
    Text,
    UniqueConstraint,
    func,
    select,
    union,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.schema import SchemaItem

from mpag.errors import NotFound
from mpag.store.engine import metadata
from mpag.store.purging import purge
from mpag.store.queries import made_by
from mpag.store.sessions import events
from mpag.studies.capacity import Capacity
from mpag.studies.design import Design
from mpag.studies.roster import Batch, Change, Group, Participant, Roster
from mpag.studies.spec import StudySpec

Part = TypeVar("Part", Participant, Group, Batch)

studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("request_id", Text, nullable=False, unique=True),
    Column("created", Double, nullable=False),
    Column("version", Text, nullable=False),
    Column("owner", BigInteger),
    Column("name", Text, nullable=False),
    Column("rehearsal", Boolean, nullable=False),
    Column("intake", Text, nullable=False),
    Column("design", Text, nullable=False),
    Column("pinned", Text, nullable=False, default="{}"),
)


def _part(name: str, *items: SchemaItem) -> Table:
    study = Column("study_id", Text, ForeignKey("studies.id"), primary_key=True)
    return Table(name, metadata, study, Column("number", Integer, primary_key=True), *items)


participants = _part(
    "study_participants",
    Column("id", Text, nullable=False),
    Column("secret_digest", Text),
    Column("issue", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("arrived", Double, nullable=False),
    Column("consented", Double),
    Column("practice_session", Text),
    Column("answers", JSON, nullable=False),
    Column("waiting_since", Double),
    Column("group_number", Integer),
    Column("seat", Integer),
    Column("outcome", Text),
    Column("ended", Double),
    Column("ended_in", Text),
    Column("rounds_paid", Integer, nullable=False),
    Column("payoff", Double),
    Column("bonus_cents", BigInteger, nullable=False),
    Column("batch", Integer),
    Column("erased", Boolean, nullable=False),
    Column("verified", Boolean, nullable=False),
    Column("shared_computer", Boolean, nullable=False),
    Column("clashed", Double),
    Column("voided", Double),
    Column("voided_cents", BigInteger, nullable=False),
    Column("void_reason", Text),
    Column("waited_before", Double, nullable=False),
    Column("surveyed", Double),
    Column("survey_picks", JSON, nullable=False),
    UniqueConstraint("study_id", "id"),
    UniqueConstraint("study_id", "group_number", "seat"),
)
groups = _part(
    "study_groups",
    Column("treatment", Integer, nullable=False),
    Column("formed", Double, nullable=False),
    Column("session_id", Text),
    Column("status", Text, nullable=False),
    Column("composition", Text, nullable=False),
)
batches = _part("study_batches", Column("drawn_up", Double, nullable=False), Column("paid", Double))
figures = _part("study_figures", Column("figures", Text, nullable=False))
"""By group. They are slow to compute, and never change once its game has finished."""
outside_ids = _part(
    "study_outside_ids",
    Column("outside_id", Text, nullable=False),
    UniqueConstraint("study_id", "outside_id"),
)
"""By participant. No other table ever holds an outside id."""
free_texts = _part("study_free_texts", Column("texts", JSON, nullable=False))
"""By participant: what they wrote in the survey."""


@dataclass(frozen=True)
class StoredStudy:
    id: str
    created: float
    version: str
    rehearsal: bool
    roster: Roster


def insert(connection: Connection, study: StoredStudy, request_id: str, owner: int) -> str:
    """Returns the id of the study that this request made, now or before."""
    if earlier := made_by(connection, studies, request_id):
        return earlier
    spec = study.roster.spec
    values = {key: getattr(study, key) for key in ("id", "created", "version", "rehearsal")}
    values |= {"request_id": request_id, "owner": owner, "intake": study.roster.intake}
    connection.execute(
        studies.insert().values(name=spec.name, design=spec.model_dump_json()), values
    )
    return study.id


def require_exists(connection: Connection, study_id: str) -> None:
    if not (study_id.isalnum() and connection.scalar(select(studies.c.id).filter_by(id=study_id))):
        raise NotFound(f"there is no study {study_id[:100]!r}")


def load(connection: Connection, study_id: str) -> StoredStudy:
    require_exists(connection, study_id)
    row = connection.execute(select(studies).filter_by(id=study_id)).one()
    roster = Roster(Design(StudySpec.model_validate_json(row.design), json.loads(row.pinned)))
    # In this order, whatever a row refers to is read after it, even if a server is writing.
    known_as = {one.number: one.outside_id for one in _rows(connection, outside_ids, study_id)}
    written = {one.number: one.texts for one in _rows(connection, free_texts, study_id)}
    roster.apply(
        Change(
            _parts(connection, participants, Participant, study_id),
            _parts(connection, groups, Group, study_id),
            _parts(connection, batches, Batch, study_id),
            known_as,
            row.intake,
            written,
        )
    )
    return StoredStudy(row.id, row.created, row.version, row.rehearsal, roster)


def save(connection: Connection, study_id: str, change: Change) -> None:
    for table, parts in (
        (participants, change.participants),
        (groups, change.groups),
        (batches, change.batches),
    ):
        if parts:
            rows = [{"study_id": study_id, **vars(part)} for part in parts]
            connection.execute(_upsert(connection.dialect.name, table), rows)
    for number, outside_id in change.outside_ids.items():
        _set_erasable(connection, outside_ids.c.outside_id, study_id, number, outside_id)
    for number, texts in change.free_texts.items():
        _set_erasable(connection, free_texts.c.texts, study_id, number, texts)
    if change.intake:
        where = studies.c.id == study_id
        connection.execute(studies.update().where(where).values(intake=change.intake))


def summaries(connection: Connection) -> list[dict[str, Any]]:
    """Newest first."""

    def total(table: Table, figure: ColumnElement[Any]) -> ScalarSelect[Any]:
        return select(figure).where(table.c.study_id == studies.c.id).scalar_subquery()

    query = select(
        *studies.c["id", "name", "created", "rehearsal", "intake", "design"],
        total(participants, func.count()).label("arrived"),
        total(participants, func.sum(participants.c.bonus_cents)).label("earned"),
        total(groups, func.count()).label("formed"),
    )
    rows = [row._asdict() for row in connection.execute(query.order_by(studies.c.created.desc()))]
    for row in rows:
        capacity = Capacity(StudySpec.model_validate_json(row.pop("design")))
        row["full"] = capacity.is_full(row.pop("formed"), row.pop("earned") or 0)
    return rows


def unfinished_ids(connection: Connection) -> Sequence[str]:
    people = select(participants.c.study_id).where(participants.c.stage != "ended")
    games = select(groups.c.study_id).where(groups.c.status == "open")
    return connection.scalars(union(people, games)).all()


def releases_by_group(connection: Connection, study_id: str) -> dict[int, set[str]]:
    """The releases that opened each group's game or decided one of its rounds."""
    query = (
        select(groups.c.number, events.c.version)
        .join(events, events.c.session_id == groups.c.session_id)
        .where(groups.c.study_id == study_id, events.c.kind.in_(["opened", "round_decided"]))
    )
    releases = defaultdict(set)
    for number, version in connection.execute(query.distinct()):
        releases[number].add(version)
    return dict(releases)


def load_figures(connection: Connection, study_id: str) -> dict[int, str]:
    return {row.number: row.figures for row in _rows(connection, figures, study_id)}


def save_figures(connection: Connection, study_id: str, group: int, text: str) -> None:
    row = {"study_id": study_id, "number": group, "figures": text}
    connection.execute(_upsert(connection.dialect.name, figures), row)


def scrub(engine: Engine) -> None:
    """Removes what was erased from the database's files, where deleted rows would linger."""
    for table in (outside_ids, free_texts):
        purge(engine, table)


def _set_erasable(
    connection: Connection, column: Column[Any], study_id: str, number: int, value: object
) -> None:
    """Stores one participant's value or, given None, erases it."""
    table, is_sqlite = column.table, connection.dialect.name == "sqlite"
    if is_sqlite:
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
    if value is not None:
        row = {"study_id": study_id, "number": number, column.name: value}
        connection.execute(table.insert(), row)
        return
    connection.execute(table.delete().filter_by(study_id=study_id, number=number))
    if is_sqlite:
        # Splitting a page leaves stale copies of rows in it. Emptying the table zeroes its pages.
        kept = [row._asdict() for row in connection.execute(select(table))]
        connection.execute(table.delete())
        if kept:
            connection.execute(table.insert(), kept)


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changed = {column.name: column for column in statement.excluded if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=changed)


def _rows(connection: Connection, table: Table, study_id: str) -> Sequence[Row[Any]]:
    query = select(table).where(table.c.study_id == study_id).order_by(table.c.number)
    return connection.execute(query).all()


def _parts(connection: Connection, table: Table, kind: type[Part], study_id: str) -> list[Part]:
    names = [field.name for field in fields(kind)]
    rows = _rows(connection, table, study_id)
    return [kind(*(getattr(row, name) for name in names)) for row in rows]
