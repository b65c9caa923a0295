"""The file for Gambit, against brute force and, after `make peers`, against Gambit itself."""

import numpy as np
import pytest

import mpag
from tests.support.gambit import GAMBIT, all_equilibria, ordered_table, solved_by_gambit
from tests.support.lies import ReadsMoves
from tests.support.normal_form import BruteForce, Pennies, maze, vote
from tests.support.skips import skip_without_outside

NAMES = ['say "hi"', "back\\slash\\", "Zoë  {北}", "a\\b", "a/b"]


@pytest.mark.parametrize("mechanism", ["plurality", "harmonic", ReadsMoves()], ids=str)
def test_every_payoff_is_in_its_place(mechanism, tmp_path):
    scenario = vote([[3, 1], [0.5, 2], [-1, 1]], mechanism, beta=0.3)
    mpag.write_nfg(scenario, file := tmp_path / "game.nfg")
    written = np.array(file.read_text().rpartition('""')[2].split(), dtype=float)
    # The principal changes fastest, then the first seat's strategy.
    assert written == pytest.approx(BruteForce(scenario).payoffs(0.3).ravel("F"), abs=1e-7)


def test_a_game_that_is_too_large_is_refused_unless_beta_shrinks_it(tmp_path):
    scenario, file = vote([[3, 1, 0]] * 30), tmp_path / "game.nfg"
    with pytest.raises(mpag.InvalidInput, match="more than 12,000,000 payoffs"):
        mpag.write_nfg(scenario, file)
    assert not file.exists()
    mpag.write_nfg(scenario.replace(beta=9), file)
    assert list(map(float, file.read_text().splitlines()[-1].split())) == [30] * 30


def test_gambit_reads_our_files_and_finds_the_same_equilibria(tmp_path):
    if not GAMBIT:
        skip_without_outside("pygambit, which `make peers` installs")
    people = [{"name": name, "weights": [n % 2, 0.5]} for n, name in enumerate(NAMES)]
    scenarios = [
        vote([[1, 0]]).replace(name='A "vote" \\', principals=people),
        vote([[1, 0]]).replace(principals=people[:3]),
        vote([[1, 0], [0, 1]], Pennies()),
        vote([[3, 2, 0], [0, 3, 2]], "harmonic", beta=0.1),
        *(maze(seed, 1 + seed % 3, horizon=5, beta=seed % 2 / 2) for seed in range(6)),
        *(maze(seed, 3, ReadsMoves(), beta=seed / 4) for seed in range(3)),
    ]
    files = [tmp_path / f"{number}.nfg" for number in range(len(scenarios))]
    for scenario, file in zip(scenarios, files, strict=True):
        mpag.write_nfg(scenario, file)
    solved = solved_by_gambit(*files)
    assert solved[1]["players"] == ['say "hi"', "back/slash/", "Zo&#235; {&#21271;}"]
    for scenario, theirs in zip(scenarios, solved, strict=True):
        assert theirs["equilibria"] == all_equilibria(ordered_table(scenario), scenario.beta)
