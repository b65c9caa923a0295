import json

import pytest

import mpag
from tests.support.paths import EXPECTED, public_data
from tests.support.reports import assert_contains
from tests.support.scenarios import scenario_of


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_play_gives_the_independently_computed_values(name, seed):
    file = public_data(f"{name}.toml") if name == "colored-tiles" else name
    report = mpag.play(mpag.load(file), seed=seed)
    assert_contains(json.loads(report.to_json()), EXPECTED[name]["run"])


def test_matching_counts_gives_the_independently_computed_values():
    mechanism = {"name": "maxent", "l2": 0.1, "robot": "soft", "fit": "counts"}
    report = mpag.play(scenario_of("slippery", mechanism=mechanism))
    assert_contains(json.loads(report.to_json()), EXPECTED["slippery"]["run_with_fit_counts"])
