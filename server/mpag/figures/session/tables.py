"""The tables of a session's report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import ne
from statistics import fmean, quantiles

from mpag.figures.blocks import Table, Value
from mpag.figures.drawing import is_vote, moves_text
from mpag.figures.session.answers import answer_tables
from mpag.figures.session.words import in_round, picks_text, player_text, rounds_text
from mpag.figures.text import denoised, first_of
from mpag.game.report import PrincipalReport, Report, RoundReport
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.worlds.spec import ChoiceSpec

_RETURNS = {
    "Own return": "demonstration_return",
    "Robot return": "robot_return",
    "Normalised": "normalised_return",
    "Payoff": "payoff",
}
_SPREAD_FROM = 10
"""With this many principals, their figures are summarised too."""


def tables(report: Report, most_rows: int) -> list[Table]:
    if not report.rounds:
        return [_seats(report, most_rows)]
    last = [
        _spread(report),
        _principals(report, most_rows),
        _picks(report, most_rows),
        *(answer_tables(report, most_rows) if report.asking else ()),
        _features(report, most_rows),
    ]
    made = [
        replace(table, title=table.title + in_round(report))
        for table in last
        if table and table.rows
    ]
    return [*made, _rounds(report, most_rows)] if len(report.rounds) > 1 else made


def mean_weights(report: Report) -> list[float]:
    """Empty unless every true reward is known."""
    weights = [who.weights for who in report.scenario.principals]
    return denoised(map(fmean, zip(*weights, strict=True))) if all(weights) else []


def _seats(report: Report, most_rows: int) -> Table:
    seats = report.scenario.principals
    players = ["human seat" if who.player.name == HUMAN else str(who.player) for who in seats]
    for takeover in report.takeovers:
        players[takeover.seat] += ", taken over by a bot"
    rows = [(who.name, player) for who, player in zip(seats[:most_rows], players, strict=False)]
    return Table("Seats", ("Principal", "Player"), rows, first_of(len(rows), len(seats)))


def _figures(principals: Sequence[PrincipalReport], field: str) -> list[float | None]:
    values = [getattr(who, field) for who in principals]
    cleaned = denoised(value or 0.0 for value in values)
    return [None if value is None else clean for value, clean in zip(values, cleaned, strict=True)]


def _spread(report: Report) -> Table | None:
    known = [who for who in report.principals if who.payoff is not None]
    if len(known) < _SPREAD_FROM:
        return None
    rows: list[Sequence[Value]] = []
    for label, field in _RETURNS.items():
        values = [getattr(who, field) for who in known]
        quartiles = quantiles(values, method="inclusive")
        rows.append((label, *denoised([fmean(values), min(values), *quartiles, max(values)])))
    columns = ("", "Mean", "Least", "25%", "Median", "75%", "Most")
    return Table(f"Across {len(known):,} principals", columns, rows)


def _principals(report: Report, most_rows: int) -> Table | None:
    everyone = report.scenario.principals
    if report.asking and all(who.player.name == RECORDED and not who.weights for who in everyone):
        return None  # The table of recorded answers says all that this one could.
    shown: Sequence[PrincipalReport] = report.principals
    if len(shown) <= most_rows or report.welfare is None:
        shown = shown[:most_rows]
        rest = first_of(len(shown), len(report.principals))
    else:
        ranked, half = sorted(shown, key=lambda who: who.normalised_return or 0), most_rows // 2
        shown = ranked[:half] + ranked[-half:]
        rest = f"The {half} worst and {half} best served; the JSON report has all."
    is_choice = isinstance(report.scenario.world, ChoiceSpec)
    picks_once = is_choice and report.turns.count == 1 and not report.asking
    columns: dict[str, Sequence[Value]] = {
        "Principal": [who.name for who in shown],
        "Player": [player_text(who) for who in shown],
        "Answers": [len(who.demonstrations) for who in shown if report.asking],
        "Pick": [picks_text(report, who) for who in shown if picks_once],
        **{label: _figures(shown, field) for label, field in _RETURNS.items()},
    }
    meaning = "Payoff = β · own + robot return. Normalised: from their worst policy to best."
    return Table.of("Principals", columns, meaning * any(w.payoff is not None for w in shown), rest)


def _picks(report: Report, most_rows: int) -> Table | None:
    if report.turns.count == 1:
        return None
    rows = [(who.name, picks_text(report, who)) for who in report.principals[:most_rows]]
    note = "In brackets: the share of its reward that a pick pays. A repeat pays nothing."
    rest = first_of(len(rows), len(report.principals))
    return Table("Picks", ("Principal", "Turn by turn"), rows, f"{note} {rest}".strip())


def _features(report: Report, most_rows: int) -> Table:
    world, last = report.scenario.acting_world, report.rounds[-1]
    names, counts = world.feature_names, denoised(last.robot.expected_features)
    is_choice = is_vote(world)
    voters = last.principals if is_choice and not report.asking else ()
    first_picks = Counter(who.demonstrations[0].actions[0] for who in voters)
    columns: dict[str, Sequence[Value]] = {
        "Option" if is_choice else "Feature": names,
        "First picks": [first_picks[name] for name in names if voters],
        "Mean true weight": mean_weights(report),
        "Recovered weight": denoised(last.recovered_weights),
        "Robot's chance" if is_choice else "Robot's expected count": counts,
    }
    rest = ""
    if len(names) > most_rows:
        # What the one option that the robot picks lacks may matter most to the fit.
        by_weight = isinstance(world, ChoiceSpec) and not is_choice and last.recovered_weights
        sizes = by_weight or counts
        kept = sorted(range(len(names)), key=lambda feature: -abs(sizes[feature]))[:most_rows]
        columns = {name: [cells[at] for at in kept if cells] for name, cells in columns.items()}
        which = "with the largest weights" if by_weight else "that the robot collects most"
        rest = f"The {most_rows} of {len(names):,} {which}."
    return Table.of("Options" if is_choice else "Features", columns, rest)


def _rounds(report: Report, most_rows: int) -> Table:
    shown = report.rounds[-most_rows:]
    bots = [sum(who.human_seat and who.bot_moves > 0 for who in one.principals) for one in shown]
    columns: dict[str, Sequence[Value]] = {
        "Round": [one.round for one in shown],
        "Changed": [_changes(report, one) for one in shown],
        "Bots": bots if any(bots) else [],
        "Welfare": [one.welfare.utilitarian if one.welfare else None for one in shown],
        "Least": [one.welfare.egalitarian if one.welfare else None for one in shown],
        "Regret": [one.regret and round(one.regret, 4) for one in shown],
        "Stopped after turn": [one.stopped_after_turn for one in shown],
        "Robot (a sample)": [
            moves_text(report.scenario.acting_world, one.robot.trajectory) for one in shown
        ],
    }
    return Table.of(
        "Rounds",
        columns,
        "Changed: how many principals showed something else than in the round before.",
        "Bots: in how many human seats a bot made moves." * any(bots),
        _coins(shown) if report.turns.stop_probability else "",
        f"The last {len(shown):,} rounds." * (len(shown) < len(report.rounds)),
    )


def _coins(rounds: Sequence[RoundReport]) -> str:
    kinds = {True: "are those of the coins as they fell", False: "average over the stopping coin"}
    return " ".join(
        f"The figures of {rounds_text(numbers)} {kind}."
        for as_fell, kind in kinds.items()
        if (numbers := [one.round for one in rounds if one.given_the_stop == as_fell])
    )


def _changes(report: Report, now: RoundReport) -> int | None:
    """Over the turns that both rounds reached: a stop is nobody's change of mind."""
    if now.round == 1:
        return None
    pairs = zip(report.rounds[now.round - 2].principals, now.principals, strict=True)
    if report.asking:
        return sum(before.demonstrations != after.demonstrations for before, after in pairs)
    return sum(any(map(ne, before.demonstrations, after.demonstrations)) for before, after in pairs)
