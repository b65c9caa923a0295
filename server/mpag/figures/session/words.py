"""The sentences and headline figures of a session's report, for terminals and pages alike."""

from mpag.figures.text import counted, number, percent
from mpag.game.report import PrincipalReport, Report
from mpag.game.spec import HUMAN
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec, WorldSpec

_PICKS_NAMED = 12


def world_text(world: WorldSpec) -> str:
    match world:
        case GridSpec():
            slip = f", slip {number(world.slip)}" if world.slip else ""
            return f"{world.height}×{world.width} grid, horizon {world.horizon:,}{slip}"
        case ChoiceSpec():
            return f"choice of {counted(len(world.options), 'option')}"
        case TableSpec():
            states, actions = counted(world.n_states, "state"), len(world.actions)
            return f"{states}, {counted(actions, 'action')}, horizon {world.horizon:,}"


def setting(report: Report) -> tuple[str, str]:
    """The mechanism and the world; then the rules."""
    scenario = report.scenario
    facts = [
        counted(len(scenario.principals), "principal"),
        f"β = {number(scenario.beta)}",
        scenario.order,
    ]
    if scenario.rounds > 1:
        facts.append(f"{len(report.rounds):,} of {scenario.rounds:,} rounds")
    return f"{scenario.mechanism} · {world_text(scenario.world)}", " · ".join(facts)


def provenance(report: Report) -> str:
    session = [f"session {report.session_id}"] if report.session_id else []
    return " · ".join([*session, f"seed {report.seed}", f"mpag {report.version}"])


def state_of_play(report: Report) -> str:
    """Empty for a game that ran to its end."""
    if report.status == "finished":
        return ""
    status = {"open": "is still open", "cancelled": "was cancelled", "failed": "failed"}
    reason = f": {report.reason.rstrip('.')}" if report.reason else ""
    decided = len(report.rounds)
    shown = f"The figures are those of round {decided}." if decided else "No round was decided."
    return f"This session {status[report.status]}{reason}. {shown}"


def caveats(report: Report) -> list[str]:
    """What a reader must know to take the figures rightly."""
    return list(filter(None, [_stop(report), _unknown_rewards(report), _bot_moves(report)]))


def _stop(report: Report) -> str:
    if not report.rounds or not report.turns.stop_probability:
        return ""
    last = report.rounds[-1]
    stop = (
        f"The stopping coin ended the round after turn {last.stopped_after_turn} of "
        f"{report.turns.count}, so the robot picked at random."
    )
    if last.given_the_stop:
        return (
            f"{stop} Later picks are unknown: the figures are those of this stop, "
            "not averages over the coin."
        )
    average = (
        "The figures average over the stopping coin, which ends the round after each turn with "
        f"a chance of {percent(report.turns.stop_probability)}."
    )
    return f"{stop} {average}" if last.stopped_after_turn else average


def _unknown_rewards(report: Report) -> str:
    principals = report.scenario.principals
    unknown = sum(not who.weights for who in principals)
    if not unknown or not report.rounds:
        return ""
    whose = "" if unknown == len(principals) else f" for {unknown:,} of {len(principals):,}"
    return f"True rewards are unknown{whose}, so there is no welfare or regret."


def _bot_moves(report: Report) -> str:
    helped = sum(who.player == HUMAN and who.bot_moves > 0 for who in report.principals)
    if not helped:
        return ""
    return f"A bot made moves in {counted(helped, 'human seat')}: that is not human play."


def headlines(report: Report) -> list[tuple[str, str, str]]:
    """A label, a figure and its explanation."""
    if not (welfare := report.welfare):
        return []
    best = f"sum of robot returns; at best {number(welfare.best_utilitarian)}"
    return [
        ("Welfare", number(welfare.utilitarian), best),
        ("Least served", number(welfare.egalitarian), "lowest robot return"),
        (
            "Regret",
            number(round(report.regret or 0, 4), 3),
            "mean normalised return forgone, 0 to 1",
        ),
    ]


def player_text(who: PrincipalReport) -> str:
    if who.player == HUMAN and who.bot_moves:
        moves = sum(len(shown.actions) for shown in who.demonstrations)
        return f"human seat, {who.bot_moves:,} of {counted(moves, 'move')} by a bot"
    return who.player


def picks_text(report: Report, who: PrincipalReport) -> str:
    """Each pick; with several turns, also the share of its reward that it pays."""
    if report.turns.count == 1:
        return who.demonstrations[0].actions[0]
    shown = who.demonstrations[:_PICKS_NAMED]
    trajectories = [one.trajectory(report.scenario.world) for one in shown]
    picks = [
        f"{one.actions[0]} ({f'×{number(share, 2)}' if share else 'unpaid'})"
        for one, share in zip(shown, report.turns.pay(trajectories), strict=True)
    ]
    more = len(who.demonstrations) - len(shown)
    return ", ".join(picks + [f"and {more:,} more"] * (more > 0))
