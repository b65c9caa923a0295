"""The check of `strategyproof`. It trusts no other promise, as an audit does."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mpag.analysis.compliance_cases import Profile, every_submission, replies_to, sincere_picks
from mpag.analysis.compliance_trial import Objection, Trial
from mpag.deviations.payoffs import paid_features, robot_features
from mpag.mechanisms.turns import Submission
from mpag.solvers.rows import Indices
from mpag.worlds.question import question_of
from mpag.worlds.world import Floats

_REWARDS = 60
_REWARDS_IF_SAMPLED = 12
_RIVAL_PROFILES = 4
_MOST_RIVALS = 3


def strategyproof(trial: Trial) -> int:
    """Tries a seat's submissions against random others, in the settings without luck."""
    if any(world.has_chance for world in trial.setting.worlds):
        return 0
    generator, cases = trial.seed.at("strategyproof").generator(), 0
    liar = _Liar.of(trial, generator)
    if not (lies := liar.submissions):
        return 0
    paid = np.array(
        [paid_features(trial.setting, own, trial.turns.expected_pay(own)) for own in lies]
    )
    rival_counts = [seats - 1 for seats in trial.seats if seats <= _MOST_RIVALS + 1]
    for rivals in (n for n in rival_counts for _ in range(_RIVAL_PROFILES if n else 1)):
        others = [trial.submissions[at] for at in generator.choice(len(trial.submissions), rivals)]
        seat = int(generator.integers(rivals + 1))
        profiles: list[Profile] = [[*others[:seat], own, *others[seat:]] for own in lies]
        robots = robot_features(trial.world, trial.turns, trial.together(profiles))
        rewards = liar.rewards or [_reward(trial, generator) for _ in range(_REWARDS)]
        for weights in rewards:
            honest = liar.honest_about(weights)
            for beta in (0, 1):
                payoffs = (beta * paid + robots) @ weights
                truth, lie = honest[payoffs[honest].argmax()], payoffs.argmax()
                if payoffs[lie] - payoffs[truth] > trial.tolerance * np.abs(weights).sum():
                    raise Objection(
                        f"seat {seat + 1}, with the weights {weights.astype(int).tolist()} and "
                        f"β = {beta}, earns {payoffs[lie]:.6g} by lying and "
                        f"{payoffs[truth]:.6g} honestly",
                        trial.exhibit("honest", profiles[truth], robots[truth]),
                        trial.exhibit("lying", profiles[lie], robots[lie]),
                    )
        cases += len(rewards)
    return cases


@dataclass(frozen=True, eq=False)
class _Liar:
    trial: Trial
    submissions: list[Submission]
    rewards: list[Floats]
    """Those whose honest submissions are all listed. Empty if every submission is."""

    @classmethod
    def of(cls, trial: Trial, generator: np.random.Generator) -> "_Liar":
        """Of too many transcripts, a sample of lies. A proof still needs every honest one."""
        if (every := every_submission(trial.rules)) or trial.turns.count > 1:
            return cls(trial, every, [])
        drawn = [_reward(trial, generator) for _ in range(_REWARDS_IF_SAMPLED)]
        honest = [every_submission(trial.rules, weights) for weights in drawn]
        rewards = [weights for weights, own in zip(drawn, honest, strict=True) if own]
        listed = dict.fromkeys([*trial.submissions, *(one for own in honest for one in own)])
        return cls(trial, list(listed) if rewards else [], rewards)

    def honest_about(self, weights: Floats) -> Indices:
        """The places of the submissions whose every answer is optimal, paid or not."""
        if (turns := self.trial.turns).count > 1:
            return np.array([self.submissions.index(sincere_picks(weights, turns))])
        alternatives, owners = self._alternatives
        is_lie = np.bincount(owners, alternatives @ weights > 0, len(self.submissions))
        return np.flatnonzero(is_lie == 0)

    @cached_property
    def _alternatives(self) -> tuple[Floats, Indices]:
        """What changing one answer could add to its count, and the place of whose answer it is."""
        setting = self.trial.setting
        answers = dict.fromkeys(answer for own in self.submissions for answer in own)
        counts = {
            question: np.unique(setting.feature_counts(replies_to(setting, question)), axis=0)
            for question in set(map(question_of, answers))
        }
        added = {one: counts[question_of(one)] - setting.feature_counts((one,)) for one in answers}
        each = [np.vstack([added[answer] for answer in own]) for own in self.submissions]
        return np.vstack(each), np.arange(len(each)).repeat(list(map(len, each)))


def _reward(trial: Trial, generator: np.random.Generator) -> Floats:
    """Whole weights, so that returns tie exactly."""
    features = trial.world.n_features
    if trial.turns.count == 1:
        return generator.integers(-9, 10, features).astype(float)
    # A repeated pick pays nothing, which would beat any negative reward.
    return generator.permutation(20)[:features].astype(float)
