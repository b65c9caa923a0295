"""Chooses the comparison whose answer would tell the robot most about what to do.

An answer moves the posterior mean of the principal's normalised reward by some Δ. A pair of paths
is worth E[Δᵀ C Δ], where C is the covariance of the robot's feature count over the plans that the
prior could lead it to. That is the variance which the answer removes from the differences in
return between those plans, so what no plan turns on is not asked about.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from mpag.mechanisms.evidence import evidence_of
from mpag.mechanisms.feedback import distinct_paths
from mpag.mechanisms.setting import Setting, picked
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed
from mpag.solvers.evidence import Evidence
from mpag.solvers.planning import optimal_features, soft_policy
from mpag.solvers.posterior import Posterior
from mpag.solvers.prior import Sample
from mpag.solvers.scales import magnitudes
from mpag.solvers.spread import worst_and_spread
from mpag.solvers.values import optimal_pass, rewards_of, uniform_over_best
from mpag.solvers.weighing import log_likelihoods
from mpag.worlds.cache import cached
from mpag.worlds.question import Question, question_of
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy, World

_STEADY, _WAVERING = 28, 20
_WALKERS, _MOST_PATHS = 256, 80
_CARE = 12.0, 2.0
"""The range of their returns, in nats for each step."""
_PLANS = 64
_MOST_PAIRS = 256
_DRAWS = 64
"""From the posterior, over which a pair's worth is taken."""
_NEAR_TIE = 1 - 1e-4
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Pairs:
    """The comparisons to choose from."""

    questions: list[Question]
    places: dict[Question, int]
    differences: Floats
    """(K, P): the first path's feature count less the second's."""
    plans: Floats
    """(n, K): a root of C, but for a factor."""

    @classmethod
    def of(cls, setting: Setting, sample: Sample) -> "Pairs":
        found: list[tuple[Question, Floats]] = []
        for place, world in enumerate(setting.worlds):
            paths = distinct_paths(world, _varied_policies(world, sample.prior.sd), Seed(0))
            counts = {path: world.feature_count(path) for path in paths}
            for pair in combinations(paths, 2):
                found.append((Question(place, None, pair, 0.0), counts[pair[0]] - counts[pair[1]]))
        kept = np.sort(Seed(0).generator().permutation(len(found))[:_MOST_PAIRS])
        questions = [found[place][0] for place in kept]
        differences = np.reshape([found[place][1] for place in kept], (-1, len(sample.scales)))
        places = {question: place for place, question in enumerate(questions)}
        root = plan_axes(setting.robot_world, sample)
        return cls(questions, places, differences.T.copy(), root)

    def worth(self, rewards: Floats, acted_on: Floats) -> Floats:
        """(P,), but for a factor, if the principal is one of these (n, K), each as likely."""
        returns = rewards @ self.plans.T
        returns -= returns.mean(axis=0)
        # The chance of picking the first path, less that of the second.
        # In single precision, which is five times as quick.
        leanings = np.tanh(acted_on / 2 @ self.differences, dtype=np.float32).astype(float)
        shifts = np.square(returns.T @ leanings).sum(axis=0)
        return np.asarray(shifts / (1 + _ROUNDING - np.square(leanings.mean(axis=0))))


def next_comparison(setting: Setting, posterior: Posterior, answers: Submission) -> Question | None:
    """The best pair that has not been asked about, if any is left."""
    world, sample = setting.robot_world, posterior.sample

    def alone(pairs: Pairs, answer: Trajectory) -> Floats:
        # Sparse arrays take longer to make than a pair does to choose, so most answers do without.
        question = question_of(answer)
        if (place := pairs.places.get(question)) is not None:
            lead = sample.acted_on @ pairs.differences[:, place]
            return np.asarray(-np.logaddexp(0, lead if picked(answer) else -lead))
        if question.menu_size or (walked_in := setting.world_of(question)).has_chance:
            return np.asarray(log_likelihoods(sample, evidence_of(setting, [(answer,)]))[0])
        returns = setting.feature_counts((answer,)) @ sample.acted_on.T
        return np.asarray(returns[0] + _of_no_features(walked_in, sample))

    def chosen() -> Question | None:
        pairs = cached(world, ("pairs", sample.token), lambda: Pairs.of(setting, sample))
        asked = {pairs.places.get(question_of(one), -1) for one in answers} - {-1}
        if len(asked) == len(pairs.questions):
            return None
        logs = np.zeros(len(sample.points))
        for one in answers:
            logs += cached(world, ("likelihoods", sample.token, one), partial(alone, pairs, one))
        worth = pairs.worth(*posterior.draws(logs, lambda: evidence_of(setting, [answers]), _DRAWS))
        worth[list(asked)] = -1
        return pairs.questions[int(np.argmax(worth >= _NEAR_TIE * worth.max()))]

    return cached(world, ("next comparison", sample.token, answers), chosen)


def _of_no_features(world: World, sample: Sample) -> Floats:
    """(M,): the `log_likelihoods` of a count of zero. Without chance, a path adds its return."""
    nothing = partial(Evidence.of_counts, world, np.zeros((1, world.n_features)))
    key = ("no features", sample.token)
    return cached(world, key, lambda: log_likelihoods(sample, nothing()).ravel())


def plan_axes(world: World, sample: Sample) -> Floats:
    """(n, K): a root of C, but for a factor."""
    plans = optimal_features(world, sample.rewards[:_PLANS])
    return np.asarray(np.linalg.qr(plans - plans.mean(axis=0), "r"))


def near_best_paths(world: World, sample: Sample) -> list[Trajectory]:
    """Of different counts: what the prior's principals walk, from careful ones to careless ones."""
    rewards = sample.acted_on[:_WALKERS]
    spreads = worst_and_spread(world, rewards)[1]
    care = np.geomspace(*_CARE, len(rewards)) * world.horizon / np.where(spreads, spreads, 1)
    policies = (soft_policy(world, own) for own in rewards * care[:, None])
    return distinct_paths(world, policies, Seed(0))[:_MOST_PATHS]


def _varied_policies(world: World, sd: Floats) -> Iterator[Policy]:
    """Each is optimal for a random reward, which for some is drawn anew at every step.

    The paths of those are nobody's favourite. A pair with one can tell apart two principals who
    share a favourite, and yet differ in what they would settle for.
    """
    generator, matters = Seed(0).generator(), sd > 0
    tolerance = _ROUNDING * world.horizon * float(sd @ magnitudes(world).largest)
    for steps in [1] * _STEADY + [world.horizon] * _WAVERING:
        weights = np.zeros((steps, len(sd)))
        weights[:, matters] = generator.normal(0, sd[matters], (steps, matters.sum()))
        rewards = [rewards_of(world, own) for own in weights] * (world.horizon // steps)
        optimal_pass(world, rewards, values := np.empty(world.policy_shape))
        yield uniform_over_best(values, tolerance)
