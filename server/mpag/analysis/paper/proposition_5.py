"""Proposition 5: Algorithm 1's distortion is O(√(M log M))."""

from collections.abc import Iterator, Sequence

import numpy as np

from mpag.analysis.ballots import Ballots
from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series, Source
from mpag.analysis.paper.games import game, options
from mpag.analysis.sincere import sincere_lottery
from mpag.game.runner import play
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.builtin.harmonic import Harmonic, turn_scores
from mpag.mechanisms.builtin.stable_lottery import StableLottery
from mpag.seeds import Seed
from mpag.solvers.distortion import Adversary
from mpag.solvers.rankings import Rankings
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.world import Floats

_FANS = (1, 2, 5, 10, 15, 20, 30, 40, 50, 75, 99)
_RANDOM_VOTERS = (1, 3, 10, 100)


def section(seed: Seed, sizes: Sequence[int] = (2, 4, 8, 16, 32, 64, 128, 256)) -> Section:
    harmonic, stable = (
        np.array([max(_distortion(one, rule) for one in _profiles(seed, size)) for size in sizes])
        for rule in (Harmonic(), StableLottery())
    )
    bound = np.sqrt([size * turn_scores(size).sum() for size in sizes])
    stable_bound = 2 * np.sqrt(sizes)
    unscaled = 1 / sincere_lottery(_divided(sizes[-1], 1), Harmonic()).chances[0]
    checks = (
        _under(
            "paper",
            "The distortion is O(√(M log M)): for utilities ≥ 0 that sum to 1, at most √(M·H_M).",
            harmonic / bound,
        ),
        Check.of(
            "ours",
            "That condition on the utilities, which the paper leaves out, is needed.",
            unscaled > bound[-1],
            "If one voter in 100 cares for one option alone and the rest hardly care, distortion "
            "approaches {distortion:.4g} at M = {options}, where the bound is {bound:.3g}.",
            distortion=unscaled,
            options=sizes[-1],
            bound=bound[-1],
        ),
        _formula(seed),
        _under("ours", "The stable lottery's distortion is at most 2√M.", stable / stable_bound),
    )
    panel = Panel(
        title="Worst distortion found",
        x_label="options, M",
        y_label="distortion",
        series=(
            Series(label="harmonic (Algorithm 1)", x=tuple(sizes), y=harmonic.tolist()),
            Series(label="stable-lottery", x=tuple(sizes), y=stable.tolist()),
            Series(label="√(M·H_M)", x=tuple(sizes), y=bound.tolist(), style="reference"),
            Series(label="2√M", x=tuple(sizes), y=stable_bound.tolist(), style="reference"),
        ),
        x_scale="log",
        y_scale="log",
    )
    caption = "Exact for each profile, and so a lower bound on the worst over all profiles."
    return Section(
        name="proposition-5",
        title="Proposition 5: the distortion of Algorithm 1",
        method=(
            f"For each M, the exact worst case over utilities on {len(_RANDOM_VOTERS)} random "
            f"profiles of rankings and {len(_FANS)} hard ones, in which some voters put one option "
            "first and the rest put it last. H_M is the M-th harmonic number."
        ),
        checks=checks,
        plots=(Plot(name="proposition-5", caption=caption, panels=(panel,)),),
    )


def _profiles(seed: Seed, size: int) -> Iterator[Ballots]:
    yield from (_divided(size, fans) for fans in _FANS)
    generator = seed.at("proposition-5", size).generator()
    for voters in _RANDOM_VOTERS:
        yield Ballots.sincere(_numbered(size), generator.random((voters, size)))


def _divided(size: int, fans: int) -> Ballots:
    """Of every 100 voters, `fans` put option 0 first and the rest last. The others rotate."""
    rotations = np.add.outer(np.arange(size - 1), np.arange(size - 1)) % (size - 1) + 1
    levels = np.vstack([np.insert(rotations, 0, level, axis=1) for level in (0, size)])
    voters = np.repeat([float(fans), 100.0 - fans], size - 1)
    return Ballots(_numbered(size), Rankings.of(levels), voters)


def _numbered(size: int) -> ChoiceSpec:
    return ChoiceSpec(options=tuple(map(str, range(size))))


def _distortion(ballots: Ballots, rule: Mechanism) -> float:
    lottery = sincere_lottery(ballots, rule).chances
    return Adversary(ballots.rankings, ballots.voters).worst_case(lottery).distortion


def _under(source: Source, claim: str, shares: Floats) -> Check:
    return Check.of(
        source,
        claim,
        shares.max() <= 1,
        "It reaches {share:.3g} × the bound, and {last:.3g} × at the largest M.",
        share=shares.max(),
        last=shares[-1],
    )


def _formula(seed: Seed, voters: int = 7, size: int = 6) -> Check:
    """Against a whole game, played turn by turn with the stopping coin."""
    utilities = seed.at("proposition-5").generator().dirichlet(np.ones(size), voters)
    played = play(game(options(size), utilities, "harmonic"), seed.value).rounds[-1]
    ranks = 1 + (-utilities).argsort(axis=1).argsort(axis=1)
    formula = 1 / (2 * size) + (1 / ranks).sum(axis=0) / (2 * voters * (1 / ranks[0]).sum())
    error = np.abs(formula - played.robot.expected_features).max()
    return Check.of(
        "ours",
        "Sincere play gives p(a) = 1/(2M) + Σₕ (1/rankₕ(a)) / (2N·H_M).",
        error < 1e-12,
        "A game of {voters} voters and {options} options differs from it by {error:.0e}.",
        voters=voters,
        options=size,
        error=error,
    )
