from fractions import Fraction

import numpy as np
import pytest

from mpag.analysis.paper import (
    equation_5,
    figure_1,
    proposition_1,
    proposition_4,
    proposition_5,
    propositions_2_3,
    repeat_attack,
    tay,
    theorem_1,
)
from mpag.mechanisms.builtin.harmonic import Harmonic
from mpag.mechanisms.builtin.harmonic_conserving import HarmonicConserving
from mpag.mechanisms.builtin.random_dictator import RandomDictator
from mpag.mechanisms.voting import first_choices, winners
from mpag.seeds import Seed

SEED = Seed(1)


def verdicts(section):
    return " ".join(check.verdict for check in section.checks)


def test_theorem_1_clears_two_kinds_and_finds_a_lie_under_maxent():
    dictator, duple, maxent = (check.values for check in theorem_1.section(SEED).checks)
    assert dictator["liars"] == duple["liars"] == 0
    assert maxent["gain"] == pytest.approx(0.4 - 1 / 3)


def test_both_solvers_agree_on_equation_6():
    (check,) = proposition_1.section(SEED, sides=(3, 4, 8), printed_sides=(3, 4)).checks
    assert check.values["apart"] < 1e-5
    assert check.values["variables"] == 16 * 64 * 5


def test_equation_5_misses_best_responses():
    (check,) = equation_5.section(SEED, games=40).checks
    assert check.verdict == "fails"
    assert 0 < check.values["missed"] < 40


def test_figure_1_shows_the_lie_and_the_beta_that_stops_it():
    section = figure_1.section(SEED, betas=(0, 10, 1000), games=2)
    assert verdicts(section) == "holds holds holds holds"
    # 33 steps on b after one on c, against 34 on c.
    assert section.checks[1].values == pytest.approx(
        {"before": 102.7, "after": 125.8, "welfare_before": 202.7, "welfare_after": 159.8}
    )
    assert [check.values["last_lie"] for check in section.checks[2:]] == [10, 0]
    assert len(section.atlases[0].maps) == 8


def test_figure_1_fails_if_beta_never_gets_high_enough():
    assert verdicts(figure_1.section(SEED, betas=(0, 1), games=2)) == "holds holds fails fails"


def test_the_chatbot_takes_the_mean_tone():
    section = tay.section(SEED)
    assert verdicts(section) == "holds holds holds holds"
    unchecked = section.plots[0].panels[0].series[0]
    assert unchecked.y == pytest.approx(np.array(unchecked.x) / 10, abs=0.03)


def test_propositions_2_and_3_hold_only_for_one_step():
    section = propositions_2_3.section(SEED, games=15)
    assert verdicts(section) == "holds holds fails holds"
    assert section.checks[2].values == pytest.approx(
        {"horizon": 10, "most": 3, "gap": 1, "critical": 5}
    )


@pytest.mark.parametrize("beta", [0, 1, Fraction(2, 7), 50])
def test_the_manipulable_area_is_exact(beta):
    assert proposition_4.exact_share(Fraction(beta)) == Fraction(1) / (3 + 6 * beta)


def test_samples_bear_out_proposition_4():
    section = proposition_4.section(SEED, samples=20_000)
    assert verdicts(section) == "holds holds holds holds holds"
    assert section.checks[1].values["sampled"] == pytest.approx(1 / 9, abs=0.01)


def test_distortion_stays_under_its_bounds_and_comes_close():
    section = proposition_5.section(SEED, sizes=(2, 5, 16))
    assert verdicts(section) == "holds holds holds holds"
    assert section.checks[0].values["share"] == pytest.approx(12 / 7 / np.sqrt(3), abs=0.01)


def test_the_repeat_attack_pays_until_it_is_repaired():
    section = repeat_attack.section(SEED, sizes=(2, 3, 4), games=6)
    assert verdicts(section) == "holds fails holds"
    values = section.checks[0].values
    assert (values["repeating"], values["sincere"]) == pytest.approx((1.6, 1.53), abs=5e-4)


def at_random(self, world, electorates):
    return winners(0 * first_choices(electorates))


def plurality(self, world, electorates):
    return winners(first_choices(electorates))


@pytest.mark.parametrize(
    ("sabotage", "check"),
    [
        ((RandomDictator, "lotteries", plurality), lambda: theorem_1.section(SEED).checks[0]),
        ((Harmonic, "lotteries", at_random), lambda: proposition_5.section(SEED, (16,)).checks[0]),
        (
            (HarmonicConserving, "points", lambda self, ranks: Harmonic.points(self, ranks)),
            lambda: repeat_attack.section(Seed(2), (3,), 9).checks[2],
        ),
    ],
    ids=["theorem 1", "proposition 5", "the repair"],
)
def test_a_verdict_fails_once_its_mechanism_is_broken(sabotage, check, monkeypatch):
    monkeypatch.setattr(*sabotage)
    assert check().verdict == "fails"
