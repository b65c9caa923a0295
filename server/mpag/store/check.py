"""Checks a database: the file, then each session's log, then its replay."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from sqlalchemy import Connection, Engine

from mpag.errors import InvalidInput, SolverError
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.verify import compare, describe_difference
from mpag.plugins.catalog import Catalog
from mpag.seeds import Seed
from mpag.store import sessions as store
from mpag.store.engine import database_faults
from mpag.store.sessions import StoredSession
from mpag.version import __version__

_PAGE = 200


@dataclass
class Findings:
    sessions: int = 0
    problems: list[str] = field(default_factory=list)
    not_replayed: list[str] = field(default_factory=list)
    """Sound logs that this release cannot vouch for: a plug-in is gone, or a solver has changed."""


def check(engine: Engine, catalog: Catalog, on_session: Callable[[int], None]) -> Findings:
    with database_faults(), engine.connect() as connection:
        findings = Findings(problems=list(_file_problems(connection)))
        beyond = None
        while page := store.page(connection, _PAGE, beyond, oldest_first=True):
            # A short read for each page, or a live server's write-ahead log could not shrink.
            connection.rollback()
            beyond = page[-1].number
            for summary in page:
                _check_session(connection, summary.id, catalog, findings)
                findings.sessions += 1
                on_session(findings.sessions)
    return findings


def _file_problems(connection: Connection) -> Iterator[str]:
    if connection.engine.name == "sqlite":
        results = connection.exec_driver_sql("PRAGMA integrity_check").scalars()
        yield from (f"the file: {result}" for result in results if result != "ok")
        for orphan in connection.exec_driver_sql("PRAGMA foreign_key_check"):
            yield f"a row of {orphan[0]} has no parent in {orphan[2]}"


def _check_session(
    connection: Connection, session_id: str, catalog: Catalog, findings: Findings
) -> None:
    [(row, event_rows)] = store.rows_of(connection, [session_id])
    place = f"session {session_id}"
    try:
        session = StoredSession.parse(row, event_rows)
        if [entry.number for entry in session.log] != list(range(1, len(session.log) + 1)):
            raise ValueError("its log has a gap")
        session.report()
        stale = [key for key, value in session.summary().items() if getattr(row, key) != value]
        if stale and row.status != "open":
            raise ValueError(f"its {stale[0]} does not match its log")
    except (ValueError, LookupError, AssertionError, NameError) as error:
        findings.problems.append(f"{place} is damaged: {error}")
        return
    try:
        session = session.as_played()
        agreed, difference = _replay(session, catalog)
    except (InvalidInput, SolverError) as error:
        findings.not_replayed.append(f"{place}: {error}")
        return
    if difference:
        written_by = session.log[agreed].version
        found = findings.problems if written_by == __version__ else findings.not_replayed
        difference = describe_difference(session.spec, agreed + 1, written_by, difference)
        found.append(f"{place}: {difference}")


def _replay(session: StoredSession, catalog: Catalog) -> tuple[int, str | None]:
    runner = Runner.of(Scenario.build(session.spec, catalog), Seed(session.seed))
    return compare(runner, session.events)
