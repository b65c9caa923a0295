"""What the world, and not the principal, put into a demonstration.

Under the soft policy, with values Vₜ, the log-likelihood of a whole path's actions is

    Σₜ log π(aₜ | sₜ, t)  =  w · φ(τ)  −  Σₜ residualₜ · Vₜ  +  a constant,

where residualₜ is 1 at the state reached, less the chance that the last move gave each state. A
step with one outcome has none, so without slips only the start's value remains (Eq. 3).
Where a path stops early, its last state counts neither there nor in φ(τ).
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.sparse import coo_array, csr_array

from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import World


def residuals_of(world: World, paths: Sequence[Trajectory]) -> csr_array:
    """(P, T·S): each path's residuals, with that of step t and state s in column t·S + s."""
    lengths = np.array([len(path.states) for path in paths])
    owners = np.arange(len(paths)).repeat(lengths)
    steps = np.arange(len(owners)) - (lengths.cumsum() - lengths)[owners]
    states = np.fromiter(chain.from_iterable(path.states for path in paths), np.intp)
    led_on = chain.from_iterable(path.actions[: len(path.states) - 1] for path in paths)
    arrivals = np.flatnonzero(steps)
    pairs = np.fromiter(led_on, np.intp) * world.n_states + states[arrivals - 1]
    # The entries of these rows of the transitions. SciPy's own indexing takes far longer.
    moves = world.transitions
    outcomes = moves.indptr[pairs + 1] - moves.indptr[pairs]
    entries = (moves.indptr[pairs + 1] - outcomes.cumsum()).repeat(outcomes)
    entries += np.arange(len(entries))

    present = np.ones(len(states))
    present[lengths.cumsum() - 1] = [not world.needs_move(path) for path in paths]

    visits = np.concatenate([np.arange(len(states)), arrivals.repeat(outcomes)])
    columns = steps[visits] * world.n_states + np.concatenate([states, moves.indices[entries]])
    amounts = np.concatenate([present, -moves.data[entries]])
    shape = len(paths), world.horizon * world.n_states
    residuals = coo_array((amounts, (owners[visits], columns)), shape=shape).tocsr()
    residuals.eliminate_zeros()
    return residuals
