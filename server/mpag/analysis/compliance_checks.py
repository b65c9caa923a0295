"""The checks. Each raises an Objection, or gives the number of cases in which it found none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress
from typing import TypeVar

import numpy as np

from mpag.analysis.compliance_cases import Profile, every_submission, replies_to
from mpag.analysis.compliance_lies import strategyproof
from mpag.analysis.compliance_trial import Objection, Trial
from mpag.analysis.relabelling import Relabelling
from mpag.analysis.repeatability import TWO_QUESTIONS, Questioning, asked_otherwise
from mpag.errors import SolverError
from mpag.game.worlds import setting_of
from mpag.mechanisms.base import Promise
from mpag.mechanisms.decision import check_decision
from mpag.mechanisms.repeats import TWO_RESULTS
from mpag.mechanisms.turns import Submission
from mpag.worlds.question import Question, question_of
from mpag.worlds.trajectory import Trajectory

Check = Callable[[Trial], int]
Twin = TypeVar("Twin")


def questions(trial: Trial) -> int:
    """The trial's rules object to an illegal question or share, and to endless asking."""
    listed = every_submission(trial.rules) if trial.rules.is_certain else []
    return len({*trial.submissions, *listed})


def valid(trial: Trial) -> int:
    cases = len(trial.lone_robots) + sum(map(len, trial.robots))
    untouched = setting_of(trial.spec.worlds, trial.spec.robot_world)
    worlds = ((own.robot_world, *own.worlds) for own in (trial.setting, untouched))
    for pair in zip(*worlds, strict=True):
        arrays = [(own.features, own.start, own.transitions.toarray()) for own in pair]
        if not all(map(np.array_equal, *arrays)):
            raise Objection(
                "it changed the world that it was given: copy an array before writing to it"
            )
    return cases


def repeatable(trial: Trial) -> int:
    try:
        answers = asked_otherwise(trial.rules, trial.submissions)
    except SolverError as error:
        raise Objection(f"when it was given the same answers again, {error}") from None
    if answers is not None:
        raise Objection(TWO_QUESTIONS, trial.exhibit("so far", [answers]))
    questioning = Questioning(trial.mechanism, trial.setting, list(trial.lone_robots))
    if found := questioning.by_second_copy():
        was, now = (own.weights.round(9).tolist() for own in (found.first, found.again))
        raise Objection(
            TWO_RESULTS + f" (recovered weights {was}, then {now})" * (was != now),
            trial.exhibit("at first", found.profile, found.first.collected),
            trial.exhibit("again", found.profile, found.again.collected),
        )
    return len(trial.lone_robots)


def batch(trial: Trial) -> int:
    """Audits read a batch's features, and games follow a lone decision's policy."""
    world, mechanism = trial.world, trial.mechanism
    setting, is_one_turn = trial.setting, trial.turns.count == 1
    writes_decide = mechanism.writes("decide") and is_one_turn and setting.is_plain
    writes_both = mechanism.writes("learn") and mechanism.writes("decide_batch") and is_one_turn
    for profiles, robots in zip(trial.batches, trial.robots, strict=True):
        with trial.answering(profiles[0]):
            decisions = trial.decisions(profiles, setting)
        for row, profile in enumerate(profiles):
            if (alone := trial.lone_robots.get(profile)) is None:
                continue
            results = {"stated in a batch": robots[row]}
            with trial.answering(profile):
                made = {"its policy in a batch": decisions.decision(row)}
                if writes_decide:
                    made["by `decide`"] = mechanism.decide(world, [own[0] for own in profile])
                if writes_both:
                    answers, past = (
                        list(map(setting.answers, profile)),
                        mechanism.given_past(setting),
                    )
                    made["by `learn`"] = mechanism.learn(world, answers, **past)
                for how, decision in made.items():
                    checked = check_decision(world, decision, len(profile))
                    results[how] = checked.expected_features(world)
            for how, robot in results.items():
                if trial.differ(alone, robot):
                    raise Objection(
                        "a profile's result depends on how it is asked for",
                        trial.exhibit("its policy alone", profile, alone),
                        trial.exhibit(how, profile, robot),
                    )
    return len(trial.lone_robots)


def anonymous(trial: Trial) -> int:
    generator = trial.seed.at("anonymous").generator()

    def reseated(profile: Profile) -> Profile:
        return [profile[seat] for seat in generator.permutation(len(profile))]

    return trial.require_unmoved_by(reseated, "reseated", "the order of the seats matters")


def neutral(trial: Trial) -> int:
    for number, (profiles, robots) in enumerate(zip(trial.batches, trial.robots, strict=True)):
        labels = Relabelling.drawn(trial.setting, trial.seed.at("neutral", number))
        for own in profiles[0] if trial.mechanism.chooses_questions else ():
            _require_neutral_questions(trial, labels, own)
        relabelled = [list(map(labels.submission, profile)) for profile in profiles]
        results = labels.old_counts(trial.together(relabelled, labels.setting))
        for profile, was, now in zip(profiles, robots, results, strict=True):
            if trial.differ(was, now):
                raise Objection(
                    f"the result changes when {labels}",
                    trial.exhibit("given", profile, was),
                    trial.exhibit("relabelled", profile, now),
                )
    return sum(map(len, trial.batches))


def _require_neutral_questions(trial: Trial, labels: Relabelling, own: Submission) -> None:
    """Menus are alike if their paths have the same counts, in any order."""
    rules, relabelled = replace(trial.rules, setting=labels.setting), labels.submission(own)

    def gist(question: Question | None) -> object:
        counts = labels.setting.options_of(question).tolist() if question else []
        return question and (replace(question, paths=()), sorted(counts))

    for given, expected in enumerate([*map(question_of, relabelled), None]):
        try:
            asked = rules.next_question(relabelled[:given])
        except Objection as objection:
            reason = f"when {labels}, {objection}"
            raise Objection(reason, trial.exhibit("so far", [own[:given]])) from None
        if gist(asked) != gist(expected):
            reason = f"the next question changes when {labels}"
            raise Objection(reason, trial.exhibit("so far", [own[:given]]))


def reads_only_counts(trial: Trial) -> int:
    """It is promised only without luck: elsewhere a count does not say what was chosen."""
    setting, generator = trial.setting, trial.seed.at("counts").generator()
    if all(world.has_chance for world in setting.worlds):
        return 0

    def one_of(twins: Sequence[Twin]) -> Twin:
        return twins[int(generator.integers(len(twins)))]

    @cache
    def twins_of(answer: Trajectory) -> list[Trajectory]:
        question = question_of(answer)
        if question.menu_size or setting.world_of(question).has_chance:
            return [answer]
        replies = replies_to(setting, question)
        is_twin = setting.feature_counts(replies) == setting.feature_counts((answer,))
        return list(compress(replies, is_twin.all(axis=1)))

    def twin(own: Submission) -> Submission:
        if trial.turns.count > 1:  # Only the first pick is counted.
            return one_of([other for other in trial.submissions if other[0] == own[0]])
        other = tuple(one_of(twins_of(answer)) for answer in own)
        for given, expected in enumerate([*map(question_of, own[1:]), None], 1):
            if trial.rules.next_question(other[:given]) != expected:
                raise Objection(
                    "demonstrations with the same feature counts led to different questions",
                    trial.exhibit("given", [own[:given]]),
                    trial.exhibit("same counts", [other[:given]]),
                )
        return other

    return trial.require_unmoved_by(
        lambda profile: list(map(twin, profile)),
        "same counts",
        "demonstrations with the same feature counts gave different results",
    )


FOR_ASKING: dict[str, Check] = {"questions": questions}
FOR_ALL: dict[str, Check] = {"valid": valid, "repeatable": repeatable, "batch": batch}
FOR_PROMISE: dict[Promise, Check] = {
    "anonymous": anonymous,
    "neutral": neutral,
    "strategyproof": strategyproof,
    "reads-only-counts": reads_only_counts,
}
