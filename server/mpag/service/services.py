"""The services that a server offers."""

from mpag.service.audit_service import AuditService
from mpag.service.host_service import HostService
from mpag.service.rpc import Servicer
from mpag.service.sessions.seat_service import SeatService
from mpag.service.sessions.session_service import SessionService
from mpag.service.studies.participant_service import ParticipantService, StudyEntryService
from mpag.service.studies.study_service import StudyService
from mpag.service.tournaments.tournament_service import TournamentService

SERVICES: tuple[type[Servicer], ...] = (
    SessionService,
    SeatService,
    AuditService,
    TournamentService,
    StudyService,
    StudyEntryService,
    ParticipantService,
    HostService,
)
