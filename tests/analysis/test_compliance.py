import numpy as np
import pytest

from mpag.analysis.compliance import check_mechanism
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.plugins.files import PluginFile
from mpag.records import Component

LIARS = """
import numpy as np
from mpag import Decision, Decisions, InvalidInput, Mechanism, optimal_policy, soft_policy
from mpag.mechanisms.builtin.harmonic import Harmonic
from mpag.mechanisms.builtin.maxent import PooledMaxEnt
from mpag.mechanisms.builtin.plurality import Plurality

def following(world, shown):
    return Decision(optimal_policy(world, world.feature_count(shown)))

class HalfHearted(Mechanism):
    def decide(self, world, shown):
        return Decision(following(world, shown[0]).policy / 2)

class NeedsSolidGround(Mechanism):
    def decide(self, world, shown):
        assert world.is_deterministic
        return following(world, shown[0])

class Vandal(Mechanism):
    def decide(self, world, shown):
        world.features[...] *= 1.01
        return following(world, shown[0])

class Choosy(PooledMaxEnt):
    def turns(self, world):
        raise InvalidInput("needs 99 features")

class Moody(Mechanism):
    def decide(self, world, shown):
        return Decision(soft_policy(world, np.random.default_rng().normal(size=world.n_features)))

class Leaky(Mechanism):
    def decide_batch(self, world, profiles):
        return Decisions.planned(world, profiles.mean(profiles.counts) - profiles.counts.mean(0))

class Boastful(PooledMaxEnt):
    def decide_batch(self, world, profiles):
        made = super().decide_batch(world, profiles)
        return Decisions(profiles.mean(profiles.counts), made.decision)

class TwoFaced(Mechanism):
    def decide(self, world, shown):
        return following(world, shown[-1])
    def decide_batch(self, world, profiles):
        return Decisions.planned(world, profiles.counts[profiles.index[:, 0]])

class Dictator(Mechanism):
    promises = ("anonymous", "neutral", "reads-only-counts")
    def decide(self, world, shown):
        return following(world, shown[0])

class FavoursTheFirstOption(Mechanism):
    promises = ("anonymous", "neutral")
    def decide(self, world, shown):
        total = sum(map(world.feature_count, shown))
        return Decision(optimal_policy(world, np.eye(world.n_features)[total.argmax()]))

class CountsMoves(Mechanism):
    promises = ("reads-only-counts",)
    def decide(self, world, shown):
        visited = len(set(shown[0].states))
        return Decision(soft_policy(world, world.feature_count(shown[0]) / visited))

class CountsMovesUnderLuck(Mechanism):
    promises = ("reads-only-counts",)
    def decide(self, world, shown):
        has_luck = not world.is_deterministic or len(world.starts) > 1
        visited = len(set(shown[0].states)) if has_luck else 1
        return Decision(soft_policy(world, world.feature_count(shown[0]) / visited))

class HonestMaxEnt(PooledMaxEnt):
    promises = ("strategyproof",)

class HonestPlurality(Plurality):
    promises = ("strategyproof",)

class HonestHarmonic(Harmonic):
    promises = ("strategyproof",)
"""
CATALOG = Catalog((PluginFile("liars.py", LIARS),))


def failures(name):
    return [one for one in check_mechanism(Component(name=name), CATALOG).checks if not one.passed]


@pytest.mark.parametrize("name", BUILT_IN.mechanisms.names())
def test_every_built_in_mechanism_passes(name):
    found = check_mechanism(Component(name=name))
    assert [(one.check, one.reason) for one in found.checks if not one.passed] == []
    promised = BUILT_IN.mechanisms.find(name).promises
    assert {one.check for one in found.checks} == {"valid", "repeatable", "batch", *promised}
    assert min(one.cases for one in found.checks) > 30


@pytest.mark.parametrize(
    ("name", "check", "reason"),
    [
        ("half-hearted", "valid", "sum to 1"),
        ("needs-solid-ground", "valid", "AssertionError"),
        ("vandal", "valid", "changed the world"),
        ("choosy", "valid", "fits none of the worlds that are tried: needs 99 features"),
        ("moody", "repeatable", "two results"),
        ("leaky", "batch", "how it is asked for"),
        ("boastful", "batch", "how it is asked for"),
        ("two-faced", "batch", "how it is asked for"),
        ("dictator", "anonymous", "order of the seats"),
        ("favours-the-first-option", "neutral", "options are listed as b, a"),
        ("counts-moves", "reads-only-counts", "same feature counts"),
        ("honest-max-ent", "strategyproof", "by lying"),
        ("honest-plurality", "strategyproof", "by lying"),
        ("honest-harmonic", "strategyproof", "by lying"),
    ],
)
def test_a_planted_fault_fails_its_own_check_and_no_other(name, check, reason):
    (failure,) = failures(name)
    assert failure.check == check
    assert reason in failure.reason


def test_reading_only_counts_is_promised_only_in_worlds_without_luck():
    assert failures("counts-moves-under-luck") == []


def test_a_counterexample_can_be_checked_by_hand():
    (failure,) = failures("honest-plurality")
    options = failure.counterexample.world.options
    ballots = []
    for exhibit in failure.counterexample.exhibits:
        ballots.append([own[0].actions[0] for own in exhibit.demonstrations])
        votes = np.array([ballots[-1].count(option) for option in options])
        winners = votes == votes.max()
        assert exhibit.expected_features == pytest.approx(winners / winners.sum())
    (liar,) = [seat for seat, (a, b) in enumerate(zip(*ballots, strict=True), 1) if a != b]
    assert failure.reason.startswith(f"seat {liar},")
