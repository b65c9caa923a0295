"""Audits and best responses with several questions, against brute force over whole transcripts."""

from functools import cache
from math import inf

import numpy as np
import pytest

import mpag
from mpag.deviations.watch import Watcher, watching
from mpag.mechanisms.profiles import Profiles
from mpag.normal_form.strategy_sets import space_of
from mpag.seeds import Seed
from tests.support.lies import every_path
from tests.support.paths import EXPECTED, ROOT
from tests.support.questions import Branching, every_transcript, tiny
from tests.support.reports import assert_contains

CURIOUS = [ROOT / "examples/curious.py"]


def payoff_lines(scenario, seat, seed=0):
    """For every transcript of the seat: its own return, the robot's, and whether it is honest."""
    report, weights = mpag.play(scenario, seed), scenario.principals[seat].weights
    rules = scenario.rules(report.asking)
    shown = [
        tuple(p.answer(scenario.spec) for p in who.demonstrations) for who in report.principals
    ]

    @cache
    def best(world):
        paths = every_path(world, world.begin(Seed(0)))
        return max(world.feature_count(path) @ weights for path in paths)

    transcripts = list(every_transcript(rules))
    answers = [rules.setting.answers(own) for own in transcripts]
    own = [sum(a.question.share * a.features @ weights for a in each) for each in answers]
    honest = [all(a.features @ weights > best(a.world) - 1e-9 for a in each) for each in answers]
    profiles = [[*shown[:seat], one, *shown[seat + 1 :]] for one in transcripts]
    robots = rules.mechanism.decisions(Profiles.of(rules.setting, profiles)).expected_features
    return np.array(own), robots @ weights, np.array(honest)


def brute_audit(scenario, seat):
    own, robot, honest = payoff_lines(scenario, seat)

    def gain(beta):
        return (beta * own + robot).max() - (beta * own + robot)[honest].max()

    lines = np.unique(np.column_stack([own, robot]).round(9), axis=0)
    slopes, heights = (column[:, None] - column for column in lines.T)
    corners = sorted({0.0, *(-heights[slopes > 0] / slopes[slopes > 0]).clip(min=0)})
    return gain(scenario.beta), next((beta for beta in corners if gain(beta) < 1e-7), inf)


def assert_agrees_with_brute_force(scenario, **options):
    """Returns the gain."""
    found = mpag.audit(scenario, principals=["p1"], **options).principals[0]
    gain, critical = brute_audit(scenario, 1)
    assert found.exact
    assert found.gain == pytest.approx(gain, abs=1e-7)
    assert (inf if found.critical_beta is None else found.critical_beta) == pytest.approx(critical)
    return gain


@pytest.mark.parametrize("name", ["garden-moved", "two-maps"])
def test_the_reference_audits(name):
    audit = mpag.audit(mpag.load(name)).model_dump(mode="json")
    assert_contains(audit, EXPECTED[name]["audit"])


@pytest.mark.parametrize("first_share", [1.0, 0.5, 0.0])
def test_adaptive_questions_paid_or_not(first_share):
    scenarios = (tiny(seed, Branching(first_share), beta=seed % 3) for seed in range(12))
    assert max(map(assert_agrees_with_brute_force, scenarios)) > 0


@pytest.mark.parametrize(
    "asking", [{"name": "curious", "comparisons": 2}, {"name": "bayesian", "questions": 2}]
)
def test_mechanisms_that_choose_comparisons(asking):
    for seed in range(2):
        short = tiny(seed).spec.world.model_copy(update={"horizon": 2})
        keys = dict(tiny(seed).spec) | {"world": short, "mechanism": asking}
        assert_agrees_with_brute_force(mpag.load(keys, CURIOUS))


@pytest.mark.parametrize("mechanism", [Branching(1.0), {"name": "bayesian", "questions": 2}])
def test_a_tree_is_listed_if_and_only_if_it_fits(mechanism):
    scenario = tiny(0, mechanism)
    space = space_of(scenario.drawn_rules(Seed(0)), scenario.principals[0].weights)
    size = len(space.everything(10**6))
    assert len(space.everything(size)) == size
    assert space.everything(size - 1) is None


def test_a_shipped_mechanisms_tree_that_cannot_fit_is_given_up_in_its_first_branch():
    class Counting(Watcher):
        steps = 0

        def alive(self):
            self.steps += 1

    scenario = mpag.load("garden").replace(mechanism={"name": "bayesian", "questions": 4})
    space = space_of(scenario.drawn_rules(Seed(0)), scenario.principals[0].weights)
    with watching(Counting()) as counting:
        assert space.everything(2_000) is None
    assert 0 < counting.steps < 2**5


@pytest.mark.parametrize("name", ["maxent", "utilitarian", "bayesian"])
def test_a_fixed_list_of_demonstrations_and_comparisons(name):
    scenarios = (tiny(seed, name, beta=seed % 2, feedback={"comparisons": 1}) for seed in range(8))
    assert max(map(assert_agrees_with_brute_force, scenarios)) > 0


def test_a_small_budget_is_exact_by_pruning_or_says_that_it_is_a_bound():
    exact = []
    for seed in range(10):
        scenario = tiny(seed, beta=6 * (seed % 2), feedback={"demonstrations": 2, "comparisons": 1})
        whole, part = (mpag.audit(scenario, budget=b).principals[1] for b in (None, 12))
        assert whole.exact and part.evaluated <= 12
        assert part.gain <= whole.gain + 1e-9 or not part.all_honest_tried
        assert part.gain == pytest.approx(whole.gain) or not part.gain_exact
        exact.append(part.gain_exact)
    assert any(exact) and not all(exact)


@pytest.mark.parametrize("mechanism", ["maxent", Branching(0.5)], ids=["fixed", "adaptive"])
def test_a_best_response_earns_the_most_that_any_transcript_does(mechanism):
    for seed in range(6):
        honest = tiny(seed, mechanism, beta=0.5, order="sequential")
        first, second = honest.spec.principals
        liar = {"name": "p1", "weights": second.weights, "player": "best-response"}
        own, robot, _ = payoff_lines(honest, 1)
        played = mpag.play(honest.replace(principals=[first, liar]))
        assert played.principals[1].payoff == pytest.approx((0.5 * own + robot).max())


def test_with_slips_the_gain_is_an_estimate_and_its_witness_a_pretended_reward():
    principals = [{"name": "p0", "weights": [1, -1]}, {"name": "p1", "weights": [1, 1.2]}]
    robot = {"kind": "choice", "features": ["x", "y"], "options": {"x": [1, 0], "y": [0, 1]}}
    keys = dict(tiny(3, slip=0.2).spec) | {"principals": principals, "robot_world": robot}
    audit = mpag.audit(
        mpag.load(keys | {"other_worlds": {}, "mechanism": "utilitarian"}), budget=400
    )
    for who in audit.principals:
        assert not who.exact and who.gain_interval.low <= who.gain <= who.gain_interval.high
        assert len(who.honest.pretended_weights) == 2
