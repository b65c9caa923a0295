"""Deviations where a seat answers several questions and the worlds have a say: pretended rewards.

A candidate answers every question optimally for some other weights. What the robot does is averaged
over sampled transcripts, with the same luck for all candidates.
"""

from collections.abc import Sequence

import numpy as np

from mpag.deviations.candidates import Candidates, Pretence, Rows
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.planner import Pretences
from mpag.deviations.space import Space
from mpag.deviations.walks import Walker
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed
from mpag.solvers.planning import expected_features, optimal_policy
from mpag.worlds.question import Question, question_of, reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats


class PretenceSpace(Space[Pretence]):
    """The seat has given the answers `shown`, and has made the moves `prefix` towards the next."""

    def __init__(
        self,
        opponents: OpponentProfile,
        weights: Floats,
        shown: Submission,
        prefix: Trajectory | None,
        draws: int,
        seed: Seed,
    ) -> None:
        super().__init__(opponents, weights)
        self.setting, self.shown, self.prefix = self.rules.setting, shown, prefix
        self._seeds = [seed.at(draw) for draw in range(draws)]
        self._pretences = Pretences(self.setting, weights)

    @property
    def draws(self) -> int:
        return len(self._seeds)

    def is_honest(self, candidates: Candidates[Pretence], rows: Rows) -> np.ndarray:
        if not self.rules.mechanism.chooses_questions:
            return super().is_honest(candidates, rows)
        # A lie in an unpaid question costs nothing either.
        return np.asarray((candidates.codes[rows] == self._pretences.direction).all(axis=1))

    def least_gap(self) -> float | None:
        return None

    def sincere(self) -> Candidates[Pretence]:
        return self._table(self._pretences.direction[None])

    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Pretence]:
        return self._table(self._pretences.drawn(rng, size))

    def variations(
        self,
        parents: Sequence[tuple[Candidates[Pretence], int]],
        rng: np.random.Generator,
        size: int,
    ) -> Candidates[Pretence]:
        codes = np.array([candidates.codes[row] for candidates, row in parents])
        codes = codes[rng.integers(len(codes), size=2 * size)]
        towards = self._pretences.drawn(rng, len(codes)) - codes
        return self._table(codes + rng.random((len(codes), 1)) * towards)

    def samples(self, deviation: Pretence) -> Floats:
        transcripts = [self.transcript(deviation, seed) for seed in self._seeds]
        counts = np.array([self.setting.mean_count(own) for own in transcripts])
        codes = np.array([[hash(own)] for own in transcripts])
        table = Candidates(counts, counts, codes, transcripts.__getitem__)
        rows = np.arange(self.draws)
        return self.opponents.robots(table, rows, rows % self.opponents.n_profiles)

    def transcript(self, pretence: Pretence, seed: Seed) -> Submission:
        """One sample."""
        answers, prefix = self.shown, self.prefix
        while (question := self.rules.next_question(answers)) is not None:
            world = self.setting.world_of(question)
            policy = optimal_policy(world, pretence.weights, exact=True)
            answers += (reply(question, world.follow(policy, seed.at(len(answers)), prefix)),)
            prefix = None
        return answers

    def _table(self, codes: Floats) -> Candidates[Pretence]:
        paid = np.array([self._paid(Pretence(weights)) for weights in codes])
        return Candidates(paid, paid, codes, lambda row: Pretence(codes[row]))

    def _paid(self, pretence: Pretence) -> Floats:
        """Exact, unless which questions pay depends on the answers: then a mean over the draws."""
        seeds = self._seeds if self.rules.mechanism.chooses_questions else self._seeds[:1]
        asked = [list(map(question_of, self.transcript(pretence, seed))) for seed in seeds]
        given = (
            self.rules.turns.pay(self.shown) @ self.setting.feature_counts(self.shown)
            if self.shown
            else 0
        )
        first = self._expected(asked[0][len(self.shown)], pretence, self.prefix)
        later = [
            own for questions in asked for own in questions[len(self.shown) + 1 :] if own.share
        ]
        expected = {own: self._expected(own, pretence, None) for own in set(later)}
        return np.asarray(given + first + sum(map(expected.__getitem__, later)) / len(seeds))

    def _expected(
        self, question: Question, pretence: Pretence, prefix: Trajectory | None
    ) -> Floats:
        world = self.setting.world_of(question)
        policy = optimal_policy(world, pretence.weights, exact=True)
        count = (
            Walker(world, False, prefix).expected_count(policy)
            if prefix
            else expected_features(world, policy)
        )
        return count if question.share is None else question.share * count
