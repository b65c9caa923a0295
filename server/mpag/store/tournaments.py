"""Tournaments and their games. Each function runs inside a transaction that its caller opened."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    Row,
    Table,
    Text,
    func,
    select,
)

from mpag.errors import NotFound, NotNow
from mpag.store.engine import metadata
from mpag.store.queries import made_by
from mpag.tournaments.result import Score
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.summary import FIGURES, Scores

SUMMARY = (
    "id",
    "name",
    "status",
    "created",
    "games",
    "games_done",
    "cells",
    "failed",
    "seconds",
    "reason",
)

_ROWS_AT_ONCE = 1_000

tournaments = Table(
    "tournaments",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("request_id", Text, nullable=False, unique=True),
    Column("created", Double, nullable=False),
    Column("version", Text, nullable=False),
    Column("plugins", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("games", Integer, nullable=False),
    Column("cells", Integer, nullable=False),
    Column("owner", BigInteger),
    Column("workers", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("reason", Text, nullable=False, default=""),
    Column("games_done", Integer, nullable=False, default=0),
    Column("failed", Integer, nullable=False, default=0),
    Column("seconds", Double, nullable=False, default=0.0),
    Column("seconds_left", Double),
    Column("waiting", Boolean, nullable=False),
)

# Apart from the row above, which is rewritten at every step, since ratings can make it large.
specs = Table(
    "tournament_specs",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("spec", Text, nullable=False),
)

games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("cell", Integer, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("regret", Double),
    Column("welfare", Double),
    Column("egalitarian", Double),
    Column("manipulable", Boolean),
    Column("gain", Double),
    Column("critical_beta", Double),
    Column("undeterred", Boolean),
    Column("exact_audit", Boolean),
    Column("reward_error", Double),
    Column("responses", Integer),
    Column("exact_responses", Integer),
    Column("settled", Boolean),
    Column("seconds", Double),
    Column("fault", Text),
    Column("failure", Text),
    Column("capped", Boolean),
    Column("epsilon", Double),
)


def insert(connection: Connection, spec_json: str, row: Mapping[str, Any]) -> str:
    """Returns the id of the tournament that this request made, now or before."""
    if earlier := made_by(connection, tournaments, row["request_id"]):
        return earlier
    connection.execute(tournaments.insert(), {**row, "created": time.time()})
    connection.execute(specs.insert(), {"tournament_id": row["id"], "spec": spec_json})
    return str(row["id"])


def load(connection: Connection, tournament_id: str, locked: bool = False) -> Row[Any]:
    query = select(tournaments).where(tournaments.c.id == tournament_id)
    query = query.with_for_update() if locked else query
    if not tournament_id.isalnum() or not (row := connection.execute(query).first()):
        raise NotFound(f"there is no tournament {tournament_id[:100]!r}")
    return row


def spec_of(connection: Connection, tournament_id: str) -> TournamentSpec:
    found = specs.c.tournament_id == load(connection, tournament_id).id
    text = connection.execute(select(specs.c.spec).where(found)).scalar_one()
    return TournamentSpec.model_validate_json(text)


def page(connection: Connection, size: int, beyond: int | None) -> Sequence[Row[Any]]:
    """Newest first, from just beyond the tournament of that number."""
    query = select(tournaments).order_by(tournaments.c.number.desc()).limit(size)
    query = query if beyond is None else query.where(tournaments.c.number < beyond)
    return connection.execute(query).all()


def update(connection: Connection, tournament_id: str, **values: Any) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(values))


def cancel(connection: Connection, tournament_id: str) -> None:
    """Whichever server runs it finds at its next write that it is no longer the owner."""
    if load(connection, tournament_id, locked=True).status == "finished":
        raise NotNow("the tournament has finished")
    update(connection, tournament_id, status="cancelled", owner=None, reason="")


def record(
    connection: Connection,
    tournament_id: str,
    owner: int,
    played: Mapping[int, Sequence[Score]],
    progress: Mapping[str, Any],
) -> bool:
    """Adds the games that are new. Does nothing, and says so, unless `owner` still is one."""
    row = load(connection, tournament_id, locked=True)
    if row.owner != owner:
        return False
    stored = select(games.c.game).where(*_of(tournament_id, 0), games.c.game.in_(played))
    new = played.keys() - set(connection.scalars(stored)) if played else set()
    rows = [
        {"tournament_id": tournament_id, "cell": cell, "game": game, **score._asdict()}
        for game in new
        for cell, score in enumerate(played[game])
    ]
    if rows:
        connection.execute(games.insert(), rows)
    failed = row.failed + sum(one["fault"] is not None for one in rows)
    counts = {"games_done": row.games_done + len(new), "failed": failed}
    update(connection, tournament_id, **counts, **progress)
    return True


def finish(
    connection: Connection,
    tournament_id: str,
    owner: int,
    given_up: Mapping[int, tuple[int, Score]],
) -> None:
    """`given_up` has, for some cells, the last game that counts and the score of all later ones."""
    if load(connection, tournament_id, locked=True).owner != owner:
        return
    for cell, (last, score) in given_up.items():
        later = games.update().where(*_of(tournament_id, cell), games.c.game > last)
        connection.execute(later.values(score._asdict()))
    faults = select(func.count(games.c.fault)).where(games.c.tournament_id == tournament_id)
    failed = connection.scalar(faults)
    update(connection, tournament_id, status="finished", owner=None, failed=failed)


def games_done(connection: Connection, tournament_id: str) -> set[int]:
    return set(connection.scalars(select(games.c.game).where(*_of(tournament_id, 0))))


def faults(connection: Connection, tournament_id: str, kinds: Sequence[str]) -> Sequence[Any]:
    """The game, cell and fault of each."""
    query = select(games.c.game, games.c.cell, games.c.fault).where(games.c.fault.in_(kinds))
    return connection.execute(query.where(games.c.tournament_id == tournament_id)).all()


def scores(connection: Connection, tournament_id: str, cell: int) -> Scores:
    """As arrays, without ever holding many rows as objects."""
    query = select(games.c.game, *games.c[FIGURES]).where(*_of(tournament_id, cell))
    found = connection.execute(query.order_by(games.c.game)).partitions(_ROWS_AT_ONCE)
    parts = [np.array(list(map(tuple, rows)), float) for rows in found]
    table = np.vstack([np.empty((0, 1 + len(FIGURES))), *parts])
    failures = select(games.c.failure).where(*_of(tournament_id, cell), games.c.fault.is_not(None))
    first_failure = connection.scalar(failures.order_by(games.c.game).limit(1))
    return Scores(table[:, 0].astype(np.intp), table[:, 1:], first_failure)


def games_after(
    connection: Connection, tournament_id: str, cell: int, game: int
) -> Sequence[Row[Any]]:
    """The next few games of a cell, with their scores."""
    query = select(games.c.game, *games.c[Score._fields]).where(games.c.game > game)
    query = query.where(*_of(tournament_id, cell)).order_by(games.c.game)
    return connection.execute(query.limit(_ROWS_AT_ONCE)).all()


def _of(tournament_id: str, cell: int) -> tuple[Any, Any]:
    return games.c.tournament_id == tournament_id, games.c.cell == cell
