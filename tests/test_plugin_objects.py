"""Mechanisms and players that are given as objects, from the cells of a notebook."""

import pickle
import subprocess
import sys
from dataclasses import replace
from textwrap import dedent

import numpy as np
import pytest

import mpag
from mpag.mechanisms.builtin.maxent import PooledMaxEnt
from mpag.mechanisms.repeats import Unrepeatable
from mpag.plugins.catalog import BUILT_IN
from tests.support.paths import ROOT

VOTE = {
    "world": {"kind": "choice", "options": ["a", "b", "c"]},
    "principals": [{"name": "p", "weights": [1, 0, 0]}],
}
PICKS = "def decide(self, world, shown): return mpag.Decision(np.eye(3)[None, :, {}, None])"
REMEMBERS = (ROOT / "tests/cases/remembers.py").read_text()


@pytest.fixture
def cell():
    """Runs code as a notebook does: in `__main__`, with no file. Gives the notebook's variables."""
    variables = {"__name__": "__main__", "np": np, "mpag": mpag}

    def run(source):
        exec("from dataclasses import dataclass\n" + dedent(source), variables)
        return variables

    return run


def picked(scenario):
    return int(np.argmax(mpag.play(scenario).robot.expected_features))


@pytest.mark.parametrize(
    "head",
    [
        "class Mine(mpag.Mechanism):\n    option: int = 1",
        "@dataclass(frozen=True)\nclass Mine(mpag.Mechanism):\n    option: int = 1",
        "@dataclass(frozen=True, slots=True)\nclass Mine(mpag.Mechanism):\n    option: int = 1",
        "@dataclass\nclass Mine:\n    option: int = 1",
        "@dataclass(slots=True)\nclass Mine:\n    option: int = 1",
        "class Mine(mpag.Mechanism):\n    def __init__(self, option=1): self.option = option",
        "class Mine:\n    def __init__(self, option=1): self.option = option",
    ],
)
def test_a_cell_s_class_plays_and_is_reported_with_its_parameters(cell, head):
    mine = cell(f"{head}\n    {PICKS.format('self.option')}")["Mine"]
    for given, label, option in (mine, "mine", 1), (mine(option=np.int64(2)), "mine(option=2)", 2):
        scenario = mpag.load(VOTE).replace(mechanism=given)
        assert (str(mpag.play(scenario).scenario.mechanism), picked(scenario)) == (label, option)
        assert str(mpag.audit(scenario.replace(beta=1)).scenario.mechanism) == label
        assert picked(mpag.load(VOTE | {"mechanism": scenario.mechanism})) == option


def test_a_cell_is_taken_as_it_stands_and_left_as_it_was(cell):
    notebook = cell(f"OPTION = 1\nclass Mine(mpag.Mechanism):\n    {PICKS.format('OPTION')}")
    first = mpag.load(VOTE | {"mechanism": notebook["Mine"]})
    cell("OPTION = 2")
    second = first.replace(mechanism=notebook["Mine"])
    assert (picked(first), picked(second), str(second.spec.mechanism)) == (1, 2, "mine")


def test_objects_that_differ_deep_in_an_array_share_no_answers(cell):
    mine = cell(f"""
        class Mine(mpag.Mechanism):
            table: np.ndarray
            {PICKS.format("(shown[0].actions[0] + int(self.table[2500])) % 3")}
    """)["Mine"]
    tables = np.zeros(5000), np.eye(1, 5000, 2500)[0]
    audits = [mpag.audit(mpag.load(VOTE | {"mechanism": mine(table=one)})) for one in tables]
    assert [audit.manipulable for audit in audits] == [False, True]
    assert audits[0].scenario.mechanism != audits[1].scenario.mechanism


def test_a_cell_that_remembers_is_refused_until_it_is_redefined(cell):
    garden = mpag.load("garden")
    scenario = garden.replace(mechanism=cell(REMEMBERS)["Remembers"]())
    with pytest.raises(Unrepeatable):
        mpag.audit(scenario)
    assert not mpag.check(cell("")["Remembers"]).passed
    mended = cell(REMEMBERS.replace("SEEN.extend(", "SEEN = list("))["Remembers"]
    assert mpag.audit(scenario.replace(mechanism=mended)).scenario.mechanism.name == "remembers"


def test_players_of_one_class_keep_their_own_parameters(cell):
    fixed = cell("""
        class Fixed(mpag.Player):
            option: int = 0
            def demonstrate(self, view): return mpag.Trajectory([0], [self.option])
    """)["Fixed"]
    players = [fixed(option=2), fixed, fixed(option=2), "honest"]
    seats = [
        {"name": f"p{seat}", "weights": [0, 1, 0], "player": player}
        for seat, player in enumerate(players)
    ]
    scenario = mpag.load(VOTE | {"principals": seats}).replace(mechanism="utilitarian")
    labels = [str(who.player) for who in scenario.spec.principals]
    assert (labels, picked(scenario)) == (["fixed(option=2)", "fixed", labels[0], "honest"], 2)
    assert picked(scenario.replace(principals=scenario.principals[1:2])) == 0
    assert mpag.sweep(scenario, [0], games=2).strategic == ("p3",)


def test_a_catalog_labels_objects_apart_and_carries_them_to_another_process(cell):
    catalog, components = BUILT_IN, []
    for option in (1, 2, 1):
        mine = cell(f"class Mine(mpag.Mechanism):\n    {PICKS.format(option)}")["Mine"]
        catalog, component = catalog.with_mechanism(mine)
        components.append(component)
    assert list(map(str, components[:2])) == ["mine", "mine-2"]
    assert hash(pickle.loads(pickle.dumps(catalog))) == hash(catalog)
    worker = (
        "import pickle, sys; catalog, components = pickle.load(sys.stdin.buffer); "
        "print(*(catalog.mechanisms.make(c).decide(0, 0).policy.argmax() for c in components))"
    )
    sent = pickle.dumps((catalog, components))
    assert subprocess.check_output([sys.executable, "-c", worker], input=sent).split() == [
        b"1",
        b"2",
        b"1",
    ]


def test_a_built_in_object_is_recorded_by_name_and_a_subclass_promises_nothing(cell):
    catalog, component = BUILT_IN.with_mechanism(PooledMaxEnt(l2=0.5))
    assert (catalog, str(component)) == (BUILT_IN, "maxent(l2=0.5)")
    mean = cell("class Mean(mpag.CombinedFits): pass")["Mean"]
    assert mpag.load(VOTE | {"mechanism": mean}).mechanism.promises == ()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("given = lambda world, shown: 1", "needs a method called `decide`"),
        ("class Mine(mpag.CombinedFits): pass\ngiven = Mine(l2=-1)", "l2: .*greater than 0"),
        ("class given(mpag.CombinedFits):\n    k: int", "missing 1 required .*'k'"),
        ("class Median(mpag.CombinedFits): pass\ngiven = Median", "taken by a built-in"),
        (
            "import threading\nclass given(mpag.CombinedFits):\n    lock = threading.Lock()",
            "cannot be made and copied.*lock",
        ),
    ],
)
def test_an_unfit_object_is_refused_with_the_cause(cell, source, complaint):
    with pytest.raises(mpag.InvalidInput, match=f"^mechanism: .*{complaint}"):
        mpag.load(VOTE).replace(mechanism=cell(source)["given"])


def test_a_mechanism_cannot_be_swapped_behind_the_spec():
    with pytest.raises(mpag.InvalidInput, match="call its method `replace`"):
        replace(mpag.load(VOTE), mechanism=PooledMaxEnt(l2=5))


def test_an_object_may_use_the_plug_in_of_a_loaded_scenario(cell):
    seats = [{"name": name, "weights": [0, 0, 1]} for name in "pqr"]
    keys = VOTE | {"mechanism": "trimmed-mean", "principals": seats}
    inner = mpag.load(keys, [ROOT / "tests/cases/trimmed_mean.py"])
    outer = cell("""
        class Outer(mpag.Mechanism):
            scenario: object
            def decide(self, world, shown): return self.scenario.mechanism.decide(world, shown)
    """)["Outer"]
    assert picked(inner.replace(mechanism=outer(scenario=inner))) == 2
