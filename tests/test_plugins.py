import importlib.metadata
import pickle
import sys
from textwrap import dedent

import pytest

import mpag
from mpag.errors import InvalidInput, SolverError
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import Component
from tests.support.scenarios import choice_spec

IMPORTS = """from dataclasses import dataclass
import numpy as np
from mpag import Decision, Decisions, Lottery, Mechanism, Player, Trajectory
"""
LAST = "def decide(self, world, demonstrations): return Decision(np.eye(3)[None, :, 2:])"
OPTION = "def decide(self, world, shown): return Decision(np.eye(3)[None, :, self.option, None])"


@pytest.fixture
def plugin(tmp_path):
    def written(source, name="mine.py", first=""):
        (path := tmp_path / name).write_text(first + IMPORTS + dedent(source).lstrip("\n"))
        return path

    return written


def robot_picks(catalog, mechanism, players="honest"):
    spec = choice_spec([[1, 0, 0]], players, mechanism=mechanism)
    return list(mpag.play(Scenario.build(spec, catalog)).robot.expected_features)


@pytest.mark.parametrize("first", ["", "from __future__ import annotations\n"])
@pytest.mark.parametrize(
    "head",
    [
        "@dataclass(frozen=True)\nclass MyRule(Mechanism):\n    name = 'my-rule'",
        "@dataclass(frozen=True)\nclass MyRule(Mechanism):",
        "@dataclass(frozen=True, slots=True)\nclass MyRule(Mechanism):",
        "@dataclass(frozen=True)\nclass Other(Mechanism):\n    name: str = 'my-rule'",
        "class Other(Mechanism):\n    name: str = 'my-rule'\n    promises: list[str] = ()",
        "class MyRule(Mechanism):",
        "@dataclass(frozen=True)\nclass MyRule:",
        "@dataclass\nclass MyRule:",
        "class My_Rule:",
    ],
)
def test_a_class_works_without_its_name_its_decorator_or_its_base(plugin, head, first):
    source = f"{head}\n    option: int = 1\n    {OPTION}"
    catalog = Catalog.with_plugins([plugin(source, first=first)])
    assert robot_picks(catalog, "my-rule") == [0, 1, 0]
    assert robot_picks(catalog, {"name": "my-rule", "option": 2}) == [0, 0, 1]
    with pytest.raises(InvalidInput, match=r"unknown key 'optoin'; valid: option$"):
        robot_picks(catalog, {"name": "my-rule", "optoin": 2})
    with pytest.raises(InvalidInput, match="option: Input should be a valid integer"):
        robot_picks(catalog, {"name": "my-rule", "option": "last"})


def test_names_are_derived_and_helper_classes_are_left_out(plugin):
    source = f"""
        from mpag.mechanisms.builtin.maxent import PooledMaxEnt
        class Shared(Mechanism):
            option: int = 0
        class PooledIRLRule2(Shared):
            {OPTION}
        class _Draft(Mechanism):
            {LAST}
        class Gentle(PooledMaxEnt):
            l2: float = 5.0
        class Bare:
            {LAST}
        Alias = Gentle
    """
    registry = Catalog.with_plugins([plugin(source)]).mechanisms
    assert registry.names_in_files() == ["pooled-irl-rule2", "gentle", "bare"]
    assert registry.make(Component(name="gentle")).l2 == 5
    assert registry.make(Component(name="pooled-irl-rule2", parameters={"option": 1})).option == 1


@pytest.mark.parametrize(
    "body",
    [
        "def decide(self, w, d): return Decision([[[0], [1], [0]]], [0, 1, 0], [[1, 0, 0]])",
        "def decide(self, w, d): return Decision(np.array([[[False], [True], [False]]]))",
        "def decide(self, w, d): return Decision(Lottery([[[[0], [1], [0]]]], [1]))",
        "def decide_batch(s, w, p): return Decisions([[0, 1, 0]], lambda _: Decision([[[0], [1], [0]]]))",  # noqa: E501
    ],
)
def test_lists_serve_in_place_of_arrays(plugin, body):
    catalog = Catalog.with_plugins([plugin(f"class Rule(Mechanism):\n    {body}")])
    assert robot_picks(catalog, "rule") == [0, 1, 0]


@pytest.mark.parametrize("answer", ["[[[0], [0], [1]]]", "Trajectory([0], [np.int64(2)])"])
def test_a_player_is_a_plug_in_too(plugin, answer):
    source = f"class Contrary:\n    def demonstrate(self, view): return {answer}"
    assert robot_picks(Catalog.with_plugins([plugin(source)]), "maxent", "contrary") == [0, 0, 1]


ARRAY_LIKES = """
class Tensor:
    def __init__(self, values): self.values = values
    def __array__(self, dtype=None): return np.array(self.values, np.float32)
class NeedsGrad(Tensor):
    def __array__(self, dtype=None): raise RuntimeError("Use tensor.detach().numpy() instead.")
class Frame(Tensor):
    def __array__(self, dtype=None, copy=None): return np.array(self.values, object)
    def __iter__(self): return iter(["its", "labels"])
def Complex(values): return np.array(values) + 1j
def Whole(values): return np.array(values, np.uint8)
B = [[[0], [1], [0]]]
"""
FIELDS = {
    "Decision.policy": "decide(s, w, d): return Decision(X(B))",
    "Decision.recovered_weights": "decide(s, w, d): return Decision(B, X([0, 1, 0]))",
    "Decision.weights_per_principal": "decide(s, w, d): return Decision(B, None, X([[0, 1, 0]]))",
    "Lottery.policies": "decide(s, w, d): return Decision(Lottery(X([B]), [1]))",
    "Lottery.probabilities": "decide(s, w, d): return Decision(Lottery([X(B)], X([1])))",
    "Decisions.expected_features": (
        "decide_batch(s, w, p): return Decisions(X([[0, 1, 0]] * len(p)), lambda _: Decision(B))"
    ),
    "Decisions.planned": (
        "decide_batch(s, w, p): return Decisions.planned(w, X([[0, 1, 0]] * len(p)))"
    ),
    "Decisions.picking": (
        "decide_batch(s, w, p): return Decisions.picking(w, X([[0, 1, 0]] * len(p)))"
    ),
    "`demonstrate`": "demonstrate(s, view): return X(B)",
    "Trajectory.states": "demonstrate(s, view): return Trajectory(X([0]), [1])",
    "Trajectory.actions": "demonstrate(s, view): return Trajectory([0], X([1]))",
}


def answering_with(plugin, kind, method):
    source = f"{ARRAY_LIKES}X = {kind}\nclass Rule:\n    def {method}"
    mechanism, player = ("maxent", "rule") if "view" in method else ("rule", "honest")
    spec = choice_spec([[1, 0, 0]], player, mechanism=mechanism)
    return Scenario.build(spec, Catalog.with_plugins([plugin(source)]))


@pytest.mark.filterwarnings("ignore:the matrix subclass")
@pytest.mark.parametrize("field", FIELDS)
def test_array_likes_serve_in_every_field(plugin, field):
    has_two_axes = "X(B)" not in FIELDS[field] and "X([B])" not in FIELDS[field]
    for kind in ["Tensor", "Frame", "Whole", *["np.matrix"] * has_two_axes]:
        scenario = answering_with(plugin, kind, FIELDS[field])
        report = mpag.play(scenario)
        assert list(report.robot.expected_features) == [0, 1, 0] and report.to_json()
        assert mpag.audit(scenario).exact


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize(("kind", "cause"), [("NeedsGrad", "detach"), ("Complex", "no real")])
def test_what_cannot_be_read_is_named_with_its_plug_in_and_field(plugin, field, kind, cause):
    method = FIELDS[field].replace("[X(B)]", "[B]")
    with pytest.raises(SolverError, match=f"rule failed: .*{field} cannot be read.*{cause}"):
        mpag.play(answering_with(plugin, kind, method))


def test_the_rounding_of_single_precision_is_no_gain(plugin):
    """Whatever is shown, the robot picks a or b, which are worth the same."""
    method = (
        "decide(s, w, d): a = X([0.3, 0.6, 0.9][d[0].actions[0]]); "
        "return Decision(np.array([[[a], [1 - a - X(3e-7) * (a < 0.5)], [0]]], X))"
    )
    catalog = Catalog.with_plugins([plugin(f"X = np.float32\nclass Rule:\n    def {method}")])
    audit = mpag.audit(Scenario.build(choice_spec([[2, 2, 1]], mechanism="rule"), catalog))
    assert (audit.manipulable, audit.principals[0].honest_choice_matters) == (False, False)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("x = 1", "defines no plug-in"),
        ("x = 1\ndef broken(:", "line 5: SyntaxError"),
        ("def f(): return 1 / 0\nf()", "line 4: ZeroDivisionError"),
        ("raise SystemExit(3)", "line 4: SystemExit"),
        ("import mine", "cannot import its neighbours"),
        (
            f"@dataclass\nclass A(Mechanism):\n    {LAST}",
            r"line 4: write @dataclass\(frozen=True\)",
        ),
        ("class A(Mechanism):\n    def deside(self): ...", "`decide` or `learn` or `decide_batch`"),
        ("class A(Player):\n    pass", "a player needs a method called `demonstrate`"),
        (f"class A(Mechanism):\n    def __init__(self): ...\n    {LAST}", "in place of __init__"),
        (f"class A(Mechanism):\n    x: list = []\n    {LAST}", "mutable default"),
        (f"class A(Mechanism):\n    x: np.ndarray = None\n    {LAST}", "a parameter's type"),
        (f"class A(Mechanism):\n    x: 'Nothing' = 1\n    {LAST}", "a parameter's type.*Nothing"),
        (f"class A(Mechanism):\n    name = 7\n    {LAST}", "name: Input should be a valid string"),
        (f"class A(Mechanism):\n    promises = ('neutral')\n    {LAST}", "must be a list"),
        (f"class A(Mechanism):\n    promises = ['fair']\n    {LAST}", "unknown promise 'fair'"),
        (f"class A(Mechanism):\n    worlds = 'grid'\n    {LAST}", "valid: any, choice"),
        (f"class Median(Mechanism):\n    {LAST}", "'median' is taken by a built-in mechanism"),
        (f"class A:\n    {LAST}\nclass B(A):\n    name = 'a'", "'a' is taken by class A in"),
        ("class Human:\n    def demonstrate(self, view): ...", "'human' is taken"),
        (
            f"from mpag.mechanisms.builtin.nash import Nash\nclass A(Nash):\n    {LAST}",
            "its `decide` would never be called",
        ),
    ],
)
def test_a_slip_is_refused_at_once_with_its_file_and_cause(plugin, source, complaint):
    with pytest.raises(InvalidInput, match=f"mine.py: .*{complaint}"):
        Catalog.with_plugins([plugin(source)])


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ({"power": "nan"}, "power: must be finite"),
        ({"powers": [1, "inf"]}, "powers: must be finite"),
        ({"untyped": 3}, "untyped is no parameter until it has a type: `untyped: int`"),
        ({"power": -1}, "power must be positive"),
    ],
)
def test_bad_parameters_are_named(plugin, parameters, complaint):
    source = f"""
        class Rule(Mechanism):
            power: float = 1.0
            powers: tuple[float, ...] = ()
            untyped = 2
            def __post_init__(self):
                if self.power < 0:
                    raise ValueError("power must be positive")
            {LAST}
    """
    with pytest.raises(InvalidInput, match=complaint):
        robot_picks(Catalog.with_plugins([plugin(source)]), {"name": "rule", **parameters})


def test_a_nan_parameter_is_refused(plugin):
    catalog = Catalog.with_plugins([plugin(f"class Rule:\n    power: float = 1\n    {LAST}")])
    with pytest.raises(InvalidInput, match=r"power.*finite"):
        robot_picks(catalog, {"name": "rule", "power": float("nan")})


def test_a_catalog_carries_its_files_with_it_and_keeps_standard_output_clean(plugin, capsys):
    path = plugin(f"print('loaded')\nclass Rule(Mechanism):\n    {LAST}")
    sent = pickle.dumps(Catalog.with_plugins([path, path]))
    path.unlink()
    assert robot_picks(pickle.loads(sent), "rule") == [0, 0, 1]
    assert capsys.readouterr() == ("", "loaded\n")


@pytest.fixture
def installed(plugin, tmp_path, monkeypatch):
    plugin(f"class Rule(Mechanism):\n    {LAST}\nnumber = 3", "their_rules.py")
    packages = {
        "theirs": "last = their_rules:Rule\nmaxent = their_rules:Rule\nlost = nowhere:Rule\n"
        "odd = their_rules:number\ntwice = their_rules:Rule",
        "rival": "twice = rival:Rule",
    }
    for name, entries in packages.items():
        (folder := tmp_path / f"{name}-1.0.dist-info").mkdir()
        (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (folder / "entry_points.txt").write_text(f"[mpag.mechanisms]\n{entries}\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("their_rules", None)


def test_an_entry_point_is_found_under_its_own_name(installed):
    assert BUILT_IN.mechanisms.origins()["last"] == "their_rules:Rule"
    assert BUILT_IN.mechanisms.make(Component(name="last")).name == "last"
    assert robot_picks(BUILT_IN, "last") == [0, 0, 1]


def test_an_entry_point_cannot_replace_a_built_in_mechanism(installed):
    assert robot_picks(BUILT_IN, "maxent") == [1, 0, 0]
    assert BUILT_IN.mechanisms.overruled() == ["maxent = their_rules:Rule"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("lost", "entry point lost = nowhere:Rule: cannot be loaded: ModuleNotFoundError"),
        ("odd", "must name a class"),
        ("twice", "rival:Rule and their_rules:Rule: several installed packages"),
        ("absent", "unknown mechanism 'absent'; valid: .*last.* --plugin"),
    ],
)
def test_a_broken_entry_point_is_named(installed, name, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        robot_picks(BUILT_IN, name)


def test_built_in_names_are_found_without_reading_installed_packages(monkeypatch):
    monkeypatch.setattr(importlib.metadata, "entry_points", lambda **_: pytest.fail("scanned"))
    assert robot_picks(BUILT_IN, "utilitarian") == [1, 0, 0]


@pytest.mark.parametrize("registry", [BUILT_IN.mechanisms, BUILT_IN.players])
def test_each_built_in_file_defines_the_name_that_it_has(registry):
    assert [
        registry.make(Component(name=name)).name for name in registry.names()
    ] == registry.names()


def test_a_plug_in_inherits_no_promise_from_a_built_in_mechanism(plugin):
    source = """
        from mpag.mechanisms.builtin.maxent import PooledMaxEnt
        from mpag.mechanisms.builtin.random_dictator import RandomDictator
        class Changed(PooledMaxEnt): pass
        class Tyrant(RandomDictator): pass
        class Vouched(PooledMaxEnt):
            promises = ("reads-only-counts",)
        class Heir(Vouched): pass
    """
    registry, world = Catalog.with_plugins([plugin(source)]).mechanisms, mpag.load("garden").world
    made = [
        registry.make(Component(name=name)) for name in ("changed", "tyrant", "vouched", "heir")
    ]
    assert [len(one.promises) for one in made] == [0, 0, 1, 1]
    assert [one.reads_only_counts(world) for one in made] == [False, False, True, True]
