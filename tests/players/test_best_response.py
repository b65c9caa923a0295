import pytest

import mpag
from mpag.deviations.watch import tallied_responses
from mpag.game.scenario import Scenario
from tests.support.paths import EXPECTED
from tests.support.scenarios import choice_spec, scenario_of, spec_of


def garden_with(player, **changes):
    first, second = {"name": "h1", "weights": [0, 1, 2]}, {"name": "h2", "weights": [2, 2, 1]}
    return scenario_of("garden", principals=[first, second | {"player": player}], **changes)


def picks(principal):
    return "".join(shown.actions[0] for shown in principal.demonstrations)


@pytest.mark.parametrize("name", ["garden", "garden-collegial", "beta-bound"])
def test_it_plays_the_reference_games_as_expected(name):
    with tallied_responses() as exact:
        report = mpag.play(mpag.load(name))
    expected = EXPECTED[name]["run"]
    assert report.recovered_weights == pytest.approx(expected["recovered_weights"], abs=1e-5)
    payoffs = [who["payoff"] for who in expected["principals"]]
    assert [who.payoff for who in report.principals] == pytest.approx(payoffs)
    assert exact == [True]


@pytest.mark.parametrize(
    ("honest_rounds", "order", "returns"),
    [
        (0, "simultaneous", [59, 54, 54]),
        (0, "sequential", [54] * 3),
        (2, "sequential", [59, 59, 54]),
    ],
)
def test_it_is_honest_until_it_has_seen_all_and_in_its_honest_rounds(honest_rounds, order, returns):
    player = {"name": "best-response", "honest_rounds": honest_rounds}
    report = mpag.play(garden_with(player, order=order, rounds=3))
    assert [one.principals[1].demonstration_return for one in report.rounds] == returns


def test_among_ties_it_keeps_its_previous_demonstration_and_first_draws_by_seed():
    spec = choice_spec([[1, 1, 1, 0]], "best-response", mechanism="plurality", rounds=4)
    reports = [mpag.play(Scenario.build(spec), seed) for seed in range(20)]
    played = {"".join(picks(one.principals[0]) for one in report.rounds) for report in reports}
    assert played == {"aaaa", "bbbb", "cccc"}


def test_where_no_vote_matters_it_votes_for_its_favourite():
    weights, players = [[1, 0, 0]] * 3 + [[0, 1, 2]], ["honest"] * 3 + ["best-response"]
    spec = choice_spec(weights, players, mechanism="plurality", order="sequential")
    assert {picks(mpag.play(Scenario.build(spec), s).principals[3]) for s in range(8)} == {"c"}


@pytest.mark.parametrize(("name", "payoff"), [("harmonic", 1.6), ("harmonic-conserving", 1.530)])
def test_over_many_turns_it_repeats_an_arm_only_where_that_pays(name, payoff):
    spec = choice_spec([[0.9, 0.1]], "best-response", mechanism=name, beta=1)
    assert mpag.play(Scenario.build(spec)).principals[0].payoff == pytest.approx(payoff, abs=5e-4)


def test_over_many_turns_it_expects_others_to_repeat_their_last_round():
    weights = [[0.5, 0.3, 0.2], [0.45, 0.5, 0.05]]

    def scenario(player):
        return Scenario.build(choice_spec(weights, ["honest", player], mechanism="borda", rounds=2))

    audited = mpag.audit(scenario("honest")).principals[1]
    assert audited.gain > 0
    payoff = mpag.play(scenario("best-response")).principals[1].payoff
    assert payoff == pytest.approx(audited.lie.payoff)


def test_it_says_when_its_budget_was_too_small_to_be_sure():
    with tallied_responses() as exact:
        report = mpag.play(garden_with({"name": "best-response", "budget": 1}))
    assert exact == [False] and report.principals[1].payoff >= 45


def test_in_a_stochastic_world_it_earns_more_than_honesty_on_average():
    world = spec_of("garden").world.model_dump() | {"slip": 0.01}

    def mean_payoff(player):
        scenario = garden_with(player, world=world)
        return sum(mpag.play(scenario, seed).principals[1].payoff for seed in range(6)) / 6

    assert mean_payoff({"name": "best-response", "budget": 600}) > mean_payoff("honest") + 1


@pytest.mark.parametrize("parameter", [{"budget": 0}, {"honest_rounds": -1}, {"budget": True}])
def test_senseless_parameters_are_refused(parameter):
    with pytest.raises(mpag.InvalidInput, match=next(iter(parameter))):
        garden_with({"name": "best-response", **parameter})
