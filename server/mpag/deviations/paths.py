"""Deviations in a deterministic world: whole trajectories.

A mechanism that reads only feature counts needs one path for each count. Any other may tell apart
paths of equal counts, and even moves with equal outcomes.
"""

from collections.abc import Sequence
from functools import cached_property
from math import inf

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.planner import Planner, Pretences
from mpag.deviations.sequences import Moves, edited
from mpag.deviations.space import SubmissionSpace
from mpag.deviations.walks import States, Walker, drawn_actions
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed
from mpag.solvers.ties import regrets
from mpag.worlds.cache import cached
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats

_OFFSPRING_PER_PLACE = 8
_LEAST_OFFSPRING = 512
_GUIDES = 8


class PathSpace(SubmissionSpace):
    def __init__(self, opponents: OpponentProfile, weights: Floats, prefix: Trajectory) -> None:
        super().__init__(opponents, weights)
        self.prefix = prefix
        self.walker = Walker(self.world, self.rules.reads_only_counts, prefix)
        self.planner = Planner(self.world, weights, prefix)
        self.pretences = Pretences(self.rules.setting, weights)

    @cached_property
    def honest_features(self) -> Floats:
        def walked() -> Floats:
            path, lost, no_chance = self.prefix, self.planner.regrets, Seed(0)
            while self.world.needs_move(path):
                best = lost[len(path.actions), :, path.states[-1]].argmin()
                path = self.world.step(path, int(best), no_chance)
            return self.world.feature_count(path)

        return cached(self.world, ("honest", self.weights.tobytes(), self.prefix), walked)

    def least_gap(self) -> float | None:
        return self.planner.least_gap()

    def everything(self, limit: int) -> Candidates[Submission] | None:
        key = ("paths", self.rules.reads_only_counts, self.prefix, limit)
        return self.opponents.table(key, lambda: self.within(inf, limit))

    def within(self, cost: float, limit: int) -> Candidates[Submission] | None:
        lost = self.planner.regrets if cost < inf else None
        return self.walker.listed(limit, lost, self.with_rounding(cost))

    def only(self, submission: Submission) -> Candidates[Submission]:
        key = ("path", self.rules.reads_only_counts, submission)
        return cached(self.world, key, lambda: self.walker.follow(self._moves([submission])))

    def sincere(self) -> Candidates[Submission]:
        lost = self.planner.regrets
        return self.walker.walk(1, lambda step, here: lost[step][:, here].argmin(axis=0))

    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Submission]:
        """In turn, draws from the paper's attack, and paths of pretended rewards."""
        attacks, guides = (
            self.planner.attacks(self.opponents.others_counts, beta),
            self._guides(rng, min(size, 4 * _GUIDES)),
        )
        size = max(size, _LEAST_OFFSPRING)
        kind, guide = np.arange(size) % 4, np.arange(size) % len(guides)

        def choose(step: int, here: States) -> NDArray[np.integer]:
            actions = guides[guide, step, here]
            for number, policy in enumerate(attacks):
                drawn = drawn_actions(policy[step][:, here], rng.random(size))
                actions = np.where(kind == number, drawn, actions)
            return np.asarray(actions)

        return self.walker.walk(size, choose)

    def variations(
        self,
        parents: Sequence[tuple[Candidates[Submission], int]],
        rng: np.random.Generator,
        size: int,
    ) -> Candidates[Submission]:
        """Edits of the parents' moves. Half give way, for a stretch, to a pretended reward."""
        size = max(_OFFSPRING_PER_PLACE * size, _LEAST_OFFSPRING)
        moves = self._moves([candidates.deviation(row) for candidates, row in parents])
        unedited = moves[rng.integers(len(moves), size=size)]
        moves = edited(moves, self.world.n_actions, rng, size)
        moves = np.where(rng.random((size, 1)) < 0.25, unedited, moves)

        guides, length = self._guides(rng, _GUIDES), moves.shape[1]
        guide = rng.integers(len(guides), size=size)
        first = rng.integers(-length // 2, 2 * length, size=size)
        last = np.maximum(first, 0) + rng.integers(1, length + 1, size=size)

        def choose(step: int, here: States) -> NDArray[np.integer]:
            place = step - self.walker.first_step
            guided = (first <= place) & (place < last)
            return np.where(guided, guides[guide, step, here], moves[:, place])

        return self.walker.walk(size, choose)

    def _guides(self, rng: np.random.Generator, size: int) -> NDArray[np.int16]:
        """(size, T, S): the best actions under pretended rewards."""
        lost = (regrets(self.world, weights) for weights in self.pretences.drawn(rng, size))
        return np.array([one.argmin(axis=1).astype(np.int16) for one in lost])

    def _moves(self, submissions: Sequence[Submission]) -> Moves:
        moves = np.zeros((len(submissions), self.world.horizon), dtype=np.int32)
        for row, (path,) in zip(moves, submissions, strict=True):
            row[: len(path.actions)] = path.actions
        return moves[:, self.walker.first_step :]
