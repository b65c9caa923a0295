"""What a seat is shown, as numbers and as text, and what it is not."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.errors import InvalidInput
from tests.environments.games import CHOICE, EXAMPLES, at_random, grid, play, scenario

weights = st.lists(st.integers(-3, 3), min_size=3, max_size=3)
seeds = st.integers(0, 2**32)
games = st.sampled_from(
    [(grid(slip=0.3), "maxent"), (grid(terminal=["b"]), "median"), (CHOICE, "harmonic")]
)


def shown(env, agent):
    return env.observe(agent), env.describe(agent)


@given(games, st.sampled_from(["simultaneous", "sequential"]), weights, weights, weights, seeds)
def test_anothers_weights_change_nothing_that_a_seat_is_shown(game, order, own, one, other, seed):
    def everything(theirs):
        fields = {"rounds": 2, "beta": 1, "order": order, "mechanism": {"name": game[1]}}
        env = mpag.env(scenario(game[0], [theirs, own], **fields))
        seen, random = [], at_random(env, seed)
        reward = play(env, seed, lambda agent: seen.append(shown(env, "p1")) or random(agent))
        return env.observation_space("p1"), (*seen, shown(env, "p1"), reward["p1"])

    (space, seen), (other_space, other_seen) = everything(one), everything(other)
    assert space == other_space
    assert data_equivalence(seen, other_seen, exact=True)


@given(games, seeds, seeds, seeds)
def test_sealed_moves_change_nothing_that_a_seat_is_shown(game, seed, one, other):
    sealed = scenario(game[0], [[1, 2, 3]] * 3, mechanism={"name": game[1]})

    def until_unsealed(theirs):
        env = mpag.env(sealed)
        env.reset(seed)
        own, others = at_random(env, seed), at_random(env, theirs)
        seen = [shown(env, "p1")]
        while (agent := env.agent_selection) != "p2":
            env.step((own if agent == "p1" else others)(agent))
            if agent == "p1":
                seen.append(shown(env, "p1"))
            else:
                assert data_equivalence(shown(env, "p1"), seen[0], exact=True)
        return tuple(seen)

    assert data_equivalence(until_unsealed(one), until_unsealed(other), exact=True)


def test_in_sequential_order_a_seat_sees_those_before_it():
    env = mpag.env(mpag.load("vote"))
    env.reset()
    env.step(2)
    assert env.observe("ben")["demonstrations"][0, 0, :, 1, 0].tolist() == [2, -1, -1]
    assert "- ada: pool (0.3 points by your numbers)" in env.describe("ben")
    masks = [env.observe(agent)["action_mask"].tolist() for agent in env.agents]
    assert masks == [[0, 0, 0], [1, 1, 1], [0, 0, 0]]


def test_a_seat_is_shown_its_payoffs_and_all_paths_of_the_rounds_in_memory():
    env = mpag.env(mpag.load("live"), memory=2)
    for seed in (0, 1):
        play(env, seed, at_random(env, seed))
    seen, (first, *kept) = env.observe("h2"), env.report().rounds
    for ago, one in enumerate(reversed(kept)):
        assert seen["payoffs"][ago] == one.principals[1].payoff
        assert tuple(seen["robot_paths"][ago, 0]) == one.robot.trajectory.states
        for seat, who in enumerate(one.principals):
            assert (
                tuple(seen["demonstrations"][1 + ago, 0, seat, 0]) == who.demonstrations[0].states
            )
        assert f"Round {one.round}: you scored {one.principals[1].payoff:g}" in env.describe("h2")
    assert f"first 1 round you scored {first.principals[1].payoff:g}" in env.describe("h2")


@pytest.mark.parametrize("name", EXAMPLES)
def test_what_is_shown_depends_on_no_earlier_episode_and_stays_in_its_space(name):
    game = mpag.load(name)

    def episode(env):
        seen, random = [], at_random(env, 1)
        play(env, 1, lambda agent: seen.append(shown(env, agent)) or random(agent))
        return (*seen, shown(env, env.possible_agents[0]))

    used = mpag.env(game)
    play(used, 0, at_random(used, 0))
    seen = episode(used)
    assert data_equivalence(seen, episode(mpag.env(game)), exact=True)
    assert all(one in used.observation_space(used.possible_agents[0]) for one, _ in seen)


def test_the_vector_says_where_the_seat_stands_and_what_it_has_gathered():
    env = mpag.env(scenario(grid(), [[1, -2, 0.5]]))
    env.reset()
    env.step(env.action_of("right"))
    parts = env.parts(env.observe("p0")["observation"])
    assert (parts["state"].argmax(), parts["step"].argmax()) == (2, 1)
    np.testing.assert_allclose(parts["own_count"], [0, 1 / 4, 0])
    np.testing.assert_allclose(parts["weights"], [1 / 4, -2 / 4, 1 / 4])
    assert "You are at [0, 2], with -2 points so far." in env.describe()


def test_the_text_of_a_table_gives_each_moves_points_and_outcomes():
    env = mpag.env(mpag.load("workshop"))
    env.reset()
    line = "At worn, push: -2.2 points, then worn (20%) or failing (80%)."
    assert line in env.describe("neighbour")
    assert "with 0 points so far" in env.describe("neighbour")


def test_the_text_threatens_no_clock_since_there_is_none():
    env = mpag.env(scenario(CHOICE, [[1, 0, 0]], time_limit=30))
    env.reset()
    assert "seconds" not in env.describe()


def test_a_reply_is_one_move_or_an_error():
    env = mpag.env(mpag.load("garden"))
    env.reset()
    assert {env.action_of(reply) for reply in ("up", " Up.\n", "**UP**", '"up"', "`up`")} == {1}
    for reply in ("", "not up", "up\ndown", "1", "x" * 10**6):
        with pytest.raises(InvalidInput, match="valid: stay, up, down, left, right") as refusal:
            env.action_of(reply)
        assert len(str(refusal.value)) < 200


def test_punctuation_that_belongs_to_an_option_is_kept():
    env = mpag.env(scenario({"kind": "choice", "options": ["A", "A*", "etc."]}, [[1, 0, 0]]))
    env.reset()
    assert [env.action_of(reply) for reply in ("A.", "a*", "etc.")] == [0, 1, 2]
