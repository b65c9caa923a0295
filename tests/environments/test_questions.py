"""Games with questions as environments."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import mpag
from mpag.errors import InvalidInput
from tests.environments.games import at_random, play, replaying, totals
from tests.support.questions import Branching, tiny

pytestmark = pytest.mark.filterwarnings(
    "ignore:We recommend agents to be named",
    "ignore:Action mask numpy array is all zeros",
    "ignore:.*Not able to test alternative render modes",
)

seeds = st.integers(0, 2**32)
TRIPS = {"kind": "choice", "features": ["x", "y"]}
NEAR = TRIPS | {"options": {"bus": [2, 0], "taxi": [0, 3]}}
FAR = TRIPS | {"options": {f"plane {n}": [n, 8 - n] for n in range(9)}}


def recorded(chosen=1, large=900):
    paths = [{"actions": ["left"]}, {"world": "short", "actions": ["right"]}] * 3
    choices = [{"options": [[0, 1], [large, 0], [1, 1]], "chosen": chosen}] * 40
    return {"name": "tape", "player": "recorded", "paths": paths, "choices": choices}


GAMES = {
    "comparisons": lambda **keys: tiny(0, feedback={"comparisons": 2}, **keys),
    "slips": lambda **keys: tiny(1, slip=0.3, feedback={"demonstrations": 2}, **keys),
    "adaptive": lambda **keys: tiny(2, Branching(first_share=0.5), principals=3, **keys),
    "action sets": lambda **keys: tiny(3, other_worlds={"trips": NEAR}, robot_world=FAR, **keys),
    "recorded": lambda **keys: (game := tiny(4, **keys)).replace(
        principals=[recorded(), *game.principals]
    ),
}
games, orders = st.sampled_from(list(GAMES)), st.sampled_from(["simultaneous", "sequential"])


def shown(env, agent):
    return env.observe(agent), env.describe(agent)


@pytest.mark.parametrize("name", GAMES)
def test_the_libraries_own_checks_pass(name):
    game = GAMES[name](rounds=2, order="sequential")
    api_test(mpag.env(game), num_cycles=100)
    seed_test(lambda: mpag.env(game), num_cycles=30)
    check_env(mpag.gym_env(game, "p1", render_mode="ansi"))


@settings(max_examples=25)
@given(games, orders, seeds)
def test_the_bots_answers_earn_the_bots_payoffs(name, order, seed):
    report = mpag.play(game := GAMES[name](rounds=2, beta=0.7, order=order), seed=seed)
    for env in (mpag.env(game), mpag.env(game, "p1")):
        expected = {agent: totals(report)[agent] for agent in env.possible_agents}
        assert play(env, seed, replaying(env, report)) == pytest.approx(expected)


@settings(max_examples=15)
@given(games, orders, seeds)
def test_anothers_weights_and_earlier_episodes_change_nothing_that_is_shown(name, order, seed):
    game = GAMES[name](rounds=3, beta=1, order=order)
    others = [
        who.model_copy(update={"weights": (-7, 5)}) if who.name == "p0" else who
        for who in game.spec.principals
    ]
    fresh, used = (mpag.env(one, memory=1) for one in (game, game.replace(principals=others)))
    play(used, 0, at_random(used, 0))

    def episode(env):
        seen, random = [], at_random(env, seed)
        play(env, seed, lambda agent: seen.append(shown(env, "p1")) or random(agent))
        return (*seen, shown(env, "p1"))

    assert data_equivalence(seen := episode(fresh), episode(used), exact=True)
    assert all(one in used.observation_space("p1") for one, _ in seen)


@settings(max_examples=15)
@given(games, seeds)
def test_anothers_questions_and_answers_stay_sealed(name, seed):
    env = mpag.env(GAMES[name]())
    env.reset(seed)
    random, before = at_random(env, seed), shown(env, "p1")
    while env.agent_selection == "p0":
        env.step(random("p0"))
        assert data_equivalence(shown(env, "p1"), before, exact=True)


def test_a_recording_is_sealed_and_then_all_its_answers_count():
    def opened(**changes):
        game = tiny(4)
        env = mpag.env(game.replace(principals=[recorded(**changes), *game.principals]))
        env.reset(0)
        return env

    env, other = opened(chosen=2), opened(large=5)
    assert env.observation_space("p0") == other.observation_space("p0")
    assert data_equivalence(shown(env, "p0"), shown(other, "p0"), exact=True)
    play(env, 0, at_random(env, 0))
    setting, answers = env.view("p0").setting, env.view("p0").earlier_rounds[0][0]
    walks = sum(setting.answers(answers)[at].features for at in range(6))
    parts = env.parts(env.observe("p0")["observation"])
    np.testing.assert_allclose(parts["mean_counts"][1, 0], (walks + 40) / 46 / 8, rtol=1e-6)
    assert "tape gave 16 more answers" in env.describe("p0")


def test_a_menu_shows_its_paths_and_their_counts_and_masks_the_other_actions():
    game = tiny(0, feedback={"demonstrations": 0, "comparisons": 2}, beta=3)
    env = mpag.env(game, "p0")
    env.reset(seed=0)
    seen, paths = env.observe("p0"), env.view("p0").question.paths
    counts = np.array([game.world.features[0, list(path.states)].sum(axis=0) for path in paths])
    assert seen["action_mask"].tolist() == [1, 1, 0, 0, 0]
    assert seen["menu"][:, 0, :3].tolist() == [list(path.states) for path in paths]
    # The robot's world is the longest: 4 steps, of at most 2 each.
    np.testing.assert_allclose(env.parts(seen["observation"])["options"], counts / 8)
    assert "Question 1 of 2 pays 1.5 × its points." in env.describe()
    with pytest.raises(InvalidInput, match="action 2 is not between 0 and 1"):
        env.step(2)
    env.step(env.action_of("b."))
    seen = env.observe("p0")
    parts = env.parts(seen["observation"])
    np.testing.assert_allclose(parts["counts"][0, 0, 0], counts[1] / 8)
    np.testing.assert_allclose(parts["rejected_counts"][0, 0, 0], counts[0] / 8)
    assert seen["questions"][0, :, 0].tolist() == [[0, 2], [-1, -1]]
    assert parts["turn"].tolist() == [0, 1]


def test_in_gymnasium_an_action_past_the_mask_wraps():
    env = mpag.gym_env(tiny(0, feedback={"demonstrations": 0, "comparisons": 2}), "p0")
    env.reset(seed=0)
    env.step(3), env.step(4)
    picks = env.game.report().principals[0].demonstrations
    assert [pick.actions for pick in picks] == [("B",), ("A",)]


def test_seats_that_are_asked_different_numbers_of_questions_keep_their_places():
    env = mpag.env(tiny(2, Branching(), order="sequential"))
    # After a first answer of `stay`, picking B ends the asking, and picking A does not.
    moves = {"p0": iter([0, 1]), "p1": iter([0, 0, 1])}
    play(env, 0, lambda agent: next(moves[agent]))
    asked = env.observe("p0")["questions"][1].transpose(1, 0, 2).tolist()
    assert asked == [[[1, 0], [0, 2], [-1, -1]], [[1, 0], [0, 2], [0, 2]]]


def test_a_seat_that_waits_keeps_its_last_question_and_is_not_told_that_the_game_is_over():
    env = mpag.env(mpag.load("two-maps"))
    env.reset(seed=0)
    assert "You are waiting" in env.describe("h2")
    while env.agent_selection == "h1":
        env.step(env.action_of("left"))
    view = env.view("h1")
    assert view.world is view.setting.worlds[1]
    assert "answer 2: in the world pond, from [0, 1], left, then stays (4 points" in env.describe(
        "h1"
    )
    assert "## Your points where the robot will act" in env.describe()
