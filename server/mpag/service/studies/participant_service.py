"""A participant's side of a study."""

from dataclasses import dataclass

from google.protobuf.message import Message

from mpag.errors import InvalidInput, NotNow, Unauthenticated
from mpag.service.rpc import Servicer
from mpag.service.studies import door
from mpag.service.studies.links import PARTICIPANT, RETURN, STUDY, personal_token, voucher
from mpag.service.studies.live import LiveStudy
from mpag.service.studies.participant_feed import briefing, place, shown_stage
from mpag.service.studies.registry import Studies
from mpag.service.studies.waiting import note_presence
from mpag.studies import journey, places, survey
from mpag.studies.places import Visitor
from mpag.studies.roster import Participant
from mpag.wire.convert import to_dict
from mpag_protos.v1 import participant_pb2 as pb


@dataclass(frozen=True)
class Caller:
    study: LiveStudy
    id: str
    issue: int

    @property
    def who(self) -> Participant:
        who = self.study.roster.participants.get(self.id)
        if not who or who.issue != self.issue:
            raise Unauthenticated("this place has moved to another browser")
        return who


class StudyEntryService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["StudyEntryService"]

    async def admit(self, token: str) -> LiveStudy:
        (study_id,) = self.app.require_token(token, STUDY)
        return await Studies.of(self.app).own(study_id)

    def account(self, token: str, request: Message) -> str:
        """Everyone has the link's token, so a browser with a place is counted by itself."""
        kind, facts = self.app.signer.signed(token) or ("", ())
        study = Studies.of(self.app).held(facts[0]) if kind == STUDY else None
        assert isinstance(request, pb.EnterRequest)
        browser = places.digest_of(request.secret)
        return f"{token} {browser}" if study and study.roster.with_secret(browser) else token

    async def enter(self, request: pb.EnterRequest, study: LiveStudy) -> pb.EnterResponse:
        link = {name.casefold(): value for name, value in request.parameters.items()}
        outside_id = link.get(study.roster.spec.id_parameter.casefold(), "")
        visitor = Visitor.checked(outside_id, request.secret)
        if RETURN in link:
            who: Participant | None = await door.let_back_in(self.app, study, visitor, link[RETURN])
        else:
            visitor = door.vetted(self.app, study, visitor, link)
            who = await door.let_in(self.app, study, visitor)
        response = pb.EnterResponse(briefing=briefing(study))
        if who:
            await note_presence(study, self.app.uptime, who.id)
            response.token = personal_token(self.app, PARTICIPANT, study, who)
            response.place.CopyFrom(await place(self.app, study, who))
        else:
            response.crowded = study.roster.intake == "open"
            if visitor.verified:
                response.voucher = voucher(self.app, study, visitor.outside_id)
        return response


class ParticipantService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["ParticipantService"]

    async def admit(self, token: str) -> Caller:
        study_id, participant, issue = self.app.require_token(token, PARTICIPANT)
        caller = Caller(await Studies.of(self.app).own(study_id), participant, int(issue))
        await note_presence(caller.study, self.app.uptime, caller.who.id)
        return caller

    async def get_place(self, request: pb.GetPlaceRequest, caller: Caller) -> pb.GetPlaceResponse:
        if to_dict(request).get("wait_while") == shown_stage(caller.study, caller.who):
            await caller.study.presence.hold(caller.id)
        return pb.GetPlaceResponse(place=await self._place(caller))

    async def consent(self, request: pb.ConsentRequest, caller: Caller) -> pb.ConsentResponse:
        await caller.study.commit(
            lambda now: journey.consent(now, caller.id, request.agrees, self.app.clock.now())
        )
        return pb.ConsentResponse(place=await self._place(caller))

    async def proceed(self, request: pb.ProceedRequest, caller: Caller) -> pb.ProceedResponse:
        stage = to_dict(request).get("stage")
        if stage not in ("instructions", "practice"):
            raise InvalidInput("stage: only the instructions and the practice game are left so")
        if caller.who.stage == stage:
            with caller.study.presence.keeping_waiting(caller.id):
                practice = await self._practice(caller)
            await caller.study.commit(
                lambda now: journey.proceed(now, caller.id, stage, practice, self.app.clock.now())
            )
        return pb.ProceedResponse(place=await self._place(caller))

    async def answer_quiz(
        self, request: pb.AnswerQuizRequest, caller: Caller
    ) -> pb.AnswerQuizResponse:
        attempt, picks = request.tries_used, request.picks
        await caller.study.commit(
            lambda now: journey.answer(now, caller.id, attempt, picks, self.app.clock.now())
        )
        return pb.AnswerQuizResponse(place=await self._place(caller))

    async def answer_survey(
        self, request: pb.AnswerSurveyRequest, caller: Caller
    ) -> pb.AnswerSurveyResponse:
        await caller.study.commit(
            lambda now: survey.answer(now, caller.id, request.answers, self.app.clock.now())
        )
        return pb.AnswerSurveyResponse(place=await self._place(caller))

    async def _practice(self, caller: Caller) -> str | None:
        """Opens the caller's practice game, if the study has one, or checks that it is over."""
        study, who, design = caller.study, caller.who, caller.study.roster.design
        if who.practice_session:
            if (await self.app.sessions.read(who.practice_session)).is_open:
                raise NotNow("the practice game is not over yet")
        elif design.spec.practice.rounds:
            session = await self.app.sessions.create(
                design.practice(who.number),
                design.practice_seed(who.number),
                f"study:{study.id}:practice:{who.number}",
                study.origin,
            )
            return session.id
        return None

    async def _place(self, caller: Caller) -> pb.Place:
        return await place(self.app, caller.study, caller.who)
