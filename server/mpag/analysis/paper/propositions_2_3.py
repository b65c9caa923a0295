"""Propositions 2 and 3: a large β makes every mechanism straightforward."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series
from mpag.analysis.paper.games import exact_audits, game, options
from mpag.game.scenario import Scenario, load
from mpag.mechanisms.builtin.plurality import Plurality
from mpag.seeds import Seed
from mpag.solvers.rankings import Electorates
from mpag.worlds.families import terrain
from mpag.worlds.world import Floats, World

_MOST = 3
_ROUNDING = 1 + 1e-9


@dataclass(frozen=True)
class _Perverse(Plurality):
    """Takes the option before the winner. "Every mechanism" includes ones that reward lies."""

    def lotteries(self, world: World, electorates: Electorates) -> Floats:
        return np.roll(super().lotteries(world, electorates), -1, axis=1)


@dataclass(frozen=True)
class _Audited:
    """For each principal who has something to choose."""

    critical: Floats
    enough: Floats
    most: Floats
    """M: the largest reward in the principal's game."""
    gap: Floats
    """γ: the least gap, in that game, between a principal's best and next-best reward."""

    @classmethod
    def of(cls, scenarios: list[Scenario]) -> "_Audited":
        rows = []
        for scenario in scenarios:
            levels = [np.unique(scenario.world.rewards(row)) for row in scenario.normaliser.weights]
            most = max(own[-1] for own in levels)
            gap = min((own[-1] - own[-2] for own in levels if len(own) > 1), default=np.inf)
            for who in exact_audits([scenario]):
                critical = np.inf if who.critical_beta is None else who.critical_beta
                rows += [(critical, who.enough_beta, most, gap)] if who.enough_beta else []
        return cls(*np.array(rows).T)


def section(seed: Seed, games: int = 100) -> Section:
    generator = seed.at("propositions-2-3").generator()
    whole = _Audited.of(list(_one_step(generator.integers(0, _MOST + 1, (games, 3, 4)))))
    real = _Audited.of(list(_one_step(generator.uniform(0, _MOST, (games, 3, 4)))))
    maps = [terrain(seed.at("propositions-2-3", number)) for number in range(3 * games)]
    walks = _Audited.of([game(world, np.eye(3)[:2], "maxent") for world in maps])
    return Section(
        name="propositions-2-3",
        title="Propositions 2 and 3: how much β is enough",
        method=(
            "The critical β, the least at which honesty is a best response, comes from exact "
            f"audits. For T = 1: {games} random games of four options and up to three principals, "
            "each under maxent, plurality and a perverse rule that takes the option before the "
            f"winner. For T = 7: two principals on {len(maps)} random 4×5 maps, with whole rewards "
            "from 0 to 2, under maxent."
        ),
        checks=(
            _within(
                "Proposition 2, for T = 1: with whole rewards, β > M is enough.",
                "M",
                whole.critical / whole.most,
            ),
            _within(
                "Proposition 3, for T = 1: β > M/γ is enough.",
                "M/γ",
                real.critical * real.gap / real.most,
            ),
            _counterexample(),
            _corrected(walks, maps[0].horizon),
        ),
        plots=(_plot(walks),),
    )


def _one_step(rewards: ArrayLike) -> Iterator[Scenario]:
    for number, rows in enumerate(np.asarray(rewards)):
        profile = rows[: 1 + number % len(rows)]
        yield game(options(4), profile, "maxent")
        yield (voting := game(options(4), profile, "plurality"))
        yield voting.replace(mechanism=_Perverse())


def _within(claim: str, bound: str, shares: Floats) -> Check:
    return Check.of(
        "paper",
        claim,
        shares.max() <= _ROUNDING,
        f"In {{audits:,}} audits the critical β is at most {{share:.3g}} × {bound}.",
        audits=len(shares),
        share=shares.max(),
    )


def _counterexample() -> Check:
    scenario = load("beta-bound")
    found = _Audited.of([scenario])
    return Check.of(
        "paper",
        "Propositions 2 and 3 as printed, for any horizon.",
        (found.critical <= _ROUNDING * found.most / found.gap).all(),
        "The example beta-bound has T = {horizon}, M = {most:g} and γ = {gap:g}, and under maxent "
        "a critical β of {critical:.4g}.",
        horizon=scenario.world.horizon,
        most=found.most[0],
        gap=found.gap[0],
        critical=found.critical.max(),
    )


def _corrected(walks: _Audited, horizon: int) -> Check:
    share, whole = (walks.critical / walks.enough).max(), (walks.enough / walks.most).max()
    return Check.of(
        "ours",
        "It is enough that β > (range of the robot's return) / (gap between the best and the "
        "next-best demonstration). With whole rewards that is at most T·M.",
        share <= _ROUNDING and whole <= horizon * _ROUNDING,
        "In {audits:,} audits at T = {horizon} the critical β is at most {share:.3g} × this bound, "
        "which is at most {whole:.3g} × M. It exceeds M in {above}.",
        audits=len(walks.critical),
        horizon=horizon,
        share=share,
        whole=whole,
        above=int((walks.critical > walks.most * _ROUNDING).sum()),
    )


def _plot(walks: _Audited) -> Plot:
    ends, lies = (0, walks.enough.max()), walks.critical > 0
    most = walks.most.max()
    series = (
        Series(
            label="a principal with a lie",
            x=walks.enough[lies].tolist(),
            y=walks.critical[lies].tolist(),
            style="points",
        ),
        Series(label="corrected bound", x=ends, y=ends, style="reference"),
        Series(label=f"printed bound, M = {most:g}", x=ends, y=(most, most), style="reference"),
    )
    panel = Panel(
        title="Critical β on random maps",
        x_label="corrected bound",
        y_label="critical β",
        series=series,
    )
    caption = "Each point above the flat line contradicts Proposition 2 as printed."
    return Plot(name="propositions-2-3", caption=caption, panels=(panel,))
