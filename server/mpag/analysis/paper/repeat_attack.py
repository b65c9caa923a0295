"""Algorithm 1 can be gamed by repeating an arm, which withholds score from disliked ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series, Source
from mpag.analysis.paper.games import exact_audits, game, options
from mpag.game.decide import outcome_of
from mpag.game.scenario import Scenario
from mpag.seeds import Seed
from mpag.worlds.choice import pick
from mpag.worlds.world import Floats

_MECHANISMS = ("harmonic", "harmonic-conserving")
_BETAS = (0, 1, 10)


def section(seed: Seed, sizes: Sequence[int] = (2, 3, 4, 5, 6), games: int = 30) -> Section:
    printed, repaired = (
        np.array([_gains(seed, mechanism, size, games) for size in sizes])
        for mechanism in _MECHANISMS
    )
    panel = Panel(
        title="Who gains by lying in Algorithm 1",
        x_label="options, M",
        y_label="share of audits",
        series=tuple(
            Series(label=name, x=tuple(sizes), y=(gains > 0).mean(axis=1).tolist())
            for name, gains in zip(_MECHANISMS, (printed, repaired), strict=True)
        ),
    )
    caption = f"For each M, both mechanisms face the same {games} games."
    return Section(
        name="repeat-attack",
        title="Algorithm 1: the repeat attack and its repair",
        method=(
            "A new arm at turn t pays β·δᵗ⁻¹·u, with δ = 0.9, and payoffs average over the "
            "stopping coin. The audits are exact. Utilities are uniform on the simplex, β is 0, 1 "
            "or 10, and there are up to two other seats, whose picks are random, repeats included."
        ),
        checks=(
            _example(seed),
            _sincere("paper", "Discounting makes play sincere, as Proposition 5 assumes.", printed),
            _sincere(
                "ours",
                "Sincere play is optimal once each seat's wasted score is spread, after the last "
                "turn, over the arms that it never played (harmonic-conserving).",
                repaired,
            ),
        ),
        plots=(Plot(name="repeat-attack", caption=caption, panels=(panel,)),),
    )


def _example(seed: Seed) -> Check:
    payoffs = []
    for mechanism in _MECHANISMS:
        scenario = game(options(2), [[0.9, 0.1]], mechanism, beta=1)
        for second in (0, 1):
            outcome = outcome_of(scenario, scenario.rules(), [(pick(0), pick(second))], seed)
            payoffs.append(outcome.returns[0].payoff or 0)
    repeating, sincere, repaired, sincere_repaired = payoffs
    return Check.of(
        "ours",
        "With N = 1, u = (0.9, 0.1) and β = 1, repeating an arm pays, but not after the repair.",
        repeating > sincere and repaired <= sincere_repaired,
        "a, a earns {repeating:.3f} and a, b earns {sincere:.3f}. Repaired, a, a earns "
        "{repaired:.3f}.",
        repeating=repeating,
        sincere=sincere,
        repaired=repaired,
    )


def _gains(seed: Seed, mechanism: str, size: int, games: int) -> list[float]:
    audits = exact_audits(_games(seed, mechanism, size, games))
    return [who.gain or 0 for who in audits]


def _games(seed: Seed, mechanism: str, size: int, count: int) -> Iterator[Scenario]:
    """The other seats are recordings with unknown rewards, so only the first is audited."""
    generator = seed.at("repeat-attack", size).generator()
    for number in range(count):
        utilities = generator.dirichlet(np.ones(size), generator.integers(1, 4))
        scenario = game(options(size), utilities, mechanism, _BETAS[number % len(_BETAS)])
        first, *others = scenario.principals
        recordings = (tuple(map(pick, generator.integers(0, size, size).tolist())) for _ in others)
        recorded = (
            replace(who, weights=None, bot=None, recording=picks)
            for who, picks in zip(others, recordings, strict=True)
        )
        yield replace(scenario, principals=(first, *recorded))


def _sincere(source: Source, claim: str, gains: Floats) -> Check:
    return Check.of(
        source,
        claim,
        not gains.any(),
        "A lie pays in {liars} of {audits} audits; the largest gain is {gain:.3g}.",
        liars=int(np.count_nonzero(gains)),
        audits=gains.size,
        gain=gains.max(),
    )
