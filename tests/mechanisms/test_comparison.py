"""What docs/mechanisms.md says of the mechanisms."""

import re

import numpy as np

import mpag
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import BUILT_IN
from mpag.plugins.listing import listing
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.families import terrain
from tests.support.paths import ROOT

LETTERS = {"A": "anonymous", "N": "neutral", "S": "strategyproof", "C": "reads-only-counts"}


def test_the_table_lists_every_mechanism_as_it_is():
    page = (ROOT / "docs/mechanisms.md").read_text()
    rows = re.findall(r"^\| `(\S+)` \|.*\| (any|choice) \|(.*)\|(.*)\|$", page, re.MULTILINE)
    assert {
        name: (worlds, set(map(LETTERS.get, promises.split())), re.findall(r"\w+", parameters))
        for name, worlds, promises, parameters in rows
    } == {
        own.name: (own.worlds, set(own.promises), [one.name for one in own.parameters])
        for own in listing(BUILT_IN).mechanisms
    }


def strategic_regret(mechanism, seed):
    player = {"name": "best-response", "honest_rounds": 1}
    rewards = seed.at("weights").generator().normal(size=(3, 3)).tolist()
    spec = ScenarioSpec(
        world=terrain(seed),
        mechanism=mechanism,
        principals=[{"name": str(own), "player": player, "weights": own} for own in rewards],
        order="sequential",
        rounds=4,
        until_settled=True,
    )
    return mpag.play(Scenario.build(spec)).regret


def test_among_liars_the_bayesian_median_has_clearly_less_regret_than_maxent():
    seeds = [Seed(77).at(game) for game in range(120)]
    saved = [strategic_regret("maxent", s) - strategic_regret("bayesian-median", s) for s in seeds]
    assert np.mean(saved) > 2 * np.std(saved) / np.sqrt(len(saved))
