"""Deviations under a mechanism that asks many times: sequences of picks, repeats included."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates, Rows
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.sequences import Moves, edited
from mpag.deviations.space import SubmissionSpace
from mpag.mechanisms.turns import Submission
from mpag.worlds.choice import pick
from mpag.worlds.world import Floats

_ENTRIES_AT_ONCE = 5_000_000
_OFFSPRING_PER_PLACE = 4


class PickSpace(SubmissionSpace):
    """Honesty goes on from the picks already `shown` with the rest, from best to worst.

    It need not earn the most: a repeat pays nothing, which beats a negative reward.
    """

    def __init__(self, opponents: OpponentProfile, weights: Floats, shown: Submission = ()) -> None:
        super().__init__(opponents, weights)
        self.fixed = np.array([[one.actions[0] for one in shown]], dtype=np.int32)
        self.length, self.n_options = self.rules.turns.count, self.world.n_actions
        self.picks = [pick(option) for option in range(self.n_options)]
        self.features = np.array([self.world.feature_count(one) for one in self.picks])
        self.rewards = self.features @ weights
        self.ranking = np.argsort(-self.rewards, kind="stable").astype(np.int32)
        all_new = [pick(turn) for turn in range(self.length)]
        self.shares = np.array(self.rules.turns.expected_pay(all_new))

    @cached_property
    def least_cost(self) -> float:
        return min(0.0, float(self._least_costs(self.fixed)[0]))

    def is_honest(self, candidates: Candidates[Submission], rows: Rows) -> NDArray[np.bool_]:
        worth = self._worth(candidates.codes[rows])
        return np.asarray((worth == self._worth(self._sincere_moves)).all(axis=1))

    @property
    def honesty_is_unique(self) -> bool:
        return len(np.unique(self.rewards)) == self.n_options

    def everything(self, limit: int) -> Candidates[Submission] | None:
        free = self.length - self.fixed.size
        if self.n_options**free > limit:
            return None
        key = ("picks", self.rules.turns, self.fixed.tobytes())
        return self.opponents.table(key, lambda: self._table(self._with_every_ending(free)))

    def within(self, cost: float, limit: int) -> Candidates[Submission] | None:
        moves = self.fixed
        while moves.shape[1] < self.length:
            if len(moves) * self.n_options**2 > _ENTRIES_AT_ONCE:
                return None
            moves = self._with_every_next(moves)
            moves = moves[self._least_costs(moves) <= self.with_rounding(cost)]
            if len(moves) > limit:
                return None
        return self._table(moves)

    def least_gap(self) -> float | None:
        sincere, gap = self._sincere_moves, inf
        for turn in range(self.fixed.size, self.length):
            moves = self._with_every_next(sincere[:, :turn])
            departs = self._worth(moves)[:, turn] != self._worth(sincere)[0, turn]
            gap = min(gap, self._least_costs(moves[departs]).min(initial=inf))
        return gap if gap > 0 else None

    def only(self, submission: Submission) -> Candidates[Submission]:
        return self._table(np.array([[one.actions[0] for one in submission]], dtype=np.int32))

    def sincere(self) -> Candidates[Submission]:
        return self._table(self._sincere_moves)

    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Submission]:
        """The repeat attacks, which are sincere up to some turn, and then edits of honesty."""
        steps = np.arange(self.length)
        last_new = np.arange(max(self.fixed.size - 1, 0), self.length)[:, None]
        attacks = self._sincere_moves[0, np.minimum(steps, last_new)]
        return self._table(np.vstack([attacks, self._edited(self._sincere_moves, rng, size)]))

    def variations(
        self,
        parents: Sequence[tuple[Candidates[Submission], int]],
        rng: np.random.Generator,
        size: int,
    ) -> Candidates[Submission]:
        moves = np.array([candidates.codes[row] for candidates, row in parents])
        return self._table(self._edited(moves, rng, _OFFSPRING_PER_PLACE * size))

    @cached_property
    def _sincere_moves(self) -> Moves:
        unplayed = self.ranking[~np.isin(self.ranking, self.fixed)]
        favourite = np.full(self.length, self.ranking[0])
        return np.concatenate([self.fixed[0], unplayed, favourite])[None, : self.length]

    def _edited(self, parents: Moves, rng: np.random.Generator, size: int) -> Moves:
        endings = edited(parents[:, self.fixed.size :], self.n_options, rng, size)
        return np.hstack([self.fixed.repeat(size, axis=0), endings])

    def _with_every_next(self, moves: Moves) -> Moves:
        options = np.tile(np.arange(self.n_options, dtype=np.int32), len(moves))
        return np.column_stack([moves.repeat(self.n_options, axis=0), options])

    def _with_every_ending(self, turns: int) -> Moves:
        moves = self.fixed
        for _ in range(turns):
            moves = self._with_every_next(moves)
        return moves

    def _is_new(self, moves: Moves) -> NDArray[np.bool_]:
        played = np.zeros((len(moves), self.n_options), dtype=np.bool_)
        is_new, rows = np.empty(moves.shape, dtype=np.bool_), np.arange(len(moves))
        for turn, options in enumerate(moves.T):
            is_new[:, turn] = ~played[rows, options]
            played[rows, options] = True
        return is_new

    def _worth(self, moves: Moves) -> Floats:
        """The reward of each pick; −∞ for a repeat."""
        return np.where(self._is_new(moves), self.rewards[moves], -inf)

    def _least_costs(self, moves: Moves) -> Floats:
        """(B,): no way to go on from these first picks costs less."""
        turn, paid = moves.shape[1], self._paid(moves)
        unplayed = np.ones((len(moves), self.n_options), dtype=np.bool_)
        np.put_along_axis(unplayed, moves, False, axis=1)
        unplayed = unplayed[:, self.ranking]
        later_shares = np.concatenate([[0], self.shares[turn:], np.zeros(self.n_options)])
        shares = later_shares[unplayed.cumsum(axis=1)] * unplayed
        paid[:, self.ranking] += shares * (self.rewards[self.ranking] > 0)
        return self.gains(self.honest_features, paid @ self.features)

    def _paid(self, moves: Moves) -> Floats:
        """(B, options): the share of each option's reward that these picks pay."""
        paid, shares = np.zeros((len(moves), self.n_options)), self.shares[: moves.shape[1]]
        np.add.at(paid, (np.arange(len(moves))[:, None], moves), self._is_new(moves) * shares)
        return paid

    def _table(self, moves: Moves) -> Candidates[Submission]:
        picks = self.picks
        return Candidates(
            self.features[moves[:, 0]],
            self._paid(moves) @ self.features,
            moves,
            lambda row: tuple(picks[option] for option in moves[row].tolist()),
        )
