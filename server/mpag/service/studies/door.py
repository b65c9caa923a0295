"""Decides whom a link lets in, and under which id."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from mpag.errors import Forbidden
from mpag.service.app import App
from mpag.service.studies.links import RETURN, VOUCHER, fingerprint, voucher
from mpag.service.studies.live import LiveStudy
from mpag.service.studies.seats import shut_out
from mpag.service.tokens import same
from mpag.studies import places
from mpag.studies.places import Visitor
from mpag.studies.roster import Participant

_SIGNATURE = "prolific_token"


def vetted(app: App, study: LiveStudy, visitor: Visitor, link: Mapping[str, str]) -> Visitor:
    """Verified, if Prolific or the host vouches for their id. Raises if they may not come in."""
    if same(link.get(VOUCHER, ""), voucher(app, study, visitor.outside_id)):
        return replace(visitor, verified=True)
    entry = study.roster.spec.entry
    try:
        if entry.prolific_study and (_SIGNATURE in link or not entry.invited):
            # Few studies need it, and it is slow to import.
            from mpag.service.studies.signed_links import require_signed

            require_signed(app, link.get(_SIGNATURE, ""), entry.prolific_study, visitor.outside_id)
            return replace(visitor, verified=True)
        if entry.invited and fingerprint(app, visitor.outside_id) not in study.roster.invited:
            raise Forbidden(
                "this study is for invited people, and this link has no id from its list. "
                "Open the whole link from your invitation, or write to the researcher"
            )
    except Forbidden:
        # A signature soon expires, and the browser's secret then keeps the place.
        if not places.place_of(study.roster, visitor):
            raise
    return visitor


async def let_in(app: App, study: LiveStudy, visitor: Visitor) -> Participant | None:
    """Their old place or a new one. None while they must wait at the door."""
    # Each step is tried first, so that nobody queues behind newcomers for a commit of nothing.
    if places.contest(study.roster, visitor, app.clock.now()):
        holder = study.roster.with_outside_id(visitor.outside_id)
        await study.commit(lambda now: places.contest(now, visitor, app.clock.now()))
        if holder and visitor.verified and holder.secret_digest != visitor.secret_digest:
            await shut_out(study, app.sessions, holder)
    new_id = f"p{secrets.token_hex(5)}"
    if places.arrive(study.roster, visitor, new_id, app.clock.now()):
        await study.commit(lambda now: places.arrive(now, visitor, new_id, app.clock.now()))
    return places.place_of(study.roster, visitor)


async def let_back_in(
    app: App, study: LiveStudy, visitor: Visitor, return_token: str
) -> Participant:
    study_id, participant, issue = app.require_token(return_token, RETURN)
    if study_id != study.id:
        raise Forbidden("this return link is for another study. Ask the researcher for a new one")
    await study.commit(lambda now: places.reclaim(now, participant, int(issue), visitor))
    return study.roster.participants[participant]
