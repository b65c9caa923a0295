"""Deviations where a seat answers several questions without chance: whole transcripts.

A mechanism chooses a seat's next question from that seat's own answers, so the transcripts that a
seat can give form a tree, whatever the others do. Under a fixed list it is a product.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from math import inf

import numpy as np
from numpy.typing import NDArray

from mpag.deviations.candidates import Candidates, Rows, count_codes
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.planner import Pretences
from mpag.deviations.replies import Replies
from mpag.deviations.rules import Rules
from mpag.deviations.space import SubmissionSpace
from mpag.deviations.watch import watcher
from mpag.mechanisms.turns import Submission
from mpag.named import identity, is_built_in
from mpag.worlds.question import Question, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats

_PAIRS_AT_ONCE = 2_000_000
_OFFSPRING_PER_PLACE = 3
_QUESTIONS_KEPT = 2**15
_ALL_SHARED_OUT = 1 - 1e-9


class TranscriptSpace(SubmissionSpace):
    """The seat has given the answers `shown`, and has made the moves `prefix` towards the next."""

    def __init__(
        self,
        opponents: OpponentProfile,
        weights: Floats,
        shown: Submission = (),
        prefix: Trajectory | None = None,
    ) -> None:
        super().__init__(opponents, weights)
        self.setting, self.shown, self.prefix = self.rules.setting, shown, prefix
        self._adapts = self.rules.mechanism.chooses_questions
        self._pools = not self._adapts and self.rules.mechanism.reads_only_totals(self.setting)
        self._replies: dict[tuple[Question, bool], Replies] = {}
        self._optimal: dict[tuple[Trajectory, bool], bool] = {}
        self._pretences = Pretences(self.setting, weights)
        self._count_of = cache(lambda answer: opponents.rules.setting.feature_counts((answer,))[0])
        self._as_read = cache(partial(_as_read, self.rules))
        # A search's offspring mostly repeat their parents' answers.
        self._question_after = lru_cache(_QUESTIONS_KEPT)(self.rules.next_question)

    @cached_property
    def pay_varies(self) -> bool:
        asked = (*map(question_of, self.shown), self._open_question)
        is_last = len(asked) == self.rules.question_count
        return self._adapts and not is_last and sum(q.share or 0 for q in asked) < _ALL_SHARED_OUT

    @property
    def least_cost(self) -> float:
        return -inf if self.pay_varies else 0.0

    def is_honest(self, candidates: Candidates[Submission], rows: Rows) -> NDArray[np.bool_]:
        if not self._adapts:  # Every answer pays, so only optimal ones cost nothing.
            return super().is_honest(candidates, rows)
        transcripts = map(candidates.deviation, rows.tolist())
        return np.fromiter((not any(self.lies_in(own)) for own in transcripts), np.bool_, len(rows))

    def lies_in(self, transcript: Submission) -> Iterator[bool]:
        """For the open question and each later one, whether its answer is less than optimal."""
        ahead = transcript[len(self.shown) :]
        return (not self._is_optimal(one, at == 0) for at, one in enumerate(ahead))

    def least_gap(self) -> float | None:
        if self._adapts and self.rules.question_count > len(self.shown) + 1:
            return None
        gaps = [(own.question.share or 0, own.least_gap()) for own in self._ahead]
        return min(share * gap for share, gap in gaps) if all(share for share, _ in gaps) else None

    def everything(self, limit: int) -> Candidates[Submission] | None:
        rules, done = self.rules, (self.shown, self.prefix)
        key = ("transcripts", identity(rules.mechanism), self.setting.key, done, limit)
        return self.opponents.table(key, lambda: self._listed(inf, limit))

    def within(self, cost: float, limit: int) -> Candidates[Submission] | None:
        return None if self.pay_varies else self._listed(self.with_rounding(cost), limit)

    def only(self, submission: Submission) -> Candidates[Submission]:
        return self._table([submission])

    def sincere(self) -> Candidates[Submission]:
        return self._table([self._pretending(self.weights)])

    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Submission]:
        return self._table(list(map(self._pretending, self._pretences.drawn(rng, size))))

    def variations(
        self,
        parents: Sequence[tuple[Candidates[Submission], int]],
        rng: np.random.Generator,
        size: int,
    ) -> Candidates[Submission]:
        transcripts = [candidates.deviation(row) for candidates, row in parents]
        pretences = self._pretences.drawn(rng, _OFFSPRING_PER_PLACE * size)
        chosen = rng.integers(len(transcripts), size=len(pretences)).tolist()
        return self._table(
            [
                self._varied(transcripts[at], own, rng)
                for at, own in zip(chosen, pretences, strict=True)
            ]
        )

    def _varied(
        self, parent: Submission, pretended: Floats, rng: np.random.Generator
    ) -> Submission:
        """Changes one answer, and a few more. The rest stay, if their questions do."""
        changed = rng.integers(len(self.shown), len(parent))

        def answer(place: int, replies: Replies) -> Trajectory:
            if place >= len(parent) or question_of(parent[place]) != replies.question:
                return replies.best_for(pretended)
            if place != changed and rng.random() > 0.5 / len(parent):
                return parent[place]
            kind = rng.random()
            near = replies.near(parent[place], rng) if kind < 0.6 else None
            return near or replies.best_for(pretended if kind < 0.9 else self.weights)

        return self._completed(answer)

    def _pretending(self, pretended: Floats) -> Submission:
        return self._completed(lambda _, replies: replies.best_for(pretended))

    def _completed(self, answer: Callable[[int, Replies], Trajectory]) -> Submission:
        answers = self.shown
        while (question := self._question_after(answers)) is not None:
            answers += (answer(len(answers), self._to(question, len(answers) == len(self.shown))),)
        return answers

    def _listed(self, cost: float, limit: int) -> Candidates[Submission] | None:
        return self._tree(cost, limit) if self._adapts else self._product(cost, limit)

    def _tree(self, cost: float, limit: int) -> Candidates[Submission] | None:
        """A cost can be bounded only if the open question is the last that pays."""
        share, leaves = self._open_question.share, list[Submission]()
        first = self._to(self._open_question, True).listed(limit, cost / share if share else inf)
        if first is None:
            return None

        @cache
        def replies_to(question: Question) -> list[Submission] | None:
            table = self._to(question, False).listed(limit)
            return None if table is None else list(map(table.deviation, range(len(table))))

        # A shipped mechanism's branches are all of one size, so the first shows if they will fit.
        is_even = is_built_in(self.rules.mechanism)
        for row in range(len(first)):
            frontier, later = [self.shown + first.deviation(row)], len(first) - 1 - row
            most = (row + 1) * (limit // len(first)) if is_even else limit - later
            while frontier:
                answers = frontier.pop()
                if (question := self.rules.next_question(answers)) is None:
                    leaves.append(answers)
                elif (replies := replies_to(question)) is not None:
                    frontier += [answers + own for own in reversed(replies)]
                else:
                    return None
                if len(leaves) + len(frontier) > most:
                    return None
                watcher().alive()
        return self._table(leaves)

    def _product(self, cost: float, limit: int) -> Candidates[Submission] | None:
        shown, count = self.shown, self.rules.question_count
        totals = self.setting.feature_counts(shown).reshape(-1, len(self.weights)).sum(axis=0)[None]
        spent, rows = np.zeros(1), np.empty((1, 0), dtype=np.intp)
        tables: list[Candidates[Submission]] = []
        for replies in self._ahead:
            table = replies.listed(limit, cost * count)
            if table is None or len(table) * len(rows) > _PAIRS_AT_ONCE:
                return None
            costs = replies.costs(table.counts) / count if cost < inf else np.zeros(len(table))
            before, new = np.nonzero(spent[:, None] + costs <= cost)
            if self._pools:
                kept = _first_of_each(count_codes(totals[before] + table.counts[new], 0))
                before, new = before[kept], new[kept]
            if len(before) > limit:
                return None
            totals, spent = totals[before] + table.counts[new], spent[before] + costs[new]
            rows, tables = np.column_stack([rows[before], new]), [*tables, table]
        answers = [cache(table.deviation) for table in tables]

        def submission(row: int) -> Submission:
            return shown + tuple(
                own(at)[0] for own, at in zip(answers, rows[row].tolist(), strict=True)
            )

        if not self._pools:
            return self._table(list(map(submission, range(len(rows)))))
        return Candidates(
            totals / count, totals / count, count_codes(totals / count, 0), submission
        )

    def _table(self, transcripts: list[Submission]) -> Candidates[Submission]:
        each = [np.array(list(map(self._count_of, own))) for own in transcripts]
        paid = counts = np.array([own.sum(axis=0) / len(own) for own in each])
        if self._adapts:
            paid = np.array(list(map(np.matmul, map(self.rules.turns.pay, transcripts), each)))
        codes = (
            count_codes(counts, 0)
            if self._pools
            else np.array([[hash(tuple(map(self._as_read, own)))] for own in transcripts])
        )
        return Candidates(counts, paid, codes, transcripts.__getitem__)

    @cached_property
    def _open_question(self) -> Question:
        question = self.rules.next_question(self.shown)
        assert question is not None
        return question

    @property
    def _ahead(self) -> list[Replies]:
        """To the open question, and under a fixed list to those after it."""
        later = () if self._adapts else self.setting.questions[len(self.shown) + 1 :]
        return [self._to(self._open_question, True), *(self._to(own, False) for own in later)]

    def _to(self, question: Question, is_open: bool) -> Replies:
        if (question, is_open) not in self._replies:
            prefix = self.prefix if is_open else None
            self._replies[question, is_open] = Replies(self.rules, question, self.weights, prefix)
        return self._replies[question, is_open]

    def _is_optimal(self, answer: Trajectory, is_open: bool) -> bool:
        if (answer, is_open) not in self._optimal:
            self._optimal[answer, is_open] = self._to(question_of(answer), is_open).is_optimal(
                answer
            )
        return self._optimal[answer, is_open]


def _as_read(rules: Rules, answer: Trajectory) -> Hashable:
    """Equal for answers that are the same to the mechanism."""
    question, setting = question_of(answer), rules.setting
    if question.menu_size or not rules.mechanism.reads_only_counts(setting.world_of(question)):
        return answer
    return question, *count_codes(setting.feature_counts((answer,)), answer.states[0])[0].tolist()


def _first_of_each(codes: NDArray[np.int64]) -> Rows:
    """The places of distinct rows, in order. `np.unique` along an axis is far slower."""
    order = np.lexsort(codes.T)
    is_new = np.r_[True, (codes[order[1:]] != codes[order[:-1]]).any(axis=1)]
    return np.sort(order[is_new[: len(order)]])
