"""Strategic populations, against sessions of the same games and against cases solved by hand."""

from itertools import pairwise

import numpy as np
import pytest

import mpag
from mpag.errors import InvalidInput
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import BUILT_IN
from mpag.tournaments.games import Game
from mpag.tournaments.scoring import replay_of
from tests.support.tournaments import scores_of, scores_on_one_map, tournament, votes

SMALL_MAP = {"size": [3, 3], "horizon": 4}
TINY_MAP = {"size": [2, 3], "horizon": 3}


def on_the_first_map(spec):
    played = scores_on_one_map(spec, next(spec.maps.each(spec.games)))
    return [(Game.of(spec, number), scores) for number, scores in played.items()]


def regret_of(scenario, paths):
    """Of one profile, by a game among recordings."""
    people = [
        {"name": who.name, "player": "recorded", "weights": who.weights, "actions": path.actions}
        for who, path in zip(scenario.spec.principals, paths, strict=True)
    ]
    once = scenario.replace(principals=people, rounds=1, until_repeat=False)
    return mpag.play(once).regret


@pytest.mark.parametrize("cap", [2, 20])
def test_all_strategic_averages_over_its_cycle_after_each_move(cap):
    population = {"name": "all-strategic", "rounds": cap}
    spec = tournament(
        mechanisms="maxent", populations=population, betas=0, audit=False, worlds={}, games=400
    )
    endings = set()
    for game, (score,) in on_the_first_map(spec):
        scenario = Scenario.build(game.scenario(spec.cell()))
        rounds = mpag.play(scenario, game.seed).rounds
        *earlier, last = shown = [[p.demonstrations[0] for p in one.principals] for one in rounds]
        assert all(one not in earlier[:at] for at, one in enumerate(earlier))
        assert score.capped == (last not in earlier)
        assert score.settled == (last == earlier[-1])
        assert not score.capped or len(earlier) == cap
        cycle = shown[-2:] if score.capped else shown[earlier.index(last) :]
        passed = [now[:seat] + was[seat:] for was, now in pairwise(cycle) for seat in (1, 2, 3)]
        assert score.regret == pytest.approx(np.mean([regret_of(scenario, p) for p in passed]))
        assert score.responses == score.exact_responses == 3 * len(earlier)
        endings.add("capped" if score.capped else "settled" if score.settled else "cycle")
    assert endings >= {"settled", "capped" if cap == 2 else "cycle"}


@pytest.mark.parametrize(
    "changes",
    [
        {"mechanisms": ["maxent", "median", "bayesian-median", "random-dictator"]},
        {"mechanisms": ["plurality", "duple", "nash"], "worlds": {"family": "choice"}},
        {"preferences": {"mean": 1, "sd": 0}},  # Whole rewards, so many paths tie.
        {"feedback": {"comparisons": 2}},
        {"mechanisms": [{"name": "bayesian", "questions": 2}, {"name": "menu-median", "menus": 2}]},
    ],
)
def test_games_played_together_score_as_each_does_alone(changes):
    keys = {"games": 200, "worlds": SMALL_MAP, "mechanisms": "maxent", "betas": [0, 0.4]}
    spec = tournament(populations=["honest", "one-strategic", "all-strategic"], **keys | changes)
    for game, together in on_the_first_map(spec):
        for one, other in zip(together, scores_of(spec, game.number), strict=True):
            assert one.fault is None
            assert one._replace(seconds=0) == pytest.approx(other._replace(seconds=0), abs=1e-6)


@pytest.mark.parametrize(
    "changes",
    [
        {"worlds": SMALL_MAP},
        {"worlds": TINY_MAP, "feedback": {"comparisons": 2}},
        {"worlds": {"family": "slippery", **TINY_MAP}, "budget": 100},
        {"worlds": {"family": "choice", "options": 3}, "mechanisms": "borda"},
    ],
)
def test_an_equilibriums_game_is_played_again_by_its_number(changes):
    populations = [
        {"name": "bayes-nash", "samples": 36},
        {"name": "worst-equilibrium", "starts": 4},
    ]
    keys = {"games": 81, "mechanisms": "utilitarian", "betas": 0.2, "audit": False}
    spec = tournament(populations=populations, **keys | changes)
    game, scores = on_the_first_map(spec)[-1]
    assert game.number == 81
    for cell, score in zip(spec.cells(), scores, strict=True):
        replay = replay_of(Game.of(spec, 81), cell, BUILT_IN)
        assert score.exact_responses == 0 or "budget" not in changes
        if score.settled is False:
            assert replay.until_repeat
        else:
            assert {who.player.name for who in replay.principals} == {"scripted"}
            assert mpag.play(Scenario.build(replay), game.seed).regret == pytest.approx(
                score.regret
            )


@pytest.mark.parametrize(
    ("worlds", "mechanism", "is_exact"),
    [
        ({"family": "choice", "options": 3}, "maxent", True),
        ({"size": [3, 4], "horizon": 5}, "maxent", True),
        ({"size": [3, 4], "horizon": 5}, "bayesian", False),
    ],
)
def test_the_worst_equilibrium_is_one_and_where_exact_it_is_the_worst(worlds, mechanism, is_exact):
    keys = {"games": 400, "mechanisms": mechanism, "betas": 0, "audit": False}
    populations = [{"name": "worst-equilibrium", "starts": 4}, "all-strategic"]
    spec = tournament(populations=populations, worlds=worlds, **keys)
    for game, (worst, from_honesty) in on_the_first_map(spec):
        found = mpag.equilibria(Scenario.build(game.scenario(spec.cell())), betas=[0]).truth_biased
        assert worst.exact_responses == is_exact
        if worst.settled:
            assert found.price_of_stability - 1e-9 <= worst.regret <= found.price_of_anarchy + 1e-9
            assert not from_honesty.settled or worst.regret >= from_honesty.regret - 1e-9
        else:
            assert worst.regret == pytest.approx(from_honesty.regret)
        if worst.exact_responses:
            assert worst.settled == (found is not None)
            assert not found or worst.regret == pytest.approx(found.price_of_anarchy)


@pytest.mark.parametrize(("beta", "vote"), [(0, "b"), (0.03, "b"), (1, "c"), (2, "c")])
def test_bayes_nash_plurality_agrees_with_a_case_solved_by_hand(tmp_path, beta, vote):
    """Three voters. Each is A = (1, 0, 0), B = (0, 1, 0) or C = (0, 0.9, 1), with chances 2:2:1.

    A and B care for one option, and vote for it. A three-way tie is drawn evenly.
    If C votes b, the others show aa, ab and bb with chances 0.16, 0.48 and 0.36. Only ab leaves a
    say: b gives 0.9, and c a tie worth 1.9/3. So b gains 0.48 · 0.8/3 = 0.128 and costs 0.1 β, and
    is an equilibrium up to β = 1.28.
    If C votes c, the others show ab, ac and bc with chances 0.32, 0.16 and 0.16. Then b gains
    0.32 · 0.8/3 − 0.16 · 1.1/3 − 0.16 · 0.1 = 0.0107, so c is an equilibrium from β = 0.107.
    Between the two both are. Play starts from honesty, so at β = 1 it stays there.
    """
    (tmp_path / "types.csv").write_text("a,b,c\n1,0,0\n1,0,0\n0,1,0\n0,1,0\n0,0.9,1\n")
    spec = tournament(
        votes('"plurality"', 400),
        tmp_path,
        populations="bayes-nash",
        betas=beta,
        preferences={"file": "types.csv"},
    )
    expected, seen = {(1, 0, 0): "a", (0, 1, 0): "b", (0, 0.9, 1): vote}, set()
    for game, (score,) in on_the_first_map(spec):
        assert score.epsilon == 0
        for who in replay_of(game, spec.cell(), BUILT_IN).principals:
            assert who.player.parameters["actions"] == [[expected[who.weights]]]
            seen.add(who.weights)
    assert len(seen) == 3


def test_epsilon_shows_a_rule_that_is_fitted_to_too_few_samples():
    populations = [{"name": "bayes-nash", "samples": samples} for samples in (36, 3_000)]
    keys = {"games": 2_000, "mechanisms": "utilitarian", "betas": 0, "audit": False}
    spec = tournament(populations=populations, **keys)
    scores = [own for _, own in on_the_first_map(spec)]
    rough, fine = np.mean([[one.epsilon for one in own] for own in scores], axis=0)
    assert 0 < 3 * fine < rough


def test_bayes_nash_refuses_rewards_that_are_not_independent():
    with pytest.raises(InvalidInput, match="independent"):
        tournament(populations="bayes-nash", preferences={"model": "factions"})
