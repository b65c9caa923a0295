from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.errors import InvalidInput
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from mpag.solvers.planning import uniform_policy
from tests.support.paths import public_data
from tests.support.scenarios import choice_spec, scenario_of
from tests.support.voting import RULES, decided

RANKING_RULES = ["borda", "stable-lottery", "optimal-lottery"]


def played(mechanism, weights, seed=0, **changes):
    return mpag.play(Scenario.build(choice_spec(weights, mechanism=mechanism, **changes)), seed)


def test_plurality_draws_among_the_options_that_tie():
    lotteries = decided("plurality", "abc", "aabc", "abab")
    assert lotteries.tolist() == [[1, 0, 0], [0.5, 0.5, 0]]


def test_borda_can_prefer_everyones_second_choice():
    assert decided("borda", "abcd", ["adbc", "bdca", "cdab"]).tolist() == [[0, 0, 0, 1]]


@pytest.mark.parametrize("mechanism", RANKING_RULES)
def test_a_repeated_pick_is_skipped(mechanism):
    others = ["dcba", "bdac"]
    repeating, plain = decided(mechanism, "abcd", ["aabc", *others], ["abcd", *others])
    assert repeating == pytest.approx(plain)


@pytest.mark.parametrize("mechanism", RANKING_RULES)
def test_options_never_picked_tie_for_last(mechanism):
    ((first, second, third),) = decided(mechanism, "abc", ["bbb"])
    assert second > first == pytest.approx(third)


def test_algorithm_1_scores_a_new_pick_by_its_turn():
    assert decided("harmonic", "abc", ["aab"])[0] == pytest.approx(np.array([3, 1, 0]) / 4)


def test_the_repair_spreads_wasted_score_over_unplayed_options():
    wasted, total = 1 / 2 + 1 / 4, 25 / 12
    expected = np.array([1, 1 / 3, wasted / 2, wasted / 2]) / total
    assert decided("harmonic-conserving", "abcd", ["aabb"])[0] == pytest.approx(expected)


@pytest.mark.parametrize(("picks", "payoff"), [("aa", 1.6), ("ab", 1.5303)])
def test_algorithm_1_pays_for_a_repeat(picks, payoff):
    who = {"name": "h", "weights": [0.9, 0.1], "actions": list(picks)}
    report = played("harmonic", [[0, 0]], beta=1, principals=[who])
    assert report.principals[0].payoff == pytest.approx(payoff, abs=1e-4)


def test_algorithm_1_stops_early_in_half_of_its_games():
    scenario = mpag.load("arms")
    stops = [mpag.play(scenario, seed).rounds[0].stopped_after_turn for seed in range(200)]
    assert set(stops) == {None, 1, 2, 3, 4}
    assert 75 < stops.count(None) < 125


@pytest.mark.parametrize("mechanism", RANKING_RULES)
def test_other_ranking_rules_pay_like_algorithm_1_and_never_stop(mechanism):
    report = played({"name": mechanism, "discount": 0.5}, [[4, 2, 8]])
    assert report.turns.stop_probability == 0
    assert report.principals[0].demonstration_return == 8 + 4 / 2 + 2 / 4


@given(st.data(), st.integers(2, 4), st.sampled_from([0, 0.3, 5]))
def test_no_sequence_of_picks_beats_sincerity_after_the_repair(data, size, beta):
    options = "abcd"[:size]
    utilities = np.array(data.draw(st.lists(st.integers(0, 9), min_size=size, max_size=size)))
    others = data.draw(st.lists(st.text(options, min_size=size, max_size=size), max_size=2))
    words = list(map("".join, product(options, repeat=size)))
    robots = decided("harmonic-conserving", options, *([word, *others] for word in words))
    lasts = 0.9 * 2 ** (-1 / size)
    own = [
        sum(lasts ** word.index(option) * utilities[options.index(option)] for option in set(word))
        for word in words
    ]
    payoffs = beta * np.array(own) + robots @ utilities / 2
    sincere = "".join(options[at] for at in np.argsort(-utilities))
    assert payoffs[words.index(sincere)] == pytest.approx(payoffs.max())


def test_a_duple_hears_those_whose_favourite_is_outside_the_pair():
    report = played("duple", [[5, 1, 0], [0, 1, 5], [0, 2, 5]])
    assert report.robot.expected_features == (0, 1, 0)
    assert [who.demonstration_return for who in report.principals] == [5, 5, 5]


def test_a_duple_takes_named_options_and_tosses_a_coin_on_a_tie():
    report = played({"name": "duple", "options": ["c", "a"]}, [[2, 9, 1], [1, 9, 2]])
    assert report.robot.expected_features == (0.5, 0, 0.5)


@pytest.mark.parametrize(
    ("mechanism", "complaint"),
    [
        ({"name": "duple", "options": ["a", "a"]}, "two different options"),
        ({"name": "duple", "options": ["a", "z"]}, "options: unknown action 'z'"),
        ({"name": "harmonic", "discount": 1.5}, "discount"),
    ],
)
def test_bad_parameters_are_refused_before_play(mechanism, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        Scenario.build(choice_spec([[1, 2, 3]], mechanism=mechanism))


def test_the_optimal_lottery_refuses_too_many_options():
    world = {"kind": "choice", "options": list(map(str, range(101)))}
    principals = [{"name": "h", "weights": [0] * 101}]
    with pytest.raises(InvalidInput, match="101, above the limit of 100"):
        played("optimal-lottery", [[0, 0]], world=world, principals=principals)


@pytest.mark.parametrize("mechanism", ["duple", *RANKING_RULES, "harmonic"])
def test_a_profile_is_decided_alike_alone_and_in_a_batch(mechanism):
    profiles = [["".join(word), "abcd", "dcca"] for word in list(permutations("abcd"))[::4]]
    alone = [decided(mechanism, "abcd", profile)[0] for profile in profiles]
    assert decided(mechanism, "abcd", *profiles) == pytest.approx(np.array(alone))


def test_the_random_dictator_walks_the_path_of_one_seat():
    scenario = scenario_of(mechanism="random-dictator")
    dictators = set()
    for seed in range(8):
        report = mpag.play(scenario, seed)
        paths = [who.demonstrations[0] for who in report.principals]
        dictators.add(paths.index(report.robot.trajectory))
        assert report.robot.expected_features == (3, 14, 18)
    assert dictators == {0, 1}


def test_the_random_dictator_has_its_own_luck_in_a_slippery_world():
    scenario = scenario_of("slippery", mechanism="random-dictator")
    world = scenario.world
    shown = [(world.follow(uniform_policy(world), Seed(seed)),) for seed in range(3)]
    decisions = scenario.mechanism.decide_batch(world, Profiles.of(world, [[*shown, shown[0]]]))
    decision = decisions.decision(0)
    counts = np.array([world.feature_count(decision.sample(world, Seed(n))) for n in range(1500)])
    errors = abs(counts.mean(axis=0) - decisions.expected_features[0])
    assert (errors < 4 * counts.std(axis=0) / np.sqrt(len(counts))).all()
    assert decisions.expected_features[0] == pytest.approx(decision.expected_features(world))
    assert decision.lottery.probabilities.tolist() == [0.5, 0.25, 0.25]


@pytest.mark.parametrize("mechanism", RULES)
def test_every_rule_finds_the_favourite_joke_of_2000_people(mechanism):
    file = public_data("jester.csv")
    jokes = file.read_text().splitlines()[0].split(",")
    document = {"world": {"kind": "choice", "options": jokes}, "principals_file": file.name}
    spec = parse_scenario(document | {"mechanism": mechanism}, file.parent)
    report = mpag.play(Scenario.build(spec))
    assert len(report.principals) == 2000
    favourite = jokes[np.argmax(report.robot.expected_features)]
    assert favourite == ("j5" if mechanism == "duple" else "j50")


def test_the_examples_show_what_their_first_lines_say():
    assert mpag.play(mpag.load("vote")).principals[2].demonstrations[0].actions == ("library",)
    for who in mpag.audit(mpag.load("arms")).principals:
        picks = [path.actions for path in who.lie.demonstrations]
        assert len(set(picks)) < len(picks)
