"""Turns stored sessions into CSV or JSON Lines, a batch at a time."""

import json
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from sqlalchemy import Row

from mpag.game import tidy
from mpag.service.app import App
from mpag.service.table_text import pieces, table_text
from mpag.store import sessions as store
from mpag.store.sessions import StoredSession

_COLUMNS = {
    "payoffs": tidy.PAYOFF_COLUMNS,
    "steps": tidy.STEP_COLUMNS,
    "events": ("session_id", "number", "time", "kind", "seat", "data"),
}
_PAGE = 500
_DEMONSTRATIONS_PER_BATCH = 2_000


async def export_sessions(
    app: App, session_ids: Sequence[str], table: str, as_jsonl: bool
) -> AsyncIterator[str]:
    # Held back until the first batch is read, so that a wrong id gives no output at all.
    header = table_text(_COLUMNS[table], [], as_jsonl, header=True)
    async for batch in _batches(app, session_ids):
        rows = await app.database.read(store.rows_of, batch)
        text = await app.batch_workers.run(_batch_text, rows, table, as_jsonl, what="the export")
        for piece in pieces(header + text):
            yield piece
        header = ""
    yield header


async def _batches(app: App, session_ids: Sequence[str]) -> AsyncIterator[list[str]]:
    if session_ids:
        for session_id in session_ids:
            yield [session_id]
        return
    beyond = None
    while page := await app.database.read(store.page, _PAGE, beyond, oldest_first=True):
        beyond, batch, size = page[-1].number, [], 0
        for row in page:
            if not row.origin.startswith(store.REHEARSAL):
                batch.append(row.id)
                size += row.principals * (row.rounds_played + 1)
            if batch and (size >= _DEMONSTRATIONS_PER_BATCH or row is page[-1]):
                yield batch
                batch, size = [], 0


def _batch_text(
    stored: Sequence[tuple[Row[Any], Sequence[Row[Any]]]], table: str, as_jsonl: bool
) -> str:
    sessions = (StoredSession.parse(*rows) for rows in stored)
    rows = (row for session in sessions for row in _rows(session, table, as_jsonl))
    return table_text(_COLUMNS[table], rows, as_jsonl)


def _rows(session: StoredSession, table: str, as_jsonl: bool) -> Iterator[tidy.Row]:
    if table == "payoffs":
        yield from tidy.payoff_rows(session.report())
    elif table == "steps":
        yield from tidy.step_rows(session.id, session.spec, [entry.event for entry in session.log])
    else:
        for number, time, event, *_ in session.log:
            data = event.model_dump(exclude={"kind", "seat"}, exclude_none=True)
            yield {
                "session_id": session.id,
                "number": number,
                "time": time,
                "kind": event.kind,
                "seat": getattr(event, "seat", None),
                "data": data if as_jsonl else json.dumps(data, ensure_ascii=False),
            }
