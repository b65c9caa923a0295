"""The host's side of studies."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from mpag.errors import InvalidInput, NotFound, NotNow
from mpag.records import explained
from mpag.service.rpc import Servicer, checked_request_id, page_asked
from mpag.service.studies.data import export_study, study_contrasts, study_results
from mpag.service.studies.links import invitation, return_link
from mpag.service.studies.overview import described, overview, study_message
from mpag.service.studies.registry import Studies
from mpag.service.studies.seats import shut_out
from mpag.service.table_text import pieces
from mpag.store import studies as store
from mpag.studies import bonuses, journey, places, survey
from mpag.studies.contrasts import Comparison, PowerQuestion
from mpag.studies.roster import Change
from mpag.studies.spec import StudySpec
from mpag.wire.convert import message_of, to_dict, to_record
from mpag_protos.v1 import study_pb2 as pb


class StudyService(Servicer):
    descriptor = pb.DESCRIPTOR.services_by_name["StudyService"]

    @property
    def _studies(self) -> Studies:
        return Studies.of(self.app)

    async def start(self) -> None:
        if not self.app.settings.private:
            await self._studies.resume_all()

    async def stop(self) -> None:
        await self._studies.close()

    async def create_study(self, request: pb.CreateStudyRequest, _: None) -> pb.CreateStudyResponse:
        request_id = checked_request_id(request.request_id)
        spec = await asyncio.to_thread(to_record, StudySpec, request.spec)
        study = await self._studies.create(spec, request.rehearsal, request_id)
        return pb.CreateStudyResponse(study=overview(self.app, study))

    async def get_study(self, request: pb.GetStudyRequest, _: None) -> pb.GetStudyResponse:
        study = await self._studies.read(request.study_id)
        return pb.GetStudyResponse(study=overview(self.app, study))

    async def list_studies(self, request: pb.ListStudiesRequest, _: None) -> pb.ListStudiesResponse:
        rows = await self.app.database.read(store.summaries)
        return pb.ListStudiesResponse(studies=map(study_message, rows))

    async def list_participants(
        self, request: pb.ListParticipantsRequest, _: None
    ) -> pb.ListParticipantsResponse:
        size, beyond = page_asked(request.page_size, request.page_token)
        study = await self._studies.read(request.study_id)
        earlier = list(study.roster.participants)[:beyond]
        return pb.ListParticipantsResponse(
            participants=[described(study, who) for who in reversed(earlier[-size:])],
            next_page_token=str(len(earlier) - size) if len(earlier) > size else "",
        )

    async def get_participant(
        self, request: pb.GetParticipantRequest, _: None
    ) -> pb.GetParticipantResponse:
        study = await self._studies.read(request.study_id)
        who = study.roster.find(request.participant)
        return pb.GetParticipantResponse(
            participant=described(study, who.id),
            code=study.roster.spec.codes.get(who.outcome or "", ""),
            survey=[
                pb.SurveyAnswer(name=asked.name, question=asked.question, answer=str(answer))
                for asked, answer in survey.answers_of(study.roster, who)
            ],
        )

    async def set_intake(self, request: pb.SetIntakeRequest, _: None) -> pb.SetIntakeResponse:
        intake = to_dict(request).get("intake")
        if intake not in ("open", "paused", "closed"):
            raise InvalidInput("intake must be open, paused or closed")
        study = await self._studies.own(request.study_id)
        await study.commit(lambda _: Change(intake=intake))
        return pb.SetIntakeResponse(study=overview(self.app, study))

    async def remove_participant(
        self, request: pb.RemoveParticipantRequest, _: None
    ) -> pb.RemoveParticipantResponse:
        study = await self._studies.own(request.study_id)
        who = study.roster.find(request.participant)
        await study.commit(lambda now: journey.remove(now, who.id, self.app.clock.now()))
        await shut_out(study, self.app.sessions, who)
        return pb.RemoveParticipantResponse(participant=described(study, who.id))

    async def readmit_participant(
        self, request: pb.ReadmitParticipantRequest, _: None
    ) -> pb.ReadmitParticipantResponse:
        self._require_pages()
        study = await self._studies.own(request.study_id)
        participant = study.roster.find(request.participant).id
        await study.commit(lambda now: places.release(now, participant))
        who = study.roster.participants[participant]
        await shut_out(study, self.app.sessions, who)
        return pb.ReadmitParticipantResponse(
            participant=described(study, who.id), link=return_link(self.app, study, who)
        )

    async def invite_participant(
        self, request: pb.InviteParticipantRequest, _: None
    ) -> pb.InviteParticipantResponse:
        self._require_pages()
        study = await self._studies.read(request.study_id)
        outside_id = places.checked_id(request.outside_id)
        if not outside_id or outside_id in study.roster.participants:
            raise InvalidInput("give the person's outside id, not the study's reference for them")
        holder = study.roster.with_outside_id(outside_id)
        return pb.InviteParticipantResponse(
            link=invitation(self.app, study, outside_id),
            displaces=described(study, holder.id) if holder and not holder.verified else None,
        )

    def _require_pages(self) -> None:
        if not self.app.web_origin:
            raise NotNow("a link needs a server with pages")

    async def erase_outside_id(
        self, request: pb.EraseOutsideIdRequest, _: None
    ) -> pb.EraseOutsideIdResponse:
        study = await self._studies.own(request.study_id)
        try:
            participant = study.roster.find(request.participant).id
            await study.commit(lambda now: places.erase(now, participant, request.forfeit))
        finally:
            # Even for an unknown id: an earlier try may have been cut off after deleting it.
            await asyncio.to_thread(store.scrub, self.app.database.engine)
        return pb.EraseOutsideIdResponse(participant=described(study, participant))

    async def get_study_results(
        self, request: pb.GetStudyResultsRequest, _: None
    ) -> pb.GetStudyResultsResponse:
        study = await self._studies.read(request.study_id)
        rows = await study_results(self.app, study.stored)
        return message_of(pb.GetStudyResultsResponse, {"rows": rows})

    async def render_study_results(
        self, request: pb.RenderStudyResultsRequest, _: None
    ) -> pb.RenderStudyResultsResponse:
        found = await self.get_study_results(
            pb.GetStudyResultsRequest(study_id=request.study_id), None
        )
        study = to_dict(overview(self.app, await self._studies.read(request.study_id)))
        rows = list(map(to_dict, found.rows))
        html = await self.app.batch_workers.run(_page, study, rows, what="drawing the results")
        return pb.RenderStudyResultsResponse(html=html)

    async def compare_treatments(
        self, request: pb.CompareTreatmentsRequest, _: None
    ) -> pb.CompareTreatmentsResponse:
        found = await self._contrasts(Comparison, to_dict(request))
        return message_of(pb.CompareTreatmentsResponse, found)

    async def estimate_power(
        self, request: pb.EstimatePowerRequest, _: None
    ) -> pb.EstimatePowerResponse:
        found = await self._contrasts(PowerQuestion, to_dict(request))
        return message_of(pb.EstimatePowerResponse, found)

    async def _contrasts(self, kind: type[Comparison], fields: dict[str, Any]) -> dict[str, Any]:
        study = (await self._studies.read(fields.pop("study_id"))).stored
        with explained():
            asked = kind.model_validate(fields)
        rows = await study_contrasts(self.app, study, asked)
        return asked.model_dump(exclude={"between"}) | {"rehearsal": study.rehearsal, "rows": rows}

    async def draw_up_bonuses(
        self, request: pb.DrawUpBonusesRequest, _: None
    ) -> pb.DrawUpBonusesResponse:
        study = await self._studies.own(request.study_id)
        at_most = request.at_most or None
        is_new = await study.commit(lambda now: bonuses.draw_up(now, self.app.clock.now(), at_most))
        roster = study.roster
        batch = bonuses.unpaid_batch(roster)
        payees = bonuses.owed_in(roster, batch.number) if batch else []
        return pb.DrawUpBonusesResponse(
            batch=batch.number if batch else None,
            drawn_up_before=batch.drawn_up if batch and not is_new else None,
            payments=[
                pb.BonusPayment(
                    participant=who.id,
                    outside_id=roster.outside_ids.get(who.number, ""),
                    bonus=bonuses.money(who.bonus_cents),
                )
                for who in payees
            ],
            total=bonuses.money(sum(who.bonus_cents for who in payees)),
            currency=roster.spec.currency,
            waiting=len(bonuses.owed_in(roster, None)),
            rehearsal=study.stored.rehearsal,
        )

    async def mark_bonuses_paid(
        self, request: pb.MarkBonusesPaidRequest, _: None
    ) -> pb.MarkBonusesPaidResponse:
        study = await self._studies.own(request.study_id)
        await study.commit(lambda now: bonuses.mark_paid(now, request.batch, self.app.clock.now()))
        return pb.MarkBonusesPaidResponse(study=overview(self.app, study))

    async def void_bonuses(self, request: pb.VoidBonusesRequest, _: None) -> pb.VoidBonusesResponse:
        study = await self._studies.own(request.study_id)
        named, outcomes = set(), set(to_dict(request)["outcomes"]) - {None}
        for number, name in enumerate(request.participants, 1):
            try:
                named.add(study.roster.find(name).id)
            except NotFound as error:
                raise NotFound(f"nothing was voided; id {number} of those given: {error}") from None
        await study.commit(
            lambda now: bonuses.void(now, named, outcomes, request.reason, self.app.clock.now())
        )
        void = [who for who in bonuses.selected(study.roster, named, outcomes) if who.voided]
        return pb.VoidBonusesResponse(
            participants=[who.id for who in void],
            total=bonuses.money(sum(who.voided_cents for who in void)),
            study=overview(self.app, study),
        )

    async def export_study(
        self, request: pb.ExportStudyRequest, _: None
    ) -> AsyncIterator[pb.ExportStudyResponse]:
        study = await self._studies.read(request.study_id)
        as_jsonl = to_dict(request).get("format") == "jsonl"
        async for text in export_study(self.app, study.stored, request.table, as_jsonl):
            for piece in pieces(text):
                yield pb.ExportStudyResponse(text=piece)


def _page(study: dict[str, Any], rows: list[dict[str, Any]]) -> str:
    # Only workers pay for importing the drawing code.
    from mpag.figures.study.report import results_page

    return results_page(study, rows)
