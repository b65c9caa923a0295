"""The sentences and figures of a tournament's report."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from math import inf

from mpag.analysis.statistics import Estimate
from mpag.figures.text import ABSENT, counted, listed, number
from mpag.scenarios.releases import averages_over_cycles
from mpag.scenarios.spec import RECORDED
from mpag.tournaments.result import Comparison, Result, Row
from mpag.version import __version__

RANKED = {"regret": "Regret", "egalitarian": "Least-served return"}
_RANKED_BY = {
    "regret": "Regret is the mean normalised return lost, with its 95% interval.",
    "egalitarian": "Ranks go by the least-served principal's return, with its 95% interval.",
}
RANKS = (
    "A rank is one more than the number of mechanisms that are significantly better on the same "
    "games (paired t-tests at 5%, with Holm's correction), and = marks a tie with another."
)
PARTIAL = "† marks a rank that leaves out games in which this mechanism, or a rival, failed."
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
        return f"{row.rank}{'=' * ties}{'†' * self.is_partial(row)}" if row.rank else ABSENT

    def row_of(self, mechanism: str) -> Row:
        return next(row for row in self.rows if row.mechanism == mechanism)

    def games_compared(self, mechanism: str) -> list[int]:
        """With each rival that finished any game that it did."""
        return [it.games for it in self.comparisons if mechanism in (it.first, it.second)]

    def is_partial(self, row: Row) -> bool:
        return bool(row.failed) or min(self.games_compared(row.mechanism), default=inf) < row.games

    def beats_all(self, mechanism: str) -> bool:
        wins = sum(it.first == mechanism and not it.tie for it in self.comparisons)
        return wins == len(self.rows) - 1

    def between(self, one: Row, other: Row) -> Comparison | None:
        pair = {one.mechanism, other.mechanism}
        return next((it for it in self.comparisons if {it.first, it.second} == pair), None)

    @property
    def leaders(self) -> list[str]:
        return [row.mechanism for row in self.rows if row.rank == 1]


def loss(result: Result, ranked_figure: Estimate | None) -> float:
    """Sorts the best first, and last those that have no figure."""
    if ranked_figure is None:
        return inf
    return ranked_figure.mean if result.ranked_by == "regret" else -ranked_figure.mean


def boards(result: Result) -> list[Board]:
    def place(row: Row) -> tuple[float, float]:
        return row.rank or inf, loss(result, getattr(row, result.ranked_by))

    compared = {
        condition: list(group)
        for condition, group in groupby(result.comparisons, lambda one: one.condition)
    }
    return [
        Board(
            f"{population}, β = {number(beta)}, {counted(principals, 'principal')}",
            sorted(rows, key=place),
            compared.get((principals, population, beta), []),
        )
        for (principals, population, beta), rows in groupby(result.rows, lambda row: row.condition)
    ]


def ranks(result: Result) -> str:
    partial = any(row.rank and row.failed for row in result.rows)
    return " ".join([_RANKED_BY[result.ranked_by], RANKS, *_unit(result)] + [PARTIAL] * partial)


def _unit(result: Result) -> list[str]:
    unit = "map" if result.draws_maps else f"of {result.maps_done:,} batches of games"
    said = f"Intervals and tests count each {unit} as one observation."
    return [said] * (result.maps_done < result.games_done)


def legend(result: Result) -> str:
    said = [ranks(result), "Least: the least normalised return in a game, on average."]
    said += ["Regret: the mean normalised return lost."] * (result.ranked_by != "regret")
    said += [_LYING] * any(row.manipulable for row in result.rows)
    return " ".join(said + [BOUNDS] * has_bounds(result.rows))


def glossary(result: Result) -> str:
    """The legend of the full leaderboard."""
    lying = (
        "A game is manipulable if, with the others' demonstrations of its last round fixed, "
        "someone earns more by lying than by any honest demonstration. The gain is the mean over "
        "principals, and the critical β is the least at which nobody gains. "
    )
    return (
        "Returns are normalised: 0 is a principal's worst policy and 1 their best. Small figures "
        "are 95% intervals. Regret is the mean return lost, and egalitarian is the least return. "
        f"{ranks(result)} {lying * any(row.manipulable for row in result.rows)}"
        f"{BOUNDS * has_bounds(result.rows)} The reward error runs from 0 to 1, and is 0.71 where "
        "the recovered reward is unrelated to the true one. A paired comparison is a tie unless it "
        "is significant after Holm's correction for all pairs under its condition, so a tie's "
        "interval can just miss 0."
    )


def setting(result: Result, most_options: int) -> list[str]:
    options = listed(result.options, most_options)
    has_bots = any(row.population != RECORDED for row in result.rows)
    who = ["recorded people"] * bool(result.recorded_people) + ["bots"] * has_bots
    asking = result.own_questions.items()
    own = [f"{name} chooses its own questions, {most} at most" for name, most in asking]
    are_shared = result.draws_maps and result.maps_done < result.games_done
    maps = f" on {counted(result.maps_done, 'map')}" * are_shared
    return [
        f"{counted(result.games_done, 'game')}{maps} among {' or among '.join(who)}",
        f"worlds: {result.worlds}",
        f"preferences: {result.preferences}",
        *[f"asked: {result.asked}" + f" ({'; '.join(own)})" * bool(own)] * has_bots,
        *[f"options: {options}"] * bool(options),
        f"seed {result.seed}",
    ]


def verdict(result: Result) -> str:
    """Who is first most often, and on how much of the tournament that rests."""
    every = boards(result)
    if not result.games_done or len(every[0].rows) == 1:
        return ""
    firsts = Counter(name for board in every for name in board.leaders)
    if not firsts:
        return "There is no ranking: no two mechanisms finished the same game."
    most = max(firsts.values())
    names = [name for name, count in firsts.items() if count == most]
    where = f"in {most} of {counted(len(every), 'condition')}"
    if len(names) > 1:
        said = [f"No one mechanism leads: {', '.join(names)} each rank first {where}."]
    elif outright := sum(board.beats_all(names[0]) for board in every):
        said = [f"{names[0]} ranks first {where}, and beats every other mechanism in {outright}."]
    else:
        said = [f"{names[0]} ranks first {where}, but in none is it shown to beat all the others."]
    led = [(board, name) for board in every for name in board.leaders if name in names]
    fewest = min(min(board.games_compared(name)) for board, name in led)
    if fewest < result.games_done:
        said += [f"Failures cut a comparison to {fewest:,} of {result.games_done:,} games."]
    if any(len(board.games_compared(name)) < len(board.rows) - 1 for board, name in led):
        said += ["Failures left some mechanisms with no game on which to compare them."]
    return " ".join(said)


def caveats(result: Result) -> list[str]:
    """What no figure shows, and a reader must know."""
    said = []
    if result.status != "finished":
        said += [f"Unfinished: {result.games_done:,} of {result.games:,} games are played."]
        if result.version != __version__:
            said += [
                f"Only {result.version} can resume it. To play it afresh: "
                f"mpag tournament rerun {result.id}"
            ]
    if any(row.settled for row in result.rows) and not averages_over_cycles(result.version):
        said += [
            f"Under mpag {result.version}, a game that did not settle counts its last round, and "
            "not the mean over a cycle."
        ]
    if result.skipped_rows:
        said += [f"Skipped {counted(result.skipped_rows, 'row')} with blank ratings."]
    if result.people_replaced:
        people = counted(result.people_replaced, "recorded or human principal")
        said += [f"Bots replaced the scenarios' {people}: no figure shows how people played."]
    if result.recorded_people:
        said += [
            f"Each game draws its group from {result.recorded_people:,} recorded principals, so "
            "intervals and ranks say nothing about other people. In the population recorded, they "
            "give what was recorded, whatever the mechanism, its questions or β. Regret is by the "
            "weights that the scenario gives them."
        ]
    if result.people_left_out:
        people = counted(result.people_left_out, "recorded principal")
        said += [f"Left out {people} without weights: regret needs true rewards."]
    if result.repeated_scenarios:
        said += [
            f"The games repeat {counted(result.repeated_scenarios, 'scenario')} with the same "
            "principals, so intervals and ranks say nothing about other worlds or people."
        ]
    return said


def warnings(result: Result) -> list[str]:
    said = caveats(result)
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
    """The ranked figure of this row's mechanism minus the other's."""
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


def share(value: Estimate | float | None) -> str:
    """Never rounds to all or none."""
    value = value.mean if isinstance(value, Estimate) else value
    if value is None:
        return ABSENT
    return "<1%" if 0 < value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def interval(found: Estimate | None, shown: Callable[[float | None], str] = fixed) -> str:
    return f"[{shown(found.low)}, {shown(found.high)}]" if found and found.low is not None else ""


def lying(row: Row) -> list[str]:
    """The share of manipulable games, the gain from lying and the median critical β."""
    if row.manipulable is None:
        return [ABSENT] * 3
    least, beta = "≥" * has_bounds([row]), row.median_critical_beta
    critical = "∞" if beta is None else least + number(beta, 3)
    return [least + share(row.manipulable), least + fixed(row.gain), critical]
