"""The environments follow their libraries' APIs, and refuse what they cannot do."""

import pickle
import re
import runpy
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv
from pettingzoo.test import api_test, seed_test

import mpag
from mpag.errors import InvalidInput, NotNow
from tests.environments.games import CHOICE, EXAMPLES, at_random, grid, play, scenario
from tests.support.paths import ROOT
from tests.test_manual import blocks

# Agents keep their principals' names, and one who cannot move has an empty mask.
pytestmark = pytest.mark.filterwarnings(
    "ignore:We recommend agents to be named",
    "ignore:Action mask numpy array is all zeros",
    "ignore:.*Not able to test alternative render modes",
)


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_passes_the_libraries_own_checks(name):
    game = mpag.load(name)
    api_test(mpag.env(game))
    seed_test(lambda: mpag.env(game))
    check_env(mpag.gym_env(game, game.principals[-1].name, render_mode="ansi"))


def test_a_game_in_which_no_move_matters_takes_one_step_and_pays():
    game = scenario(grid(horizon=1, start=[0, 0]), [[3, 0, 0]] * 2, beta=1, rounds=2)
    api_test(mpag.env(game))
    env = mpag.gym_env(game, "p0")
    env.reset()
    assert env.step(0)[1:3] == (12, True)


def test_recordings_are_agents_only_if_nobody_else_could_be():
    assert mpag.env(mpag.load("slippery")).possible_agents == ["h1", "h2", "h3"]
    principals = [
        {"name": "tape", "player": "recorded", "actions": ["red"], "weights": [1, 0, 0]},
        {"name": "bot", "weights": [0, 1, 0]},
    ]
    assert mpag.env(scenario(CHOICE, [], principals=principals)).possible_agents == ["bot"]


def test_unseeded_episodes_differ_but_follow_from_the_last_seed():
    def seeds():
        env = mpag.env(mpag.load("live"))
        return [env.reset(seed) or env.report().seed for seed in (5, None, None)]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


def test_an_environment_can_be_pickled_midway_and_vectorised():
    env = mpag.gym_env(mpag.load("live"), "h2")
    env.reset(seed=1)
    env.step(1)
    assert data_equivalence(pickle.loads(pickle.dumps(env)).step(2), env.step(2))
    many = SyncVectorEnv([lambda: mpag.gym_env(mpag.load("vote"), "cleo")] * 2)
    many.reset(seed=0)
    assert many.step(np.array([0, 1]))[1].tolist() == [0.05, 0.45]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agents": "h9"}, "unknown agent 'h9'; valid: h1, h2"),
        ({"agents": []}, "at least one agent"),
        ({"memory": 0}, "memory must be a whole number from 1"),
        ({"render_mode": "human"}, "unknown render mode"),
    ],
)
def test_wrong_arguments_are_named(arguments, message):
    with pytest.raises(InvalidInput, match=message):
        mpag.env(mpag.load("garden"), **arguments)


def test_a_seat_without_weights_can_be_neither_an_agent_nor_a_bot():
    game = scenario(CHOICE, [[1, 0, 0], []])
    with pytest.raises(InvalidInput, match="p1: it needs weights to be played by an honest bot"):
        mpag.env(game)
    with pytest.raises(InvalidInput, match="p1: it needs weights to be rewarded"):
        mpag.env(game, ["p0", "p1"])


def test_a_wrong_step_is_refused_and_changes_nothing():
    env = mpag.gym_env(mpag.load("vote"), "cleo")
    with pytest.raises(NotNow, match="call reset"):
        env.step(0)
    env.reset(seed=0)
    for action in (3, -1, 1.5, None, "library"):
        with pytest.raises(InvalidInput, match="action"):
            env.step(action)
    assert env.step(np.int64(1))[1:3] == (0.45, True)
    with pytest.raises(NotNow, match="the game is over"):
        env.step(0)


def test_a_report_does_not_present_agents_as_people():
    env = mpag.env(mpag.load("live"), ["h2"])
    play(env, 0, at_random(env, 0))
    assert [who.player for who in env.report().principals] == ["honest", "agent", "honest"]
    assert env.report().principals[1].bot_moves == 7


def test_without_pettingzoo_the_error_names_the_extra():
    code = "import sys, mpag; sys.modules['pettingzoo'] = None; mpag.env(mpag.load('vote'))"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'mpag[pettingzoo]'" in ran.stderr


def test_the_manuals_code_runs_and_prints_what_it_shows(capsys):
    exec("\n".join(blocks("docs/environments.md", "python")), {})
    [shown] = blocks("docs/environments.md", "text")
    printed = capsys.readouterr().out
    assert all(line in printed for line in shown.splitlines() if line != "…")


def test_a_tabular_learner_finds_the_lie_in_the_garden(capsys):
    main = runpy.run_path(str(ROOT / "examples/learn_to_lie.py"))["main"]

    def gain(seed):
        main(seed)
        return float(re.search(r"a gain of (\S+)", capsys.readouterr().out)[1])

    # Most seeds find it, and none is special.
    assert any(gain(seed) == pytest.approx(14) for seed in range(4))
