from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mpag
from mpag.errors import SolverError
from mpag.game.decide import outcome_of
from mpag.game.scenario import Scenario
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.choice import pick
from mpag.worlds.families import terrain

VOTE = {"kind": "choice", "options": ["a", "b", "c"]}


def scenario(weights, world=VOTE, mechanism="plurality", beta=0.0, **parameters):
    """The last two seats are the coalition."""
    seats = [len(weights) - 2, len(weights) - 1]
    member = {"name": "coalition", "seats": seats, "rewards": weights[-2:], **parameters}
    principals = [
        {"name": f"p{seat}", "weights": own, "player": member if seat in seats else "honest"}
        for seat, own in enumerate(weights)
    ]
    rules = {"beta": beta, "order": "sequential", "rounds": 2, "mechanism": mechanism}
    return Scenario.build(ScenarioSpec(world=world, principals=principals, **rules))


def picks(report):
    return [who.demonstrations[0].actions[0] for who in report.principals]


def test_it_tells_a_lie_that_neither_member_could_tell_alone():
    outside = [[1, 0, 0]] * 3 + [[0, 1, 0]] * 2
    report = mpag.play(scenario([*outside, [0, 0.9, 1], [0, 0.9, 1]]))
    assert picks(report)[-2:] == ["b", "b"]
    assert report.robot.expected_features == (0, 1, 0)


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.sampled_from([0, 0.3]), st.sampled_from(["plurality", "median"]))
def test_no_pair_of_votes_pays_the_members_more(seed, beta, mechanism):
    weights = np.random.default_rng(seed).normal(size=(4, 3)).tolist()
    game = scenario(weights, mechanism=mechanism, beta=beta)
    outside = [(pick(int(np.argmax(own))),) for own in weights[:2]]
    outcomes = (
        outcome_of(game, game.rules(), [*outside, (pick(one),), (pick(other),)], Seed(0))
        for one, other in product(range(3), repeat=2)
    )
    best = max(sum(who.payoff for who in outcome.returns[2:]) for outcome in outcomes)
    assert sum(who.payoff for who in mpag.play(game).principals[2:]) == pytest.approx(best)


@pytest.mark.parametrize("budget", [20, 400])
@pytest.mark.parametrize("seed", range(3))
def test_on_a_map_it_beats_honesty_or_matches_it_and_a_high_beta_makes_it_honest(seed, budget):
    weights = np.random.default_rng(seed).normal(size=(3, 3)).tolist()
    world = terrain(Seed(seed), (3, 3), horizon=5)
    for beta in (0, 1e6):
        game = scenario(weights, world, "maxent", beta, honest_rounds=1, budget=budget)
        honest, lying = (one.principals[1:] for one in mpag.play(game).rounds)
        assert sum(who.payoff for who in lying) >= sum(who.payoff for who in honest) - 1e-6
    for before, after in zip(honest, lying, strict=True):
        assert after.demonstration_return == pytest.approx(before.demonstration_return)


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [({"seats": [0, 1]}, "among them 2"), ({"rewards": [[1, 0, 0]]}, "rewards: give each")],
)
def test_parameters_that_do_not_fit_the_game_are_named(parameters, complaint):
    with pytest.raises(SolverError, match=complaint):
        mpag.play(scenario([[1, 0, 0]] * 3, **parameters))
