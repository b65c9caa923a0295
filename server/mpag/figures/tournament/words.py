"""What the terminal, the page and the LaTeX table of a tournament all say."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from mpag.analysis.statistics import Estimate
from mpag.figures.text import ABSENT, counted, number
from mpag.tournaments.result import Comparison, Result, Row

RANKS = (
    "Regret is the mean normalised return lost, with its 95% interval. A rank is one more than "
    "the number of mechanisms that are significantly better on the same games (paired t-tests at "
    "5%, with Holm's correction), and = marks a tie with another."
)
BOUNDS = "≥ marks a lower bound: some searches for lies could not try everything."
_LYING = (
    "Gamed: games in which a lie pays someone. Gain: what it pays, per principal. "
    "β*: the median β that stops every lie."
)


@dataclass(frozen=True)
class Board:
    """One condition, with its rows from best to worst."""

    title: str
    rows: list[Row]
    comparisons: list[Comparison]

    def rank(self, row: Row) -> str:
        ties = any(it.tie and row.mechanism in (it.first, it.second) for it in self.comparisons)
        return f"{row.rank}{'=' * ties}" if row.rank else ABSENT

    def line(self, row: Row, audited: bool, any_failed: bool) -> list[str]:
        """In the order of `columns`."""
        cells = [self.rank(row), row.mechanism, with_interval(row.regret), fixed(row.egalitarian)]
        return cells + lying(row) * audited + [f"{row.failed:,}"] * any_failed

    def between(self, one: Row, other: Row) -> Comparison | None:
        pair = {one.mechanism, other.mechanism}
        return next((it for it in self.comparisons if {it.first, it.second} == pair), None)

    @property
    def leaders(self) -> list[str]:
        return [row.mechanism for row in self.rows if row.rank == 1]


def boards(result: Result) -> list[Board]:
    compared = {
        condition: list(group)
        for condition, group in groupby(result.comparisons, lambda one: one.condition)
    }
    return [
        Board(
            f"{population}, β = {number(beta)}, {counted(principals, 'principal')}",
            sorted(rows, key=lambda row: (row.rank or 10**6, row.regret.mean if row.regret else 0)),
            compared.get((principals, population, beta), []),
        )
        for (principals, population, beta), rows in groupby(result.rows, lambda row: row.condition)
    ]


def columns(audited: bool, any_failed: bool) -> list[str]:
    """Short, to fit a terminal or a printed page. `legend` explains them."""
    always = ["#", "Mechanism", "Regret [95%]", "Least"]
    return always + ["Gamed", "Gain", "β*"] * audited + ["Failed"] * any_failed


def legend(result: Result) -> str:
    said = [RANKS, "Least: the least normalised return."]
    said += [_LYING] * any(row.manipulable for row in result.rows)
    return " ".join(said + [BOUNDS] * has_bounds(result.rows))


def setting(result: Result) -> list[str]:
    return [
        f"{counted(result.games_done, 'game')} among bots",
        f"worlds: {result.worlds}",
        f"preferences: {result.preferences}",
        f"seed {result.seed}",
    ]


def verdict(result: Result) -> str:
    """Who is first most often."""
    every = boards(result)
    firsts = Counter(name for board in every for name in board.leaders)
    if not firsts or len(every[0].rows) == 1:
        return ""
    most = max(firsts.values())
    names = [name for name, count in firsts.items() if count == most]
    where = f"in {most} of {counted(len(every), 'condition')}"
    if len(names) > 1:
        return f"No one mechanism leads: {', '.join(names)} each rank first {where}."
    outright = sum(board.leaders == names and board.rank(board.rows[0]) == "1" for board in every)
    return f"{names[0]} ranks first {where}, and beats every other mechanism in {outright}."


def unfinished(result: Result) -> list[str]:
    played = f"{result.games_done:,} of {result.games:,} games are played"
    return [f"Unfinished: {played}."] * (result.status != "finished")


def warnings(result: Result) -> list[str]:
    said = unfinished(result)
    by_mechanism: dict[str, list[Row]] = {}
    for row in result.rows:
        by_mechanism.setdefault(row.mechanism, []).append(row)
    for mechanism, rows in by_mechanism.items():
        if failed := sum(row.failed for row in rows):
            first = min(rows, key=lambda row: row.first_failed_game or 10**9)
            said.append(
                f"{mechanism} failed in {failed:,} of {sum(row.games for row in rows):,} games, "
                f"which its figures leave out. First in game {first.first_failed_game} "
                f"({first.population}, β = {number(first.beta)}): {first.first_failure}"
            )
    return said


def difference(comparison: Comparison, row: Row) -> Estimate:
    """The regret of this row's mechanism minus the other's."""
    gap = comparison.difference
    if comparison.first == row.mechanism:
        return gap
    return Estimate(mean=-gap.mean, low=gap.high and -gap.high, high=gap.low and -gap.low)


def has_bounds(rows: Iterable[Row]) -> bool:
    return any(row.exact_audits not in (None, 1) for row in rows)


def fixed(value: Estimate | float | None, decimals: int = 3) -> str:
    """With as many decimals in every row, so that a column can be read down."""
    value = value.mean if isinstance(value, Estimate) else value
    return ABSENT if value is None else f"{round(value, decimals) + 0.0:.{decimals}f}"


def with_interval(estimate: Estimate | None) -> str:
    if estimate is None or estimate.low is None:
        return fixed(estimate)
    return f"{fixed(estimate)} [{fixed(estimate.low)}, {fixed(estimate.high)}]"


def share(value: Estimate | float | None) -> str:
    """Never rounds to all or none."""
    value = value.mean if isinstance(value, Estimate) else value
    if value is None:
        return ABSENT
    return "<1%" if 0 < value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def lying(row: Row) -> list[str]:
    """The share of manipulable games, the gain from lying and the median critical β."""
    if row.manipulable is None:
        return [ABSENT] * 3
    critical = "∞" if row.median_critical_beta is None else number(row.median_critical_beta, 3)
    return [
        f"{'≥' * has_bounds([row])}{it}"
        for it in (share(row.manipulable), fixed(row.gain), critical)
    ]
