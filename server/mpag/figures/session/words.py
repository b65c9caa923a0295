"""The sentences and headline figures of a session's report."""

from collections.abc import Iterable
from itertools import groupby

from mpag.figures.scenario import worlds_text
from mpag.figures.text import counted, listed, number, percent
from mpag.game.report import PrincipalReport, Report
from mpag.scenarios.spec import HUMAN

_MOST_NAMED = 12


def setting(report: Report) -> tuple[str, str]:
    """The mechanism and the world; then the rules."""
    scenario = report.scenario
    facts = [
        counted(len(scenario.principals), "principal"),
        f"β = {number(scenario.beta)}",
        scenario.order,
    ]
    if report.asking and report.rounds:
        answers = sum(len(who.demonstrations) for who in report.principals)
        facts.insert(1, counted(answers, "answer") + in_round(report))
    if scenario.rounds > 1:
        facts.append(f"{len(report.rounds):,} of {scenario.rounds:,} rounds")
    return f"{scenario.mechanism} · {worlds_text(scenario)}", " · ".join(facts)


def in_round(report: Report) -> str:
    """What follows the title of anything that shows one round of several."""
    return f" in round {report.round:,}" if report.round and report.scenario.rounds > 1 else ""


def rounds_text(numbers: Iterable[int]) -> str:
    """Such as "rounds 1–3, 5", from numbers in ascending order."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return f"round{'s' * (sum(map(len, runs)) > 1)} {listed(spans, _MOST_NAMED)}"


def state_of_play(report: Report) -> str:
    """How far the game came, and which round is shown. Empty for a finished game of one round."""
    last = report.round
    shown = f"The figures are those of round {last:,}" if last else "No round was decided"
    if report.status != "finished":
        status = {"open": "is still open", "cancelled": "was cancelled", "failed": "failed"}
        reason = f": {report.reason.rstrip('.')}" if report.reason else ""
        return f"This session {status[report.status]}{reason}. {shown}."
    if report.scenario.rounds == 1:
        return ""
    return f"{shown}, the last round, and not totals or means.{_settling(report)}"


def _settling(report: Report) -> str:
    if not (report.scenario.until_settled or report.scenario.until_repeat):
        return ""
    *before, last = ([who.demonstrations for who in one.principals] for one in report.rounds)
    if before[-1] == last:
        return " The game ended because that round repeated the one before."
    if report.scenario.until_repeat and last in before:
        return f" It repeated round {before.index(last) + 1}, so play goes round in a cycle."
    return " The game reached its limit of rounds without settling."


def bot_play(report: Report) -> str:
    """A warning of every human seat that a bot took over, or played in any decided round."""
    moved: dict[int, list[int]] = {}
    for played in report.rounds:
        for seat, who in enumerate(played.principals):
            if who.human_seat and who.bot_moves:
                moved.setdefault(seat, []).append(played.round)
    taken_over = {takeover.seat: takeover for takeover in report.takeovers}

    def told(seat: int) -> str:
        facts = [f"bot moves in {rounds_text(moved[seat])}"] if seat in moved else []
        if takeover := taken_over.get(seat):
            facts.insert(0, f"taken over in round {takeover.round:,} ({takeover.reason})")
        return f"{report.scenario.principals[seat].name}: {', '.join(facts)}"

    if not (seats := sorted(moved.keys() | taken_over.keys())):
        return ""
    did = "made moves in" if len(moved) == len(seats) else "took over or made moves in"
    return (
        f"A bot {did if moved else 'took over'} {counted(len(seats), 'human seat')}: "
        f"that is not human play. {listed(list(map(told, seats)), _MOST_NAMED, '; ')}."
    )


def caveats(report: Report) -> list[str]:
    """What a reader must know to take the figures rightly."""
    return list(filter(None, [_coin(report), _unknown_rewards(report)]))


def _coin(report: Report) -> str:
    if not report.rounds or not report.turns.stop_probability:
        return ""
    stop, turns = report.rounds[-1].stopped_after_turn, report.turns
    fell = (
        f"The stopping coin ended the round after turn {stop} of {turns.count}, so the robot "
        "picked at random."
        if stop
        else "The stopping coin let the round complete."
    )
    if report.given_the_stop:
        return f"{fell} The figures are those of the coins as they fell, not averages over them."
    unseen = ", also those that bots would have made after the stop"
    return (
        f"{fell} The figures average over the stopping coin, which ends the round after each turn "
        f"with a chance of {percent(turns.stop_probability)}. So picks count by the chance that "
        f"their turn is reached{unseen if stop and stop < turns.count else ''}."
    )


def _unknown_rewards(report: Report) -> str:
    principals = report.scenario.principals
    unknown = sum(not who.weights for who in principals)
    if not unknown or not report.rounds:
        return ""
    whose = "" if unknown == len(principals) else f" for {unknown:,} of {len(principals):,}"
    return f"True rewards are unknown{whose}, so there is no welfare or regret."


def headlines(report: Report) -> list[tuple[str, str, str]]:
    """A label, a figure and its explanation."""
    if not (welfare := report.welfare):
        return []
    when = in_round(report)
    best = f"sum of robot returns; at best {number(welfare.best_utilitarian)}"
    return [
        (f"Welfare{when}", number(welfare.utilitarian), best),
        (f"Least served{when}", number(welfare.egalitarian), "lowest robot return"),
        (
            f"Regret{when}",
            number(round(report.regret or 0, 4), 3),
            "mean normalised return forgone, 0 to 1",
        ),
    ]


def player_text(who: PrincipalReport) -> str:
    """A human seat reads "human" only if a person made every one of its moves."""
    if not who.human_seat:
        return who.player
    moves = sum(len(shown.actions) for shown in who.demonstrations)
    if who.bot_moves:
        return f"human seat, {who.bot_moves:,} of {counted(moves, 'move')} by a bot"
    return HUMAN if moves else "human seat, no move to make"


def picks_text(report: Report, who: PrincipalReport) -> str:
    """Each pick; with several turns, also the share of its reward that it pays."""
    if report.turns.count == 1:
        return who.demonstrations[0].actions[0]
    pay = report.turns.pay([one.trajectory(report.scenario.world) for one in who.demonstrations])
    picks = [
        f"{one.actions[0]} ({f'×{number(share, 2)}' if share else 'unpaid'})"
        for one, share in zip(who.demonstrations, pay, strict=True)
    ]
    return listed(picks, _MOST_NAMED)
