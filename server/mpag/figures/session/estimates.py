"""What the report says of recorded people: their rewards, rationality and optimal answers."""

from math import inf
from typing import Any

from mpag.figures.blocks import Block, Cell, Table, Text, Value
from mpag.figures.text import first_of, number
from mpag.game.outcome import Estimates, Rationality
from mpag.game.report import Report

_FEATURES_SHOWN = 4


def estimate_blocks(report: Report, most_rows: int) -> list[Block]:
    """Empty unless a principal is recorded."""
    people = {who.name: who.estimates for who in report.principals if who.estimates}
    if not people:
        return []
    shown = dict(list(people.items())[:most_rows])
    rest = first_of(len(shown), len(people))
    return [_answers(shown, report, rest), _rewards(shown, report, rest)]


def estimate_columns(report: Report, seat: int) -> dict[str, Any]:
    """For a seat's row of a data frame. Unknown figures are left out."""
    if not (own := report.principals[seat].estimates):
        return {}
    row: dict[str, Any] = {"answers": own.answers, "unfinished_paths": own.unfinished_paths}
    if own.optimal_share is not None:
        row["optimal_share"] = own.optimal_share
    if found := own.rationality:
        value, high = (inf if one is None else one for one in (found.value, found.high))
        row |= {"rationality": value, "rationality_low": found.low, "rationality_high": high}
    for at, name in enumerate(report.scenario.world.feature_names):
        for end, values in (
            ("", own.weights),
            ("_low", own.weights_low),
            ("_high", own.weights_high),
        ):
            if values:
                row[f"weight_{name}{end}"] = None if name in own.undetermined else values[at]
    return row


def _answers(people: dict[str, Estimates], report: Report, rest: str) -> Table:
    own = people.values()
    columns: dict[str, list[Value]] = {
        "Principal": list(people),
        "Answers": [one.answers for one in own],
        "Unfinished": [one.unfinished_paths for one in own if report.unfinished_paths],
        "Optimal": [_share(one.optimal_share) for one in own],
        "Rationality": [_rationality(one.rationality) for one in own],
    }
    found = [one.rationality for one in own if one.rationality]
    total = sum(who.estimates.answers for who in report.principals if who.estimates)
    return Table.of(
        "Recorded answers",
        columns,
        f"Answers in all: {total:,}. Unfinished paths: {report.unfinished_paths:,}.",
        "Of picks in several turns, the first counts." * (report.turns.count > 1),
        "Rationality is that of the likeliest noisy player with their true reward, with its 95% "
        "interval; 0 is random play." * bool(found),
        "It is unbounded where every answer is optimal." * any(one.unbounded for one in found),
        rest,
    )


def _rewards(people: dict[str, Estimates], report: Report, rest: str) -> Block:
    names, first = report.scenario.world.feature_names, next(iter(people.values()))
    if not first.weights:
        return Text("There are too many recorded people to estimate each reward and rationality.")
    shown = names[:_FEATURES_SHOWN]
    rows = [
        (who, *(_weight(own, at, name) for at, name in enumerate(shown)))
        for who, own in people.items()
    ]
    notes = (
        "Each person's likeliest weights at rationality 1, from their answers and a wide prior,",
        "with approximate 95% intervals." if first.weights_low else "without intervals.",
        "A dash: their answers say nothing of that feature." * any(None in row for row in rows),
        f"Only {len(shown)} of the {len(names):,} features are shown." * (shown != names),
        rest,
    )
    return Table("Estimated rewards", ("Principal", *shown), rows, " ".join(filter(None, notes)))


def _weight(own: Estimates, at: int, name: str) -> Cell | None:
    if name in own.undetermined:
        return None
    interval = f"±{number(own.weights_high[at] - own.weights[at], 3)}" if own.weights_high else ""
    return Cell(number(own.weights[at], 3), interval, numeric=True)


def _share(share: float | None) -> Cell | None:
    return None if share is None else Cell(f"{100 * share:.4g}%", numeric=True)


def _rationality(found: Rationality | None) -> Cell | None:
    if found is None:
        return None
    value = "unbounded" if found.unbounded else "very large"
    return Cell(
        value if found.value is None else number(found.value, 3),
        _interval(found.low, found.high),
        numeric=True,
    )


def _interval(low: float, high: float | None) -> str:
    least = number(low, 3)
    return f"at least {least}" if high is None else f"{least} to {number(high, 3)}"
