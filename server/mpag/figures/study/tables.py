"""A study's progress and results as words and tables, for the terminal and for a page.

They are given as the plain form of the protocol's messages.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import floor, log10
from typing import Any

from mpag.figures.text import ABSENT, counted, number

Facts = Mapping[str, Any]
Table = tuple[list[str], list[list[Any]]]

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
COMPOSITIONS = {
    "complete": "Groups that played to the end",
    "takeover": "Groups in which a bot took over",
    "bot_filled": "Groups filled up with bots",
}
LEGEND = (
    "Means per round, with 95% intervals over groups; there is none for a single group, or where "
    "all groups agree. Gave up is the return lost in one's own demonstration, before β; won is the "
    "robot's return gained over being honest. The bots played the same games, with the same "
    "rewards and luck."
)
INEXACT = "Some best responses are only the best that a limited search found."
VERSIONS = (
    "A treatment that an upgrade of mpag changed has a row for each version, and one for games "
    "that spanned the upgrade. Figures that need an earlier version of the mechanism are left out, "
    "unless they were stored before the upgrade."
)
_NOISE = 1e-9
_STAGES = ("consent", "instructions", "practice", "quiz", "lobby", "playing")
_OUTCOMES = {
    "finished": "finished",
    "dropped": "dropped out",
    "waited": "waited in vain",
    "surplus": "surplus",
    "interrupted": "game interrupted",
    "failed_quiz": "failed the quiz",
    "declined": "declined",
    "removed": "removed",
}


def standing(study: Facts) -> str:
    intake = "it is full" if study["full"] else f"intake is {study['intake']}"
    return f"{counted(study['arrived'], 'participant')}; {intake}."


def under_way(study: Facts) -> str:
    counts = [f"{stage} {study['stages'][stage]:,}" for stage in _STAGES if study["stages"][stage]]
    away = study["stages"]["lobby"] - study["present_in_lobby"]
    absent = f" ({away:,} in the lobby with their page closed)" if away else ""
    return f"Under way: {', '.join(counts)}{absent}." if counts else ""


def payments(study: Facts) -> str:
    currency = study["currency"]
    return f"Bonuses: {study['bonuses_owed']} {currency} owed, {study['bonuses_paid']} paid."


def outcome_table(study: Facts, with_codes: bool) -> Table:
    width = 3 if with_codes else 2
    rows = [
        [label, study["outcomes"][outcome], study["codes"].get(outcome, ABSENT)][:width]
        for outcome, label in _OUTCOMES.items()
    ]
    return ["Outcome", "Participants", "Code"][:width], rows


def group_table(study: Facts) -> Table:
    counts = ("groups", "playing", "complete", "takeover", "bot_filled", "interrupted")
    rows = [[label(study, one), *(one[key] for key in counts)] for one in study["treatments"]]
    return ["Treatment", *(key.replace("_", "-").capitalize() for key in counts)], rows


def label(study: Facts, treatment: Facts) -> str:
    has_several = len({one["scenario"] for one in study["treatments"]}) > 1
    scenario = f"{treatment['scenario']}, " if has_several else ""
    return f"{scenario}{treatment['mechanism']}, β = {number(treatment['beta'])}"


def version(row: Facts) -> str:
    return f", mpag {row['mechanism_version']}" if row["mechanism_version"] else ""


def player_name(study: Facts, players: str) -> str:
    return (
        "rehearsal bots" if study["rehearsal"] and players == "participants" else PLAYERS[players]
    )


def result_tables(study: Facts, results: Sequence[Facts]) -> Iterator[tuple[str, Table]]:
    """A titled table per composition. An estimate's cell has its interval on a second line."""
    for composition, title in COMPOSITIONS.items():
        rows = [
            [
                f"{label(study, row)}\n{counted(row['groups'], 'group')}{version(row)}"
                if first
                else "",
                player_name(study, players),
                *(estimate(row, players, figure, "\n") for figure in FIGURES),
            ]
            for row in results
            if row["composition"] == composition
            for first, players in zip((True, False, False), PLAYERS, strict=True)
        ]
        if rows:
            yield title, (["Treatment", "Played by", *FIGURES.values()], rows)


def result_notes(results: Sequence[Facts]) -> list[str]:
    if not results:
        return ["No group has finished yet, so there are no results."]
    inexact = not all(row["exact_responses"] for row in results)
    upgraded = any(row["mechanism_version"] for row in results)
    return [LEGEND, *[INEXACT] * inexact, *[VERSIONS] * upgraded]


def estimate(row: Facts, players: str, figure: str, gap: str) -> str:
    if (found := row.get(players, {}).get(figure)) is None:
        return ABSENT
    # All three get the same decimals: enough for three digits of the largest, or two below 1.
    largest = max(map(abs, found.values()))
    decimals = max(0, 1 + (largest >= 1) - floor(log10(largest))) if largest > _NOISE else 0
    mean, low, high = (
        f"{round(found.get(key, found['mean']), decimals) + 0.0:,.{decimals}f}"
        for key in ("mean", "low", "high")
    )
    return mean if low == high else f"{mean}{gap}[{low}, {high}]"
