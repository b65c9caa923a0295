"""What demonstrations in any number of worlds say about a reward.

For each row of evidence, the log-likelihood of its actions under the soft policy of w is

    w · counts  −  Σ residuals · V(w)  −  Σ shares · log Σ exp(w · options)  +  a constant,

with a term for each world that was walked in (see `residuals.py`), and one for each size of menu
that was chosen from. On two options that is the Bradley–Terry model.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from mpag.solvers.residuals import residuals_of
from mpag.solvers.rows import Indices
from mpag.solvers.scales import magnitudes, ranges_by_start
from mpag.worlds.cache import cached
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

_ROUNDING = 1e-14


@dataclass(frozen=True, eq=False)
class Walks:
    world: World
    """Its starts include every state in which one of the paths begins."""
    amounts: csr_array
    """(R, T·S): the residuals."""

    @property
    def rows(self) -> Indices:
        """Those with a path in this world."""
        return np.flatnonzero(np.diff(self.amounts.indptr))

    @property
    def steps(self) -> int:
        """How many have residuals. Without slips or unfinished paths, only the first does."""
        is_first = self.amounts.indices.max(initial=0) < self.world.n_states
        return 1 if is_first else self.world.horizon

    @property
    def sizes(self) -> Floats:
        return magnitudes(self.world).largest

    def squared_ranges(self) -> Floats:
        starts = self.amounts[:, self.world.starts]
        return np.asarray(starts @ np.square(ranges_by_start(self.world)))


@dataclass(frozen=True, eq=False)
class Menus:
    options: Floats
    """(M, K, Q): the features of Q menus of M options each, less those of their first."""
    amounts: csr_array
    """(R, Q): how often each was chosen from."""

    @property
    def sizes(self) -> Floats:
        return np.asarray(np.abs(self.options[1:]).max(axis=(0, 2), initial=0))

    def squared_ranges(self) -> Floats:
        return np.asarray(self.amounts @ np.square(np.ptp(self.options, axis=0)).T)


@dataclass(frozen=True, eq=False)
class Evidence:
    counts: Floats
    """(R, K)"""
    terms: Sequence[Walks | Menus]

    @classmethod
    def of_paths(
        cls, world: World, paths: Sequence[Trajectory], uses: csr_array, by_counts: bool = False
    ) -> "Evidence":
        """`uses` (R, paths) says how often each path counts in each row.

        A path may begin anywhere and stop early. `by_counts` leaves luck in, as Eq. 4 does.
        """
        whole = np.array([not world.needs_move(path) for path in paths])
        counted = (p if own else _without_end(p) for p, own in zip(paths, whole, strict=True))
        counts = np.array([world.feature_count(path) for path in counted])
        residuals = _expected_starts(world, paths) if by_counts else residuals_of(world, paths)
        widened = _with_starts(world, np.unique([path.states[0] for path in paths]))
        return cls(uses @ counts, [Walks(widened, uses @ residuals)])

    @classmethod
    def of_counts(cls, world: World, counts: Floats) -> "Evidence":
        """A row for each of these counts (R, K) of whole paths, in a world without chance."""
        starts = one_each(world.starts.repeat(len(counts)), world.horizon * world.n_states)
        return cls(counts, [Walks(world, starts)])

    @classmethod
    def of_choices(
        cls, options: ArrayLike, chosen: Indices, uses: csr_array, menus: Indices | None = None
    ) -> "Evidence":
        """Choices from menus (Q, M, K) of one size. `uses` (R, choices) is as in `of_paths`.

        Each choice has a menu of its own, unless `menus` says which it is from.
        """
        apart = np.asarray(options, dtype=float).transpose(1, 2, 0).copy()
        (first, *others), (_, features, count) = apart, apart.shape
        for option in others:
            rounding = _ROUNDING * np.abs(option)
            option -= first
            option[np.abs(option) <= rounding] = 0
        first[:] = 0
        places = chosen * (features * count) + (np.arange(count) if menus is None else menus)
        counts = uses @ apart.take(places + count * np.arange(features)[:, None]).T
        return cls(counts, [Menus(apart, uses if menus is None else uses @ one_each(menus, count))])

    @classmethod
    def pooled(cls, parts: Sequence["Evidence"]) -> "Evidence":
        """Row by row."""
        counts = np.sum([part.counts for part in parts], axis=0)
        return cls(counts, [term for part in parts for term in part.terms])

    def __len__(self) -> int:
        return len(self.counts)

    def __getitem__(self, rows: slice) -> "Evidence":
        if len(self.counts[rows]) == len(self):
            return self
        terms = [replace(term, amounts=term.amounts[rows]) for term in self.terms]
        return Evidence(self.counts[rows], terms)

    def mixed(self, shares: csr_array) -> "Evidence":
        """New rows, each with these shares (B, R) of the old ones."""
        terms = [replace(term, amounts=shares @ term.amounts) for term in self.terms]
        return Evidence(shares @ self.counts, terms)

    def ranges(self) -> Floats:
        """(R, K): the root of the summed squares of the features' ranges, each from its start."""
        return np.asarray(np.sqrt(sum(term.squared_ranges() for term in self.terms)))


def one_each(columns: Indices, width: int) -> csr_array:
    """A row for each of these columns, with a 1 in it."""
    rows = len(columns)
    return csr_array((np.ones(rows), columns, np.arange(rows + 1)), shape=(rows, width))


def by_world(
    walked: Mapping[World, Sequence[tuple[int, Trajectory]]], rows: int, by_counts: bool = False
) -> list[Evidence]:
    """From each world's paths, each with the row that it counts in."""
    parts = []
    for world, entries in walked.items():
        places: dict[Trajectory, int] = {}
        columns = [places.setdefault(path, len(places)) for _, path in entries]
        cells = np.ones(len(entries)), ([row for row, _ in entries], columns)
        uses = csr_array(cells, shape=(rows, len(places)))
        parts.append(Evidence.of_paths(world, list(places), uses, by_counts))
    return parts


def _without_end(path: Trajectory) -> Trajectory:
    return Trajectory(path.states[:-1], path.actions)


def _with_starts(world: World, starts: Indices) -> World:
    if world.start[starts].all():
        return world

    def widened() -> World:
        start = world.start + np.bincount(starts, minlength=world.n_states)
        return replace(world, start=start / start.sum())

    return cached(world, ("with starts", starts.tobytes()), widened)


def _expected_starts(world: World, paths: Sequence[Trajectory]) -> csr_array:
    """In the form of residuals: μ₀, or a path's own start if μ₀ never gives that."""
    starts = np.array([path.states[0] for path in paths])
    drawn, width = world.start[starts] > 0, world.horizon * world.n_states
    expected = csr_array(np.pad(world.start, (0, width - world.n_states))[None])
    return csr_array(
        csr_array(1.0 * drawn[:, None]) @ expected + one_each(starts, width) * ~drawn[:, None]
    )
