"""Follows docs/writing-a-mechanism.md as a reader would, in the tutorial's park."""

import dataclasses
import json
import re
import shlex

import pytest

import mpag as library
from mpag.analysis.compliance import check_mechanism
from mpag.plugins.catalog import Catalog
from mpag.records import Component
from tests.support.paths import ROOT
from tests.support.servers import mpag

GUIDE = (ROOT / "docs/writing-a-mechanism.md").read_text()
TUTORIAL = (ROOT / "docs/tutorial.md").read_text()
FILES = dict(re.findall(r"```\w+\n# (\S+\.\w+)\n(.*?)```", TUTORIAL + GUIDE, re.DOTALL))
FILES["park.toml"] = FILES["park.toml"].replace('"trimmed"', '"median-count"\nl2 = 0.2')
IN_THE_PARK = ("park.toml", "--plugin", "median_count.py", "--json")
CHECK, LIST = (shlex.split(line) for line in re.findall(r"```sh\nmpag (.*)\n", GUIDE))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_mechanism_has_under_twenty_lines_and_passes_its_checks():
    assert len(FILES["median_count.py"].splitlines()) < 20
    assert re.search(r"median-count +ok .*anonymous, neutral", mpag(*CHECK).stdout)


def test_it_plays_and_is_audited_through_a_server_as_in_python():
    scenario = library.load("park.toml", plugins=["median_count.py"])
    played = json.loads(mpag("run", *IN_THE_PARK, "--seed", 0).stdout)
    assert played["recovered_weights"] == pytest.approx(library.play(scenario).recovered_weights)
    audited = json.loads(mpag("audit", *IN_THE_PARK).stdout)["principals"]
    gains = [who.gain for who in library.audit(scenario).principals]
    assert [who["gain"] for who in audited] == pytest.approx(gains)
    assert max(gains) > 0


def test_the_batched_form_and_the_player_work(folder):
    listed = json.loads(mpag(*LIST, "--json").stdout)
    assert "single-minded" in [player["name"] for player in listed["players"]]
    plugins = [name for name in FILES if name.endswith(".py")]
    assert check_mechanism(
        Component(name="median-count-fast"), Catalog.with_plugins(plugins)
    ).passed

    reports = []
    for mechanism in ("median-count", "median-count-fast"):
        text = FILES["park.toml"].replace("median-count", mechanism) + 'player = "single-minded"'
        (folder / "park.toml").write_text(text)
        reports.append(library.play(library.load("park.toml", plugins)))
    assert reports[0].recovered_weights == pytest.approx(reports[1].recovered_weights)
    assert reports[0].principals[-1].player == "single-minded"


def test_the_notebook_cells_run():
    notebook = {"__name__": "__main__"}
    exec(FILES["median_count.py"], notebook)
    exec(re.search(r"# notebook\n(.*?)```", GUIDE, re.DOTALL)[1], notebook)
    assert f"`{notebook['audit'].scenario.mechanism}`" in GUIDE
    assert notebook["compliance"].passed


def test_the_trimmed_mean_keeps_its_promises_and_is_the_median_of_three():
    assert library.check("trimmed", plugins=["trimmed.py"]).passed
    park = library.load("park.toml", ["median_count.py", "trimmed.py"])
    trimmed, median = (library.play(park.replace(mechanism=name)) for name in ("trimmed", "median"))
    assert trimmed.recovered_weights == pytest.approx(median.recovered_weights)


def test_every_field_of_a_view_is_described():
    for field in dataclasses.fields(library.SeatView):
        assert f"`view.{field.name}" in GUIDE
