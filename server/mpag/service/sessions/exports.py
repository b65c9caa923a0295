"""Turns stored sessions into CSV or JSON Lines, a batch at a time."""

import json
from collections.abc import AsyncIterator, Iterator, Sequence

from mpag.game import tidy, tidy_answers
from mpag.service.app import App
from mpag.service.table_text import pieces, table_text
from mpag.store import sessions as store
from mpag.store.sessions import SessionRows, StoredSession

_COLUMNS: dict[str, tuple[str, ...]] = {
    "payoffs": tidy.PAYOFF_COLUMNS,
    "steps": tidy_answers.STEP_COLUMNS,
    "choices": tidy_answers.CHOICE_COLUMNS,
    "events": ("session_id", "number", "time", "kind", "seat", "data"),
}
_PAGE = 500
_DEMONSTRATIONS_PER_BATCH = 2_000


async def export_sessions(
    app: App, session_ids: Sequence[str], table: str, as_jsonl: bool
) -> AsyncIterator[str]:
    columns, batches = _COLUMNS[table], _batches(app, session_ids)
    if table == "choices" and not as_jsonl:
        features, batches = await _with_choices(app, batches)
        columns = (*columns, *features)
    # Held back until the first batch is read, so that a wrong id gives no output at all.
    header = table_text(columns, [], as_jsonl, header=True)
    async for batch in batches:
        rows = await app.database.read(store.rows_of, batch)
        text = await app.batch_workers.run(
            _batch_text, rows, table, columns, as_jsonl, what="the export"
        )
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


async def _with_choices(
    app: App, batches: AsyncIterator[list[str]]
) -> tuple[list[str], AsyncIterator[list[str]]]:
    """The feature columns of all sessions that hold choices, which a header needs; and those."""
    columns: dict[str, None] = {}
    kept = []
    async for batch in batches:
        rows = await app.database.read(store.rows_of, batch)
        if found := await app.batch_workers.run(_feature_columns, rows, what="the export"):
            columns |= dict.fromkeys(column for own in found.values() for column in own)
            kept.append(list(found))

    async def again() -> AsyncIterator[list[str]]:
        for batch in kept:
            yield batch

    return list(columns), again()


def _feature_columns(stored: Sequence[SessionRows]) -> dict[str, list[str]]:
    found = {}
    for session in (StoredSession.parse(*rows) for rows in stored):
        answers = _answers(session)
        if any(map(answers.is_choice, answers.given)):
            found[session.id] = tidy_answers.feature_columns(session.spec)
    return found


def _answers(session: StoredSession) -> tidy_answers.Answers:
    return tidy_answers.Answers.in_log(session.id, session.spec, session.events)


def _batch_text(
    stored: Sequence[SessionRows], table: str, columns: Sequence[str], as_jsonl: bool
) -> str:
    sessions = (StoredSession.parse(*rows) for rows in stored)
    rows = (row for session in sessions for row in _rows(session, table, as_jsonl))
    return table_text(columns, rows, as_jsonl)


def _rows(session: StoredSession, table: str, as_jsonl: bool) -> Iterator[tidy.Row]:
    if table == "payoffs":
        yield from tidy.payoff_rows(session.report())
    elif table == "steps":
        yield from _answers(session).step_rows()
    elif table == "choices":
        for row in _answers(session).choice_rows():
            if row["states"] and not as_jsonl:
                row |= {name: _json(row[name]) for name in ("states", "actions")}
            yield row
    else:
        for number, time, event, *_ in session.log:
            data = event.model_dump(exclude={"kind", "seat"}, exclude_none=True)
            yield {
                "session_id": session.id,
                "number": number,
                "time": time,
                "kind": event.kind,
                "seat": getattr(event, "seat", None),
                "data": data if as_jsonl else _json(data),
            }


def _json(cell: object) -> str:
    return json.dumps(cell, ensure_ascii=False)
