"""A study's results beside those of bots, from the plain form of the protocol's messages."""

from collections.abc import Iterator, Mapping, Sequence
from math import floor, log10
from typing import Any

from mpag.figures.blocks import Block, Cell, Medium, Plot, Table, Text, Value
from mpag.figures.text import counted, number

Facts = Mapping[str, Any]

BOT_PLAY = "This is a rehearsal: every participant is a bot."
PLAYERS = {
    "participants": "participants",
    "honest_bots": "honest bots",
    "best_response_bots": "best-responding bots",
}
FIGURES = {
    "welfare": "Welfare",
    "regret": "Regret",
    "honest": "Honest share",
    "gave_up": "Gave up",
    "won": "Won",
}
_COMPOSITIONS = {
    "complete": "Groups that played to the end",
    "takeover": "Groups in which a bot took over",
    "bot_filled": "Groups filled up with bots",
}
_LEGEND = (
    "Means per round, with 95% intervals over groups; there is none for a single group, or where "
    "all groups agree. Gave up is the paid return lost in one's own answers, before β; won is the "
    "robot's return gained over being honest. The bots played the same games, with the same "
    "rewards and luck."
)
_INEXACT = "Some best responses are only the best that a limited search found."
_VERSIONS = (
    "A treatment that an upgrade of mpag changed has a row for each version, and one for games "
    "that spanned the upgrade. Figures that need an earlier version of the mechanism are left out, "
    "unless they were stored before the upgrade."
)
_NOISE = 1e-9


def label(study: Facts, treatment: Facts) -> str:
    has_several = len({one["scenario"] for one in study["treatments"]}) > 1
    scenario = f"{treatment['scenario']}, " if has_several else ""
    version = (
        f", mpag {treatment['mechanism_version']}" if treatment.get("mechanism_version") else ""
    )
    return f"{scenario}{treatment['mechanism']}, β = {number(treatment['beta'])}{version}"


def player_name(study: Facts, players: str) -> str:
    return (
        "rehearsal bots" if study["rehearsal"] and players == "participants" else PLAYERS[players]
    )


def result_blocks(study: Facts, results: Sequence[Facts], medium: Medium) -> Iterator[Block]:
    if medium.wide and (complete := [row for row in results if row["composition"] == "complete"]):
        from mpag.figures.study.plots import results_figure

        caption = "Means with 95% intervals over groups."
        yield Plot(_COMPOSITIONS["complete"], caption, lambda: results_figure(study, complete))
    columns = ["", *(player_name(study, players) for players in PLAYERS)]
    for composition, title in _COMPOSITIONS.items():
        if rows := [row for row in results if row["composition"] == composition]:
            groups = sum(row["groups"] for row in rows)
            yield Table(f"{title} ({groups:,})", columns, list(_lines(study, rows, medium)))
    notes = [_LEGEND if results else "No group has finished yet, so there are no results."]
    notes += [_INEXACT] * (not all(row["exact_responses"] for row in results))
    notes += [_VERSIONS] * any(row["mechanism_version"] for row in results)
    yield Text(" ".join(notes), "note")


def _lines(study: Facts, rows: Sequence[Facts], medium: Medium) -> Iterator[list[Value]]:
    """Treatments run down and players across, so that either can be compared at a glance."""
    for figure, name in FIGURES.items():
        yield [Cell(name, tone="strong"), *[""] * len(PLAYERS)]
        for row in rows:
            treatment = Cell(f" {label(study, row)}", counted(row["groups"], "group") * medium.wide)
            yield [
                treatment,
                *(estimate_cell(row.get(players, {}).get(figure)) for players in PLAYERS),
            ]


def estimate_cell(found: Facts | None) -> Cell | None:
    if found is None:
        return None
    # All three get the same decimals: enough for three digits of the largest, or two below 1.
    largest = max(map(abs, found.values()))
    decimals = max(0, 1 + (largest >= 1) - floor(log10(largest))) if largest > _NOISE else 0
    mean, low, high = (
        f"{round(found.get(key, found['mean']), decimals) + 0.0:,.{decimals}f}"
        for key in ("mean", "low", "high")
    )
    return Cell(mean, f"[{low}, {high}]" * (low != high), numeric=True)
