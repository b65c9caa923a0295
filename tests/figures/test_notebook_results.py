"""Results as data frames, as figures and as the output of a cell."""

import subprocess
import sys
from math import inf

import pytest
from IPython.core.formatters import DisplayFormatter
from playwright.sync_api import sync_playwright

import mpag
from mpag.analysis.ballots import read_ballots
from mpag.analysis.compliance import check_mechanism
from mpag.analysis.distortion import distortion
from mpag.records import Component
from tests.support.browser import launch
from tests.support.scenarios import scenario_of

HOSTILE = r"<script>$\oops{$"


@pytest.fixture(scope="module")
def garden():
    return mpag.load("garden")


def test_a_game_has_a_row_per_round_and_principal():
    frame = mpag.play(scenario_of(rounds=2, order="simultaneous"), seed=3).to_frame()
    assert frame[["round", "principal"]].values.tolist() == [
        [n, who] for n in (1, 2) for who in ("h1", "h2")
    ]
    assert frame.groupby("round").robot_return.sum().tolist() == frame.utilitarian[::2].tolist()
    assert frame.seed.tolist() == [3] * 4


def test_an_audit_keeps_exactness_and_tells_no_beta_from_an_unknown_one(garden):
    frame = mpag.audit(garden).to_frame().set_index("principal")
    assert frame.loc["h2", ["gain", "critical_beta", "exact"]].tolist() == [14, 2.8, True]
    assert frame.gain_low.dtype == float and frame.gain_low.isna().all()
    assert inf in mpag.audit(mpag.load("arms")).to_frame().critical_beta.tolist()
    h2 = mpag.audit(garden, others="normal", principals=["h2"]).to_frame().iloc[0]
    assert h2.gain_low < h2.gain < h2.gain_high and not h2.exact
    unknown = {"name": "h1", "player": "recorded", "actions": ["stay"] * 9}
    skipped = mpag.audit(scenario_of(principals=[unknown]))
    assert skipped.to_frame().critical_beta.isna().all()
    with pytest.raises(mpag.InvalidInput, match="nothing to plot"):
        skipped.plot()


def test_a_sweep_has_a_row_per_player_beta_and_principal(garden):
    sweep = mpag.sweep(garden, [0, 5], games=3)
    frame = sweep.to_frame()
    assert frame.query("player == 'best-response' and strategic").robot_return.tolist() == [59, 45]
    margins = [row.welfare_margin for row in (*sweep.rows, sweep.honest)]
    assert (frame.welfare_high - frame.welfare)[::2].tolist() == pytest.approx(margins)


def test_distortion_and_compliance_have_frames_and_cells():
    found = distortion(read_ballots("vote"), "random-dictator")
    frame = found.to_frame()
    assert (frame.chance @ frame.worst_case_welfare) * frame.distortion[0] == pytest.approx(
        frame.worst_case_welfare.max()
    )
    assert "Distortion: " in found._repr_html_()
    checked = check_mechanism(Component(name="plurality"))
    assert checked.to_frame().set_index("check").passed.to_dict() == {
        one.check: True for one in checked.checks
    }
    assert "No counterexample" in checked._repr_html_()


def test_a_cell_shows_a_report_or_a_figure_and_only_a_line_of_text(garden):
    audit = mpag.audit(garden)
    shown, _ = DisplayFormatter().format(audit)
    assert "h2 gains 14 by lying" in shown["text/html"]
    assert shown["text/plain"].startswith("Audit(name='garden'") and len(shown["text/plain"]) < 200
    assert "image/png" in DisplayFormatter().format(audit.plot())[0]


def test_a_plot_draws_the_paths_that_were_played(garden):
    who = (audit := mpag.audit(garden)).principals[1]
    for axes, play in zip(audit.plot().axes, (who.honest, who.lie), strict=False):
        drawn = {(int(y), x) for line in axes.get_lines() for x, y in line.get_xydata()}
        assert drawn == set(play.demonstrations[0].cells)


@pytest.mark.parametrize("example", ["vote", "workshop", "frozen-lake"])
def test_every_kind_of_world_is_plotted(example):
    report = mpag.play(mpag.load(example))
    titles = [axes.get_title("left") for axes in report.plot().axes]
    assert all(any(who.name in title for title in titles) for who in report.principals)


def test_a_cell_leaks_no_style_follows_the_theme_and_keeps_names_as_text(tmp_path):
    report = mpag.play(
        scenario_of(name=HOSTILE, principals=[{"name": HOSTILE, "weights": [1, 0, 0]}])
    )
    report.plot().savefig(tmp_path / "names.pdf")
    notebook = "<body style=color:#eee><div id=rest><h1>a</h1><table><td class=note></table></div>"
    styles = """all => all.map(one => getComputedStyle(one))
        .map(style => [style.color, style.font, style.padding, style.margin, style.border])"""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(notebook)
        before = page.eval_on_selector_all("body, #rest *", styles)
        page.set_content(notebook + report._repr_html_())
        assert page.eval_on_selector_all("body, #rest *", styles) == before
        assert page.eval_on_selector_all(".mpag td", styles)[0][0] == "rgb(238, 238, 238)"
        assert page.inner_text(".mpag h1") == HOSTILE


def test_pandas_and_matplotlib_load_only_when_asked_for_and_pyplot_never():
    program = """
import sys, mpag
report = mpag.play(mpag.load("vote"))
report._repr_html_()
assert not {"pandas", "matplotlib"} & set(sys.modules)
report.plot()._repr_png_()
assert "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
