"""Results, against figures worked out by hand or by brute force."""

from itertools import product

import pytest
from scipy import stats

import mpag
from mpag.game.runner import play_events
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import read_scenario
from mpag.plugins.catalog import BUILT_IN
from mpag.records import Component
from mpag.seeds import Seed
from mpag.studies.design import Design, played_by
from mpag.studies.honesty import Judge
from mpag.studies.measures import measure
from mpag.studies.results import GroupFigures, result_rows
from mpag.studies.roster import Change, Group, Roster
from tests.support.scenarios import spec_of
from tests.support.studies import LUNCH, vote


def ballot(mechanism, *picks, **changes):
    """The three diners of LUNCH make these picks."""
    principals = [
        {"name": f"h{seat}", "weights": weights, "actions": actions.split()}
        for seat, (weights, actions) in enumerate(zip(LUNCH["rewards"], picks, strict=True))
    ]
    fields = {"world": LUNCH["world"], "mechanism": mechanism, "principals": principals}
    return spec_of("vote", **{"rounds": 1, "order": "simultaneous", **fields, **changes})


def judged(spec, seed=0):
    return list(Judge(spec, seed, BUILT_IN).rounds(play_events(Scenario.build(spec), seed)))


def test_a_tactical_vote_gives_up_its_own_dish_and_wins_a_better_lottery():
    (played,) = judged(ballot("plurality", "soup", "salad", "salad"))
    assert [seat.honest for seat in played.conduct] == [True, True, False]
    assert played.conduct[2].gave_up == 8 - 5
    assert played.conduct[2].won == pytest.approx(5 - (1 + 5 + 8) / 3)


def test_the_gardens_lie_wins_what_the_audit_finds():
    (played,) = judged(read_scenario("garden"))
    lying, honest = (
        mpag.play(mpag.load(name)).principals[1] for name in ("garden", "garden-honest")
    )
    assert [seat.honest for seat in played.conduct] == [True, False]
    assert played.conduct[1].gave_up == honest.demonstration_return - lying.demonstration_return
    assert played.conduct[1].won == pytest.approx(lying.robot_return - honest.robot_return)
    assert played.conduct[1].won > 0


def test_on_slippery_ground_bad_luck_is_not_taken_for_a_lie():
    spec = played_by(read_scenario("live"), "honest")
    rounds = [played for seed in range(3) for played in judged(spec, seed)]
    assert len({played.outcome.returns[0].demonstration_return for played in rounds}) > 1
    assert all(seat.honest and not seat.gave_up for played in rounds for seat in played.conduct)


def test_over_several_turns_only_the_true_ranking_is_honest():
    others = ("salad stew soup", "stew salad soup")
    turns = Scenario.build(ballot("harmonic", "soup salad stew", *others)).turns
    seed = next(
        seed
        for seed in range(100)
        if all(Seed(seed).uniform("stop", 1, turn) >= turns.stop_probability for turn in (1, 2))
    )
    worth = dict(zip(LUNCH["world"]["options"], LUNCH["rewards"][0], strict=True))
    kept = turns.discount
    for picks in product(worth, repeat=3):
        (played,) = judged(ballot("harmonic", " ".join(picks), *others), seed)
        earned = sum(kept**turn * worth[p] for turn, p in enumerate(picks) if p not in picks[:turn])
        assert played.conduct[0].honest == (picks == ("soup", "salad", "stew"))
        assert played.conduct[0].gave_up == pytest.approx(9 + kept * 4 + kept**2 * 1 - earned)


def test_bots_beside_a_group_play_its_very_game():
    played = ballot("plurality", "stew", "stew", "stew", beta=0)
    human = {"player": Component(name="human"), "actions": ()}
    seats = tuple(who.model_copy(update=human) for who in played.principals)
    judge = Judge(played.model_copy(update={"principals": seats}), 0, BUILT_IN)
    figures = measure(judge, play_events(Scenario.build(played), 0))
    assert figures.participants["welfare"] == 1 + 3 + 8
    assert figures.participants["honest"] == pytest.approx(1 / 3)
    assert figures.participants["gave_up"] == pytest.approx((8 + 4 + 0) / 3)
    assert figures.honest_bots["welfare"] == pytest.approx((12 + 16 + 12) / 3)
    assert figures.honest_bots["honest"] == 1
    # Against a three-way tie only the third diner gains by a lie: salad for sure.
    assert figures.best_response_bots["welfare"] == pytest.approx(16)
    assert figures.best_response_bots["honest"] == pytest.approx(2 / 3)
    assert figures.exact_responses


def test_intervals_are_over_groups_and_groups_with_bots_stay_apart():
    roster, welfare = Roster(Design(vote())), [3.0, 5.0, 10.0, 100.0]
    kinds = ["complete", "complete", "complete", "takeover"]
    roster.apply(Change(groups=[Group(n, 1, 0, kind) for n, kind in enumerate(kinds, 1)]))
    figures = {
        number: GroupFigures(
            participants={"welfare": value, "honest": 1},
            honest_bots={"welfare": value},
            best_response_bots={"welfare": value} if number > 1 else None,
            exact_responses=True,
        )
        for number, value in enumerate(welfare, 1)
    }
    complete, takeover = result_rows(roster, figures, {})
    low, high = stats.ttest_1samp(welfare[:3], 0).confidence_interval()
    assert complete["participants"]["welfare"] == pytest.approx(
        {"mean": 6, "low": low, "high": high}
    )
    assert complete["participants"]["honest"]["low"] < 0.5
    assert complete["best_response_bots"] is None
    assert takeover["participants"]["welfare"] == {"mean": 100, "low": None, "high": None}
