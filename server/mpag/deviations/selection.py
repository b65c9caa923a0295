"""Where an evolutionary search looks next.

A robot that plans does one of a few things, so its return is flat over wide regions of feature
counts. The best lie is then the cheapest point of a good region, at its border with a worse one.
"""

from collections.abc import Sequence

import numpy as np

from mpag.deviations.candidates import Deviation, Rows
from mpag.deviations.findings import Findings
from mpag.worlds.world import Floats

_PARENTS_OF_A_KIND = 6
_NEIGHBOURS = 3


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
    """In turn, those that would pay most if they did as well as a neighbour, and the most novel."""
    if len(costs) <= wanted:
        return np.arange(len(costs))
    from scipy.spatial import KDTree

    known = np.vstack([candidates.paid[rows] for candidates, rows in found.parts])
    unit = np.ptp(np.vstack([known, paid]), axis=0)
    unit[unit == 0] = 1
    nearest = list(range(1, min(_NEIGHBOURS, len(known)) + 1))
    distances, neighbours = map(np.asarray, KDTree(known / unit).query(paid / unit, nearest))
    hoped_for = found.benefit[neighbours].max(axis=1)

    rankings = [np.lexsort((costs, beta * costs - hoped_for)) for beta in betas]
    rankings.append(np.argsort(-distances[:, 0], kind="stable"))
    in_turn = dict.fromkeys(np.column_stack(rankings).ravel().tolist())
    return np.array(list(in_turn)[:wanted], dtype=np.intp)
