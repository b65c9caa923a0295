import datetime
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mpag
from mpag.errors import InvalidInput
from mpag.files import examples, parse_toml
from mpag.game.scenario_file import parse_scenario, read_scenario, scenario_toml
from tests.support.paths import ROOT
from tests.support.scenarios import choice_spec, spec_of

GARDEN = examples()["garden-honest"].read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("horizon", "horizont", "world: unknown key 'horizont'; valid: kind, map,"),
        ("beta", "betta", "unknown key 'betta'; valid: name, beta,"),
        ("weights", "wieghts", "principal h1: unknown key 'wieghts'; valid: name,"),
        (".d....", ".d...", "world: map: ragged map: row 1 has 5 cells, but row 0 has 6"),
        (".d....", ".x....", "world: unknown terrain on the map 'x'; valid: ., a, b, c, d"),
        ("[0, 1, 2]", "[0, 1]", "principal h1: 2 weights for 3 features (fruit, flowers, shade)"),
        ("[0, 1, 2]", "[0, nan, 2]", "principal h1: weights[1]: Input should be a finite number"),
        ('"h2"', '"h1"', "duplicate principal name 'h1'"),
        ('"grid"', '"maze"', "world: unknown kind 'maze'; valid: grid, choice, table, gymnasium"),
        ('kind = "grid"', "", "world: kind is missing; valid: grid, choice, table, gymnasium"),
        ("horizon = 10", "", "world: horizon: "),
        ("horizon = 10", "horizon = 10\nrounds = 2", "world: rounds belongs at the top"),
        ("[4, 0]", "[5, 0]", "world: start [5, 0] is off the 5×6 map"),
        ('player = "honest"', 'actions = "up upp"', "principal h1: actions: unknown action 'upp'"),
        ("beta = 0.0", 'principals_file = "no.csv"', "principals_file no.csv: cannot be read"),
        ("beta = 0.0", "beta = ", "is not valid TOML: "),
    ],
)
def test_an_error_names_the_file_the_field_and_the_cause(tmp_path, old, new, message):
    path = tmp_path / "game.toml"
    path.write_text(GARDEN.replace(old, new, 1))
    with pytest.raises(InvalidInput, match="^" + re.escape(f"{path}: {message}")):
        read_scenario(path)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "game.toml").write_text(GARDEN, encoding="utf-8-sig", newline="\r\n")
    assert read_scenario(tmp_path / "game.toml") == read_scenario("garden-honest")


@pytest.mark.parametrize("name", ["nothing", "x" * 5000, "\0"], ids=["absent", "long", "null"])
def test_a_missing_file_lists_the_examples(name):
    with pytest.raises(InvalidInput, match=r"no such file or example; .*garden"):
        read_scenario(name)


@pytest.mark.parametrize(
    "changes",
    [
        {"principals_file": "people.csv"},
        {"world": {"kind": "table", "file": "world.npz", "horizon": 1}},
    ],
)
def test_a_server_reads_no_file(changes):
    with pytest.raises(InvalidInput, match="cannot refer to a file"):
        spec_of(**changes)


RECORDED = [{"name": 'a "b" \\', "actions": ["run"], "states": ["new"]}]


@pytest.mark.parametrize(
    "make",
    [
        lambda: read_scenario("slippery"),
        lambda: read_scenario("frozen-lake"),
        lambda: spec_of("workshop", principals=RECORDED, name="scenario"),
        lambda: choice_spec([[1e-9, -1 / 3]], {"name": "noisy", "rationality": 2}, time_limit=5),
    ],
    ids=["grid", "gymnasium", "table", "choice"],
)
def test_a_written_scenario_reads_back_equal(tmp_path, make):
    (tmp_path / "other.toml").write_text(scenario_toml(spec := make()), encoding="utf-8")
    assert read_scenario(tmp_path / "other.toml") == spec


def test_the_whole_scenarios_in_the_manual_play(tmp_path):
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/files.md").read_text("utf-8"), re.S)
    whole = [block for block in blocks if "[[principals]]" in block and "[world]" in block]
    assert len(whole) == 4
    for block in whole:
        (tmp_path / "game.toml").write_text(block, encoding="utf-8")
        assert mpag.play(mpag.load(tmp_path / "game.toml")).status == "finished"


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


WORDS = st.sampled_from(["new", "run", "up", "name", "table", "grid", "states", "file", "n_states"])
ATOMS = st.one_of(WORDS, st.text(max_size=3), st.integers(), st.floats(), st.booleans())
VALUES = st.recursive(
    ATOMS | st.sampled_from([datetime.date(2020, 1, 1), 10**400, 0, 1]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)
DOCUMENTS = [examples()[name].read_text() for name in ("slippery", "workshop")]


@settings(max_examples=400)
@given(st.sampled_from([*DOCUMENTS, scenario_toml(spec_of("workshop"))]), VALUES, st.data())
def test_any_document_is_read_faithfully_or_refused_as_invalid_input(text, value, data):
    document = parse_toml(text)
    parent, key = data.draw(st.sampled_from(list(slots(document))))
    if data.draw(st.booleans()):
        del parent[key]
    else:
        parent[data.draw(WORDS | st.just(key)) if isinstance(parent, dict) else key] = value
    try:
        spec = parse_scenario(document, Path("nowhere"))
    except InvalidInput as error:
        assert str(error)
    else:
        assert parse_scenario(parse_toml(scenario_toml(spec)), None).world == spec.world
