"""What a participant is told. This is the only place where a study's contents reach one."""

from typing import Any
from urllib.parse import quote

from mpag.figures.study.text import safe_html
from mpag.service.app import App
from mpag.service.studies.live import LiveStudy
from mpag.service.studies.seats import seat_of
from mpag.studies import prolific, survey
from mpag.studies.bonuses import money
from mpag.studies.journey import mistakes
from mpag.studies.roster import Participant, Roster, Stage
from mpag.wire.convert import message_of
from mpag_protos.v1 import participant_pb2 as pb


def briefing(study: LiveStudy) -> pb.StudyBriefing:
    spec = study.roster.spec
    return pb.StudyBriefing(
        name=spec.name,
        rehearsal=study.stored.rehearsal,
        consent_html=safe_html(spec.consent),
        instructions_html=safe_html(spec.instructions),
        questions=[
            pb.QuizQuestion(question=asked.question, options=asked.options)
            for asked in spec.quiz.questions
        ],
        group_size=spec.group_size,
        has_practice=spec.practice.rounds > 0,
        fills_with_bots=spec.lobby.then == "bots",
        lobby_pay=f"{spec.lobby.pay:.2f}",
        currency=spec.currency,
    )


def shown_stage(study: LiveStudy, who: Participant) -> Stage:
    """A new group stays in the lobby for the moment that it takes to open its game."""
    return "lobby" if who.stage == "playing" and not seat_of(study.roster, who) else who.stage


async def place(app: App, study: LiveStudy, who: Participant) -> pb.Place:
    roster, quiz = study.roster, study.roster.spec.quiz
    fields: dict[str, Any] = {
        "participant": who.id,
        "stage": shown_stage(study, who),
        "tries_used": len(who.answers),
        "tries_left": quiz.tries - len(who.answers),
        "mistakes": mistakes(quiz, who.answers[-1]) if who.answers else 0,
    }
    if who.outcome:
        fields |= _ending(roster, who)
    elif seated := seat_of(roster, who):
        fields["seat_token"] = app.seat_token(await app.sessions.read(seated[0]), seated[1])
    elif who.waiting_since is not None:
        size, waited = roster.spec.group_size, who.waited(app.clock.now())
        present = sum(map(study.presence.is_present, roster.lobby))
        fields["waiting"] = size if who.group_number else min(size, present)
        fields["seconds_left"] = max(0.0, roster.spec.lobby.longest_wait - waited)
    return message_of(pb.Place, fields)


def _ending(roster: Roster, who: Participant) -> dict[str, Any]:
    code, url = roster.spec.codes.get(who.outcome or ""), roster.spec.completion_url
    questions = roster.spec.survey if survey.is_open(roster, who) else ()
    from_prolific = prolific.ID.fullmatch(roster.outside_ids.get(who.number, ""))
    return {
        "outcome": who.outcome,
        "code": code,
        "completion_url": url and code and url.replace("{code}", quote(code, safe="")),
        "bonus": money(who.bonus_cents),
        "payoff": who.payoff,
        "bonus_voided": who.voided is not None,
        "return_submission": bool(from_prolific) and who.outcome in prolific.RETURNING,
        "survey": [asked.model_dump() for asked in questions],
        "surveyed": who.surveyed is not None,
    }
