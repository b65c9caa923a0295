"""Where an evolutionary search looks next.

A robot that plans does one of a few things, so its return is flat over wide regions of feature
counts. The best lie is then the cheapest point of a good region, at its border with a worse one.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

import numpy as np

from mpag.deviations.candidates import Deviation, Rows
from mpag.deviations.findings import Findings
from mpag.worlds.world import Floats

_PARENTS_OF_A_KIND = 6
_NEIGHBOURS = 6
_BORDER_BONUS = 3
_EXPLORING_TURNS = 2


def parents_of(
    found: Findings[Deviation], betas: Sequence[float], rng: np.random.Generator
) -> list[int]:
    """The best at each β, the cheapest ways to each of the best returns, and some by chance."""
    kinds = [np.lexsort((found.cost, -found.advantage(beta))) for beta in betas]
    by_return = np.lexsort((found.cost, -found.benefit))
    cheapest_so_far = np.minimum.accumulate(found.cost[by_return])
    kinds.append(by_return[np.diff(cheapest_so_far, prepend=np.inf) < 0])
    kinds.append(rng.permutation(len(found)))
    return [int(number) for kind in kinds for number in kind[:_PARENTS_OF_A_KIND]]


def most_promising(
    found: Findings[Deviation], paid: Floats, costs: Floats, betas: Sequence[float], wanted: int
) -> Rows:
    """Takes turns: one that would beat the best if it did as well as a neighbour, or a new kind.

    A new kind lies far from all that were chosen, at best cheaply and where neighbours disagree.
    """
    if len(costs) <= wanted:
        return np.arange(len(costs))
    from scipy.spatial import KDTree

    known = np.vstack([candidates.paid[rows] for candidates, rows in found.parts])
    spread = np.ptp(np.vstack([known, paid]), axis=0)
    known, points = (features / np.where(spread > 0, spread, 1) for features in (known, paid))
    nearest = list(range(1, min(_NEIGHBOURS, len(known)) + 1))
    distances, neighbours = map(np.asarray, KDTree(known).query(points, nearest))
    at_border = np.ptp(found.benefit[neighbours], axis=1) > found.space.tie
    appeal = (1 + _BORDER_BONUS * at_border) / (0.2 + (costs - costs.min()) / (np.ptp(costs) or 1))

    hoped_for = found.benefit[neighbours].max(axis=1)
    hopefuls: list[Iterator[int]] = [
        _hopefuls(found, hoped_for - beta * costs, costs, beta) for beta in betas
    ]
    turns = cycle([*hopefuls, *[iter(())] * _EXPLORING_TURNS])
    distance, chosen = distances[:, 0], []
    for hopeful in islice(turns, wanted):
        untaken = (row for row in hopeful if distance[row] >= 0)
        chosen.append(row := next(untaken, int((distance * appeal).argmax())))
        distance = np.minimum(distance, np.linalg.norm(points - points[row], axis=1))
        distance[row] = -1
    return np.array(chosen, dtype=np.intp)


def _hopefuls(
    found: Findings[Deviation], advantage: Floats, costs: Floats, beta: float
) -> Iterator[int]:
    best_first = np.lexsort((costs, -advantage))
    to_beat = found.advantage(beta).max() + found.space.tie
    yield from best_first[advantage[best_first] > to_beat].tolist()
