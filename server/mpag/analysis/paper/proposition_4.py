"""Proposition 4: the share of the simplex on which a voter can game plurality.

Each lie against each pair of other votes pays on one side of a line. So the utilities at which
none pays form a convex polygon, whose area is worked out in fractions.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise

import numpy as np

from mpag.analysis.manipulability import can_gain, manipulators
from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series
from mpag.analysis.paper.games import options
from mpag.mechanisms.builtin.plurality import Plurality
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from mpag.solvers.estimates import Z
from mpag.worlds.choice import choice_world, pick
from mpag.worlds.world import Floats

Point = tuple[Fraction, ...]

_OTHERS = list(combinations_with_replacement(range(3), 2))
_BETAS = [Fraction(quarters, 4) for quarters in range(13)]
_PRINTED = {Fraction(0): Fraction(1, 3), Fraction(1): Fraction(1, 9)}
_Z_REFUTED = 4.5
"""A sample this many standard errors off refutes a value. Chance does that once in 150,000."""


def section(seed: Seed, samples: int = 200_000) -> Section:
    profiles = seed.at("proposition-4").generator().dirichlet(np.ones(3), size=(samples, 3))
    exact = {beta: exact_share(beta) for beta in _BETAS}
    voters = {beta: _sampled_share(profiles[:, 0], float(beta)) for beta in _BETAS}
    # Only three different favourites leave room for a lie, and then each voter has that chance.
    exact_whole = {beta: Fraction(2, 9) * (1 - (1 - exact[beta]) ** 3) for beta in _BETAS}
    whole = {beta: manipulators(profiles, float(beta)).any(axis=1).mean() for beta in _BETAS}
    checks = [
        _check(
            f"{share} of the simplex is manipulable at β = {beta}.",
            share,
            exact[beta],
            voters[beta],
            samples,
        )
        for beta, share in _PRINTED.items()
    ]
    matches = sum(exact[beta] == 1 / (3 + 6 * beta) for beta in _BETAS)
    checks.append(
        Check.of(
            "ours",
            "At any β the share is 1/(3 + 6β).",
            matches == len(_BETAS),
            "The exact area equals it at {matches} of {betas} values of β.",
            matches=matches,
            betas=len(_BETAS),
        )
    )
    for beta, share in ((Fraction(0), Fraction(38, 243)), (Fraction(1), Fraction(434, 6561))):
        claim = f"Of whole profiles, {share} are manipulable at β = {beta}."
        check = _check(claim, share, exact_whole[beta], whole[beta], samples)
        checks.append(check.model_copy(update={"source": "ours"}))
    panel = Panel(
        title="Plurality with three voters and three options",
        x_label="β",
        y_label="manipulable share",
        series=(
            *_curves("one voter", exact, voters, samples),
            *_curves("profiles", exact_whole, whole, samples),
        ),
    )
    caption = "The 95% intervals of the samples are drawn, but are smaller than the marks."
    return Section(
        name="proposition-4",
        title="Proposition 4: how often plurality can be gamed",
        method=(
            "A voter's utilities are uniform on the simplex, and count as manipulable if some pair "
            "of other votes makes a lie strictly better. Shares are found by exact area, and from "
            f"{samples:,} samples."
        ),
        checks=tuple(checks),
        plots=(Plot(name="proposition-4", caption=caption, panels=(panel,)),),
    )


def exact_share(beta: Fraction) -> Fraction:
    """By symmetry, within the sixth of the simplex where u₁ ≥ u₂ ≥ u₃."""
    sixth = [tuple(Fraction(option < top, top) for option in range(3)) for top in (1, 2, 3)]
    honest = sixth
    for gain in _gains(beta):
        honest = list(_where_not_positive(gain, honest))
    return 1 - _area(honest) / _area(sixth)


def _gains(beta: Fraction) -> Iterator[Point]:
    """For each pair of other votes and each lie, its gain over a vote for option 1, per utility."""
    world = choice_world(options(3))
    for others in _OTHERS:
        profiles = [[(pick(vote),) for vote in (own, *others)] for own in range(3)]
        robots = Plurality().decide_batch(world, Profiles.of(world, profiles)).expected_features
        honest, *lies = (
            [Fraction(p).limit_denominator(3) + beta * (a == own) for a, p in enumerate(lottery)]
            for own, lottery in enumerate(robots.tolist())
        )
        yield from (tuple(a - b for a, b in zip(lie, honest, strict=True)) for lie in lies)


def _where_not_positive(gain: Point, polygon: Sequence[Point]) -> Iterator[Point]:
    corners = [(at, sum(g * u for g, u in zip(gain, at, strict=True))) for at in polygon]
    for (here, now), (there, then) in pairwise([*corners, *corners[:1]]):
        if now <= 0:
            yield here
        if now * then < 0:
            yield tuple(a + (b - a) * now / (now - then) for a, b in zip(here, there, strict=True))


def _area(polygon: Sequence[Point]) -> Fraction:
    crosses = (a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*polygon, *polygon[:1]]))
    return abs(sum(crosses, Fraction(0))) / 2


def _sampled_share(utilities: Floats, beta: float) -> float:
    tallies = (
        np.broadcast_to(np.bincount(votes, minlength=3), utilities.shape) for votes in _OTHERS
    )
    return float(np.any([can_gain(utilities, tally, beta) for tally in tallies], axis=0).mean())


def _error(share: float, samples: int) -> float:
    return float(np.sqrt(share * (1 - share) / samples))


def _check(claim: str, claimed: Fraction, exact: Fraction, sampled: float, samples: int) -> Check:
    error = _error(sampled, samples)
    return Check.of(
        "paper",
        claim,
        exact == claimed and abs(sampled - claimed) <= _Z_REFUTED * error,
        f"Exactly {exact} = {{exact:.4f}}; sampled {{sampled:.4f}} ± {{margin:.4f}}.",
        exact=float(exact),
        sampled=sampled,
        margin=Z * error,
    )


def _curves(
    label: str, exact: dict[Fraction, Fraction], sampled: dict[Fraction, float], samples: int
) -> tuple[Series, Series]:
    betas = tuple(map(float, exact))
    return (
        Series(
            label=f"{label}, exact", x=betas, y=tuple(map(float, exact.values())), style="reference"
        ),
        Series(
            label=f"{label}, sampled",
            x=betas,
            y=tuple(sampled.values()),
            margins=tuple(Z * _error(share, samples) for share in sampled.values()),
            style="points",
        ),
    )
