"""The rules say what the game does."""

import pytest

import mpag
from mpag.figures.rules import rules
from mpag.mechanisms.turns import Turns
from mpag.seeds import Seed
from mpag.worlds.build import build_world
from tests.support.questions import Branching, tiny
from tests.support.scenarios import with_people


def told(example, turns=Turns(), has_points=True, **changes):  # noqa: B008 - frozen
    spec = with_people(example, [0], **changes)
    found = rules(spec, build_world(spec.world), turns, "It does its best.", has_points)
    return {rule.topic: rule.text for rule in found}


@pytest.mark.parametrize("example", ["garden", "live", "workshop"])
def test_the_number_of_moves_is_the_one_that_a_path_takes(example):
    world = build_world(with_people(example, [0]).world)
    path = world.begin(Seed(0))
    while world.needs_move(path):
        path = world.step(path, world.n_actions - 1, Seed(0))
    task = told(example)["task"]
    assert task.startswith(f"Make {len(path.actions)} moves")
    assert ("You can undo" in task) == world.is_deterministic
    assert ("or fewer" in task) == (example == "workshop")


@pytest.mark.parametrize(
    ("beta", "discount", "ending"),
    [
        (0, 0.9, "Your own pick earns nothing: it only steers the robot."),
        (1, 0, "You also get the points of your own pick, in the first turn only."),
        (2, 1, "2 × the points of your own picks, but nothing for picking an option again."),
        (1, 0.9, "Each turn pays 90% of the turn before."),
    ],
)
def test_pay_is_promised_only_where_it_is_given(beta, discount, ending):
    assert told("arms", Turns(count=4, discount=discount), beta=beta)["score"].endswith(ending)


def test_turns_are_certain_only_without_a_coin():
    assert "each of 4 turns" in told("arms", Turns(count=4))["task"]
    task = told("arms", Turns(count=4, stop_probability=0.25))["task"]
    assert "up to 4 turns" in task
    assert "25% chance" in task


def test_a_seat_without_points_is_told_of_no_score():
    assert list(told("garden", has_points=False)) == ["game", "points", "task", "robot"]


def told_of(scenario):
    asking = scenario.opening(Seed(0)).asking
    found = rules(scenario.spec, scenario.world, scenario.turns, "", True, asking)
    return {rule.topic: rule.text for rule in found}


def test_fixed_questions_are_counted_and_pay_their_average():
    said = told_of(mpag.load("two-maps").replace(feedback={"comparisons": 3}))
    assert "5 questions: in 2 you show a path of your own, and in 3 you pick" in said["task"]
    assert said["score"].endswith("0.25 × the average points of your 5 answers.")
    assert "acts in another map" in said["robot"]


def test_a_mechanism_that_asks_promises_neither_a_count_nor_a_share():
    said = told_of(tiny(0, Branching(), beta=1, slip=0.1, robot_world=None))
    assert "up to 3 questions" in said["task"]
    assert "10% of moves go at random" in said["task"]
    assert "Each question shows what it pays" in said["score"]
    assert "acts in the first map" in said["robot"]
