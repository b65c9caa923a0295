"""Answers as arrays of fixed shape, by round, answer and seat."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mpag.environments.reading import Extent
from mpag.mechanisms.setting import Setting, picked, walked
from mpag.mechanisms.turns import Submission
from mpag.worlds.question import question_of
from mpag.worlds.trajectory import Trajectory

ABSENT = -1


def write_path(indices: NDArray[Any], path: Trajectory) -> None:
    """Into (2, T)."""
    indices[0, : len(path.states)] = path.states
    indices[1, : len(path.actions)] = path.actions


class AnswerTable:
    """Most steps change no seat's answers, so it writes only those that did change."""

    def __init__(self, rounds: int, extent: Extent) -> None:
        shape, features = (rounds, extent.answers, extent.seats), len(extent.counts)
        self.paths = np.full((*shape, 2, extent.horizon), ABSENT, np.int32)
        self.questions = np.full((*shape, 2), ABSENT, np.int32)
        """The world, and the size of the menu."""
        self.known = np.zeros(shape, np.float32)
        self.counts = np.zeros((*shape, features))
        self.rejected = np.zeros((*shape, features))
        """The mean count of the options that were not picked."""
        self.means = np.zeros((rounds, extent.seats, features))
        """Over all answers, of which a recording may have more than there is room for."""
        self._held: list[Sequence[Submission]] = [()] * rounds

    def show(self, setting: Setting, rounds: Sequence[Sequence[Submission]]) -> None:
        for ago, held in enumerate(self._held):
            now = tuple(rounds[ago]) if ago < len(rounds) else ()
            if now == held:
                continue
            for seat, (answers, before) in enumerate(zip_longest(now, held, fillvalue=())):
                if answers != before:
                    goes_on = (
                        len(answers) <= self.known.shape[1] and answers[: len(before)] == before
                    )
                    self._write(setting, ago, seat, answers, len(before) * goes_on)
            self._held[ago] = now

    def _write(self, setting: Setting, ago: int, seat: int, answers: Submission, kept: int) -> None:
        rest = ago, slice(kept, None), seat
        self.paths[rest] = self.questions[rest] = ABSENT
        self.known[rest] = self.counts[rest] = self.rejected[rest] = 0
        self.means[ago, seat] = 0
        if not answers:
            return
        counts = np.vstack([self.counts[ago, :kept, seat], setting.feature_counts(answers[kept:])])
        self.means[ago, seat] = counts.mean(axis=0)
        for number in range(kept, min(len(answers), self.known.shape[1])):
            at, question = (ago, number, seat), question_of(answer := answers[number])
            self.known[at], self.counts[at] = 1, counts[number]
            self.questions[at] = question.world, question.menu_size
            if path := walked(answer):
                write_path(self.paths[at], path)
            if question.menu_size > 1:
                others = np.delete(setting.options_of(question), picked(answer), axis=0)
                self.rejected[at] = others.mean(axis=0)
