"""The compliance suite on mechanisms that read several answers, or choose their questions."""

import html

import pytest

import mpag
from mpag.analysis.compliance import check_mechanism
from mpag.plugins.catalog import Catalog
from mpag.plugins.files import PluginFile
from mpag.records import Component
from tests.support.paths import ROOT

FAULTY = """
import numpy as np
from mpag import Decision, Decisions, Mechanism, Question, Trajectory
from mpag import optimal_paths, optimal_policy, soft_policy

class _Sums(Mechanism):
    def learn(self, robot_world, answers):
        total = sum(answer.features for own in answers for answer in own)
        return Decision(optimal_policy(robot_world, total))

class _Twice(_Sums):
    def question_count(self, setting):
        return 2
    def ask(self, setting, answers):
        if len(answers) < 2:
            return self.second(setting, answers[0]) if answers else Question()
    def second(self, setting, first):
        return Question(len(setting.worlds) - 1)

class Sound(_Twice):
    promises = ("anonymous", "neutral", "reads-only-counts")

class Endless(_Twice):
    def ask(self, setting, answers):
        return Question(share=0)

class Silent(_Twice):
    def ask(self, setting, answers):
        return None

class Spendthrift(_Twice):
    def second(self, setting, first):
        return Question(share=0.9 if first.path.actions[0] == 3 else 0.5)

class AsksInTheRobotsWorld(_Twice):
    def second(self, setting, first):
        return Question(setting.robot_world)

class Inventor(_Twice):
    def second(self, setting, first):
        return Question(paths=(first.path, Trajectory((0,), (99,))))

class Fickle(_Twice):
    def second(self, setting, first):
        return Question(share=np.random.default_rng().random() / 2)

class StopsAtRandom(_Twice):
    def second(self, setting, first):
        return Question() if np.random.default_rng().random() < 0.5 else None

class WritesToAnotherWorld(_Sums):
    def learn(self, robot_world, answers):
        if (world := answers[0][0].world) is not robot_world and not world.is_choice:
            world.features[...] *= 1.01
        return super().learn(robot_world, answers)

class PlansInTheFirstWorld(_Sums):
    def learn(self, robot_world, answers):
        return super().learn(answers[0][0].setting.worlds[0], answers)

class LearnsOtherwiseInBatches(_Sums):
    def decide_batch(self, world, profiles):
        firsts = [profiles.setting.feature_counts(own)[0] for own in profiles.pool]
        return Decisions.planned(world, profiles.mean(np.array(firsts)))

class HearsOneSeatOut(_Sums):
    promises = ("anonymous",)
    def learn(self, robot_world, answers):
        return super().learn(robot_world, [answers[0], *(own[:1] for own in answers[1:])])

class HoldsAGrudge(_Sums):
    promises = ("anonymous",)
    sees_earlier_rounds = True
    def learn(self, robot_world, answers, earlier_rounds):
        past = earlier_rounds[-1] if earlier_rounds else answers
        same = [own for own, old in zip(answers, past) if own[0].path == old[0].path]
        return super().learn(robot_world, same or answers)

class ReadsTheOtherWorldsLabels(_Sums):
    promises = ("neutral",)
    def learn(self, robot_world, answers):
        kept = [[a for a in own if not (a.question.world and a.path.actions[0])] for own in answers]
        return super().learn(robot_world, kept)

class AsksByLabel(_Twice):
    promises = ("neutral",)
    def second(self, setting, first):
        return Question() if first.path.actions[0] else None

class AsksByMoves(AsksByLabel):
    promises = ("reads-only-counts",)

class ReadsLaterMoves(_Sums):
    promises = ("reads-only-counts",)
    def learn(self, robot_world, answers):
        own = answers[0]
        moved = sum(sum(answer.path.actions) for answer in own[1:])
        return Decision(soft_policy(robot_world, own[0].features / (1 + moved)))

class ObeysTheFirstAnswer(Mechanism):
    promises = ("strategyproof",)
    reads = "demonstrations"
    def learn(self, robot_world, answers):
        actions = np.eye(robot_world.n_actions)[list(answers[0][0].path.actions)]
        steps = np.resize(actions, (robot_world.horizon, robot_world.n_actions))
        return Decision(np.broadcast_to(steps[..., None], robot_world.policy_shape))

class DefiesTheSecondAnswer(ObeysTheFirstAnswer):
    promises = ("strategyproof",)
    def learn(self, robot_world, answers):
        if len(own := answers[0]) == 1:
            return super().learn(robot_world, answers)
        return Decision(optimal_policy(robot_world, -own[1].features))

class DefiesAnUnpaidAnswer(Mechanism):
    promises = ("strategyproof",)
    count: int = 1
    def question_count(self, setting):
        return self.count
    def ask(self, setting, answers):
        pair = optimal_paths(setting.worlds[0], 20)[:2]
        return Question(paths=pair, share=0) if len(answers) < self.count else None
    def learn(self, robot_world, answers):
        return Decision(optimal_policy(robot_world, -answers[0][-1].features))

class DefiesOneOfMany(DefiesAnUnpaidAnswer):
    promises = ("strategyproof",)
    count: int = 10
"""
CATALOG = Catalog((PluginFile("faulty.py", FAULTY),))


def checked(name):
    return check_mechanism(Component(name=name), CATALOG)


@pytest.mark.parametrize("name", ["sound", "obeys-the-first-answer"])
def test_what_the_faults_are_planted_in_passes(name):
    assert [one.reason for one in checked(name).checks if not one.passed] == []


def test_the_guides_adaptive_mechanism_passes():
    found = mpag.check(
        {"name": "curious", "comparisons": 2}, plugins=[ROOT / "examples/curious.py"]
    )
    assert found.passed
    assert found.checks[0].check == "questions"
    assert min(one.cases for one in found.checks) > 30


@pytest.mark.parametrize(
    ("name", "check", "reason"),
    [
        ("endless", "questions", "does not stop asking"),
        ("silent", "questions", "at least one question"),
        ("spendthrift", "questions", "makes 1.4"),
        ("asks-in-the-robots-world", "questions", "one of `setting.worlds`"),
        ("inventor", "questions", "no whole path"),
        ("fickle", "repeatable", "two different questions"),
        ("stops-at-random", "repeatable", "two different questions"),
        ("writes-to-another-world", "valid", "changed the world"),
        ("plans-in-the-first-world", "valid", "shape"),
        ("learns-otherwise-in-batches", "batch", "how it is asked for"),
        ("hears-one-seat-out", "anonymous", "order of the seats"),
        ("holds-a-grudge", "anonymous", "order of the seats"),
        ("reads-the-other-worlds-labels", "neutral", "the other worlds are shuffled"),
        ("asks-by-label", "neutral", "the next question changes"),
        ("asks-by-moves", "reads-only-counts", "different questions"),
        ("reads-later-moves", "reads-only-counts", "different results"),
        ("defies-the-second-answer", "strategyproof", "by lying"),
        ("defies-an-unpaid-answer", "strategyproof", "by lying"),
        ("defies-one-of-many", "strategyproof", "by lying"),
    ],
)
def test_a_planted_fault_fails_its_own_check_and_no_other(name, check, reason):
    found = checked(name)
    (failure,) = [one for one in found.checks if not one.passed]
    assert (failure.check, reason in failure.reason) == (check, True), failure.reason
    assert failure.counterexample.description in html.unescape(found._repr_html_())
