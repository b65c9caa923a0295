import cvxpy as cp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag.solvers.medians import coordinate_median, geometric_median
from tests.support.numerics import seeds


def equal_shares(points):
    return np.full(points.shape[:2], 1 / points.shape[1])


@given(seeds, st.integers(1, 6))
def test_the_coordinate_median_is_that_of_the_seats_written_out(seed, members):
    generator = np.random.default_rng(seed)
    points, seats = generator.normal(size=(members, 3)), generator.integers(0, 4, members)
    seats[0] += 1
    found = coordinate_median(points[None], seats[None] / seats.sum())[0]
    assert found == pytest.approx(np.median(points.repeat(seats, axis=0), axis=0))


@pytest.mark.parametrize("softness", [0, 0.3])
@pytest.mark.parametrize(("members", "features"), [(3, 2), (4, 3), (9, 2), (3, 20)])
def test_the_geometric_median_agrees_with_cvxpy(members, features, softness):
    generator = np.random.default_rng(members)
    points = generator.normal(size=(3, members, features))
    shares = generator.dirichlet(np.full(members, 5), 3)
    found = geometric_median(points, shares, softness)
    for own, weights, median in zip(points, shares, found, strict=True):
        z = cp.Variable(features)
        distances = [cp.norm(cp.hstack([z - point, np.array([softness])])) for point in own]
        cost = weights @ cp.hstack(distances)
        least = cp.Problem(cp.Minimize(cost)).solve(cp.CLARABEL)
        assert median == pytest.approx(z.value, abs=2e-3)
        z.value = median
        assert cost.value <= least + 1e-7


@pytest.mark.parametrize(
    ("points", "median"),
    [
        ([[1, 2]], [1, 2]),
        ([[0, 0], [2, 4]], [1, 2]),
        ([[1, 1], [1, 1], [9, -5]], [1, 1]),
        ([[0, 0], [5, 1], [-5, 1]], [0, 0]),
        ([[0, 0], [1, 0], [9, 0]], [1, 0]),
        ([[0, 0], [1, 0], [0, 1]], [(3 - 3**0.5) / 6] * 2),
    ],
)
def test_known_geometric_medians(points, median):
    points = np.array([points], dtype=float)
    assert geometric_median(points, equal_shares(points))[0] == pytest.approx(median, abs=1e-9)


@given(seeds, st.integers(2, 9), st.sampled_from(["repeated", "nearly repeated", "nearly in line"]))
def test_the_geometric_median_converges_on_awkward_points(seed, members, kind):
    generator = np.random.default_rng(seed)
    points = generator.normal(size=(50, members, 2))
    tiny = 10.0 ** generator.integers(-15, -2, (50, 1))
    if kind == "nearly in line":
        points[..., 1] *= tiny
    else:
        points = points.round() + (kind != "repeated") * tiny[..., None] * points
    found = geometric_median(points, equal_shares(points))
    rivals = np.concatenate([points, found[:, None] + generator.normal(0, 1e-3, (50, 8, 2))], 1)
    costs = np.linalg.norm(rivals[:, :, None] - points[:, None], axis=3).sum(axis=2)
    own = np.linalg.norm(found[:, None] - points, axis=2).sum(axis=1)
    assert (own <= costs.min(axis=1) + 1e-8).all()
