"""Reads submissions as evidence about rewards, each answer in its own world."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from mpag.mechanisms.setting import Setting, picked
from mpag.mechanisms.turns import Submission
from mpag.solvers.evidence import Evidence, by_world, one_each
from mpag.worlds.question import Question, path_of, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import World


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
        # Equal menus that are separate objects are only worked on twice.
        distinct = {id(question): question for question in questions}
        places = dict(zip(distinct, range(len(distinct)), strict=True))
        options = [one.options or setting.options_of(one) for one in distinct.values()]
        menus = np.array([places[id(question)] for question in questions])
        uses = one_each(np.array(rows), len(submissions)).T.tocsr()
        parts.append(Evidence.of_choices(options, np.array(picks), uses, menus))
    return Evidence.pooled(parts)
