"""The two halves of a payoff (Eq. 7) as feature counts: it is (β · own + robot) · weights."""

from collections.abc import Sequence

import numpy as np

from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.solvers.planning import expected_features, uniform_policy
from mpag.worlds.world import Floats, World


def paid_features(setting: Setting, submission: Submission, shares: Sequence[float]) -> Floats:
    """(K,): a seat's own features, each answer's weighted by the share that it pays."""
    return np.asarray(shares @ setting.feature_counts(submission))


def robot_features(world: World, turns: Turns, decided: Floats) -> Floats:
    """The robot's expected features (..., K) over the stopping coin, given those if none stops."""
    if not turns.stop_probability:
        return decided
    completes = turns.completion_probability
    return completes * decided + (1 - completes) * expected_features(world, uniform_policy(world))
