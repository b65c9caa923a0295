"""A study's exports and results. They can be had at any time, and workers do the slow parts."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection

from mpag.errors import MpagError, unknown
from mpag.game.tidy import payoff_rows
from mpag.game.tidy_answers import Answers
from mpag.plugins.catalog import Catalog
from mpag.service.app import App
from mpag.service.table_text import table_text
from mpag.store import sessions, studies
from mpag.store.sessions import SessionRows, StoredSession
from mpag.store.studies import StoredStudy
from mpag.studies import survey, tidy
from mpag.studies.codebook import TABLES, codebook_rows, tables_of
from mpag.studies.contrasts import Comparison, PowerQuestion, contrast, is_complete
from mpag.studies.honesty import Judge
from mpag.studies.measures import measure
from mpag.studies.results import GroupFigures, result_rows
from mpag.studies.roster import Group
from mpag.version import __version__
from mpag.workers.pool import cores

Item = TypeVar("Item")

_NOT_IN_THE_DESIGN: dict[str, Any] = {"seed": True, "codes": True, "entry": {"invited"}}
_ROWS_PER_BATCH = 500
_PATIENCE = 10
"""Bots search for a best response in every seat and round, so a group gets this many limits."""


@dataclass(frozen=True)
class _Game:
    """A group's game as it travels to a worker."""

    stored: SessionRows
    facts: dict[str, Any]
    members: dict[int | None, str]


async def export_study(
    app: App, study: StoredStudy, table: str, as_jsonl: bool
) -> AsyncIterator[str]:
    if table == "design":
        yield _design_json(study)
        return
    if table not in TABLES:
        raise unknown("table", table, [*TABLES, "design"])
    columns = list(tables_of(study.roster.spec)[table])
    yield table_text(columns, [], as_jsonl, header=True)
    if table in ("rounds", "steps", "answers", "choices", "honesty"):
        async for games in _games(app, study, table):
            yield await app.batch_workers.run(
                _games_text, games, table, as_jsonl, app.catalog, what="the export"
            )
    else:
        for rows in _batches(await _roster_rows(app, study, table), _ROWS_PER_BATCH):
            yield _text(columns, (_marks(study) | row for row in rows), as_jsonl)
            await asyncio.sleep(0)


async def study_results(app: App, study: StoredStudy) -> list[dict[str, Any]]:
    finished = [group for group in study.roster.groups.values() if group.status == "finished"]
    figures = await _figures(app, study, finished)
    versions = await app.database.read(_mechanism_versions, study)
    return await asyncio.to_thread(lambda: list(result_rows(study.roster, figures, versions)))


async def study_contrasts(app: App, study: StoredStudy, asked: Comparison) -> list[dict[str, Any]]:
    """A row per pair of treatments, with the sizes of a study if those are asked for."""
    pairs = asked.pairs(study.roster.design)
    roster = copy(study.roster)  # Games end and people arrive while this is worked out.
    roster.groups, roster.participants = dict(roster.groups), dict(roster.participants)
    compared = {treatment for pair in pairs for treatment in pair}
    needed = [g for g in roster.groups.values() if g.treatment in compared and is_complete(g)]
    figures = await _figures(app, study, needed)
    versions = await app.database.read(_mechanism_versions, study)

    def row(pair: tuple[int, int]) -> dict[str, Any]:
        found = contrast(roster, figures, versions, asked.figure, pair)
        if not isinstance(asked, PowerQuestion):
            return found.row
        from mpag.studies.sizing import sized  # It imports scipy.stats, which is slow.

        return found.row | sized(roster, found, asked)

    return await asyncio.to_thread(lambda: list(map(row, pairs)))


async def _figures(
    app: App, study: StoredStudy, finished: Sequence[Group]
) -> dict[int, GroupFigures]:
    known = await app.database.read(studies.load_figures, study.id)
    missing = iter([group for group in finished if group.number not in known])

    async def measure_the_missing() -> None:
        for group in missing:
            (stored,) = await app.database.read(sessions.rows_of, [group.session_id or ""])
            known[group.number] = await app.batch_workers.run(
                _measured,
                stored,
                app.catalog,
                what=f"replaying group {group.number} with bots",
                timeout=_PATIENCE * app.batch_workers.timeout,
            )
            # It only saves time later, and the database may be read-only or full.
            with suppress(MpagError):
                await app.database.write(
                    studies.save_figures, study.id, group.number, known[group.number]
                )

    await asyncio.gather(*(measure_the_missing() for _ in range(cores())))
    return {one.number: GroupFigures.model_validate_json(known[one.number]) for one in finished}


def _mechanism_versions(connection: Connection, study: StoredStudy) -> dict[int, str]:
    if study.version == __version__:
        return {}
    played_by = studies.releases_by_group(connection, study.id)
    return study.roster.design.mechanism_versions(study.version, played_by)


def _judge(session: StoredSession, catalog: Catalog) -> Judge:
    return Judge(session.as_played().spec, session.seed, catalog, session.decided_by())


def _measured(stored: SessionRows, catalog: Catalog) -> str:
    session = StoredSession.parse(*stored)
    return measure(_judge(session, catalog), session.events).model_dump_json()


def _design_json(study: StoredStudy) -> str:
    """Without the completion codes, since an export may be shared while the study runs."""
    spec = study.roster.spec
    document = _marks(study) | {
        "seed": str(spec.seed),
        "version": study.version,
        "exported_by_version": __version__,
        "treatments": [treatment.facts for treatment in study.roster.design.treatments],
        "pinned": study.roster.design.pinned,
        "design": spec.model_dump(mode="json", exclude=_NOT_IN_THE_DESIGN),
        "invited": len(spec.entry.invited),
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _marks(study: StoredStudy) -> dict[str, Any]:
    return {"study_id": study.id, "rehearsal": study.rehearsal}


async def _roster_rows(app: App, study: StoredStudy, table: str) -> Iterable[dict[str, Any]]:
    roster = study.roster
    if table == "codebook":
        return codebook_rows(roster.spec)
    groups, everyone = list(roster.groups.values()), list(roster.participants.values())
    if table == "ids":
        return (tidy.id_row(roster, who) for who in everyone)
    versions = await app.database.read(_mechanism_versions, study)
    if table == "groups":
        return (tidy.group_row(roster, group, versions) for group in groups)
    if table == "survey":
        asked = (who for who in everyone if survey.is_asked(roster, who))
        return (tidy.survey_row(roster, who, versions) for who in asked)
    return (tidy.participant_row(roster, who, versions) for who in everyone)


async def _games(app: App, study: StoredStudy, table: str) -> AsyncIterator[list[_Game]]:
    roster = study.roster
    # A mechanism that failed in a game might fail again when asked what honesty would have got.
    groups = [
        group
        for group in roster.groups.values()
        if group.session_id and not (table == "honesty" and group.status == "failed")
    ]
    versions = await app.database.read(_mechanism_versions, study)

    def game(group: Group, stored: SessionRows) -> _Game:
        members = {who.seat: who.id for who in roster.members(group.number)}
        return _Game(stored, _marks(study) | tidy.group_row(roster, group, versions), members)

    size = 1 + _ROWS_PER_BATCH // (roster.spec.group_size * roster.spec.rounds)
    for batch in _batches(groups, size):
        stored = await app.database.read(sessions.rows_of, [one.session_id or "" for one in batch])
        yield list(map(game, batch, stored))


def _games_text(games: Sequence[_Game], table: str, as_jsonl: bool, catalog: Catalog) -> str:
    rows = (
        # The treatment's name for the mechanism, since the session's has any pinned defaults in it.
        game.facts
        | row
        | {"mechanism": game.facts["mechanism"], "participant": game.members.get(row["seat"])}
        for game in games
        for row in _game_rows(StoredSession.parse(*game.stored), table, catalog)
    )
    return _text(list(TABLES[table]), rows, as_jsonl)


def _game_rows(session: StoredSession, table: str, catalog: Catalog) -> Iterator[dict[str, Any]]:
    if table in ("steps", "answers", "choices"):
        answers = Answers.in_log(session.id, session.spec, session.events)
        if table == "answers":
            return tidy.answer_rows(answers, _judge(session, catalog))
        return answers.step_rows() if table == "steps" else tidy.choice_rows(answers)
    report = session.report()
    if table == "honesty":
        return tidy.honesty_rows(report, session.events, _judge(session, catalog))
    releases = session.decided_by()
    return (row | {"decided_by_version": releases[row["round"] - 1]} for row in payoff_rows(report))


def _text(columns: Sequence[str], rows: Iterable[dict[str, Any]], as_jsonl: bool) -> str:
    picked = ({column: row.get(column) for column in columns} for row in rows)
    return table_text(columns, picked, as_jsonl)


def _batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
