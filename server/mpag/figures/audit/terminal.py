"""An audit for the terminal. It loads neither NumPy nor matplotlib."""

from rich.console import Group, RenderableType
from rich.text import Text

from mpag.analysis.audit_report import Audit
from mpag.figures.audit import words
from mpag.figures.audit.parts import cases, summary
from mpag.figures.session.terminal import SideBySide, footnotes, framed
from mpag.figures.terminal_maps import map_key
from mpag.figures.text import heading, note, table

_MOST_ROWS = 12
_MOST_CASES = 3


def render_audit(audit: Audit) -> RenderableType:
    world = audit.scenario.world
    parts: list[RenderableType] = [
        Text(f"Audit of {audit.name}", "bold"),
        Text(words.setting(audit)),
    ]
    for case in (shown := cases(audit, _MOST_CASES)):
        parts += [heading(case.title), note(case.note)]
        parts.append(SideBySide([[framed(world, one) for one in line] for line in case.lines]))
        parts += [
            Text(),
            table(case.figures.columns, case.figures.rows),
            *footnotes(case.figures.note),
        ]
    if shown:
        parts.append(map_key(world))
    if (everyone := summary(audit, _MOST_ROWS)).rows:
        parts += [heading(everyone.title), table(everyone.columns, everyone.rows)]
        parts.append(note(everyone.note))
    parts += [heading(words.verdict(audit).strip()), *map(Text, words.caveats(audit))]
    return Group(*parts, note(f"\n{words.provenance(audit)}"))
