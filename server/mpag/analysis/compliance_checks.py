"""The checks. Each raises an Objection, or gives the number of cases in which it found none."""

from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy

import numpy as np

from mpag.analysis.compliance_cases import (
    Profile,
    Relabelling,
    drawn_submissions,
    every_submission,
    sincere_picks,
)
from mpag.analysis.compliance_trial import Objection, Trial
from mpag.analysis.repeatability import Questioning
from mpag.deviations.payoffs import paid_features, robot_features
from mpag.mechanisms.base import Mechanism, Promise
from mpag.mechanisms.decision import check_decision
from mpag.mechanisms.repeats import TWO_RESULTS
from mpag.mechanisms.turns import Submission
from mpag.worlds.world import Floats

Check = Callable[[Trial], int]

_TWINS_SOUGHT = 60
_REWARDS = 60
_RIVAL_PROFILES = 4
_MOST_RIVALS = 3


def valid(trial: Trial) -> int:
    world, before = trial.world, deepcopy(trial.world)
    cases = len(trial.lone_robots) + sum(map(len, trial.robots))
    arrays = [(own.features, own.start, own.transitions.toarray()) for own in (world, before)]
    if not all(map(np.array_equal, *arrays)):
        raise Objection(
            "it changed the world that it was given: copy an array before writing to it"
        )
    return cases


def repeatable(trial: Trial) -> int:
    if found := Questioning(
        trial.mechanism, trial.rules.setting, list(trial.lone_robots)
    ).by_second_copy():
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
    writes_decide = type(mechanism).decide is not Mechanism.decide and trial.turns.count == 1
    for profiles, robots in zip(trial.batches, trial.robots, strict=True):
        with trial.answering(profiles[0]):
            decisions = trial.decisions(profiles, world)
        for row, profile in enumerate(profiles):
            if (alone := trial.lone_robots.get(profile)) is None:
                continue
            results = {"stated in a batch": robots[row]}
            with trial.answering(profile):
                made = {"its policy in a batch": decisions.decision(row)}
                if writes_decide:
                    made["by `decide`"] = mechanism.decide(world, [own[0] for own in profile])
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
        labels = Relabelling.drawn(trial.world, trial.seed.at("neutral", number))
        world = labels.world(trial.world)
        relabelled = trial.together(list(map(labels.profile, profiles)), world)
        for profile, was, now in zip(profiles, robots, labels.old_counts(relabelled), strict=True):
            if trial.differ(was, now):
                order = f"the options are listed as {', '.join(world.action_names)}"
                if not world.is_choice:
                    order = (
                        f"the actions are listed as {', '.join(world.action_names)}, the features "
                        f"as {', '.join(world.feature_names)} and the states as "
                        f"{labels.states.tolist()}"
                    )
                raise Objection(
                    f"the result changes when {order}",
                    trial.exhibit("given", profile, was),
                    trial.exhibit("relabelled", profile, now),
                )
    return sum(map(len, trial.batches))


def reads_only_counts(trial: Trial) -> int:
    """It is promised only without luck: elsewhere a count does not say what was chosen."""
    if trial.world.has_chance:
        return 0
    world, generator = trial.world, trial.seed.at("counts").generator()
    more = drawn_submissions(trial.rules, _TWINS_SOUGHT, trial.seed.at("twins"))
    by_count: dict[bytes, list[Submission]] = defaultdict(list)
    for submission in dict.fromkeys([*trial.submissions, *more]):
        by_count[world.feature_count(submission[0]).tobytes()].append(submission)

    def twin(submission: Submission) -> Submission:
        twins = by_count[world.feature_count(submission[0]).tobytes()]
        return twins[generator.integers(len(twins))]

    return trial.require_unmoved_by(
        lambda profile: list(map(twin, profile)),
        "same counts",
        "demonstrations with the same feature counts gave different results",
    )


def strategyproof(trial: Trial) -> int:
    """Tries every submission against random others, in the worlds without luck.

    It trusts no other promise, as an audit does.
    """
    if not (lies := every_submission(trial.world, trial.turns)):
        return 0
    generator, cases = trial.seed.at("strategyproof").generator(), 0
    paid = np.array(
        [paid_features(trial.rules.setting, own, trial.turns.expected_pay(own)) for own in lies]
    )
    for rivals in [0, *np.repeat(np.arange(1, _MOST_RIVALS + 1), _RIVAL_PROFILES)]:
        others = [trial.submissions[at] for at in generator.choice(len(trial.submissions), rivals)]
        seat = int(generator.integers(rivals + 1))
        profiles: list[Profile] = [[*others[:seat], own, *others[seat:]] for own in lies]
        robots = robot_features(trial.world, trial.turns, trial.together(profiles))
        for weights, honest in (_principal(trial, lies, paid, generator) for _ in range(_REWARDS)):
            for beta in (0, 1):
                payoffs = (beta * paid + robots) @ weights
                truth, lie = honest[payoffs[honest].argmax()], payoffs.argmax()
                if payoffs[lie] - payoffs[truth] > trial.tolerance * np.abs(weights).sum():
                    raise Objection(
                        f"seat {seat + 1}, with the weights {weights.tolist()} and β = {beta}, "
                        f"earns {payoffs[lie]:.6g} by lying and {payoffs[truth]:.6g} honestly",
                        trial.exhibit("honest", profiles[truth], robots[truth]),
                        trial.exhibit("lying", profiles[lie], robots[lie]),
                    )
        cases += _REWARDS
    return cases


def _principal(
    trial: Trial, submissions: list[Submission], paid: Floats, generator: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Random whole weights, and the places of the submissions that are honest about them."""
    features = trial.world.n_features
    if trial.turns.count == 1:
        weights = generator.integers(-9, 10, features)
        returns = paid @ weights
        return weights, np.flatnonzero(returns == returns.max())
    # A repeated pick pays nothing, which would beat any negative reward.
    weights = generator.permutation(20)[:features]
    return weights, np.array([submissions.index(sincere_picks(weights.astype(float), trial.turns))])


FOR_ALL: dict[str, Check] = {"valid": valid, "repeatable": repeatable, "batch": batch}
FOR_PROMISE: dict[Promise, Check] = {
    "anonymous": anonymous,
    "neutral": neutral,
    "strategyproof": strategyproof,
    "reads-only-counts": reads_only_counts,
}
