"""The distinct feature counts that whole trajectories reach in a deterministic world.

Paths that stand in the same state with the same count have the same futures, so each step keeps
one of them. The garden's 5⁹ paths come down to 150 counts.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from mpag.errors import InvalidInput
from mpag.seeds import Seed
from mpag.solvers.rows import Indices, group_rows
from mpag.solvers.scales import magnitudes
from mpag.worlds.cache import per_world
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

_PATHS_PER_COUNT = 32
"""Over all steps, the search keeps at most so many begun paths for each count allowed."""
_PATHS_ALWAYS_ALLOWED = 8192
_NUMBERS_AT_ONCE = 20_000_000


@dataclass(frozen=True, eq=False)
class CountTable:
    counts: Floats
    """(C, K)"""
    log_multiplicities: Floats
    """(C,): the log of how many of the Aᵀ sequences of actions give each count."""
    _start: int
    _moves: list[Indices] = field(repr=False)
    """For each step and each path kept there: the path that it extends · A + its action."""
    _least_limit: float = 0
    """With a lower `limit`, the search for these counts gives up."""

    def __len__(self) -> int:
        return len(self.counts)

    def trajectory(self, world: World, row: int) -> Trajectory:
        """A whole path with this row's count. It changes state as seldom and early as it can."""
        actions = []
        for moves in reversed(self._moves):
            row, action = divmod(int(moves[row]), world.n_actions)
            actions.append(action)
        path, no_chance = Trajectory((self._start,)), Seed(0)
        while world.needs_move(path):
            path = world.step(path, actions.pop(), no_chance)
        return path


def reachable_counts(
    world: World,
    limit: int,
    start: int | None = None,
    within: tuple[Floats, float] | None = None,
) -> CountTable | None:
    """Every count of a whole trajectory from the state `start`, by default the only start.

    With `within = (regrets, cost)`, only those of paths whose regrets (T, A, S) sum to that cost
    at most. None if there are more than `limit` counts, or if finding them takes far more paths.
    """
    if not world.is_deterministic:
        raise InvalidInput("feature counts can be listed only in a deterministic world")
    if start is None and len(world.starts) > 1:
        raise InvalidInput("this world has several starts: say from which one to list counts")
    start = int(world.starts[0]) if start is None else start
    if within is not None:
        return _listed(world, limit, start, within)
    tables = _whole_tables(world)
    if (table := tables.get(start) or _listed(world, limit, start, None)) is None:
        return None
    tables.clear()
    tables[start] = table
    return table if table._least_limit <= limit else None


@per_world
def _whole_tables(world: World) -> dict[int, CountTable]:
    """The last one listed, by its start. An audit and its fits ask for the same."""
    return {}


def _listed(
    world: World, limit: int, start: int, within: tuple[Floats, float] | None
) -> CountTable | None:
    paths = _Paths(np.array([start]), np.zeros((1, world.n_features)), np.zeros(1), np.zeros(1))
    kept, least_limit, history, spent = 0, 0.0, [], np.zeros(1)
    for step in range(world.horizon):
        if paths.counts.size * world.n_actions > _NUMBERS_AT_ONCE:
            return None
        moves = np.arange(len(paths.states) * world.n_actions)
        if within is not None:
            regrets, cost = within
            spent = (spent[:, None] + regrets[step].T[paths.states]).ravel()
            moves = moves[spent <= cost]
        elif step + 1 == world.horizon and len(world.features) == 1:
            paths, moves = _one_last_move(world, paths)
        if not len(moves):
            return CountTable(paths.counts[:0], np.zeros(0), start, [])
        paths, moves = _extended(world, paths, moves, step)
        history.append(moves)
        spent = spent[moves] if within else spent
        kept += len(moves)
        # Unless a bound thins them, paths seldom get fewer. Those in one state can all go on
        # alike, so they end with as many different counts.
        ahead = 0 if within else len(moves) * max(0, world.horizon - step - 2)
        for_paths = (kept + ahead - _PATHS_ALWAYS_ALLOWED) / _PATHS_PER_COUNT
        least_limit = max(least_limit, for_paths, int(np.bincount(paths.states).max()))
        if least_limit > limit:
            return None
    order = history[-1].argsort()
    history[-1] = history[-1][order]
    counts, logs = paths.counts[order], paths.log_multiplicities[order]
    counts.flags.writeable = logs.flags.writeable = False
    return CountTable(counts, logs, start, history, least_limit)


@dataclass(frozen=True, eq=False)
class _Paths:
    """Begun paths. Each stands for all those that share its state and its count so far."""

    states: Indices
    counts: Floats
    log_multiplicities: Floats
    clumsiness: Floats


def _one_last_move(world: World, paths: _Paths) -> tuple[_Paths, Indices]:
    """Where the last move changes no count, the least clumsy stands for all."""
    stays = world.transitions.indices.reshape(world.n_actions, -1) == np.arange(world.n_states)
    moves = np.arange(len(paths.states)) * world.n_actions + stays.argmax(axis=0)[paths.states]
    logs = paths.log_multiplicities + np.log(world.n_actions)
    return replace(paths, log_multiplicities=logs), moves


def _extended(world: World, paths: _Paths, moves: Indices, step: int) -> tuple[_Paths, Indices]:
    """One path per state and count, and its move. Counts that differ by rounding are one."""
    parents, actions = np.divmod(moves, world.n_actions)
    states = paths.states[parents]
    reached = world.transitions.indices[actions * world.n_states + states].astype(np.intp)
    # Fewer moves first, then earlier ones, then the first action: staying, not walking into walls.
    clumsiness = (reached != states) * (world.horizon**2 + step) + (actions > 0) / world.horizon
    clumsiness += paths.clumsiness[parents]
    reached *= step + 1 < world.horizon

    # Unless features depend on the action, all moves of a path share one row of counts.
    counts = (paths.counts + world.features.take(paths.states, axis=1)).reshape(
        -1, world.n_features
    )
    rows = parents if len(world.features) == 1 else actions * len(paths.states) + parents
    sizes = magnitudes(world).largest
    keys = np.column_stack([counts / np.where(sizes > 0, sizes, 1), np.empty(len(counts))])
    keys = keys.take(rows, axis=0)
    keys[:, -1] = reached
    order, begins = group_rows(keys, tolerance=4 * np.finfo(float).eps * (step + 1) ** 2)
    firsts, group = np.flatnonzero(begins), begins.cumsum() - 1

    clumsiness = clumsiness[order]
    least = np.minimum.reduceat(clumsiness, firsts)
    kept = np.minimum.reduceat(np.where(clumsiness == least[group], order, len(order)), firsts)

    logs = paths.log_multiplicities[parents[order]]
    largest = np.maximum.reduceat(logs, firsts)
    totals = largest + np.log(np.add.reduceat(np.exp(logs - largest[group]), firsts))
    return _Paths(reached[kept], counts.take(rows[kept], axis=0), totals, least), moves[kept]
