"""What a mechanism is given, what it may ask, and where it is refused."""

import numpy as np
import pytest
from scipy.optimize import minimize

import mpag
from mpag.errors import InvalidInput, SolverError
from tests.mechanisms.test_inference import INFERRING
from tests.support.numerics import dense_plan, ranges_from_each_state
from tests.support.questions import Branching, tiny, tiny_grid

FEEDBACK = {"demonstrations": 2, "comparisons": 3}


def answers_in(scenario, seed=0):
    report = mpag.play(scenario, seed)
    setting = scenario.rules(report.asking).setting
    replies = (
        tuple(p.answer(scenario.spec) for p in who.demonstrations) for who in report.principals
    )
    return report, [setting.answers(own) for own in replies]


def likeliest(answers, l2=None):
    """By the dense soft policy of each answer's own world."""
    if l2 is None:
        squares = [ranges_from_each_state(a.world)[a.path.states[0]] ** 2 for a in answers]
        l2 = 1e-3 * np.mean(squares, axis=0)

    def objective(weights):
        total = 0
        for answer in answers:
            policy, path = dense_plan(answer.world, weights, soft=True)[1], answer.path
            moves = enumerate(zip(path.actions, path.states, strict=False))
            total -= sum(np.log(policy[t, action, state]) for t, (action, state) in moves)
        return total / len(answers) + np.sum(l2 * weights**2) / 2

    return minimize(objective, np.zeros(2), options={"gtol": 1e-8}).x


@pytest.mark.parametrize("l2", [None, 0.1])
@pytest.mark.parametrize("slip", [0, 0.3])
def test_maxent_weighs_every_answer_alike_in_its_own_world(slip, l2):
    mechanism = {"name": "maxent", **({"l2": l2} if l2 else {})}
    report, answers = answers_in(tiny(1, mechanism, slip=slip, feedback=FEEDBACK))
    assert [len(own) for own in answers] == [7, 7]
    everyone = [answer for own in answers for answer in own]
    assert report.recovered_weights == pytest.approx(likeliest(everyone, l2), abs=1e-4)
    assert mpag.fit_answers(everyone, l2) == pytest.approx(report.recovered_weights, abs=1e-8)


def test_recorded_people_count_by_their_answers_or_each_alike():
    ada = {"name": "ada", "paths": [{"states": "0,1 0,0 0,0"}] * 3 + [{"states": "0,2 0,1"}]}
    bo = {"name": "bo", "choices": [{"options": [[1, 0], [0, 1], [0, 0]], "chosen": 1}]}
    keys = dict(tiny(0).spec) | {"principals": [ada, bo], "robot_world": None}
    pooled, (hers, his) = answers_in(mpag.load(keys))
    assert pooled.recovered_weights == pytest.approx(likeliest([*hers, *his]), abs=1e-4)
    apart = mpag.play(mpag.load(keys | {"mechanism": "utilitarian"}))
    for who, own in zip(apart.principals, (hers, his), strict=True):
        direction = likeliest(own)
        scale = np.linalg.norm(who.recovered_weights) / np.linalg.norm(direction)
        assert who.recovered_weights == pytest.approx(direction * scale, abs=1e-4)
    both = np.mean([who.recovered_weights for who in apart.principals], axis=0)
    assert apart.recovered_weights == pytest.approx(both)


@pytest.mark.parametrize("name", INFERRING)
def test_comparisons_alone_teach_every_mechanism_that_infers_a_reward(name):
    garden = mpag.load("garden-moved")
    alone = garden.replace(principals=garden.principals[1:], mechanism=name)
    assert mpag.play(alone.replace(feedback={"demonstrations": 0, "comparisons": 30})).regret < 0.05


@pytest.mark.parametrize("name", INFERRING)
def test_with_questions_no_result_depends_on_a_features_unit(name):
    scenario = mpag.load("two-maps").replace(mechanism=name, feedback={"comparisons": 3})
    keys = scenario.spec.model_dump() | {
        "other_worlds": {"pond": scenario.spec.worlds[1].model_dump()}
    }
    keys["principals"] = [{"name": who.name, "weights": who.weights} for who in scenario.principals]
    before = mpag.play(mpag.load(keys))
    for world in keys["world"], keys["robot_world"], keys["other_worlds"]["pond"]:
        world["terrain"] = {
            kind: np.multiply(own, [100, 1, 1]) for kind, own in world["terrain"].items()
        }
    for who in keys["principals"]:
        who["weights"] = who["weights"] / [100, 1, 1]
    assert mpag.play(mpag.load(keys)).welfare.utilitarian == pytest.approx(
        before.welfare.utilitarian
    )


def test_each_answer_pays_its_share_and_comparisons_follow_the_seed_alone():
    scenario = tiny(2, beta=3, rounds=2, feedback=FEEDBACK)
    report, answers = answers_in(scenario, seed=5)
    for who, own, principal in zip(report.principals, answers, scenario.principals, strict=True):
        paid = np.mean([answer.features @ principal.weights for answer in own])
        assert who.payoff == pytest.approx(3 * paid + who.robot_return)
        assert tuple(answer.question for answer in own) == report.asking.feedback
    assert mpag.play(scenario.replace(mechanism="bayesian"), 5).asking == report.asking
    assert any(mpag.play(scenario, seed).asking != report.asking for seed in range(3))


def test_features_are_shared_by_name():
    world = tiny_grid(np.random.default_rng(0))
    swapped = world | {
        "features": ["y", "x"],
        "terrain": {k: v[::-1] for k, v in world["terrain"].items()},
    }
    assert tiny(0, robot_world=swapped).spec == tiny(0, robot_world=world).spec
    with pytest.raises(InvalidInput, match=r"robot_world: .* lacks y and adds z"):
        tiny(0, robot_world=world | {"features": ["x", "z"]})
    with pytest.raises(InvalidInput, match=r"other_worlds: pond: .* lacks y and adds z"):
        tiny(0, other_worlds={"pond": world | {"features": ["x", "z"]}})


def test_earlier_rounds_reach_only_a_mechanism_that_asks_for_them():
    class Cumulative(mpag.Mechanism):
        sees_earlier_rounds = True

        def learn(self, robot_world, answers, earlier_rounds):
            seen = sum(len(own) for played in (*earlier_rounds, answers) for own in played)
            return mpag.Decision(mpag.optimal_policy(robot_world, [1, 0]), [seen, 0])

    scenario = tiny(0, Cumulative(), rounds=3)
    report = mpag.play(scenario)
    assert [played.recovered_weights[0] for played in report.rounds] == [4, 8, 12]
    assert mpag.audit(scenario, session=report).exact


class Asks(Branching):
    """Asks one fixed question, or never stops."""

    def __init__(self, question, stops=True):
        vars(self).update(question=question, stops=stops)

    def ask(self, setting, answers):
        return None if answers and self.stops else self.question


STAY = mpag.Trajectory((1, 1, 1), (0, 0))


@pytest.mark.parametrize(
    ("mechanism", "complaint"),
    [
        (Asks(mpag.Question(), stops=False), "does not stop asking"),
        (Asks(mpag.Question(share=0.6), stops=False), "question 2 is illegal.*sum to 1 at most"),
        (Asks(None), "at least one question"),
        (Asks("left or right?"), "must return a Question or None, not str"),
        (Asks(mpag.Question(7)), "one of `setting.worlds`"),
        (Asks(mpag.Question(start=99)), "nobody can stand in its start"),
        (Asks(mpag.Question(share=-1)), "at least 0"),
        (Asks(mpag.Question(options=((9, 9), (0, 0)))), "cannot invent options"),
        (Asks(mpag.Question(paths=[STAY])), "from 2 to 26 paths"),
        (
            Asks(mpag.Question(paths=[STAY, mpag.Trajectory((1, 0, 2), (3, 4))])),
            "path 2 is no whole",
        ),
    ],
)
def test_an_illegal_question_names_its_fault(mechanism, complaint):
    with pytest.raises(SolverError, match=f"mechanism asks failed: .*{complaint}"):
        mpag.play(tiny(0, mechanism))


def test_questions_that_are_drawn_at_random_are_refused_as_unrepeatable():
    class Fickle(Branching):
        def ask(self, setting, answers):
            return (
                None if answers else mpag.Question(start=int(np.random.default_rng().integers(3)))
            )

        def learn(self, robot_world, answers):
            return mpag.Decision(mpag.optimal_policy(robot_world, [1, 0]))

    with pytest.raises(SolverError, match=r"unrepeatable.*two different questions"):
        mpag.audit(tiny(0, Fickle()))


class OneDemonstration(mpag.Mechanism):
    def decide(self, world, demonstrations):
        return mpag.Decision(mpag.optimal_policy(world, world.feature_count(demonstrations[0])))


@pytest.mark.parametrize(
    ("example", "keys", "complaint"),
    [
        (
            "garden-moved",
            {"mechanism": "random-dictator"},
            "random-dictator reads .* another world",
        ),
        ("two-maps", {"mechanism": OneDemonstration}, "one-demonstration reads .* write `learn`"),
        ("garden", {"mechanism": OneDemonstration, "feedback": FEEDBACK}, "has comparisons"),
        ("vote", {"mechanism": "borda", "feedback": {"demonstrations": 2}}, "borda .* several"),
        ("garden", {"feedback": {"demonstrations": 0}}, "at least one demonstration or comparison"),
        ("garden", {"feedback": {"comparisons": 1001}}, "feedback.comparisons"),
        ("garden-moved", {"preview": True}, "preview"),
    ],
)
def test_what_cannot_work_is_refused_by_name(example, keys, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        mpag.load(example).replace(**keys)


@pytest.mark.parametrize("name", ["random-dictator", "apprenticeship"])
def test_imitators_take_several_demonstrations_in_their_own_world(name):
    report, answers = answers_in(
        mpag.load("garden-honest").replace(mechanism=name, feedback={"demonstrations": 3})
    )
    mean = np.mean([answer.features for own in answers for answer in own], axis=0)
    assert report.robot.expected_features == pytest.approx(mean, abs=1e-4)
