import itertools
import json

import numpy as np
import pytest

import mpag
from mpag.game.scenario import Scenario
from tests.support.paths import EXPECTED, ROOT, public_data
from tests.support.scenarios import choice_spec, scenario_of


def replayed(scenario, seat, play):
    """The report of a game in which this seat shows a witness, and the others are honest."""
    principals = [who.model_dump() | {"player": "honest"} for who in scenario.spec.principals]
    actions = [action for shown in play.demonstrations for action in shown.actions]
    principals[seat] |= {"player": "recorded", "actions": actions}
    spec = type(scenario.spec).model_validate(
        scenario.spec.model_dump() | {"principals": principals}
    )
    return mpag.play(Scenario.build(spec))


@pytest.mark.parametrize("name", ["garden-honest", "beta-bound"])
def test_the_reference_audits_come_out(name):
    audited = mpag.audit(mpag.load(name)).principals
    for who, expected in zip(audited, EXPECTED[name]["audit"]["principals"], strict=True):
        assert who.model_dump(include=set(expected)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("name", "seat"), [("garden", 1), ("beta-bound", 1), ("vote", 2), ("arms", 0)]
)
def test_a_witness_earns_in_a_real_game_what_the_audit_says(name, seat):
    scenario = mpag.load(name)
    who = mpag.audit(scenario).principals[seat]
    lie, honest = replayed(scenario, seat, who.lie), replayed(scenario, seat, who.honest)
    assert lie.principals[seat].payoff == pytest.approx(who.lie.payoff)
    assert lie.principals[seat].payoff - honest.principals[seat].payoff == pytest.approx(who.gain)
    change = lie.welfare.utilitarian - honest.welfare.utilitarian
    assert change == pytest.approx(who.welfare_change)


def test_the_critical_lie_breaks_even_at_the_critical_beta():
    who = mpag.audit(mpag.load("garden-collegial")).principals[1]
    assert (who.gain, who.lie, who.critical_beta) == (0, None, pytest.approx(2.8))
    assert replayed(scenario_of(beta=2.8), 1, who.critical_lie).principals[
        1
    ].payoff == pytest.approx(mpag.play(scenario_of(beta=2.8)).principals[1].payoff)


def test_enough_beta_is_the_range_of_returns_over_the_gap_and_can_exceed_the_largest_reward():
    who = mpag.audit(mpag.load("beta-bound")).principals[1]
    assert 3 < who.critical_beta <= who.enough_beta <= 10 * 3
    vote = Scenario.build(choice_spec([[1, 0.75, 0]], mechanism="plurality"))
    assert mpag.audit(vote).principals[0].enough_beta == pytest.approx(4)


def test_algorithm_1_as_printed_rewards_a_repeat():
    spec = choice_spec([[0.9, 0.1]], mechanism="harmonic", beta=1)
    (who,) = mpag.audit(Scenario.build(spec)).principals
    assert (who.lie.payoff, who.honest.payoff) == pytest.approx((1.600, 1.530), abs=5e-4)
    assert [shown.actions for shown in who.lie.demonstrations] == [("a",), ("a",)]


@pytest.mark.parametrize("options", range(2, 7))
def test_the_repair_of_algorithm_1_is_clean(options):
    weights = np.random.default_rng(options).dirichlet(np.ones(options), size=2)
    audit = mpag.audit(Scenario.build(choice_spec(weights, mechanism="harmonic-conserving")))
    assert audit.exact and [who.critical_beta for who in audit.principals] == [0, 0]


def test_it_says_when_the_choice_among_honest_demonstrations_matters():
    spec = choice_spec([[1, 0, 0], [0, 0, 1], [1, 1, 0]], mechanism="plurality")
    first, _, last = mpag.audit(Scenario.build(spec)).principals
    assert first.honest_choice_matters is False
    assert last.honest_choice_matters and last.gain == 0
    assert (last.honest.payoff, last.worst_honest.payoff) == pytest.approx((1, 2 / 3))


def test_a_stored_session_is_audited_against_what_was_shown():
    scenario = mpag.load("garden")
    first, second = mpag.audit(scenario, session=mpag.play(scenario)).principals
    assert (first.honest.payoff, first.shown.payoff) == (37, 37)
    assert (second.honest.payoff, second.shown.payoff, second.gain) == (45, 59, 14)


def test_picks_that_a_stop_cut_off_are_made_up_honestly():
    scenario = mpag.load("arms")
    reports = (mpag.play(scenario, seed) for seed in itertools.count())
    stopped = next(one for one in reports if one.rounds[0].stopped_after_turn == 2)
    audit = mpag.audit(scenario, session=stopped)
    assert "stopped after turn 2" in audit.notes[0]
    assert [w.gain for w in audit.principals] == [w.gain for w in mpag.audit(scenario).principals]


def test_a_session_must_be_of_this_scenario():
    report = mpag.play(mpag.load("garden"))
    with pytest.raises(mpag.InvalidInput, match="another scenario"):
        mpag.audit(mpag.load("beta-bound"), session=report)


def test_an_unknown_reward_is_skipped_and_leaves_welfare_unknown():
    unknown = {"name": "h1", "player": "recorded", "actions": ["up"] + ["stay"] * 8}
    audit = mpag.audit(scenario_of(principals=[unknown, {"name": "h2", "weights": [2, 2, 1]}]))
    skipped, liar = audit.principals
    assert (skipped.skipped, skipped.gain) == ("the true reward is unknown", None)
    assert (liar.gain, liar.welfare_change, liar.lie.welfare) == (14, None, None)


def test_a_subset_gets_the_figures_of_the_whole_audit():
    scenario = mpag.load("garden")
    assert mpag.audit(scenario, principals=["h2"]).principals == mpag.audit(scenario).principals[1:]


def test_in_a_stochastic_world_the_witness_is_a_whole_policy_and_the_gain_an_estimate():
    scenario = mpag.load("workshop")
    audit = mpag.audit(scenario)
    who = next(who for who in audit.principals if who.lie)
    assert not audit.exact and who.gain_interval.low < who.gain_interval.high
    table, policy = who.lie.policy, np.zeros(scenario.world.policy_shape)
    policy[table.step, table.action, table.state] = table.probability
    (shown,) = who.lie.demonstrations
    assert policy.sum(axis=1)[range(len(shown.states)), shown.states] == pytest.approx(1)
    assert mpag.audit(scenario) == audit


def test_an_estimate_lies_in_its_interval_and_both_where_the_figure_can():
    cut = 0
    for name, seed in itertools.product(["garden", "workshop"], range(4)):
        for who in mpag.audit(mpag.load(name), others="normal", budget=200, seed=seed).principals:
            gain, beta = who.gain_interval, who.critical_beta_interval
            assert 0 <= gain.low <= gain.mean == who.gain <= gain.high
            assert 0 <= beta.low <= beta.mean == who.critical_beta <= beta.high <= who.enough_beta
            cut += beta.low == 0 < beta.high
    assert cut >= 3


@pytest.mark.parametrize("others", ["normal", "simplex"])
def test_against_uniformly_random_voters_no_lie_clearly_pays(others):
    spec = choice_spec([[1, 0.9, 0], [0, 0, 1], [0, 0, 1]], mechanism="plurality")
    who = mpag.audit(Scenario.build(spec), others=others, principals=["p1"]).principals[0]
    # Its pick wins with chance 17/27, and each other option with 5/27.
    assert who.honest.robot_return == pytest.approx((17 + 0.9 * 5) / 27, abs=0.04)
    assert not who.gains and not who.exact


def test_the_expected_gain_against_a_distribution_covers_the_exact_one():
    weights = [[1, 0.9, 0], *[[0, 1, 0]] * 2, *[[0, 0, 1]] * 2]

    def payoff(own):
        total = 0
        for votes in itertools.product(range(3), repeat=4):
            tally = np.bincount([own, *votes], minlength=3)
            chance = np.array([0.2, 0.4, 0.4])[list(votes)].prod()
            total += chance * np.array(weights[0])[tally == tally.max()].mean()
        return total

    scenario = Scenario.build(choice_spec(weights, mechanism="plurality"))
    who = mpag.audit(scenario, others="resampled", principals=["p1"]).principals[0]
    assert who.lie.demonstrations[0].actions == ("b",) and who.gains
    assert who.gain_interval.low < payoff(1) - payoff(0) < who.gain_interval.high


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"budget": 0}, "budget"),
        ({"seed": -1}, "seed"),
        ({"others": "gaussian"}, "others: .*normal"),
        ({"principals": ["h3"]}, "unknown principal 'h3'; valid: h1, h2"),
        ({"principals": "h1"}, "principals"),
        ({"others": "normal", "budget": 20}, "at least 100"),
    ],
)
def test_bad_options_are_refused_by_name(options, complaint):
    with pytest.raises(mpag.InvalidInput, match=complaint):
        mpag.audit(mpag.load("garden"), **options)


def test_a_person_without_weights_leaves_nothing_to_hold_fixed():
    people = [{"name": "ann", "player": "human"}, {"name": "h2", "weights": [2, 2, 1]}]
    with pytest.raises(mpag.InvalidInput, match=r"ann has neither.*play a session"):
        mpag.audit(scenario_of(principals=people))


def test_real_peoples_paths_are_audited_exactly():
    audit = mpag.audit(mpag.load(public_data("colored-tiles.toml")))
    assert audit.exact and len(audit.principals) == 232
    assert all(who.shown.payoff <= who.honest.payoff + who.gain for who in audit.principals)


def test_the_manuals_python_example_runs():
    manual = (ROOT / "docs/audit.md").read_text()
    exec(manual.partition("```python")[2].partition("```")[0], {})


def test_json_has_null_where_no_beta_will_do_and_no_figures_for_a_skipped_principal():
    ada = json.loads(mpag.audit(mpag.load("arms")).to_json())["principals"][0]
    assert (ada["critical_beta"], ada["enough_beta"]) == (None, None)
    unknown = {"name": "h1", "player": "recorded", "actions": ["stay"] * 9}
    (skipped,) = json.loads(mpag.audit(scenario_of(principals=[unknown])).to_json())["principals"]
    assert not {"gain", "critical_beta"} & skipped.keys()


@pytest.mark.parametrize("weights", [[0.1, 0.2, -0.3], [0.7, -0.3, -0.4], [1, 1, -2]])
def test_rounding_is_no_incentive_for_a_principal_to_whom_every_cell_is_worth_nothing(weights):
    terrain = {".": [0, 0, 0], "a": [1, 1, 1], "b": [3, 3, 3], "c": [-2, -2, -2], "d": [7, 7, 7]}
    scenario = scenario_of(
        world=mpag.load("garden").spec.world.model_dump() | {"terrain": terrain},
        mechanism={"name": "maxent", "robot": "soft"},
        principals=[{"name": "h1", "weights": weights}],
    )
    (who,) = mpag.audit(scenario).principals
    assert (who.gain, who.critical_beta, who.honest_choice_matters) == (0, 0, False)
