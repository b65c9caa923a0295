"""Choice worlds: one state, one step, and one action per option."""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from mpag.worlds.question import option_names
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


def choice_world(spec: ChoiceSpec) -> World:
    values = np.array(spec.values) if spec.values else np.eye(len(spec.options))
    return menu_world(values, spec.feature_names, spec.options)


def menu_world(values: Floats, features: tuple[str, ...], options: tuple[str, ...] = ()) -> World:
    """A choice among options with these features (M, K)."""
    count = len(values)
    return World(
        transitions=_all_to_one(count),
        features=values[:, None, :],
        start=np.ones(1),
        horizon=1,
        ends=np.zeros(1, dtype=np.bool_),
        action_names=options or option_names(count),
        feature_names=features,
    )


@lru_cache(maxsize=32)
def _all_to_one(options: int) -> csr_array:
    return csr_array(np.ones((options, 1)))


def pick(option: int) -> Trajectory:
    """The demonstration that consists of picking this option."""
    return Trajectory((0,), (option,))
