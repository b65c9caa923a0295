"""Takes outages and absences off the waits in the lobby."""

from mpag.service.studies.live import LiveStudy
from mpag.service.uptime import Uptime
from mpag.studies import groups
from mpag.studies.roster import Change, Roster


async def discount_outages(study: LiveStudy, uptime: Uptime) -> None:
    def discounted(roster: Roster) -> Change:
        return groups.discount_outages(roster, uptime.since, study.clock.now())

    if discounted(study.roster):
        await study.commit(discounted)


async def note_presence(study: LiveStudy, uptime: Uptime, participant: str) -> None:
    presence = study.presence
    if participant in study.roster.lobby and not presence.is_present(participant):
        away = uptime.since(presence.unseen_since(participant))
        presence.excuse(participant)
        await discount_outages(study, uptime)
        await study.commit(
            lambda now: groups.discount_absence(now, participant, away, study.clock.now())
        )
    # Only now, or the lobby could send them away for the time that is being taken off.
    presence.note(participant)
