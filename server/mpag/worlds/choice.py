"""Choice worlds: one state, one step, and one action and one feature per option."""

import numpy as np
from scipy.sparse import csr_array

from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import World


def choice_world(spec: ChoiceSpec) -> World:
    count = len(spec.options)
    return World(
        transitions=csr_array(np.ones((count, 1))),
        features=np.eye(count)[:, None, :],
        start=np.ones(1),
        horizon=1,
        ends=np.zeros(1, dtype=np.bool_),
        action_names=spec.options,
        feature_names=spec.options,
    )


def pick(option: int) -> Trajectory:
    """The demonstration that consists of picking this option."""
    return Trajectory((0,), (option,))
