import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag.scenarios import releases
from mpag.scenarios.releases import Change, as_played, changes_since, mechanism_version
from mpag.scenarios.spec import ScenarioSpec
from mpag_migrations.versions.v0004_releases import old_defaults

VALUES = st.floats(-1e11, 1e11) | st.sampled_from([0.0, 1.0, -1.0])
BALLOT = {"kind": "choice", "options": ["soup", "stew"]}


def scenario(world=BALLOT, mechanism="maxent", player="human"):
    seat = {"name": "ada", "player": player, "weights": [1, 0]}
    return ScenarioSpec(world=world, mechanism=mechanism, principals=[seat])


@st.composite
def grids(draw):
    """Some of their terrain is not on the map, or cannot be reached."""
    return {
        "kind": "grid",
        "map": "." + draw(st.text(".ab#", max_size=4)),
        "terrain": {kind: draw(st.tuples(VALUES, VALUES)) for kind in ".ab"},
        "terminal": draw(st.sampled_from([[], ["a"]])),
        "features": ["x", "y"],
        "start": [0, 0],
        "horizon": 2,
    }


@st.composite
def tables(draw):
    """Some of their entries are for the same place, and add up."""
    entries = draw(st.lists(st.tuples(*[st.integers(0, 1)] * 3, VALUES), max_size=8))
    columns = zip(("state", "action", "feature", "value"), zip(*entries, strict=True), strict=False)
    return {
        "kind": "table",
        "horizon": 2,
        "n_states": 2,
        "actions": ["wait", "go"],
        "features": ["x", "y"],
        "start_states": [0],
        "start_probabilities": [1.0],
        "terminal": [0, 1],
        "transitions": {},
        "feature_values": dict(columns) | draw(st.sampled_from([{}, {"action": []}])),
    }


@given(grids() | tables() | st.just(BALLOT))
def test_the_migration_reads_from_stored_text_the_penalty_of_the_built_world(world):
    spec = scenario(world)
    stored = json.loads(spec.model_dump_json())["world"]
    assert old_defaults(stored) == as_played("0.1.0", spec).mechanism.parameters


@pytest.mark.parametrize(
    ("mechanism", "player", "has_changed"),
    [
        ("nash", "human", False),
        ("borda", "human", False),
        ("bayesian-median", "honest", True),
        ("harmonic-conserving", "human", True),
        ("harmonic-conserving", "honest", False),
        ("a-plug-in", "honest", True),
    ],
)
def test_what_no_parameter_restores(mechanism, player, has_changed):
    spec = scenario(mechanism=mechanism, player=player)
    assert bool(changes_since("0.1.0", as_played("0.1.0", spec))) == has_changed
    assert changes_since("0.2.0", spec) == []


def test_later_releases_split_a_treatment_only_where_they_change_it(monkeypatch):
    later = Change("0.10.0", "changed everything", lambda _: True)
    monkeypatch.setattr(releases, "CHANGES", (*releases.CHANGES, later))
    bayesian, borda = scenario(mechanism="bayesian"), scenario(mechanism="borda")
    assert mechanism_version("0.1.0", bayesian, ["0.2.0", "0.9.1"]) == "0.2.0"
    assert mechanism_version("0.1.0", bayesian, ["0.11.0", "0.9.1"]) == "0.2.0+0.10.0"
    assert mechanism_version("0.1.0", borda, ["0.1.0", "0.9.1"]) == "0.1.0"
    assert mechanism_version("0.10.0", borda, ["0.10.0", "0.11.0"]) == ""
