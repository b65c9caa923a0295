"""An audit's lies, each drawn beside honest play, with a table of what they earn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from mpag.analysis.audit_report import Audit, CoalitionMember, Play, PrincipalAudit
from mpag.errors import InvalidInput
from mpag.figures.answers import (
    MOVES_NAMED,
    answer_map,
    answer_text,
    asked,
    robot_map,
    turns_text,
    weights_text,
    where,
)
from mpag.figures.audit import coalitions, words
from mpag.figures.blocks import Gallery, Map, Table, Value
from mpag.figures.drawing import moves_text
from mpag.figures.text import denoised, listed, number, shown_of
from mpag.game.report import Path
from mpag.scenarios.spec import ScenarioSpec

Audited = PrincipalAudit | CoalitionMember

CHANGES_NAMED = 3
_MOST_CASES = 20
_MOST_CHANGES = 8


def cases(audit: Audit, most: int, most_changes: int | None = None) -> list[tuple[Gallery, Table]]:
    """Any joint lie, then at most so many principals' own, each with so many changed answers."""
    groups = [alike for alike in ranked_groups(audit) if _other_play(alike[0])]
    changes = most_changes or min(most, _MOST_CHANGES)
    alone = [_case(audit, alike, changes) for alike in groups[: min(most, _MOST_CASES)]]
    return _joint_case(audit, 2 * most) + alone


def honest_paths(audit: Audit, most: int) -> Gallery:
    firsts = [alike[0] for alike in ranked_groups(audit)[:most]]
    if not (maps := [_path(audit, who, who.name, who.honest) for who in firsts if who.honest]):
        raise InvalidInput("there is nothing to plot: nobody could be audited")
    return Gallery("Honest paths: no lie was found", "", maps)


def ranked_groups(audit: Audit) -> list[list[PrincipalAudit]]:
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


def group_name(alike: Sequence[PrincipalAudit]) -> str:
    return listed([who.name for who in alike], 1)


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


def _case(
    audit: Audit, alike: Sequence[PrincipalAudit], most_changes: int
) -> tuple[Gallery, Table]:
    """A lie beside the honest path, and under them what the robot makes of each."""
    who, other = alike[0], _other_play(alike[0])
    assert other and who.honest
    heading, label, play = other
    drawn = {"Honest": who.honest, label: play}
    spec, weights, note = audit.scenario, _weights(audit, who), "Drawn on their true reward."
    maps = _side_by_side(audit, who, drawn, most_changes)
    if words.has_questions(audit):
        changes = _changes(who.honest, play)
        note += _changes_text(len(maps) // 2, len(changes))
        heading = shown_of(heading, len(maps) // 2, len(changes), "changed answers")
    maps += filter(None, (_robot(spec, name, one, weights) for name, one in drawn.items()))
    plays = {**drawn, "Last lie to pay": who.critical_lie, "As shown": who.shown}
    if who.critical_lie == play:
        del plays["Last lie to pay"]
    if play.policy or play.policy_changes:
        note += " Each path is one sample of a policy, which the JSON report has in full."
    if play.pretended_weights:
        note += (
            f" {label}: every answer is optimal for the weights "
            f"{weights_text(spec, denoised(play.pretended_weights))}. The paths are one sample."
        )
    if who.gain_interval:
        note += " The robot's returns are means of samples."
    figures = _figures(spec, {name: one for name, one in plays.items() if one})
    return Gallery(f"{group_name(alike)} {heading}", note, maps, ["", ""]), figures


def _joint_case(audit: Audit, most_maps: int) -> list[tuple[Gallery, Table]]:
    """The joint lie that gains most or else lasts longest, if there is one."""
    if audit.coalition is None or not (lie := audit.coalition.lie or audit.coalition.critical_lie):
        return []
    spec, first, maps = audit.scenario, lie.members[0], []
    for who in (who for who in lie.members if who.lies):
        drawn = {f"{who.name} honest": who.honest, f"{who.name} lies": who.lie}
        maps += _side_by_side(audit, who, drawn, _MOST_CHANGES)
    shown = maps[:most_maps]
    plays = (("Honest", first.honest), ("Joint lie", first.lie))
    robots = filter(None, (_robot(spec, name, one, _weights(audit, first)) for name, one in plays))
    title = shown_of(
        coalitions.heading(audit.coalition, lie), len(shown) // 2, len(maps) // 2, "changes"
    )
    note = f"Drawn on each one's true reward, and a robot's path on that of {first.name}."
    return [(Gallery(title, note, [*shown, *robots], ["", ""]), coalitions.payoffs(lie))]


def _side_by_side(
    audit: Audit, who: Audited, drawn: dict[str, Play], most_changes: int
) -> list[Map]:
    """Of two plays. With questions, only the answers that differ."""
    if not words.has_questions(audit):
        return [_path(audit, who, name, one) for name, one in drawn.items()]
    return [
        _change_map(audit.scenario, answer, other, f"{name}, Q{at}", _weights(audit, who))
        for at, *pair in _changes(*drawn.values())[:most_changes]
        for name, answer, other in zip(drawn, pair, pair[::-1], strict=True)
    ]


def _changes(honest: Play, other: Play) -> list[tuple[int, Path | None, Path | None]]:
    """By number, from 1. After a change a mechanism may ask something else, or nothing more."""
    pairs = enumerate(zip_longest(honest.demonstrations, other.demonstrations), 1)
    return [(at, truth, lie) for at, (truth, lie) in pairs if truth != lie]


def _changes_text(shown: int, changed: int) -> str:
    if not changed:
        return " In this sample no answer differs."
    rest = f" {changed - shown:,} left out; the JSON report has all." * (shown < changed)
    return f" Only answers that differ are shown, each in its own world.{rest}"


def _change_map(
    spec: ScenarioSpec,
    answer: Path | None,
    other: Path | None,
    title: str,
    weights: Sequence[float],
) -> Map:
    if answer is None:
        assert other
        return replace(answer_map(spec, other, "", ()), title=title, caption="not asked", path=None)
    drawn = answer_map(spec, answer, title, weights)
    if other and asked(other) != asked(answer):
        share = number(asked(answer).share)
        return replace(drawn, caption=f"{drawn.caption}; its own question, at a share of {share}")
    if other and answer_text(spec, other) == drawn.caption:  # Such as a wait, and a bump.
        return replace(drawn, caption=f"moves {listed(answer.actions, MOVES_NAMED)}")
    return drawn


def _weights(audit: Audit, who: Audited) -> Sequence[float]:
    return next(one.weights for one in audit.scenario.principals if one.name == who.name)


def _path(audit: Audit, who: Audited, title: str, play: Play) -> Map:
    """The first answer."""
    spec, first = audit.scenario, play.demonstrations[0]
    if first.question:
        return answer_map(spec, first, f"{title}, Q1", _weights(audit, who))
    return Map(spec.world, title, _moves(spec, play, play), _weights(audit, who), first)


def _robot(spec: ScenarioSpec, name: str, play: Play, weights: Sequence[float]) -> Map | None:
    title = f"{name}: what the robot does"
    return robot_map(spec, title, play.robot_features, play.robot_trajectory, weights)


def _moves(spec: ScenarioSpec, play: Play, honest: Play) -> str:
    if play.demonstrations[0].question:
        changed = [
            f"Q{at}{where(spec, own)}: {answer_text(spec, own)}" if own else f"Q{at} not asked"
            for at, _, own in _changes(honest, play)
        ]
        return listed(changed, CHANGES_NAMED, "; ") or "the honest answers"
    if len(play.demonstrations) == 1:
        return moves_text(spec.world, play.demonstrations[0])
    return turns_text(play.demonstrations)


def _figures(spec: ScenarioSpec, plays: dict[str, Play]) -> Table:
    columns: dict[str, Sequence[Value]] = {
        "": list(plays),
        "Own return": denoised(one.demonstration_return for one in plays.values()),
        "Robot return": denoised(one.robot_return for one in plays.values()),
        "Payoff": denoised(one.payoff for one in plays.values()),
        "Welfare": [one.welfare for one in plays.values()],
    }
    honest, rest = plays["Honest"], list(plays.items())[2:]
    undrawn = [f"{name}: {_moves(spec, one, honest)}." for name, one in rest]
    return Table.of("", columns, *undrawn)
