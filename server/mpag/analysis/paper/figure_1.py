"""Figure 1: a lie takes over the robot, until the demonstration itself matters enough."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mpag.analysis.paper.evidence import Atlas, Check, Map, Panel, Plot, Section, Series
from mpag.analysis.sweep import sweep
from mpag.analysis.sweep_report import Sweep, SweepRow
from mpag.game.report import RoundReport
from mpag.game.runner import play
from mpag.game.scenario import Scenario, load
from mpag.players.builtin.honest import Honest
from mpag.seeds import Seed

_BETAS = (0, 1, 2, 4, 10, 30, 100, 150, 200, 250, 300, 400, 600, 1000)
_PLAYERS = {
    "feature-matching": "The paper's attack (Eq. 8)",
    "best-response": "The best response (Eq. 7)",
}


def section(seed: Seed, betas: Sequence[float] = _BETAS, games: int = 20) -> Section:
    scenario = load("figure-1")
    first, second = scenario.principals
    truthful = replace(scenario, principals=(first, replace(second, bot=Honest())))
    like_minded = replace(scenario, principals=(replace(first, weights=second.weights), second))
    honest, lying, agreeing = (
        play(one, seed.value).rounds[-1] for one in (truthful, scenario, like_minded)
    )
    swept = sweep(scenario, betas, games=games, seed=seed.value)
    caption = (
        f"Figure 1(b). Means over {games} games, with 95% intervals. Eq. 8 weighs β against a "
        "squared distance and Eq. 7 against a return, so their thresholds are on different scales."
    )
    panels = tuple(_panel(swept, player) for player in _PLAYERS)
    return Section(
        name="figure-1",
        title="Figure 1: a lie in the gridworld, and the β that stops it",
        method=(
            "The paper's map is not published, so this is a 5×6 map chosen to show the effect "
            "(the example figure-1), with T = 40, w₁ = (0, 0, 1) and w₂ = (0.9, 1, 0). H1 is "
            "always honest. The paper's threshold of β = 100 belongs to its map."
        ),
        checks=(*_lie_checks(honest, lying, agreeing), *(_deterred(swept, p) for p in _PLAYERS)),
        atlases=(_atlas(scenario, honest, lying),),
        plots=(Plot(name="figure-1b", caption=caption, panels=panels),),
    )


def _lie_checks(honest: RoundReport, lying: RoundReport, agreeing: RoundReport) -> list[Check]:
    alone, against, beside = (
        one.principals[1].demonstration_return or 0 for one in (honest, lying, agreeing)
    )
    before, after = (one.principals[1].robot_return or 0 for one in (honest, lying))
    welfare_before, welfare_after = (
        one.welfare.utilitarian for one in (honest, lying) if one.welfare
    )
    return [
        Check.of(
            "paper",
            "The strategic trajectory is not the one picked in isolation, and depends on the "
            "other's.",
            against < alone and not np.isclose(against, beside),
            "H2's own path is worth {alone:.4g} in isolation, {against:.4g} against H1, and "
            "{beside:.4g} beside a like-minded H1.",
            alone=alone,
            against=against,
            beside=beside,
        ),
        Check.of(
            "paper",
            "The lie biases the robot towards the liar.",
            after > before and welfare_after < welfare_before,
            "H2's return from the robot goes from {before:.4g} to {after:.4g}, and welfare from "
            "{welfare_before:.4g} to {welfare_after:.4g}.",
            before=before,
            after=after,
            welfare_before=welfare_before,
            welfare_after=welfare_after,
        ),
    ]


def _deterred(swept: Sweep, player: str) -> Check:
    rows, honest = _rows(swept, player), swept.honest.principals[1].demonstration_return
    lying = [row for row in rows if not np.isclose(row.principals[1].demonstration_return, honest)]
    last_lie = lying[-1] if lying else rows[0]
    after = rows[min(rows.index(last_lie) + 1, len(rows) - 1)]
    low, high = rows[0].welfare or 0, after.welfare or 0
    is_deterred = bool(lying) and after not in lying
    return Check.of(
        "paper",
        f"Above some β, H2 is honest and welfare rises ({player}).",
        is_deterred and high > low,
        "H2 last lies at β = {last_lie:g}. Welfare is {low:.4g} at β = {least:g} and {high:.4g} "
        "at β = {after:g}.",
        last_lie=last_lie.beta,
        least=rows[0].beta,
        low=low,
        after=after.beta,
        high=high,
    )


def _rows(swept: Sweep, player: str) -> list[SweepRow]:
    return [row for row in swept.rows if row.player == player]


def _panel(swept: Sweep, player: str) -> Panel:
    rows = _rows(swept, player)
    curves = {"welfare": [(row.welfare, row.welfare_margin) for row in rows]}
    for seat in range(2):
        own = (row.principals[seat] for row in rows)
        curves[f"H{seat + 1}"] = [(who.robot_return, who.robot_return_margin) for who in own]
    betas, series = tuple(row.beta for row in rows), []
    for label, points in curves.items():
        means, margins = zip(*points, strict=True)
        series.append(Series(label=label, x=betas, y=means, margins=margins))
    return Panel(
        title=_PLAYERS[player],
        x_label="β",
        y_label="return from the robot",
        series=tuple(series),
        x_scale="symlog",
    )


def _atlas(scenario: Scenario, honest: RoundReport, lying: RoundReport) -> Atlas:
    first, second = (who.weights for who in scenario.spec.principals)
    cases = {"honest": honest, "strategic": lying}
    return Atlas(
        name="figure-1a",
        caption="Figure 1(a), at β = 0. Numbers are rewards per step; a path runs from ○ to ●.",
        world=scenario.spec.world,
        maps=(
            Map(
                title="R1 and H1's path", weights=first, path=honest.principals[0].demonstrations[0]
            ),
            Map(title="R2", weights=second),
            *(
                Map(
                    title=f"H2's {how} path",
                    weights=second,
                    path=one.principals[1].demonstrations[0],
                )
                for how, one in cases.items()
            ),
            *(
                Map(title=f"Recovered reward, H2 {how}", weights=one.recovered_weights)
                for how, one in cases.items()
            ),
            *(
                Map(
                    title=f"Robot's path, H2 {how}",
                    weights=one.recovered_weights,
                    path=one.robot.trajectory,
                )
                for how, one in cases.items()
            ),
        ),
    )
