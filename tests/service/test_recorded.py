"""Recorded choices through a server."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import log_softmax

import mpag
from tests.support.paths import public_data
from tests.support.recorded import UNITS, simulated_choices, write_choices
from tests.support.servers import mpag_json

MLOGIT = [-0.0673580 * 0.0220371, -1.7205514 / 60, -0.3263409, -0.9457256]
"""What the R package mlogit publishes for the train choices, in the file's units."""


def test_choices_give_the_coefficients_of_a_plain_logit_and_replay(tmp_path, home):
    menus, picks = simulated_choices(600, 3)
    plain = minimize(
        lambda w: -log_softmax(menus / UNITS @ w, axis=1)[range(600), picks].sum(), np.zeros(4)
    )
    file = write_choices(tmp_path, menus, picks, 7, mechanism={"name": "maxent", "l2": 1e-9})
    report = mpag_json("run", file)
    assert report["recovered_weights"] == pytest.approx(plain.x / UNITS, rel=1e-5)
    here = mpag.play(mpag.load(file)).principals[0].estimates
    assert report["principals"][0]["estimates"]["weights_low"] == pytest.approx(here.weights_low)
    assert mpag_json("session", "verify", report["session_id"])["agrees"]


def test_real_train_choices_give_the_published_coefficients(home):
    file = public_data("train.toml")
    assert mpag_json("run", file)["recovered_weights"] == pytest.approx(MLOGIT, rel=1e-5)
    by_default = mpag.play(mpag.load(file).replace(mechanism="maxent"))
    assert by_default.recovered_weights == pytest.approx(MLOGIT, rel=0.05)
