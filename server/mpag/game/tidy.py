"""A session's payoffs as tidy rows, for exports."""

from collections.abc import Iterator
from typing import Any

from mpag.game.report import Report

Row = dict[str, Any]

PAYOFF_COLUMNS = (
    *("session_id", "scenario", "status", "mechanism", "beta", "order", "seed", "version"),
    *("round", "seat", "principal", "player", "bot_moves"),
    *("demonstration_return", "robot_return", "normalised_return", "payoff"),
    *("utilitarian", "egalitarian", "best_utilitarian", "regret", "given_the_stop"),
    *("human_seat", "taken_over"),
)


def payoff_rows(report: Report) -> Iterator[Row]:
    """A row per principal and round."""
    spec = report.scenario
    session = {
        "session_id": report.session_id,
        "scenario": spec.name,
        "status": report.status,
        "mechanism": str(spec.mechanism),
        "beta": spec.beta,
        "order": spec.order,
        # As text, because spreadsheets and JSON readers round integers of 19 digits.
        "seed": str(report.seed),
        "version": report.version,
    }
    for played in report.rounds:
        shared = session | vars(played) | (vars(played.welfare) if played.welfare else {})
        for seat, who in enumerate(played.principals):
            known = shared | vars(who) | {"seat": seat, "principal": who.name}
            yield {column: known.get(column) for column in PAYOFF_COLUMNS}
