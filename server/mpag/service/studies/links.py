"""A study's tokens, and the links that carry them."""

from mpag.service.app import App
from mpag.service.studies.live import LiveStudy
from mpag.studies.roster import Participant

STUDY = "study"
"""Public: it lets anyone ask for a place, and opens nobody's."""
PARTICIPANT = "participant"
RETURN = "return"


def personal_token(app: App, kind: str, study: LiveStudy, who: Participant) -> str:
    return app.signer.sign(kind, study.id, who.id, who.issue)


def ways_in(app: App, study: LiveStudy) -> dict[str, str]:
    token = app.signer.sign(STUDY, study.id)
    if not app.web_origin or study.stored.rehearsal:
        return {"token": token}
    page, parameter = f"{app.web_origin}/study", study.roster.spec.id_parameter
    return {
        "token": token,
        "link": f"{page}#study={token}",
        # Prolific promises to fill in a query, and says nothing of fragments.
        "prolific_link": f"{page}?study={token}&{parameter}={{{{%PROLIFIC_PID%}}}}",
    }


def return_link(app: App, study: LiveStudy, who: Participant) -> str:
    page, token = f"{app.web_origin}/study", app.signer.sign(STUDY, study.id)
    return f"{page}#study={token}&{RETURN}={personal_token(app, RETURN, study, who)}"
