"""Theorem 1: only unilateral and duple mechanisms, and mixtures of them, are straightforward."""

from itertools import combinations_with_replacement, permutations

from mpag.analysis.paper.evidence import Check, Section
from mpag.analysis.paper.games import exact_audits, game, options
from mpag.seeds import Seed

_UTILITIES = ((0.55, 0.4, 0.05), (0.8, 0.15, 0.05))
_CLAIMS = {
    "random-dictator": (True, "A mixture of unilateral games is straightforward"),
    "duple": (True, "A duple mechanism is straightforward"),
    "maxent": (False, "Learning from pooled demonstrations is neither, so some lie pays"),
}


def section(seed: Seed) -> Section:
    kinds = [order for utilities in _UTILITIES for order in permutations(utilities)]
    profiles = list(combinations_with_replacement(kinds, 3))
    checks = []
    for mechanism, (straightforward, claim) in _CLAIMS.items():
        audits = exact_audits(game(options(3), profile, mechanism) for profile in profiles)
        liars = sum(who.gains for who in audits)
        checks.append(
            Check.of(
                "paper",
                f"{claim} ({mechanism}).",
                (liars == 0) == straightforward,
                "{liars:,} of {audits:,} principals gain by lying; the most is {gain:.3g}.",
                liars=liars,
                audits=len(audits),
                gain=max(who.gain or 0 for who in audits),
            )
        )
    return Section(
        name="theorem-1",
        title="Theorem 1: which mechanisms are straightforward",
        method=(
            "Three principals pick among three options, at β = 0. Each has the utilities "
            f"{_UTILITIES[0]} or {_UTILITIES[1]}, in any order. All {len(profiles)} such profiles "
            "are audited exactly. This illustrates the theorem; it is no proof."
        ),
        checks=tuple(checks),
    )
