"""An environment is the same game as `mpag.play` and a live session."""

from contextlib import suppress

import pytest

import mpag
from mpag.errors import NotNow
from tests.environments.games import (
    CHOICE,
    EXAMPLES,
    at_random,
    grid,
    play,
    replaying,
    scenario,
    totals,
)

WEIGHTS = [[1, 2, 0], [0, -1, 3]]


# People sit in `live`, `slippery` is recorded, and bots average over the coin of `arms`.
@pytest.mark.parametrize("name", sorted({*EXAMPLES} - {"live", "slippery", "arms"}))
def test_the_bots_moves_earn_the_bots_payoffs(name):
    report = mpag.play(game := mpag.load(name), seed=3)
    for agents in (None, game.principals[0].name):
        env = mpag.env(game, agents)
        expected = {agent: totals(report)[agent] for agent in env.possible_agents}
        assert play(env, 3, replaying(env, report)) == pytest.approx(expected)


def test_a_reward_is_equation_7_by_hand():
    env = mpag.env(scenario(CHOICE, WEIGHTS, beta=0.5, rounds=2, mechanism={"name": "plurality"}))
    own_and_robot = play(env, 0, {"p0": 1, "p1": 2}.get)
    assert own_and_robot == pytest.approx({"p0": 2 * (0.5 * 2 + 1), "p1": 2 * (0.5 * 3 + 1)})


@pytest.mark.parametrize("order", ["simultaneous", "sequential"])
@pytest.mark.parametrize(
    ("world", "mechanism"), [(grid(slip=0.4), "maxent"), (CHOICE, "harmonic")], ids=["slip", "coin"]
)
def test_a_live_session_pays_the_same(server, world, mechanism, order):
    principals = [
        {"name": "p0", "player": "honest", "weights": [0.2, 0.5, 0.3]},
        {"name": "p1", "player": "human", "weights": [0.6, 0.1, 0.3]},
    ]
    fields = {"beta": 0.5, "rounds": 4, "order": order, "mechanism": {"name": mechanism}}
    game = scenario(world, [], principals=principals, **fields)
    session = server.client.create(game.spec, seed=7)
    [seat] = server.seats(session)
    for news in seat.watch():
        if (now := news.progress).asked:
            step = len(now.path.actions)
            with suppress(NotNow):
                seat.move(now.round, now.turn, step, [(now.round + now.turn + step) % 3])
    report = server.client.report(session.id)
    env = mpag.env(game, "p1")
    assert play(env, 7, replaying(env, report)) == pytest.approx({"p1": totals(report)["p1"]})
    assert [one.robot for one in env.report().rounds] == [one.robot for one in report.rounds]


def test_a_game_that_settles_ends_early():
    game = scenario(CHOICE, WEIGHTS, rounds=9, until_settled=True)
    play(env := mpag.env(game), 0, lambda agent: 0)
    assert len(env.report().rounds) == 2
    assert play(env, 0, at_random(env, 0)) == pytest.approx(totals(env.report()))
