"""The two clients of a study: its host's, and a participant's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from mpag.wire.convert import message_of, to_dict, to_message
from mpag_clients.connection import Connection, request_id
from mpag_clients.seat import Seat
from mpag_protos.v1 import participant_pb2 as own
from mpag_protos.v1 import study_pb2 as pb
from mpag_protos.v1.participant_pb2_grpc import ParticipantServiceStub, StudyEntryServiceStub
from mpag_protos.v1.study_pb2_grpc import StudyServiceStub

if TYPE_CHECKING:
    from mpag.studies.spec import StudySpec


class Studies:
    """Over a connection that has the admin token. A participant is named by either of their ids."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._call = connection, connection.call
        self._stub = StudyServiceStub(connection.channel)

    def create(self, spec: "StudySpec", rehearsal: bool = False) -> pb.Study:
        request = pb.CreateStudyRequest(
            request_id=request_id(), spec=to_message(pb.StudySpec, spec), rehearsal=rehearsal
        )
        return self._call(self._stub.CreateStudy, request).study

    def get(self, study_id: str) -> pb.Study:
        return self._call(self._stub.GetStudy, pb.GetStudyRequest(study_id=study_id)).study

    def studies(self) -> Sequence[pb.Study]:
        return self._call(self._stub.ListStudies, pb.ListStudiesRequest()).studies

    def participants(self, study_id: str, page_size: int = 1000) -> Iterator[pb.StudyParticipant]:
        request = pb.ListParticipantsRequest(study_id=study_id, page_size=page_size)
        for page in self._connection.pages(self._stub.ListParticipants, request):
            yield from page.participants

    def find(self, study_id: str, participant: str) -> pb.GetParticipantResponse:
        request = pb.GetParticipantRequest(study_id=study_id, participant=participant)
        return self._call(self._stub.GetParticipant, request)

    def set_intake(self, study_id: str, intake: str) -> pb.Study:
        request = message_of(pb.SetIntakeRequest, {"study_id": study_id, "intake": intake})
        return self._call(self._stub.SetIntake, request).study

    def remove(self, study_id: str, participant: str) -> pb.StudyParticipant:
        request = pb.RemoveParticipantRequest(study_id=study_id, participant=participant)
        return self._call(self._stub.RemoveParticipant, request).participant

    def readmit(self, study_id: str, participant: str) -> pb.ReadmitParticipantResponse:
        request = pb.ReadmitParticipantRequest(study_id=study_id, participant=participant)
        return self._call(self._stub.ReadmitParticipant, request)

    def invite(self, study_id: str, outside_id: str) -> pb.InviteParticipantResponse:
        request = pb.InviteParticipantRequest(study_id=study_id, outside_id=outside_id)
        return self._call(self._stub.InviteParticipant, request)

    def erase(self, study_id: str, participant: str, forfeit: bool = False) -> pb.StudyParticipant:
        request = pb.EraseOutsideIdRequest(
            study_id=study_id, participant=participant, forfeit=forfeit
        )
        return self._call(self._stub.EraseOutsideId, request).participant

    def results(self, study_id: str) -> Sequence[pb.StudyResultRow]:
        request = pb.GetStudyResultsRequest(study_id=study_id)
        return self._call(self._stub.GetStudyResults, request).rows

    def compare(
        self, study_id: str, between: Sequence[int] | None = None, figure: str | None = None
    ) -> pb.CompareTreatmentsResponse:
        """Two treatments by number, or each against the first. The figure is welfare by default."""
        request = pb.CompareTreatmentsRequest(study_id=study_id, between=between, figure=figure)
        return self._call(self._stub.CompareTreatments, request)

    def power(
        self,
        study_id: str,
        between: Sequence[int] | None = None,
        figure: str | None = None,
        *,
        difference: float | None = None,
        power: float | None = None,
        alpha: float | None = None,
    ) -> pb.EstimatePowerResponse:
        """The groups that `compare` needs, judged from this study or a `rehearsal.pilot`."""
        request = pb.EstimatePowerRequest(
            study_id=study_id,
            between=between,
            figure=figure,
            difference=difference,
            power=power,
            alpha=alpha,
        )
        return self._call(self._stub.EstimatePower, request)

    def bonuses(self, study_id: str, at_most: int = 0) -> pb.DrawUpBonusesResponse:
        request = pb.DrawUpBonusesRequest(study_id=study_id, at_most=at_most)
        return self._call(self._stub.DrawUpBonuses, request)

    def void(
        self, study_id: str, *participants: str, outcomes: Sequence[str] = (), reason: str
    ) -> pb.VoidBonusesResponse:
        """The unpaid bonuses of these participants, and of all who had one of these outcomes."""
        fields = {"participants": participants, "outcomes": outcomes, "reason": reason}
        request = message_of(pb.VoidBonusesRequest, {"study_id": study_id, **fields})
        return self._call(self._stub.VoidBonuses, request)

    def mark_paid(self, study_id: str, batch: int) -> pb.Study:
        request = pb.MarkBonusesPaidRequest(study_id=study_id, batch=batch)
        return self._call(self._stub.MarkBonusesPaid, request).study

    def export(self, study_id: str, table: str = "rounds", format: str = "csv") -> Iterator[str]:
        """Pieces of text. If the server goes midway this raises, and never just stops."""
        fields = {"study_id": study_id, "table": table, "format": format}
        request = message_of(pb.ExportStudyRequest, fields)
        return self._connection.text(self._stub.ExportStudy, request)


class Visit:
    """What a participant's browser does. `place` is where the last reply said that they stand."""

    def __init__(self, door: Connection, secret: str, parameters: Mapping[str, str]) -> None:
        """`door` has the study's token, and `parameters` are the fields of the link."""
        request = own.EnterRequest(secret=secret, parameters=parameters)
        entered = door.call(StudyEntryServiceStub(door.channel).Enter, request)
        self.briefing, self.place, self.voucher = entered.briefing, entered.place, entered.voucher
        self._connection = door.with_token(entered.token)
        self._call, self._stub = self._connection.call, ParticipantServiceStub(door.channel)

    @property
    def stage(self) -> str:
        """Empty if they were held at the door, and got no place."""
        return str(to_dict(self.place).get("stage", ""))

    @property
    def outcome(self) -> str:
        return str(to_dict(self.place).get("outcome", ""))

    def seat(self) -> Seat:
        return Seat(self._connection.with_token(self.place.seat_token))

    def look(self, wait: bool = False) -> str:
        """Their stage now or, with `wait`, as soon as it changes or a few seconds have passed."""
        request = own.GetPlaceRequest(
            wait_while=self.place.stage if wait else own.STUDY_STAGE_UNSPECIFIED
        )
        self.place = self._call(self._stub.GetPlace, request).place
        return self.stage

    def wait_through(self, stage: str) -> None:
        while self.stage == stage:
            self.look(wait=True)

    def consent(self, agrees: bool = True) -> None:
        self.place = self._call(self._stub.Consent, own.ConsentRequest(agrees=agrees)).place

    def proceed(self) -> None:
        request = own.ProceedRequest(stage=self.place.stage)
        self.place = self._call(self._stub.Proceed, request).place

    def answer(self, picks: Sequence[int]) -> None:
        request = own.AnswerQuizRequest(tries_used=self.place.tries_used, picks=picks)
        self.place = self._call(self._stub.AnswerQuiz, request).place

    def answer_survey(self, answers: Mapping[str, str | int]) -> None:
        """By question name."""
        request = own.AnswerSurveyRequest(answers={name: str(one) for name, one in answers.items()})
        self.place = self._call(self._stub.AnswerSurvey, request).place
