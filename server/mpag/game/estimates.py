"""What each recorded person's own answers say about them, whatever the mechanism."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress
from math import inf, isfinite, prod
from typing import Any

import numpy as np
from scipy.sparse import diags_array

from mpag import limits
from mpag.deviations.watch import watcher
from mpag.game.outcome import Estimates, Rationality
from mpag.game.recordings import is_unfinished
from mpag.mechanisms.evidence import evidence_of, stacked
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission
from mpag.records import in_bulk
from mpag.solvers.estimates import Z, estimate_rationality, estimate_rewards, work_of
from mpag.solvers.evidence import Evidence
from mpag.solvers.likelihood import batches
from mpag.solvers.rows import Indices, chunks
from mpag.solvers.ties import TIE, regrets
from mpag.worlds.question import Reply, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

Person = tuple[Submission, tuple[float, ...]]
"""What was recorded, and the true weights if they are known."""

_Owned = list[tuple[int, Trajectory]]
"""Answers, each with the row of the person who gave it."""


@in_bulk()
def estimates_of(setting: Setting, people: Sequence[Person], rounds: int) -> list[Estimates]:
    """Past a limit only the counts are given, so that the fits never hold a game up."""
    places: dict[Person, int] = {}
    rows = [places.setdefault(person, len(places)) for person in people]
    recordings, features = [own for own, _ in places], setting.robot_world.n_features
    true = np.array([weights or (0.0,) * features for _, weights in places])
    answers = np.array([len(own) for own in recordings], dtype=float)
    judged, optimal = _optimal_answers(setting, [own * bool(w) for own, w in places], true)
    evidence = evidence_of(setting, recordings).mixed(diags_array(1 / answers).tocsr())
    fits: list[dict[str, Any]] = []
    size = rounds * len(people) * features
    if size <= limits.ESTIMATED_WEIGHTS and work_of(evidence) <= limits.ESTIMATE_WORK:
        for part in batches(evidence):
            own, flawless = evidence[part], (optimal == judged)[part]
            rewards = _rewards(own, answers[part], setting.robot_world.feature_names)
            watcher().alive()
            scales = estimate_rationality(own, answers[part], true[part], flawless).tolist()
            fits += [
                reward | {"rationality": _rationality(*scale)}
                for reward, scale in zip(rewards, scales, strict=True)
            ]
    found = [
        Estimates(
            answers=len(recording),
            unfinished_paths=sum(
                is_unfinished(one, setting.worlds) for one in recording if isinstance(one, Reply)
            ),
            optimal_share=float(optimal[row] / judged[row]) if judged[row] else None,
            **(fits[row] if fits else {}),
        )
        for row, recording in enumerate(recordings)
    ]
    return [found[row] for row in rows]


def _rewards(evidence: Evidence, answers: Floats, names: Sequence[str]) -> list[dict[str, Any]]:
    weights, errors = estimate_rewards(evidence, answers)
    unknown = np.isnan(weights)
    columns = {"weights": weights}
    if errors is not None:
        columns |= {"weights_low": weights - Z * errors, "weights_high": weights + Z * errors}
    listed = {key: np.where(unknown, 0, values).tolist() for key, values in columns.items()}
    listed["undetermined"] = [list(compress(names, row)) for row in unknown.tolist()]
    return [dict(zip(listed, row, strict=True)) for row in zip(*listed.values(), strict=True)]


def _rationality(value: float, low: float, high: float) -> Rationality | None:
    if not isfinite(low):
        return None
    return Rationality(
        value=value if value < inf else None,
        low=low,
        high=high if high < inf else None,
        unbounded=value == inf,
    )


def _optimal_answers(
    setting: Setting, recordings: Sequence[Submission], weights: Floats
) -> tuple[Indices, Indices]:
    """(R,) each: how many answers have a move, and in how many of them every move is optimal."""
    walked: dict[World, _Owned] = defaultdict(list)
    chosen: dict[int, _Owned] = defaultdict(list)
    for row, recording in enumerate(recordings):
        for answer in recording:
            if size := (question := question_of(answer)).menu_size:
                chosen[size].append((row, answer))
            elif answer.actions:
                walked[setting.worlds[question.world]].append((row, answer))
    rows = [row for owned in (*walked.values(), *chosen.values()) for row, _ in owned]
    verdicts = [
        *(one for world, owned in walked.items() for one in _optimal_paths(world, owned, weights)),
        *(one for owned in chosen.values() for one in _optimal_choices(owned, weights)),
    ]
    owners = np.array(rows, dtype=np.intp)
    count = partial(np.bincount, minlength=len(weights))
    return count(owners), count(owners[np.array(verdicts, dtype=np.bool_)])


def _optimal_paths(world: World, owned: _Owned, weights: Floats) -> Iterator[bool]:
    for part in chunks(len(owned), prod(world.policy_shape)):
        rows, paths = zip(*owned[part], strict=True)
        distinct, places = np.unique(weights[list(rows)], axis=0, return_inverse=True)
        lost = regrets(world, distinct)
        for place, path in zip(places.tolist(), paths, strict=True):
            yield not lost[*path.moves, place].any()
        watcher().alive()


def _optimal_choices(owned: _Owned, weights: Floats) -> list[bool]:
    options = stacked([question_of(answer).options for _, answer in owned])
    picks = options[np.arange(len(owned)), [answer.actions[0] for _, answer in owned]]
    gains = (options - picks[:, None]) * weights[[row for row, _ in owned], None]
    optimal: list[bool] = (
        (gains.sum(axis=2) <= TIE * np.abs(gains).sum(axis=2)).all(axis=1).tolist()
    )
    return optimal
