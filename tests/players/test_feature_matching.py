from dataclasses import replace

import numpy as np
import pytest

from mpag.deviations.attack import attack_target
from mpag.errors import InvalidInput
from mpag.game.events import Demonstrated
from mpag.game.runner import ask, play_events
from mpag.game.scenario import Scenario
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Turns
from mpag.players.base import SeatView
from mpag.players.builtin.feature_matching import FeatureMatching
from mpag.seeds import Seed
from mpag.solvers.planning import expected_features, optimal_policy
from mpag.worlds.choice import pick
from mpag.worlds.question import FIRST_WORLD
from tests.support.numerics import choice
from tests.support.paths import EXPECTED
from tests.support.scenarios import choice_spec, scenario_of

GARDEN = scenario_of().world
H1, H2 = np.array([0.0, 1, 2]), np.array([2.0, 2, 1])
H1_SHOWS = GARDEN.follow(optimal_policy(GARDEN, H1), Seed(0))
ATTACK = EXPECTED["garden"]["match_features"]
HONEST = [6, 19, 9]


def view_of(world=GARDEN, **changes):
    """The second of two seats, after the first has shown its path."""
    view = SeatView(
        world=world,
        load_mechanism=None,
        turns=Turns(),
        beta=0.0,
        weights=H2,
        seat=1,
        seats=2,
        earlier_rounds=(),
        this_round=[(H1_SHOWS,), ()],
        setting=Setting.plain(world),
        question=FIRST_WORLD,
        prefix=world.begin(Seed(0)),
        seed=Seed(0),
    )
    return replace(view, **changes)


def played(view, **parameters):
    return expected_features(view.world, ask(FeatureMatching(**parameters), view))


def test_the_target_is_the_papers():
    assert attack_target(GARDEN, H2, [GARDEN.feature_count(H1_SHOWS)]).tolist() == ATTACK["target"]


@pytest.mark.parametrize("solver", ["wolfe", "cvxpy"])
def test_it_plays_the_solution_of_eq_6(solver):
    assert played(view_of(), solver=solver) == pytest.approx(ATTACK["expected_features"], abs=1e-3)


def test_it_is_honest_until_it_has_seen_every_other_seat():
    assert played(view_of(seats=3, this_round=[(H1_SHOWS,), (), ()])) == pytest.approx(HONEST)


def test_it_is_honest_in_its_honest_rounds_and_then_answers_the_last_round():
    assert played(view_of(), honest_rounds=1) == pytest.approx(HONEST)
    later = view_of(this_round=[(), ()], earlier_rounds=(((H1_SHOWS,), (H1_SHOWS,)),))
    assert played(later, honest_rounds=1) == pytest.approx(ATTACK["expected_features"], abs=1e-3)


def test_a_large_beta_makes_it_honest_unless_the_discount_removes_the_pay():
    assert played(view_of(beta=1e4)) == pytest.approx(HONEST)
    unpaid = played(view_of(beta=1e4), discount=0)
    assert unpaid == pytest.approx(ATTACK["expected_features"], abs=1e-3)


def test_alone_it_matches_its_own_optimum():
    assert played(view_of(seat=0, seats=1, this_round=[()])) == pytest.approx(HONEST)


def test_in_a_vote_it_backs_the_favourite_that_the_other_left_out():
    assert played(view_of(choice(3), this_round=[(pick(0),), ()])).tolist() == [0, 1, 0]


def test_over_several_turns_it_reveals_its_ranking():
    turns = {"turns": Turns(count=3), "this_round": [(pick(0),), (pick(2),)]}
    assert played(view_of(choice(3), weights=H1, **turns)).tolist() == [0, 1, 0]


@pytest.mark.parametrize("example", ["garden", "slippery"])
def test_it_finishes_a_game_with_a_legal_path(example):
    attacker = {"name": "feature-matching", "discount": 0.9}
    principals = [
        {"name": "h1", "player": "honest", "weights": H1.tolist()},
        {"name": "h2", "player": attacker, "weights": H2.tolist()},
    ]
    scenario = scenario_of(example, principals=principals)
    shown = [event for event in play_events(scenario, 0) if isinstance(event, Demonstrated)]
    assert [event.by for event in shown] == ["honest", "feature-matching"]
    scenario.world.check(shown[1].trajectory)


@pytest.mark.parametrize("bad", [{"solver": "osqp"}, {"discount": 2}, {"honest_rounds": -1}])
def test_bad_parameters_are_named(bad):
    players = ["honest", {"name": "feature-matching"} | bad]
    with pytest.raises(InvalidInput, match=next(iter(bad))):
        Scenario.build(choice_spec([[1, 0], [0, 1]], players, order="sequential"))
