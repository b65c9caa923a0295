import json
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mpag
from mpag.analysis.ballots import parse_preflib, read_ballots
from mpag.analysis.distortion import distortion
from mpag.errors import InvalidInput, SolverError
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.plugins.files import PluginFile
from tests.support.paths import ROOT, public_data
from tests.support.scenarios import choice_spec
from tests.support.voting import RULES, ballots_of, electorates, levels_of

REFERENCE = json.loads((ROOT / "tests/reference/distortion.json").read_text())
PLUGINS = '''
import numpy as np
import mpag

class SecondChoice(mpag.Mechanism):
    """Follows the second pick of a random seat."""
    name = "second-choice"
    def turns(self, world):
        return mpag.Turns(count=2)
    def decide_batch(self, world, profiles):
        seconds = np.array([world.feature_count(shown[1]) for shown in profiles.pool])
        return mpag.Decisions.picking(world, profiles.mean(seconds))

class Broken(mpag.Mechanism):
    name = "broken"
    def decide(self, world, demonstrations):
        return mpag.Decision(np.ones(world.policy_shape))
'''
CATALOG = Catalog((PluginFile("plugins.py", PLUGINS),))


@pytest.mark.parametrize(
    ("case", "mechanism"),
    [(case, key) for case, entry in REFERENCE.items() for key in entry if key != "rankings"],
)
def test_the_reference_fractions_come_out(case, mechanism):
    expected = REFERENCE[case][mechanism]
    found = distortion(ballots_of(levels_of(REFERENCE[case]["rankings"])), mechanism)
    assert found.distortion == pytest.approx(float(Fraction(expected["distortion"])), abs=1e-9)
    if "lottery" in expected:
        assert found.lottery == pytest.approx([float(Fraction(p)) for p in expected["lottery"]])
    assert found.exact
    assert max(found.welfare) / found.lottery_welfare == pytest.approx(found.distortion)


@pytest.mark.parametrize("mechanism", [*RULES, "maxent"])
def test_the_lottery_is_that_of_a_game_among_honest_players(mechanism):
    levels = levels_of(["abcd", "bcda", "cbda", "dcba"])
    voters = [3, 2, 1, 1]
    spec = choice_spec(4 - levels.repeat(voters, axis=0), mechanism=mechanism)
    expected = mpag.play(Scenario.build(spec)).robot.expected_features
    assert distortion(ballots_of(levels, voters), mechanism).lottery == pytest.approx(expected)


@pytest.mark.parametrize("mechanism", [rule for rule in RULES if rule != "duple"])
@settings(max_examples=10)
@given(electorate=electorates(), data=st.data())
def test_tied_ballots_favour_no_place_in_the_file(mechanism, electorate, data):
    levels, voters = electorate
    columns = data.draw(st.permutations(range(levels.shape[1])))
    plain, reordered = (
        distortion(ballots_of(one, voters), mechanism) for one in (levels, levels[:, columns])
    )
    assert reordered.lottery == pytest.approx(np.array(plain.lottery)[columns], abs=1e-8)
    assert reordered.distortion == pytest.approx(plain.distortion)


@pytest.mark.parametrize(
    ("mechanism", "scores"),
    [
        ("plurality", [1, 1, 1, 0]),
        ("borda", [6, 6, 4, 2]),
        ("harmonic", [3 / 2 + 13 / 36, 3 / 2 + 13 / 36, 7 / 12 + 1, 7 / 12 + 13 / 36]),
    ],
)
def test_tied_and_unranked_options_share_the_points_of_their_places(mechanism, scores):
    ballots = parse_preflib("# NUMBER ALTERNATIVES: 4\n2: {1,2}\n1: 3")
    assert distortion(ballots, mechanism).scores == pytest.approx(scores)


@pytest.mark.parametrize("mechanism", RULES)
def test_billions_of_voters_cost_no_more_than_a_few(mechanism):
    levels = np.array([[0, 1, 2], [2, 0, 0], [1, 2, 0]])
    few, many = (
        distortion(ballots_of(levels, [4 * n, 3 * n, 2 * n]), mechanism) for n in (1, 10**9)
    )
    assert many.lottery == pytest.approx(few.lottery)
    assert many.distortion == pytest.approx(few.distortion)


def test_one_vote_in_billions_decides():
    ballots = ballots_of(levels_of(["ab", "ba"]), [4 * 10**9, 4 * 10**9 + 1])
    assert distortion(ballots, "plurality").lottery == (0, 1)


def test_unbounded_distortion_is_null_with_a_flag_and_a_witness():
    found = json.loads(
        distortion(ballots_of(levels_of(["adbc", "bdca", "cdab"])), "borda").to_json()
    )
    assert (found["distortion"], found["unbounded"], found["lottery_welfare"]) == (None, True, 0)
    assert found["utilities"] == np.eye(4)[:3].tolist()


def test_a_plug_in_is_averaged_exactly_over_a_few_tie_breaks():
    ballots = parse_preflib("# NUMBER ALTERNATIVES: 4\n2: {1,2}\n1: 3\n1: 4,3")
    found = distortion(ballots, "second-choice", CATALOG)
    assert found.exact
    assert found.lottery == pytest.approx(np.array([4 / 3, 4 / 3, 1, 1 / 3]) / 4)


def test_many_tie_breaks_give_an_estimate_whose_interval_holds_the_truth():
    ballots = parse_preflib("# NUMBER ALTERNATIVES: 3\n30: {1,2}\n10: 3")
    found = distortion(ballots, "second-choice", CATALOG)
    assert not found.exact
    assert (
        abs(np.array(found.lottery) - [0.5, 0.5, 0]) <= 2 * np.array(found.estimate.lottery_margins)
    ).all()
    assert found.estimate.distortion_low < found.distortion < found.estimate.distortion_high


def test_a_seat_per_voter_has_a_limit():
    with pytest.raises(InvalidInput, match=r"voters × options .* above the limit"):
        distortion(ballots_of(levels_of(["ab"]), [10**9]), "maxent")


def test_a_plug_in_that_returns_nonsense_is_named():
    with pytest.raises(SolverError, match=r"mechanism broken failed: .* sum to 1"):
        distortion(ballots_of(levels_of(["ab"])), "broken", CATALOG)


@pytest.mark.parametrize(
    ("name", "mechanism", "scores"),
    [
        ("00009-00000001.soc", "plurality", "0 0 0 0 0 0 0 0 146"),
        ("00009-00000001.soc", "borda", "298 525 729 630 569 670 341 326 1168"),
        ("00012-00000001.soc", "plurality", "7 4 2 0 0 4 0 0 4 6 3"),
        ("00012-00000001.soc", "borda", "205 119 168 70 107 220 92 164 95 231 179"),
        ("00024-00000001.soc", "plurality", "319 203 164 109"),
        ("00024-00000001.soc", "borda", "1476 1227 1140 927"),
        ("00002-00000001.toc", "plurality", "144 101 227 3"),
    ],
)
def test_scores_on_real_elections_are_those_of_pref_voting(name, mechanism, scores):
    found = distortion(read_ballots(public_data(f"preflib/{name}")), mechanism)
    assert found.scores == tuple(map(int, scores.split()))


@pytest.mark.parametrize("mechanism", RULES)
def test_a_truncated_election_reads_like_its_completed_twin(mechanism):
    truncated, completed = (
        distortion(read_ballots(public_data(f"preflib/00002-00000001.{kind}")), mechanism)
        for kind in ("soi", "toc")
    )
    assert truncated.lottery == pytest.approx(completed.lottery)
    assert truncated.distortion == pytest.approx(completed.distortion)


def test_no_rule_beats_the_optimal_lottery_on_real_approval_ballots():
    ballots = read_ballots(public_data("preflib/00026-00000001.cat"))
    found = {rule: distortion(ballots, rule).distortion for rule in RULES}
    assert min(found, key=found.get) == "optimal-lottery"
