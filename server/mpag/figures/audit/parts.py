"""The tables and maps of an audit, for terminals and pages alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from mpag.analysis.audit_report import Audit, Play, PrincipalAudit
from mpag.figures.audit import words
from mpag.figures.drawing import moves_text
from mpag.figures.session.pictures import Picture
from mpag.figures.session.tables import Table, Value, titled_table
from mpag.figures.text import denoised, number
from mpag.worlds.spec import ChoiceSpec, WorldSpec

_PICKS_NAMED = 20


@dataclass(frozen=True)
class Case:
    """A lie beside the honest path, and under them what the robot makes of each."""

    title: str
    note: str
    lines: Sequence[Sequence[Picture]]
    figures: Table


def summary(audit: Audit, most_rows: int) -> Table:
    everyone = words.audited(audit)
    groups = [[who] for who in everyone] if len(everyone) <= most_rows else _ranked_groups(audit)
    shown = [alike[0] for alike in groups[:most_rows]]
    columns: dict[str, Sequence[Value]] = {
        "Principal": [_group_name(alike) for alike in groups[:most_rows]],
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
    return titled_table(
        "Principals",
        columns,
        "Critical β: the least at which honesty is a best response.",
        "Enough β: above it, no lie pays under any mechanism."
        * any(who.enough_beta is not None for who in shown),
        "Those with most to gain; the JSON report has all." * (len(groups) > most_rows),
    )


def cases(audit: Audit, most: int) -> list[Case]:
    weights = {who.name: who.weights for who in audit.scenario.principals}
    groups = [alike for alike in _ranked_groups(audit) if _other_play(alike[0])]
    return [_case(audit, alike, weights[alike[0].name]) for alike in groups[:most]]


def _ranked_groups(audit: Audit) -> list[list[PrincipalAudit]]:
    """Principals with equal rewards and results together, those with most to gain first."""
    weights = {who.name: who.weights for who in audit.scenario.principals}
    groups: dict[object, list[PrincipalAudit]] = {}
    for who in words.audited(audit):
        key = (weights[who.name], who.gain, who.critical_beta, who.exact, who.lie)
        groups.setdefault(key, []).append(who)

    def at_stake(alike: list[PrincipalAudit]) -> tuple[object, ...]:
        who = alike[0]
        return who.gains, who.gain, who.critical_beta is None, who.critical_beta or 0, len(alike)

    return sorted(groups.values(), key=at_stake, reverse=True)


def _group_name(alike: Sequence[PrincipalAudit]) -> str:
    return alike[0].name + f" and {len(alike) - 1:,} more" * (len(alike) > 1)


def _welfare_change(who: PrincipalAudit) -> float | None:
    if who.welfare_change is None or not (who.gains and who.honest):
        return None
    return denoised([who.welfare_change, who.honest.welfare or 0])[0]


def _other_play(who: PrincipalAudit) -> tuple[str, str, Play] | None:
    """What is worth showing beside honesty: a heading, a label and the play."""
    if who.lie and who.gains:
        return f"gains {words.gain_text(who)}", "Lie", who.lie
    unclear = who.critical_beta_interval and who.critical_beta_interval.low <= 0
    if who.critical_lie and not unclear:
        below = f"a β below {number(who.critical_beta)}" if who.critical_beta else "another β"
        return f"would lie at {below}", "Lie", who.critical_lie
    if who.worst_honest:
        return "has a choice that matters", "Also honest", who.worst_honest
    return None


def _case(audit: Audit, alike: Sequence[PrincipalAudit], weights: Sequence[float]) -> Case:
    who, world = alike[0], audit.scenario.world
    other = _other_play(who)
    assert other and who.honest
    heading, label, play = other
    drawn = {"Honest": who.honest, label: play}
    lines = [
        [
            Picture(name, _moves(world, one), weights, one.demonstrations[0])
            for name, one in drawn.items()
        ],
        [
            picture
            for name, one in drawn.items()
            if (picture := _robot(world, f"{name}: what the robot does", weights, one))
        ],
    ]
    listed = {**drawn, "Last lie to pay": who.critical_lie, "As shown": who.shown}
    if who.critical_lie == play:
        del listed["Last lie to pay"]
    note = "Drawn on their true reward."
    if play.policy:
        note += " Each path is one sample of a policy, which the JSON report has in full."
    if who.gain_interval:
        note += " The robot's returns are means of samples."
    figures = _figures(world, {name: one for name, one in listed.items() if one})
    return Case(f"{_group_name(alike)} {heading}", note, list(filter(None, lines)), figures)


def _robot(world: WorldSpec, title: str, weights: Sequence[float], play: Play) -> Picture | None:
    if isinstance(world, ChoiceSpec):
        return Picture(title, "chance of each pick", values=play.robot_features)
    if path := play.robot_trajectory:
        return Picture(title, f"{moves_text(world, path)} (a sample)", weights, path)
    return None


def _moves(world: WorldSpec, play: Play) -> str:
    if len(play.demonstrations) == 1:
        return moves_text(world, play.demonstrations[0])
    picks = [shown.actions[0] for shown in play.demonstrations]
    return ", ".join(picks[:_PICKS_NAMED]) + ", …" * (len(picks) > _PICKS_NAMED)


def _figures(world: WorldSpec, plays: dict[str, Play]) -> Table:
    columns: dict[str, Sequence[Value]] = {
        "": list(plays),
        "Own return": denoised(one.demonstration_return for one in plays.values()),
        "Robot return": denoised(one.robot_return for one in plays.values()),
        "Payoff": denoised(one.payoff for one in plays.values()),
        "Welfare": [one.welfare for one in plays.values()],
    }
    undrawn = [f"{name}: {_moves(world, one)}." for name, one in list(plays.items())[2:]]
    return titled_table("", columns, *undrawn)
