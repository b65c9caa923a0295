"""What the robot would do if some seats showed this or that, while the others stay as they are."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.batches import Pool, batch_size, robots_of
from mpag.deviations.candidates import Candidates, Rows
from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.turns import Submission
from mpag.named import identity
from mpag.worlds.cache import cached
from mpag.worlds.world import Floats


class OpponentProfile:
    """`seats` are open: one for a lone liar, several for a coalition.

    `others` has what the remaining seats show, in seat order: one profile where that is known,
    or several equally likely ones.
    """

    def __init__(
        self, rules: Rules, others: Sequence[Sequence[Submission]], seats: Sequence[int]
    ) -> None:
        self.rules, self.world = rules, rules.world
        self.n_profiles, self.n_seats = len(others), len(others[0]) + len(seats)
        if rules.is_anonymous:
            # In one order for all, so that every seat that faces these others shares the work.
            others = [sorted(profile, key=_in_order) for profile in others]
            seats = range(len(others[0]), self.n_seats)
        self._others = Profiles.of(rules.setting, others)
        self._open = np.isin(np.arange(self.n_seats), seats)
        self._tables: dict[Hashable, Candidates[Submission] | None] = {}
        self._known: dict[Candidates[Submission], Floats] = {}

    @property
    def others_counts(self) -> Floats:
        """(others, K): each other seat's expected feature count."""
        return np.asarray(self._fixed_counts[self._others.index].mean(axis=0))

    def expected_robots(self, candidates: Candidates[Submission], rows: Rows) -> Floats:
        """(B, K): the robot's expected features, over the others' profiles and the stopping coin.

        `rows` (B,) says which candidate is shown; for a coalition (B, seats) has one per seat.
        """
        every_profile = np.tile(np.arange(self.n_profiles), len(rows))
        robots = self.robots(candidates, rows.repeat(self.n_profiles, axis=0), every_profile)
        return np.asarray(robots.reshape(len(rows), self.n_profiles, -1).mean(axis=1))

    def table(
        self, key: Hashable, listed: Callable[[], Candidates[Submission] | None]
    ) -> Candidates[Submission] | None:
        """One table of candidates for all principals who face these others."""
        if key not in self._tables:
            self._tables[key] = cached(self.world, key, listed)
        return self._tables[key]

    def shared_robots(self, table: Candidates[Submission], rows: Rows) -> Floats:
        """`expected_robots` for a lone seat. Principals who face the same others share the rows."""
        if table not in self._known:
            self._known[table] = np.full(table.counts.shape, np.nan)
        known = self._known[table]
        if len(missing := rows[np.isnan(known[rows, 0])]):
            known[missing] = self.expected_robots(table, missing)
        return np.asarray(known[rows])

    def robots(self, candidates: Candidates[Submission], rows: Rows, against: Rows) -> Floats:
        """(B, K): each row of candidates against one of the others' profiles."""
        rows, size = rows.reshape(len(rows), -1), batch_size(self.rules, self.n_seats)
        batches = [slice(first, first + size) for first in range(0, len(rows), size)]
        return np.vstack([self._batch(candidates, rows[at], against[at]) for at in batches])

    def _batch(self, candidates: Candidates[Submission], rows: Rows, against: Rows) -> Floats:
        shown = rows.ravel()
        key = (self._key, _digest(candidates.codes[shown], candidates.counts[shown], against))
        robots = cached(self.world, key, lambda: self._decide(candidates, rows, against))
        watcher().alive()
        watcher().weighed(len(rows))
        return robots

    def _decide(self, candidates: Candidates[Submission], rows: Rows, against: Rows) -> Floats:
        used, places = np.unique(rows, return_inverse=True)
        index = np.empty((len(rows), self.n_seats), dtype=np.intp)
        index[:, ~self._open] = self._others.index[against]
        index[:, self._open] = len(self._others.pool) + places.reshape(rows.shape)
        counts = np.vstack([self._fixed_counts, candidates.counts[used]])
        pool = Pool(self._others.pool, candidates, used.tolist())
        return robots_of(self.rules, Profiles(pool, counts, index, self.rules.setting))[0]

    @property
    def _fixed_counts(self) -> Floats:
        return self._others.counts.reshape(-1, self.world.n_features)

    @cached_property
    def _key(self) -> tuple[object, ...]:
        starts = [own[0].states[0] for own in self._others.pool]
        shown: NDArray[Any] = np.column_stack([starts, self._fixed_counts])
        if not self.rules.reads_only_counts:
            paths = repr(self._others.pool)
            shown = np.frombuffer(paths.encode(), np.uint8)
        # A key is kept as long as its answer, so a crowd's demonstrations are only digested.
        others = _digest(shown, self._others.index, self._open)
        return identity(self.rules.mechanism), self.rules.turns, self.rules.setting.key, others


def _in_order(submission: Submission) -> list[tuple[tuple[int, ...], ...]]:
    return [(shown.actions, shown.states) for shown in submission]


def _digest(*arrays: NDArray[Any]) -> bytes:
    digest = blake2b(repr([array.shape for array in arrays]).encode(), digest_size=16)
    for array in arrays:
        digest.update(array.tobytes())
    return digest.digest()
