"""What users copied from the released manual still runs. Expected figures are those of 0.1.0."""

import os
import re
import subprocess
import sys

import pytest

import mpag
from mpag.tournaments.tournament_file import read_tournament
from tests.support.paths import ROOT

MANUAL = (ROOT / "tests/cases/manual-0.1.0.md").read_text("utf-8")
PROGRAMS = ("auditing", "concepts", "client", "ballots", "in_bulk")
PLUGINS = ("median_count.py", "median_count_fast.py", "single_minded.py")


@pytest.fixture(autouse=True)
def copied(tmp_path, monkeypatch):
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", MANUAL, re.S):
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)


def test_its_programs_run(server):
    imports = [sys.executable, "-c", f"import {', '.join(PROGRAMS)}"]
    printed = subprocess.check_output(imports, env=os.environ | server.env, text=True)
    for figure in ("[0.4730", "best_utilitarian=79.909", " 1.9953", "0.5388"):
        assert figure in printed


@pytest.mark.parametrize("mechanism", ["median-count", "median-count-fast"])
def test_its_mechanisms_are_audited_as_they_were(mechanism):
    park = mpag.load("park.toml", PLUGINS).replace(mechanism={"name": mechanism, "l2": 0.2})
    assert [who.gain for who in mpag.audit(park).principals] == pytest.approx([10, 5, 6])


def test_its_player_plays(tmp_path):
    with (tmp_path / "park.toml").open("a") as park:
        park.write('player = "single-minded"')
    swimmer = mpag.play(mpag.load("park.toml", PLUGINS)).principals[-1]
    assert (swimmer.player, swimmer.demonstration_return) == ("single-minded", 15)


@pytest.mark.parametrize(
    ("world", "reached"), [("choice", 0.7), ("table", 5.1688), ("gymnasium", 4)]
)
def test_its_scenarios_end_as_they_did(world, reached):
    welfare = mpag.play(mpag.load(f"{world}.toml"), seed=0).welfare
    assert welfare.utilitarian == pytest.approx(reached, abs=1e-4)


def test_its_recorded_path_and_its_tournament_are_read():
    assert mpag.play(mpag.load("grid.toml")).principals[1].player == "recorded"
    assert len(read_tournament("tournament.toml").cells()) == 3 * 3 * 2
