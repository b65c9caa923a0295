"""The figures of games, from what the robot did in them."""

from collections.abc import Sequence
from math import inf, isnan
from typing import Any

import numpy as np

from mpag.deviations.incentives import Incentive
from mpag.game.welfare import ReturnNormaliser
from mpag.mechanisms.decision import Decisions
from mpag.solvers.rows import Indices
from mpag.solvers.stages import first_arrivals
from mpag.worlds.world import Floats, World

Figures = dict[str, Any]
"""Some fields of a `Score`."""

_FLAT = 1e-9


def welfare_figures(
    world: World, groups: ReturnNormaliser, games: Indices, robots: Floats, recovered: Floats
) -> list[Figures]:
    """For each game in order, the means over its rows of `robots` and `recovered` (R, K).

    `games` (R,) is sorted, and says which of `groups` each row is about.
    """
    normaliser = groups[games]
    normalised = normaliser.normalised(robots)
    errors = reward_errors(world, normaliser, recovered)
    rows = np.array([normaliser.regrets(robots), normalised.mean(1), normalised.min(1), errors])
    _, firsts, counts = np.unique(games, return_index=True, return_counts=True)
    means = (np.add.reduceat(rows, firsts, axis=1) / counts).T.tolist()
    return [
        {"regret": lost, "welfare": mean, "egalitarian": least, "reward_error": _known(error)}
        for lost, mean, least, error in means
    ]


def lying_figures(incentives: Sequence[Incentive], per_unit_at_stake: Floats) -> Figures:
    # A sampled gain can be negative. Cutting it off at 0 would bias the mean over games.
    gains = [one.gain * one.is_proven for one in incentives]
    proven = [one for one in incentives if one.is_proven]  # So that the figures stay lower bounds.
    critical = float(max([0.0, *(one.critical_beta for one in proven)]))
    return {
        "manipulable": any(one.gain > (one.gain_margin or 0) for one in proven),
        "gain": float(per_unit_at_stake @ gains) / len(gains),
        "critical_beta": critical if critical < inf else None,
        "undeterred": critical == inf,
        "exact_audit": all(one.exact for one in incentives),
    }


def recovered_by(decisions: Decisions) -> Floats:
    """(B, K), with NaN where a decision has no reward."""
    found = np.full(decisions.expected_features.shape, np.nan)
    if (given := decisions.recovered_weights) is not None:
        return given if given.size else found
    for row in range(len(found)):
        if (weights := decisions.decision(row).recovered_weights) is not None:
            found[row] = weights
    return found


def reward_errors(world: World, normaliser: ReturnNormaliser, recovered: Floats) -> Floats:
    """(R,): √((1 − ρ) / 2), with ρ the correlation of the recovered and the true reward; or NaN.

    The true one is the sum of the normalised rewards, whose optimal policy has no regret. The
    correlation is over reachable states and their actions, so neither scale nor offset counts.
    """
    summed = (normaliser.per_unit_at_stake[..., None] * normaliser.weights).sum(axis=-2)
    true, found = _directions(world, summed), _directions(world, np.nan_to_num(recovered))
    errors = np.sqrt((1 - np.vecdot(true, found)).clip(min=0) / 2)
    return np.where(true.any(axis=-1) & ~np.isnan(recovered[..., 0]), errors, np.nan)


def _directions(world: World, weights: Floats) -> Floats:
    """The rewards, centred and of length 1; zero if they are all alike."""
    features = world.features[:, first_arrivals(world) < world.horizon]
    rewards = weights @ features.reshape(-1, world.n_features).T
    centred = rewards - rewards.mean(axis=-1, keepdims=True)
    length = np.linalg.norm(centred, axis=-1, keepdims=True)
    is_flat = length <= _FLAT * abs(rewards).max(axis=-1, keepdims=True)
    return np.asarray(centred / np.where(is_flat, inf, length))


def _known(figure: float) -> float | None:
    return None if isnan(figure) else figure
