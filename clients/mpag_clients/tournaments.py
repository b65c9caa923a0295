"""The host's client for tournaments."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from mpag.wire.convert import message_of, to_message, to_record
from mpag_clients.connection import Connection, request_id
from mpag_protos.v1 import tournament_pb2 as pb
from mpag_protos.v1.tournament_pb2_grpc import TournamentServiceStub

if TYPE_CHECKING:
    from mpag.scenarios.spec import ScenarioSpec
    from mpag.tournaments.result import RankBy, Result
    from mpag.tournaments.spec import TournamentSpec


class Tournaments:
    """Over a connection that has the admin token."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._call = connection, connection.call
        self._stub = TournamentServiceStub(connection.channel)

    def create(self, spec: "TournamentSpec", workers: int = 0) -> pb.Tournament:
        message = to_message(pb.TournamentSpec, spec)
        request = pb.CreateTournamentRequest(request_id=request_id(), spec=message, workers=workers)
        return self._call(self._stub.CreateTournament, request).tournament

    def rerun(self, tournament_id: str, workers: int = 0) -> pb.Tournament:
        """A new tournament with the games of a stored one."""
        request = pb.CreateTournamentRequest(
            request_id=request_id(), same_as=tournament_id, workers=workers
        )
        return self._call(self._stub.CreateTournament, request).tournament

    def get(self, tournament_id: str) -> pb.Tournament:
        request = pb.GetTournamentRequest(tournament_id=tournament_id)
        return self._call(self._stub.GetTournament, request).tournament

    def all(self, page_size: int = 0) -> Iterator[pb.Tournament]:
        """Newest first. Pages are fetched as they are needed."""
        request = pb.ListTournamentsRequest(page_size=page_size)
        for page in self._connection.pages(self._stub.ListTournaments, request):
            yield from page.tournaments

    def watch(self, tournament_id: str) -> Iterator[pb.Tournament]:
        """Its progress, across reconnections, until no server is running it."""
        request = pb.WatchTournamentRequest(tournament_id=tournament_id)
        for response in self._connection.stream(self._stub.WatchTournament, request):
            yield response.tournament

    def cancel(self, tournament_id: str) -> pb.Tournament:
        request = pb.CancelTournamentRequest(tournament_id=tournament_id)
        return self._call(self._stub.CancelTournament, request).tournament

    def resume(self, tournament_id: str, workers: int = 0) -> pb.Tournament:
        request = pb.ResumeTournamentRequest(tournament_id=tournament_id, workers=workers)
        return self._call(self._stub.ResumeTournament, request).tournament

    def result(self, tournament_id: str, rank_by: "RankBy" = "regret") -> "Result":
        """Of the games played so far."""
        from mpag.tournaments.result import Result

        fields = {"tournament_id": tournament_id, "rank_by": rank_by}
        request = message_of(pb.GetTournamentResultRequest, fields)
        return to_record(Result, self._call(self._stub.GetTournamentResult, request).result)

    def page(self, tournament_id: str, rank_by: "RankBy" = "regret") -> str:
        fields = {"tournament_id": tournament_id, "rank_by": rank_by}
        request = message_of(pb.GetTournamentPageRequest, fields)
        return self._call(self._stub.GetTournamentPage, request).html

    def game(
        self, tournament_id: str, number: int, **cell: str | float | None
    ) -> "tuple[ScenarioSpec, int]":
        """Its scenario and seed. `cell` has any of mechanism, population, beta and principals."""
        from mpag.scenarios.spec import ScenarioSpec

        fields = {"tournament_id": tournament_id, "game": number, **cell}
        request = message_of(pb.GetTournamentGameRequest, fields)
        response = self._call(self._stub.GetTournamentGame, request)
        return to_record(ScenarioSpec, response.scenario), response.seed

    def export(self, tournament_id: str, format: Literal["csv", "jsonl"] = "csv") -> Iterator[str]:
        """Pieces of text. If the server goes midway this raises, and never just stops."""
        fields = {"tournament_id": tournament_id, "format": format}
        request = message_of(pb.ExportTournamentRequest, fields)
        return self._connection.text(self._stub.ExportTournament, request)
