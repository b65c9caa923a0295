"""The report of a sweep."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from mpag.analysis.sweep_report import Sweep, SweepRow
from mpag.figures.blocks import Block, Cell, Document, Medium, Plot, Table, Text, Value
from mpag.figures.scenario import scenario_text
from mpag.figures.text import counted, denoised, number, provenance
from mpag.scenarios.spec import Feedback, ScenarioSpec

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Mean = tuple[float, float]
"""With the margin of its 95% interval."""

TITLES = {
    "best-response": "Best response (Eq. 7)",
    "feature-matching": "The paper's attack (Eq. 6 and 8)",
}
WELFARE = "Welfare"

_MOST_NAMED = 4
_BAR_WIDTH = 16


def describe(sweep: Sweep, medium: Medium) -> Document:
    names = sweep.strategic
    liars = ", ".join(names) if len(names) <= _MOST_NAMED else counted(len(names), "principal")
    rounds = f" · the last of {sweep.rounds:,} rounds" * (sweep.rounds > 1)
    setting = f"{scenario_text(sweep.scenario)} · strategic: {liars}{rounds}"
    body: list[Block] = [
        Plot("Returns and welfare against β", "", lambda: plot(sweep)),
        *(_table(sweep, player, rows, medium) for player, rows in by_player(sweep).items()),
        Text(" ".join(_caveats(sweep))),
    ]
    origin = provenance(None, sweep.options.seed, sweep.version)
    return Document("Sweep", sweep.name, [setting], body, provenance=origin)


def tidy_rows(sweep: Sweep) -> Iterator[dict[str, Any]]:
    """A row per kind of player, β and principal. The last are those of honest play."""

    def estimate(name: str, mean: Mean | None) -> dict[str, float | None]:
        ends = {name: 0, f"{name}_low": -1, f"{name}_high": 1}
        return {key: mean and mean[0] + side * mean[1] for key, side in ends.items()}

    for row in (*sweep.rows, sweep.honest):
        for who in row.principals:
            yield {
                "mechanism": str(sweep.scenario.mechanism),
                "player": row.player,
                "beta": row.beta,
                "principal": who.name,
                "strategic": who.name in sweep.strategic,
                "demonstration_return": who.demonstration_return,
                **estimate("robot_return", (who.robot_return, who.robot_return_margin)),
                **estimate("welfare", welfare(row)),
                "games": row.games,
                "exact": row.exact,
            }


def plot(sweep: Sweep) -> "Figure":
    from mpag.figures.sweep.plots import sweep_figure

    return sweep_figure(sweep)


def by_player(sweep: Sweep) -> dict[str, list[SweepRow]]:
    players = dict.fromkeys(row.player for row in sweep.rows)
    return {player: [row for row in sweep.rows if row.player == player] for player in players}


def robot_returns(sweep: Sweep, row: SweepRow) -> dict[str, Mean]:
    """Each principal's or, if they are many, the mean of the strategic ones and of the rest."""
    if len(row.principals) <= _MOST_NAMED:
        return {who.name: (who.robot_return, who.robot_return_margin) for who in row.principals}
    strategic, means = set(sweep.strategic), {}
    for label, is_strategic in (("Strategic (mean)", True), ("Others (mean)", False)):
        if group := [who for who in row.principals if (who.name in strategic) == is_strategic]:
            # However the returns vary together, their mean's margin is at most the mean margin.
            margin = fmean(who.robot_return_margin for who in group)
            means[label] = fmean(who.robot_return for who in group), margin
    return means


def welfare(row: SweepRow) -> Mean | None:
    return None if row.welfare is None else (row.welfare, row.welfare_margin or 0)


def _table(sweep: Sweep, player: str, swept: Sequence[SweepRow], medium: Medium) -> Table:
    """Honest play is its last row. Where there is no room for the plot, it has bars."""
    rows = [*swept, sweep.honest]
    returns = [robot_returns(sweep, row) for row in rows]
    columns: dict[str, Sequence[Value]] = {
        "β": [*(number(row.beta) for row in swept), "honest"],
        **{f"Robot for {name}": [_cell(one[name]) for one in returns] for name in returns[0]},
        WELFARE: [_cell(welfare(row)) for row in rows],
    }
    if any(row.exact is False for row in swept):
        columns["Responses"] = [*("exact" if row.exact else "searched" for row in swept), ""]
    if not medium.wide and (best := sweep.best_utilitarian) is not None:
        least = min(row.welfare or 0 for row in (*sweep.rows, sweep.honest))
        low = least - (denoised([best - least, best])[0] / 4 or 1)
        shares = (((row.welfare or 0) - low) / (best - low) for row in rows)
        columns[f"{number(low, 3)} to {number(best, 3)}"] = list(map(_bar, shares))
    return Table.of(TITLES[player], columns)


def _caveats(sweep: Sweep) -> list[str]:
    games = sorted({row.games for row in sweep.rows})
    span = f"{games[0]:,} to {games[-1]:,}" if len(games) > 1 else f"{games[0]:,}"
    said = [f"Means of {span} seeded games; ± gives the 95% interval where they differ."]
    if sweep.best_utilitarian is None:
        said.append("Some true rewards are unknown, so there is no welfare.")
    else:
        said.append(
            f"The most welfare that any policy reaches is {number(sweep.best_utilitarian)}."
        )
    if any(row.exact is False for row in sweep.rows):
        said.append("A searched response is the best found within the budget, and proves nothing.")
    if len(by_player(sweep)) > 1:
        said.append("Eq. 8 weighs β against a squared distance, so the two scales of β differ.")
    elif _asks_elsewhere_or_more(sweep.scenario):
        said.append("The paper's attack needs one demonstration each, in the robot's world.")
    else:
        said.append("The paper's attack does not apply to a mechanism that asks many times.")
    return said


def _asks_elsewhere_or_more(spec: ScenarioSpec) -> bool:
    recorded = any(who.paths or who.choices for who in spec.principals)
    return recorded or spec.feedback != Feedback() or spec.worlds != (spec.acting_world,)


def _cell(mean: Mean | None) -> Cell | None:
    if mean is None:
        return None
    value, margin = mean
    return Cell(
        number(value), f"± {number(margin, 2)}" * (margin > 1e-9 * abs(value)), numeric=True
    )


def _bar(share: float) -> Cell:
    whole, eighths = divmod(round(8 * _BAR_WIDTH * share), 8)
    return Cell("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip(), tone="note")
