"""Who can gain by lying under plurality (Proposition 4), for many profiles at once."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mpag.solvers.rows import chunks
from mpag.worlds.world import Floats

Ties = Literal["random", "first"]

_ROUNDING = 1e-12


def manipulators(utilities: Floats, beta: float = 0, ties: Ties = "random") -> NDArray[np.bool_]:
    """(B, N): who gains by lying while the others vote for their favourites.

    `utilities` (B, N, M) must give each voter one favourite.
    """
    votes = utilities.argmax(axis=2)
    count, voters, options = utilities.shape
    cells = votes + options * np.arange(count)[:, None]
    tally = np.bincount(cells.ravel(), minlength=count * options).reshape(count, options)
    # One voter closes a gap of two at most, and never helps a favourite who leads alone.
    runner_up, top = np.sort(tally, axis=1)[:, -2:].T
    leads_alone = (tally.take(cells) == top[:, None]) & (top > runner_up)[:, None]
    profile, voter = np.nonzero((top - runner_up <= 2)[:, None] & ~leads_alone)

    gains = np.zeros((count, voters), dtype=np.bool_)
    for part in chunks(len(profile), options):
        who = profile[part], voter[part]
        others = tally[profile[part]] - np.eye(options, dtype=int)[votes[who]]
        gains[who] = can_gain(utilities[who], others, beta, ties)
    return gains


def can_gain(
    utilities: Floats, others: NDArray[np.intp], beta: float = 0, ties: Ties = "random"
) -> NDArray[np.bool_]:
    """(B,): whether a voter with these utilities (B, M) gains by lying against a tally (B, M)."""
    # With options first, every reduction runs along the long axis.
    worth, tally = np.ascontiguousarray(utilities.T), np.ascontiguousarray(others.T)
    behind = tally.max(axis=0) - tally
    leading = behind == 0
    if ties == "random":
        total, leaders = (worth * leading).sum(axis=0), leading.sum(axis=0)
        robot = np.where(behind == 1, (total + worth) / (leaders + 1), total / leaders)
        robot = np.where(leading, worth, robot)
    else:
        leader = leading.argmax(axis=0)[None]
        wins = leading | (behind == 1) & (np.arange(len(tally))[:, None] < leader)
        robot = np.where(wins, worth, np.take_along_axis(worth, leader, axis=0))
    payoffs = beta * worth + robot
    honest = np.where(worth == worth.max(axis=0), payoffs, -np.inf).max(axis=0)
    return np.asarray(payoffs.max(axis=0) > honest + _ROUNDING * np.abs(worth).max(axis=0))
