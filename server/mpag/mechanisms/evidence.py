"""Reads submissions as evidence about rewards, each answer in its own world."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np

from mpag.mechanisms.setting import Setting, picked
from mpag.mechanisms.turns import Submission
from mpag.records import in_bulk
from mpag.solvers.evidence import Evidence, by_world, one_each
from mpag.worlds.question import Question, path_of, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


@in_bulk()
def evidence_of(
    setting: Setting, submissions: Sequence[Submission], by_counts: bool = False
) -> Evidence:
    """A row for each submission, with the sum over its answers."""
    walked: dict[World, list[tuple[int, Trajectory]]] = defaultdict(list)
    chosen: dict[int, list[tuple[int, Question, int]]] = defaultdict(list)
    for row, submission in enumerate(submissions):
        for answer in submission:
            if size := (question := question_of(answer)).menu_size:
                chosen[size].append((row, question, picked(answer)))
            else:
                walked[setting.worlds[question.world]].append((row, path_of(answer)))
    parts = by_world(walked, len(submissions), by_counts)
    for choices in chosen.values():
        rows, questions, picks = zip(*choices, strict=True)
        # By value: which equal questions are one object depends on how a server sliced the game.
        places: dict[Question, int] = {}
        menus = np.array([places.setdefault(own, len(places)) for own in questions])
        options = stacked([one.options or setting.options_of(one).tolist() for one in places])
        uses = one_each(np.array(rows), len(submissions)).T.tocsr()
        parts.append(Evidence.of_choices(options, np.array(picks), uses, menus))
    return Evidence.pooled(parts)


def stacked(menus: Sequence[Sequence[Sequence[float]]]) -> Floats:
    """(Q, M, K): menus of one size. `np.array` is slow to find the shape of nested tuples."""
    values = np.fromiter(chain.from_iterable(chain.from_iterable(menus)), float)
    return values.reshape(len(menus), len(menus[0]), -1)
