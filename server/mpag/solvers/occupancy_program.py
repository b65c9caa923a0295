"""Eq. 6 and 8 as the paper prints them: a quadratic program over occupancy measures."""

import warnings

import cvxpy as cp
import numpy as np
from cvxpy.atoms.affine.vec import vec
from cvxpy.atoms.sum_squares import sum_squares
from scipy.sparse import eye_array, hstack

from mpag import limits
from mpag.errors import SolverError
from mpag.worlds.world import Floats, World

_VARIABLES = 200_000
"""An interior-point solver needs a minute for 40,000 of them, and its time grows steeply."""


def solve_as_printed(
    world: World, target: Floats, pay: Floats | None, backend: str = "CLARABEL"
) -> Floats:
    """The best occupancy (T, A, S). `pay` (T, A or 1, S) is Eq. 8's linear term."""
    steps, actions, states = world.policy_shape
    limits.require_at_most(
        "horizon × states × actions for the cvxpy solver", steps * actions * states, _VARIABLES
    )
    visits = cp.Variable((actions * states, steps), nonneg=True)
    in_state = cp.Constant(hstack([eye_array(states)] * actions, format="csr"))
    flow = [in_state @ visits[:, 0] == world.start]
    if steps > 1:
        flow.append(in_state @ visits[:, 1:] == world.transitions.T @ visits[:, :-1])

    # In units of the largest feature, since the backend's tolerances are partly absolute.
    unit = float(np.abs(world.features).max()) or 1.0
    features = np.broadcast_to(world.features / unit, (actions, states, world.n_features))
    count = features.reshape(actions * states, -1).T @ visits @ np.ones(steps)
    objective = sum_squares(count - target / unit)
    if pay is not None:
        objective -= (
            vec(visits, order="F") @ np.broadcast_to(pay / unit**2, world.policy_shape).ravel()
        )

    problem = cp.Problem(cp.Minimize(objective), flow)
    try:
        # The status, read below, says the same as the warning.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            problem.solve(solver=backend)
    except cp.SolverError as error:
        raise SolverError(f"cvxpy failed on the occupancy program: {error}") from None
    if problem.status != cp.OPTIMAL or visits.value is None:
        raise SolverError(f"cvxpy ended as {problem.status!r}; the default solver may do better")
    return np.asarray(visits.value).T.reshape(world.policy_shape).clip(min=0)
