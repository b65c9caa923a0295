"""An audit as one self-contained page."""

from mpag.analysis.audit_report import Audit
from mpag.figures.audit import words
from mpag.figures.audit.parts import cases, summary
from mpag.figures.page import render_page
from mpag.figures.svg_maps import svg_map

_MOST_ROWS = 300
_MOST_CASES = 20


def audit_html(audit: Audit) -> str:
    return render_page(
        "audit.html",
        audit.name,
        audit=audit,
        words=words,
        summary=summary(audit, _MOST_ROWS),
        cases=cases(audit, _MOST_CASES),
        svg_map=svg_map,
    )
