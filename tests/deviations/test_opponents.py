import gc
import tracemalloc
from dataclasses import dataclass, replace

import numpy as np
import pytest

from mpag.deviations.incentives import Auditor
from mpag.deviations.lies import Liar
from mpag.deviations.opponents import OpponentProfile
from mpag.errors import SolverError
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decisions
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from tests.support.lies import Counted, ReadsMoves, honest_submissions, rules_of
from tests.support.numerics import choice, random_grid

WEIGHTS = np.random.default_rng(1).normal(size=(3, 3))


def new_world():
    return random_grid(1, 4, 5, 3, 9)


def audited(rules, beta=0.0, weights=WEIGHTS):
    submissions = honest_submissions(rules, weights)
    return list(map(vars, Auditor(rules, submissions, beta, Seed(0)).incentives(weights)))


def test_a_second_audit_at_another_beta_asks_the_mechanism_nothing():
    rules = rules_of(new_world(), Counted())
    audited(rules)
    asked = sum(rules.mechanism.batches)
    audited(rules, beta=1.0)
    assert sum(rules.mechanism.batches) == asked > 0


def test_principals_who_face_the_same_others_share_the_robots_answers():
    rules = rules_of(new_world(), Counted())
    weights = np.random.default_rng(2).normal(size=(50, 3))
    shown = honest_submissions(rules, weights[:1]) * 50
    Auditor(rules, shown, 0.0, Seed(0)).incentives(weights)
    space = Liar(weights[0], rules.world.begin(Seed(0))).space(
        OpponentProfile(rules, [[]], [0]), 1, None
    )
    assert sum(rules.mechanism.batches) <= len(space.everything(10**6))


def test_kept_answers_change_no_bit_of_a_result():
    world = new_world()
    cold = audited(rules_of(replace(world), robot="soft"), 0.01)
    for parameters in ({"robot": "soft", "l2": 3.0}, {"robot": "optimal"}):
        assert audited(rules_of(world, **parameters), 0.01) != cold
    audited(rules_of(world, robot="soft"), 0.0, WEIGHTS * [[1], [1], [-1]])
    audited(rules_of(world, robot="soft"), 5.0)
    assert audited(rules_of(world, robot="soft"), 0.01) == cold


def test_a_coalition_fills_its_own_seats_in_order():
    rules = rules_of(random_grid(1, 2, 3, 3, 3), ReadsMoves())
    world, other = rules.world, honest_submissions(rules, WEIGHTS)[1]
    opponents = OpponentProfile(rules, [[other]], [0, 2])
    table = Liar(WEIGHTS[0], world.begin(Seed(0))).space(opponents, 1, None).everything(100)
    pairs = np.array([[3, 7], [7, 3], [11, 11]])
    profiles = [[table.deviation(first), other, table.deviation(last)] for first, last in pairs]
    expected = rules.mechanism.decide_batch(world, Profiles.of(world, profiles)).expected_features
    assert not np.allclose(expected[0], expected[1])
    np.testing.assert_allclose(opponents.expected_robots(table, pairs), expected)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda size: 1 / 0, "raised ZeroDivisionError"),
        (lambda size: None, "must return Decisions"),
        (lambda size: Decisions(np.zeros((size + 1, 3)), None), "of shape"),
        (lambda size: Decisions(np.full((size, 3), np.nan), None), "must be finite"),
    ],
)
def test_a_faulty_mechanism_is_blamed_by_name(answer, complaint):
    @dataclass(frozen=True)
    class Faulty(Mechanism):
        name = "faulty"

        def decide_batch(self, world, profiles):
            return answer(len(profiles))

    with pytest.raises(SolverError, match=f"mechanism faulty .*{complaint}"):
        audited(rules_of(new_world(), Faulty()))


def test_what_is_kept_for_each_principal_does_not_grow_with_the_crowd():
    rules = rules_of(choice(8), "harmonic")
    weights = np.random.default_rng(3).normal(size=(400, 8))
    auditor = Auditor(rules, honest_submissions(rules, weights), 0.0, Seed(0), budget=1)
    auditor.incentives(weights[:1])
    tracemalloc.start()
    auditor.incentives([None, *weights[1:6]])
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 5 * 30_000
