"""Whose place is whose. An id names a place, and only a browser's own secret opens it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from mpag.errors import Forbidden, InvalidInput, NotNow
from mpag.studies.bonuses import is_owed
from mpag.studies.journey import ended
from mpag.studies.roster import Change, Participant, Roster
from mpag.studies.spec import PARTICIPANTS

_ID_LENGTH = 100
_PLACES_PER_BROWSER = 500
"""Far more than share a lab's computer. Each visit looks through them all."""
_SECRET_LENGTHS = range(32, 201)


@dataclass(frozen=True)
class Visitor:
    outside_id: str
    """Empty if the link had none."""
    secret_digest: str

    @classmethod
    def checked(cls, outside_id: str, secret: str) -> Self:
        outside_id = outside_id.strip()
        if len(outside_id) > _ID_LENGTH or not outside_id.isprintable():
            raise InvalidInput(f"an id has at most {_ID_LENGTH} characters, all of them printable")
        if "{" in outside_id:
            raise InvalidInput(
                "the link holds a placeholder where your id should be: "
                "open it from the site that invited you"
            )
        if len(secret) not in _SECRET_LENGTHS:
            raise InvalidInput("secret must be 32 to 200 random characters")
        return cls(outside_id, sha256(secret.encode()).hexdigest())


def place_of(roster: Roster, visitor: Visitor) -> Participant | None:
    """None for a newcomer."""
    held = roster.with_secret(visitor.secret_digest)
    if not visitor.outside_id:
        return next(iter(held), None)
    named = roster.with_outside_id(visitor.outside_id)
    if named and named.secret_digest != visitor.secret_digest:
        raise Forbidden("this id has been used in another browser")
    return named or next((who for who in held if who.erased), None)


def arrive(roster: Roster, visitor: Visitor, new_id: str, now: float) -> Change:
    """Gives a newcomer a place, unless intake is paused."""
    is_shut = roster.is_full or roster.intake == "closed"
    if place_of(roster, visitor) or (roster.intake == "paused" and not is_shut):
        return Change()
    if len(roster.participants) >= PARTICIPANTS:
        raise NotNow(f"this study has reached the limit of {PARTICIPANTS:,} participants")
    if len(roster.with_secret(visitor.secret_digest)) >= _PLACES_PER_BROWSER:
        raise NotNow(f"this browser has reached the limit of {_PLACES_PER_BROWSER} places")
    who = Participant(len(roster.participants) + 1, new_id, visitor.secret_digest, now)
    return Change(
        [ended(roster.spec, who, "surplus", now) if is_shut else who],
        outside_ids={who.number: visitor.outside_id} if visitor.outside_id else {},
    )


def release(roster: Roster, participant: str) -> Change:
    """Shuts out the browser that holds a place, so that a return link can give it to another."""
    who = roster.participants[participant]
    if who.secret_digest is None:
        return Change()
    return Change([replace(who, secret_digest=None, issue=who.issue + 1)])


def reclaim(roster: Roster, participant: str, issue: int, visitor: Visitor) -> Change:
    """A return link works for the first browser that opens it, and from then on only for that."""
    who = roster.participants[participant]
    if who.issue != issue or who.secret_digest not in (None, visitor.secret_digest):
        raise Forbidden("this return link has been used or replaced")
    return Change([replace(who, secret_digest=visitor.secret_digest)])


def erase(roster: Roster, participant: str, forfeit: bool) -> Change:
    who = roster.participants[participant]
    if who.number not in roster.outside_ids:
        return Change()
    if not forfeit and (who.stage != "ended" or is_owed(roster, who)):
        raise NotNow(
            f"{who.id} is still taking part or is owed a bonus, which cannot be paid without the "
            "id. Pay them first, or erase it all the same with --forfeit"
        )
    batch = None if is_owed(roster, who) else who.batch
    return Change([replace(who, erased=True, batch=batch)], outside_ids={who.number: None})
