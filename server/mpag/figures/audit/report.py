"""The report of an audit."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from mpag.analysis.audit_report import Audit, PrincipalAudit
from mpag.figures.audit import coalitions, words
from mpag.figures.audit.cases import CHANGES_NAMED, cases, group_name, honest_paths, ranked_groups
from mpag.figures.blocks import Block, Document, Medium, Table, Text, Value
from mpag.figures.scenario import scenario_text
from mpag.figures.text import denoised, provenance

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_PLOTTED = 4


def describe(audit: Audit, medium: Medium) -> Document:
    body = [block for case in cases(audit, medium.maps // 2) for block in case]
    summary: list[Block] = [
        Text(words.verdict(audit).strip(), "warn" if audit.manipulable else "strong"),
        Text(" ".join(words.caveats(audit))),
        _principals(audit, medium.rows),
    ]
    if joint := audit.coalition:
        summary[:0] = [
            Text(
                coalitions.verdict(audit, joint).strip(), "warn" if joint.manipulable else "strong"
            ),
            Text(" ".join(coalitions.caveats(joint))),
        ]
    origin = provenance(audit.session_id, audit.options.seed, audit.version)
    setting = scenario_text(audit.scenario, audit.beta)
    return Document("Audit", audit.name, [setting], body, summary, origin)


def tidy_rows(audit: Audit) -> Iterator[dict[str, Any]]:
    """A row per principal. A β is infinite if none is enough."""
    joint = audit.coalition
    members = {who.name: who for who in joint.lie.members} if joint and joint.lie else {}
    for who in audit.principals:
        row: dict[str, Any] = {
            "mechanism": str(audit.scenario.mechanism),
            "beta": audit.beta,
            "principal": who.name,
        }
        for name in ("gain", "critical_beta", "enough_beta"):
            row[name] = (
                inf if getattr(who, name) is None and not who.skipped else getattr(who, name)
            )
        for name, ends in (
            ("gain", who.gain_interval),
            ("critical_beta", who.critical_beta_interval),
        ):
            row |= {f"{name}_low": ends and ends.low, f"{name}_high": ends and ends.high}
        for name, play in (("honest", who.honest), ("lie", who.lie)):
            row |= {
                f"{name}_payoff": play and play.payoff,
                f"{name}_welfare": play and play.welfare,
            }
        if joint:
            row |= {
                "coalition_gain": members[who.name].gain if who.name in members else None,
                "coalition_critical_beta": inf
                if joint.critical_beta is None
                else joint.critical_beta,
                "coalition_exact": joint.exact,
            }
        kept = ("welfare_change", "exact", "gain_exact", "all_honest_tried", "evaluated", "skipped")
        yield row | {name: getattr(who, name) for name in kept}


def plot(audit: Audit) -> "Figure":
    """Honest paths beside lies, for those with most to gain; or alone, if there is no lie."""
    from mpag.figures.plot_maps import maps_figure

    galleries = [gallery for gallery, _ in cases(audit, _MOST_PLOTTED, CHANGES_NAMED)]
    return maps_figure(galleries or [honest_paths(audit, _MOST_PLOTTED)])


def _principals(audit: Audit, most_rows: int) -> Table:
    everyone = words.audited(audit)
    groups = [[who] for who in everyone] if len(everyone) <= most_rows else ranked_groups(audit)
    shown = [alike[0] for alike in groups[:most_rows]]
    columns: dict[str, Sequence[Value]] = {
        "Principal": [group_name(alike) for alike in groups[:most_rows]],
        "Gain": [who.gain if audit.exact else words.gain_text(who) for who in shown],
        "Critical β": [
            who.critical_beta
            if audit.exact and who.critical_beta is not None
            else words.critical_text(who)
            for who in shown
        ],
        "Enough β": [who.enough_beta for who in shown],
        "Welfare change": [_welfare_change(who) for who in shown],
        "Figures": [words.certainty(who) for who in shown],
    }
    return Table.of(
        "Principals",
        columns,
        "Critical β: the least at which honesty is a best response.",
        "Enough β: above it, no lie pays under any mechanism."
        * any(who.enough_beta is not None for who in shown),
        "Those with most to gain; the JSON report has all." * (len(groups) > most_rows),
    )


def _welfare_change(who: PrincipalAudit) -> float | None:
    if who.welfare_change is None or not (who.gains and who.honest):
        return None
    return denoised([who.welfare_change, who.honest.welfare or 0])[0]
