"""What a participant is told. This is the only place where a study's contents reach one."""

import time
from typing import Any
from urllib.parse import quote

from mpag.figures.study.text import safe_html
from mpag.service.app import App
from mpag.service.studies.live import LiveStudy
from mpag.studies.bonuses import money
from mpag.studies.journey import mistakes
from mpag.studies.roster import Participant, Roster, Stage
from mpag.studies.spec import StudySpec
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


def seat_of(roster: Roster, who: Participant) -> tuple[str, int] | None:
    """The session and the seat in which they are playing or practising."""
    if who.stage == "practice" and who.practice_session:
        return who.practice_session, 0
    if who.stage == "playing" and who.group_number and who.seat is not None:
        session_id = roster.groups[who.group_number].session_id
        return (session_id, who.seat) if session_id else None
    return None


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
        fields |= _ending(roster.spec, who)
    elif seated := seat_of(roster, who):
        fields["seat_token"] = app.seat_token(await app.sessions.read(seated[0]), seated[1])
    elif who.waiting_since is not None:
        size, waited = roster.spec.group_size, time.time() - who.waiting_since
        present = sum(map(study.presence.is_present, roster.lobby))
        fields["waiting"] = size if who.group_number else min(size, present)
        fields["seconds_left"] = max(0.0, roster.spec.lobby.longest_wait - waited)
    return message_of(pb.Place, fields)


def _ending(spec: StudySpec, who: Participant) -> dict[str, Any]:
    code, url = spec.codes.get(who.outcome or ""), spec.completion_url
    return {
        "outcome": who.outcome,
        "code": code,
        "completion_url": url and code and url.replace("{code}", quote(code, safe="")),
        "bonus": money(who.bonus_cents),
        "payoff": who.payoff,
    }
