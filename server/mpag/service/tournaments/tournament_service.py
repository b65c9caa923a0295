"""The host's side of tournaments."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row

from mpag.errors import InvalidInput, NotNow
from mpag.scenarios.releases import as_played, averages_over_cycles, changes_since, in_words
from mpag.scenarios.spec import ScenarioSpec
from mpag.service.app import App
from mpag.service.rpc import Servicer, checked_request_id, page_asked
from mpag.service.table_text import pieces, table_text
from mpag.service.tournaments.registry import Tournaments
from mpag.store import tournaments as store
from mpag.tournaments.games import Game
from mpag.tournaments.populations import BayesNash, WorstEquilibrium
from mpag.tournaments.result import RankBy, Result, Score
from mpag.tournaments.scoring import replay_of
from mpag.tournaments.spec import Cell, TournamentSpec
from mpag.tournaments.summary import result_of
from mpag.tournaments.tournament_file import parse_tournament, tournament_keys
from mpag.wire.convert import message_of, to_dict, to_message, to_record
from mpag.workers.heartbeat import followed
from mpag_protos.v1 import scenario_pb2
from mpag_protos.v1 import tournament_pb2 as pb

_POLL_SECONDS = 0.1
_COLUMNS = ("mechanism", "population", "beta", "principals", "game", "map", *Score._fields)


class TournamentService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["TournamentService"]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tournaments = Tournaments(app)

    async def start(self) -> None:
        if not self.app.settings.private:
            await self.tournaments.resume_all()

    async def stop(self) -> None:
        await self.tournaments.close()

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, _: None
    ) -> pb.CreateTournamentResponse:
        request_id, workers = checked_request_id(request.request_id), _checked(request.workers)
        spec = await self._spec_in(request)
        made = await self.tournaments.create(spec, workers, request_id)
        return pb.CreateTournamentResponse(tournament=await self._described(made))

    async def get_tournament(
        self, request: pb.GetTournamentRequest, _: None
    ) -> pb.GetTournamentResponse:
        return pb.GetTournamentResponse(tournament=await self._described(request.tournament_id))

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, _: None
    ) -> pb.ListTournamentsResponse:
        size, beyond = page_asked(request.page_size, request.page_token)
        rows = await self.app.database.read(store.page, size + 1, beyond)
        return pb.ListTournamentsResponse(
            tournaments=await self.app.database.read(self._messages, rows[:size]),
            next_page_token=str(rows[size - 1].number) if len(rows) > size else "",
        )

    async def watch_tournament(
        self, request: pb.WatchTournamentRequest, _: None
    ) -> AsyncIterator[pb.WatchTournamentResponse]:
        """Reads the database, since another process may be the one that runs it."""
        told = None
        while True:
            if (now := await self._described(request.tournament_id)) != told:
                yield pb.WatchTournamentResponse(tournament=(told := now))
            if not now.running:
                return
            await asyncio.sleep(_POLL_SECONDS)

    async def cancel_tournament(
        self, request: pb.CancelTournamentRequest, _: None
    ) -> pb.CancelTournamentResponse:
        await self.tournaments.cancel(request.tournament_id)
        return pb.CancelTournamentResponse(tournament=await self._described(request.tournament_id))

    async def resume_tournament(
        self, request: pb.ResumeTournamentRequest, _: None
    ) -> pb.ResumeTournamentResponse:
        await self.tournaments.resume(request.tournament_id, _checked(request.workers))
        return pb.ResumeTournamentResponse(tournament=await self._described(request.tournament_id))

    async def get_tournament_result(
        self, request: pb.GetTournamentResultRequest, _: None
    ) -> pb.GetTournamentResultResponse:
        result = await self.app.database.read(partial(_result, **to_dict(request)))
        message = await asyncio.to_thread(to_message, pb.TournamentResult, result)
        return pb.GetTournamentResultResponse(result=message)

    async def get_tournament_page(
        self, request: pb.GetTournamentPageRequest, _: None
    ) -> pb.GetTournamentPageResponse:
        result = await self.app.database.read(partial(_result, **to_dict(request)))
        html = await self.app.batch_workers.run(_page, result, what="drawing the report")
        return pb.GetTournamentPageResponse(html=html)

    async def get_tournament_game(
        self, request: pb.GetTournamentGameRequest, _: None
    ) -> pb.GetTournamentGameResponse:
        labels = to_dict(request)
        row = await self.app.database.read(store.load, labels.pop("tournament_id"))
        spec = await self.app.database.read(store.spec_of, row.id)
        if not 1 <= (number := labels.pop("game")) <= spec.games:
            raise InvalidInput(f"game {number} is not between 1 and {spec.games:,}")

        game, cell = await asyncio.to_thread(Game.of, spec, number), spec.cell(**labels)
        if isinstance(cell.population, BayesNash | WorstEquilibrium):
            work = partial(replay_of, game, cell, self.app.catalog)
            updates = followed(self.app.batch_workers, work, f"mechanism {cell.mechanism.name}")
            (played,) = [news async for news in updates if isinstance(news, ScenarioSpec)]
        else:
            played = await asyncio.to_thread(_as_played, row.version, game, cell)
        if changes := changes_since(row.version, played):
            raise NotNow(f"only mpag {row.version} can play this game again: {in_words(changes)}")
        scenario = await asyncio.to_thread(to_message, scenario_pb2.Scenario, played)
        return pb.GetTournamentGameResponse(scenario=scenario, seed=game.seed)

    async def export_tournament(
        self, request: pb.ExportTournamentRequest, _: None
    ) -> AsyncIterator[pb.ExportTournamentResponse]:
        read, as_jsonl = self.app.database.read, to_dict(request).get("format") == "jsonl"
        spec = await read(store.spec_of, request.tournament_id)
        yield pb.ExportTournamentResponse(text=table_text(_COLUMNS, [], as_jsonl, header=True))
        for number, cell in enumerate(spec.cells()):
            last = 0
            while rows := await read(store.games_after, request.tournament_id, number, last):
                last = rows[-1].game
                for piece in pieces(await asyncio.to_thread(_text, spec, cell, rows, as_jsonl)):
                    yield pb.ExportTournamentResponse(text=piece)

    async def _spec_in(self, request: pb.CreateTournamentRequest) -> TournamentSpec:
        if request.HasField("same_as"):
            return await self.app.database.read(store.spec_of, request.same_as)
        return await asyncio.to_thread(_parsed, request)

    async def _described(self, tournament_id: str) -> pb.Tournament:
        row = await self.app.database.read(store.load, tournament_id)
        return (await self.app.database.read(self._messages, [row]))[0]

    def _messages(self, connection: Connection, rows: Sequence[Row[Any]]) -> list[pb.Tournament]:
        return [message_of(pb.Tournament, self.tournaments.summary(connection, r)) for r in rows]


def _checked(workers: int) -> int:
    if workers < 0:
        raise InvalidInput("workers: it must not be negative")
    return workers


def _parsed(request: pb.CreateTournamentRequest) -> TournamentSpec:
    if request.HasField("toml"):
        return parse_tournament(tournament_keys(request.toml), None)
    return to_record(TournamentSpec, request.spec)


def _as_played(release: str, game: Game, cell: Cell) -> ScenarioSpec:
    played = as_played(release, game.scenario(cell))
    if played.until_repeat and not averages_over_cycles(release):
        rounds = played.rounds if "rounds" in cell.population.model_fields_set else 4
        rules = {"until_repeat": False, "until_settled": True, "rounds": rounds}
        return played.model_copy(update=rules)
    return played


def _result(connection: Connection, tournament_id: str, rank_by: RankBy = "regret") -> Result:
    row, spec = store.load(connection, tournament_id), store.spec_of(connection, tournament_id)
    job = {key: getattr(row, key) for key in ("id", "status", "version", "games_done")}
    return result_of(spec, partial(store.scores, connection, tournament_id), rank_by, **job)


def _page(result: Result) -> str:
    from mpag.figures.html import page

    return page(result)


def _text(spec: TournamentSpec, cell: Cell, rows: Sequence[Row[Any]], as_jsonl: bool) -> str:
    labels, maps = cell.labels, spec.maps
    records = (labels | row._asdict() | {"map": maps.of(row.game)} for row in rows)
    return table_text(_COLUMNS, records, as_jsonl)
