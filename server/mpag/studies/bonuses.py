"""What each participant is owed, and the batches in which it is paid. Money is never a float."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

from mpag.errors import NotFound
from mpag.studies.roster import Batch, Change, Participant, Roster
from mpag.studies.spec import Outcome, StudySpec


def total_of(payoffs: Sequence[float]) -> Decimal:
    """The sum of the payoffs as exports print them."""
    return sum(map(Decimal, map(repr, payoffs)), Decimal(0))


def bonus_cents(spec: StudySpec, outcome: Outcome, payoffs: Sequence[float]) -> int:
    """Rounded once, to the nearest hundredth, with halves rounded up."""
    amount = Decimal(0)
    if outcome in ("waited", "surplus"):
        amount = spec.lobby.pay
    elif spec.bonus and outcome in ("finished", "interrupted", "dropped"):
        floor = Decimal(0) if outcome == "dropped" else spec.bonus.floor
        amount = min(max(spec.bonus.rate * total_of(payoffs), floor), spec.bonus.cap)
    return int((100 * amount).to_integral_value(ROUND_HALF_UP))


def money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def is_paid(roster: Roster, who: Participant) -> bool:
    return who.batch is not None and roster.batches[who.batch].paid is not None


def is_owed(roster: Roster, who: Participant) -> bool:
    return who.bonus_cents > 0 and not is_paid(roster, who) and not who.erased


def unpaid_batch(roster: Roster) -> Batch | None:
    return next((batch for batch in roster.batches.values() if batch.paid is None), None)


def owed_in(roster: Roster, batch: int | None) -> list[Participant]:
    """With None, those who are in no batch yet."""
    everyone = roster.participants.values()
    return [who for who in everyone if who.batch == batch and is_owed(roster, who)]


def draw_up(roster: Roster, now: float) -> Change:
    """Puts all that is owed into a new batch, unless an earlier one is still to be paid.

    A batch never grows, so marking it as paid covers exactly the people who were in its file.
    """
    if unpaid_batch(roster) or not (owed := owed_in(roster, None)):
        return Change()
    batch = Batch(len(roster.batches) + 1, now)
    return Change([replace(who, batch=batch.number) for who in owed], batches=[batch])


def mark_paid(roster: Roster, number: int, now: float) -> Change:
    if not (batch := roster.batches.get(number)):
        raise NotFound(f"there is no batch {number}; this study has {len(roster.batches)}")
    return Change() if batch.paid is not None else Change(batches=[replace(batch, paid=now)])
