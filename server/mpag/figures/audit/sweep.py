"""A sweep's words and tables, and its screen. It loads neither NumPy nor matplotlib."""

from collections.abc import Sequence
from statistics import fmean

from rich.bar import Bar
from rich.console import Group, RenderableType
from rich.text import Text

from mpag.analysis.sweep_report import Sweep, SweepRow
from mpag.figures.audit.words import scenario_text
from mpag.figures.colours import SERIES
from mpag.figures.session.tables import Table, Value, titled_table
from mpag.figures.text import counted, heading, note, number, table

Mean = tuple[float, float]
"""With the margin of its 95% interval."""

TITLES = {
    "best-response": "Best response (Eq. 7)",
    "feature-matching": "The paper's attack (Eq. 6 and 8)",
}
WELFARE = "Welfare"

_MOST_NAMED = 4
_BAR_WIDTH = 16


def setting(sweep: Sweep) -> str:
    names = sweep.strategic
    liars = ", ".join(names) if len(names) <= _MOST_NAMED else counted(len(names), "principal")
    rounds = f" · the last of {sweep.rounds:,} rounds" * (sweep.rounds > 1)
    return f"{scenario_text(sweep.scenario)} · strategic: {liars}{rounds}"


def provenance(sweep: Sweep) -> str:
    return f"seed {sweep.options.seed} · mpag {sweep.version}"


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


def tables(sweep: Sweep) -> list[Table]:
    """One per kind of player, with honest play as its last row."""
    made = []
    for player, swept in by_player(sweep).items():
        rows = [*swept, sweep.honest]
        returns = [robot_returns(sweep, row) for row in rows]
        columns: dict[str, Sequence[Value]] = {
            "β": [*(number(row.beta) for row in swept), "honest"],
            **{f"Robot for {n}": _cells([one[n] for one in returns]) for n in returns[0]},
            WELFARE: _cells(list(map(welfare, rows))),
        }
        if any(row.exact is False for row in swept):
            columns["Responses"] = [*("exact" if row.exact else "searched" for row in swept), ""]
        made.append(titled_table(TITLES[player], columns))
    return made


def caveats(sweep: Sweep) -> list[str]:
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
    else:
        said.append("The paper's attack does not apply to a mechanism that asks many times.")
    return said


def render_sweep(sweep: Sweep) -> RenderableType:
    parts: list[RenderableType] = [Text(f"Sweep of {sweep.name}", "bold"), Text(setting(sweep))]
    for one, swept in zip(tables(sweep), by_player(sweep).values(), strict=True):
        bars = _bars(sweep, [*swept, sweep.honest])
        rows = [[*cells, *bar] for cells, bar in zip(one.rows, bars, strict=True)]
        scale = [_scale_text(sweep)] if bars[0] else []
        parts += [heading(one.title), table([*one.columns, *scale], rows)]
    return Group(*parts, Text(), *map(Text, caveats(sweep)), note(f"\n{provenance(sweep)}"))


def _cells(means: Sequence[Mean | None]) -> list[Value]:
    known = [mean for mean in means if mean]
    if not any(_margin_text(mean) for mean in known):
        return [mean and mean[0] for mean in means]
    return [number(mean[0]) + _margin_text(mean) for mean in known]


def _margin_text(mean: Mean) -> str:
    value, margin = mean
    return f" ± {number(margin, 2)}" if margin > 1e-9 * abs(value) else ""


def _scale(sweep: Sweep) -> tuple[float, float]:
    """From a little under the least welfare to the best possible."""
    least = min(row.welfare or 0 for row in (*sweep.rows, sweep.honest))
    best = sweep.best_utilitarian or 0
    return least - ((best - least) / 4 or 1), best


def _scale_text(sweep: Sweep) -> str:
    return " to ".join(number(end, 3) for end in _scale(sweep))


def _bars(sweep: Sweep, rows: Sequence[SweepRow]) -> list[list[Bar]]:
    low, high = _scale(sweep)
    return [
        []
        if row.welfare is None
        else [Bar(high - low, 0, row.welfare - low, width=_BAR_WIDTH, color=SERIES[0])]
        for row in rows
    ]
