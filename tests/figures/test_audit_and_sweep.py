import io

import numpy as np
import pytest
from rich.console import Console

import mpag
from mpag.figures import html, terminal
from mpag.game.scenario import Scenario
from tests.support.scenarios import choice_spec, scenario_of

HOSTILE = "_[red]<b>$x^$"


def screen(renderable):
    console = Console(file=io.StringIO(), width=200)
    console.print(renderable)
    return " ".join(console.file.getvalue().split())


def both(audit):
    return screen(terminal.screen(audit)), " ".join(html.page(audit).split())


def garden_of(*weights, names=(), **changes):
    names = names or [f"p{seat}" for seat in range(len(weights))]
    principals = [
        {"name": name, "weights": list(own)} for name, own in zip(names, weights, strict=True)
    ]
    return scenario_of(principals=principals, **changes)


@pytest.mark.parametrize(
    ("name", "options", "sentences"),
    [
        (
            "garden",
            {},
            ["h2 gains 14 by lying. Lying stops paying at β = 2.8.", "Lie: what the robot"],
        ),
        ("garden-collegial", {}, ["Nobody gains", "h2 would lie at a β below 2.8"]),
        ("garden", {"principals": ["h1"]}, ["Nobody audited gains by lying here."]),
        ("garden", {"budget": 1}, ["the search proves nothing", "≥ 0", "lower bounds"]),
        ("garden", {"others": "normal"}, ["h2 gains about", "95% intervals", "standard normal"]),
        ("arms", {}, ["No β makes honesty a best response", "red, green, blue, gold"]),
        ("workshop", {"budget": 3000}, ["estimates", "95% intervals"]),
    ],
)
def test_an_audit_says_how_sure_it_is(name, options, sentences):
    for text in both(mpag.audit(mpag.load(name), **options)):
        assert [sentence for sentence in sentences if sentence not in text] == []


def test_a_gain_that_a_search_found_is_called_a_lower_bound():
    spec = choice_spec([0.3 ** np.arange(8)], mechanism="harmonic", beta=0.01)
    for text in both(mpag.audit(Scenario.build(spec), budget=100)):
        assert "p1 gains at least" in text and "figures marked ≥ are lower bounds" in text


def test_the_lie_is_drawn_beside_the_honest_path():
    console = Console(file=io.StringIO(), width=80)
    console.print(terminal.screen(mpag.audit(mpag.load("garden"))))
    lines = console.file.getvalue().splitlines()
    assert any(line.split() == ["Honest", "Lie"] for line in lines)
    assert any(line.count("○") == 2 for line in lines)


def test_skipped_principals_and_choices_that_matter_are_explained():
    spec = choice_spec([[1, 0, 0], [0, 0, 1], [1, 1, 0]], mechanism="plurality")
    for text in both(mpag.audit(Scenario.build(spec))):
        assert "For p3, the choice among equally honest demonstrations changes the payoff" in text
    unknown = {"name": "h1", "player": "recorded", "actions": ["stay"] * 9}
    for text in both(mpag.audit(scenario_of(principals=[unknown]))):
        assert "Nobody could be audited" in text and "Skipped h1: the true reward is" in text


def test_a_crowd_fits_on_a_screen():
    crowd = garden_of(*np.random.default_rng(0).normal(size=(60, 3)).tolist())
    assert "the JSON report has all" in screen(terminal.screen(mpag.audit(crowd)))
    assert "Others (mean)" in screen(terminal.screen(mpag.sweep(crowd, [0], games=2)))


def test_names_stay_text():
    scenario = garden_of([0, 1, 2], [2, 2, 1], names=["h1", HOSTILE], name=HOSTILE)
    audit, sweep = mpag.audit(scenario), mpag.sweep(scenario, [0, 5], games=2)
    assert f"{HOSTILE} gains 14" in screen(terminal.screen(audit))
    assert f"Robot for {HOSTILE}" in screen(terminal.screen(sweep))
    for page in (html.page(audit), html.page(sweep)):
        assert "<b>$" not in page and "&lt;b&gt;$" in page
    legend = sweep.plot().axes[1].get_legend()
    assert [text.get_text() for text in legend.get_texts()] == ["h1", f"{HOSTILE} (strategic)"]


def test_the_plot_shows_the_sweeps_figures():
    sweep = mpag.sweep(mpag.load("garden"), [0, 5], games=2)
    returns, _, welfare, _ = sweep.plot().axes
    assert [list(line.get_ydata()) for line in returns.get_lines()] == [[37, 63], [59, 45]]
    assert list(welfare.get_lines()[0].get_ydata()) == [96, 108]


def test_the_band_of_welfare_stays_under_the_best_possible():
    sweep = mpag.sweep(mpag.load("garden"), games=3)
    assert max(row.welfare + row.welfare_margin for row in sweep.rows) > sweep.best_utilitarian
    (band,) = sweep.plot().axes[3].collections
    assert band.get_paths()[0].vertices[:, 1].max() == sweep.best_utilitarian


def test_a_sweep_with_an_unknown_reward_has_no_welfare():
    unknown = {"name": "h1", "player": "recorded", "actions": ["up"] + ["stay"] * 8}
    scenario = scenario_of(principals=[unknown, {"name": "h2", "weights": [2, 2, 1]}])
    sweep = mpag.sweep(scenario, [0], games=2)
    assert "there is no welfare" in screen(terminal.screen(sweep))
    assert len(sweep.plot().axes) == 2


def test_a_gain_over_only_some_honest_demonstrations_is_not_called_a_lower_bound():
    scenario = Scenario.build(choice_spec([[2, 2, 0, 0], [2, 1, 0, 1]], mechanism="borda"))
    searched, exact = (mpag.audit(scenario, budget=n, principals=["p2"]) for n in (2, None))
    assert searched.principals[0].gain > exact.principals[0].gain == 0
    for text in both(searched):
        assert "not all honest ones were tried" in text and "unproven" in text
        assert "at least" not in text and "≥" not in text
