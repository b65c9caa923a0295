"""Recorded data: the pooled fit to choices beside `xlogit`, and large files from end to end.

Both fits start from arrays, xlogit's with scaled columns, and mpag's works out no standard errors.
The note gives mpag's whole decision, which also gathers those arrays from people's answers.
"""

import json
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

import mpag
from mpag.game.decide import decide
from mpag.solvers.evidence import Evidence
from mpag.solvers.fitting import fit_evidence
from tests.benchmarks.harness import Row, peer_python, timed
from tests.support.paths import ROOT
from tests.support.recorded import simulated_choices, write_choices, write_walks

TRAIN = ROOT.parent / "shared/data/train.toml"
L2 = 1e-9


def pooled_fit(menus, picks):
    count = len(picks)
    mean = csr_array((np.full(count, 1 / count), np.arange(count), [0, count]))
    return fit_evidence(Evidence.of_choices(menus, picks, mean), L2)[0]


def beside_xlogit(case, file, folder):
    scenario = mpag.load(file).replace(mechanism={"name": "maxent", "l2": L2})
    recordings = [who.recording for who in scenario.principals]
    whole, decision = timed(partial(decide, scenario.rules(), recordings))
    choices = [one for who in scenario.spec.principals for one in who.choices]
    menus, picks = np.array([one.options for one in choices]), np.array([c.chosen for c in choices])
    seconds, weights = timed(partial(pooled_fit, menus, picks))
    np.testing.assert_allclose(weights, decision.recovered_weights, rtol=1e-7)
    if not (python := peer_python("xlogit")):
        return [Row(case, seconds, note="xlogit is not installed: run `make peers`")]
    np.savez(saved := folder / "choices.npz", menus=menus, picks=picks)
    script = Path(__file__).parent / "peers" / "xlogit_fit.py"
    peer = json.loads(subprocess.check_output([python, script, saved]))
    np.testing.assert_allclose(weights, peer["weights"], rtol=1e-3)
    return [
        Row(case, seconds, "xlogit", peer["default"], 2, f"whole decision {whole * 1e3:.0f} ms"),
        Row(case, seconds, "xlogit, no standard errors", peer["without_errors"], 2),
    ]


def from_file_to_report(case, file):
    seconds, _ = timed(lambda: mpag.play(mpag.load(file)))
    return Row(f"{case}, from the file to the report", seconds)


def run():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if TRAIN.exists():
            yield from beside_xlogit("2,929 real train choices", TRAIN, folder)
        for count, options in (3_000, 2), (10_000, 5), (100_000, 2):
            file = write_choices(folder, *simulated_choices(count, options), count // 20)
            yield from beside_xlogit(f"{count:,} choices of {options}", file, folder)
        yield from_file_to_report("100,000 choices", file)
        yield from_file_to_report("5,000 paths in 250 worlds", write_walks(folder, 250, 5000, 250))
