import numpy as np
import pytest

from mpag.solvers.fairness import fairest
from tests.support.numerics import choice


@pytest.mark.parametrize("sliver", [1e-3, 1e-5, 1e-6])
@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
def test_all_but_opposed_members_get_the_sliver_that_they_agree_on(sliver, order):
    # The first two options are the last two, but a little better for both members.
    utilities = np.array([[1, sliver, 1 - sliver, 0], [sliver, 1, 0, 1 - sliver]])[order]
    shares = np.full((1, 2), 0.5)
    counts, _ = fairest(choice(4), utilities[None], np.zeros((1, 2)), shares, "egalitarian")
    assert counts[0] == pytest.approx([0.5, 0.5, 0, 0], abs=1e-4)
