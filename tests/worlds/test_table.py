import io
import tracemalloc
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag.errors import InvalidInput
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario, parse_world
from mpag.scenarios.spec import ScenarioSpec
from mpag.solvers.planning import best_returns
from mpag.wire.convert import to_dict, to_message
from mpag.worlds.build import build_world
from mpag.worlds.spec import TableSpec
from mpag.worlds.table_arrays import table_from_arrays
from mpag_protos.v1 import world_pb2
from tests.support.scenarios import spec_of

INLINE = {
    "kind": "table",
    "horizon": 3,
    "states": ["a", "b", "end"],
    "actions": ["wait", "go"],
    "features": ["f"],
    "start": "a",
    "terminal": ["end"],
    "transitions": {"a": {"wait": "a", "go": {"b": 0.25, "end": 0.75}}, "b": "end"},
    "feature_values": {"a": {"wait": [1]}, "b": [2], "end": [4]},
}
ARRAYS = {
    "transitions": np.full((3, 2, 3), 1 / 3),
    "features": np.arange(3.0)[:, None],
    "start": np.array([1.0, 0, 0]),
}


def inline(**changes):
    return parse_world(INLINE | changes, None)


def from_file(folder, arrays=None):
    if arrays:
        np.savez_compressed(folder / "world.npz", **arrays)
    return parse_world({"kind": "table", "file": "world.npz", "horizon": 3}, folder)


def best(spec):
    return best_returns(build_world(spec), np.ones((1, 1)))[0]


def test_a_terminal_state_counts_once():
    # Going at once gives 0.25 · (2 + 4) + 0.75 · 4 = 4.5; waiting first, 1 + 0.5 + 3 = 4.5.
    assert best(inline()) == pytest.approx(4.5)
    assert best(inline(horizon=4)) == pytest.approx(5.5)


def test_transitions_out_of_a_terminal_state_are_ignored():
    assert best(inline(transitions=INLINE["transitions"] | {"end": "b"})) == pytest.approx(4.5)


def test_states_and_actions_may_be_counted_and_starts_listed():
    spec = inline(
        states=2,
        actions=1,
        start=[0, 1],
        terminal=[],
        transitions={"0": 1, "1": [0, 1]},
        feature_values={"1": [1]},
    )
    world = build_world(spec)
    assert world.start.tolist() == [0.5, 0.5]
    assert world.transitions.toarray().tolist() == [[0, 1], [0.5, 0.5]]
    assert world.features.tolist() == [[[0], [1]]]


def test_the_last_move_is_asked_for_only_where_it_matters():
    world = build_world(inline(horizon=1, start=["a", "b"]))
    assert world.needs_move(mpag.Trajectory((0,)))
    assert not world.needs_move(mpag.Trajectory((1,)))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"transitions": {"a": {"wait": "a"}}}, "state a, action go: no next state"),
        ({"transitions": {"a": "c"}}, "state a: action wait: unknown state 'c'; valid: a, b, end"),
        ({"transitions": {"a": {"go": {"a": 1.5, "b": -0.5}}}}, "greater than or equal to 0"),
        ({"start": {"a": 0.9}}, "start: the probabilities sum to 0.9, not 1"),
        ({"feature_values": {"a": [1, 2]}}, "state a: 2 values for 1 features"),
        ({"feature_values": {"a": [float("nan")]}}, "finite number"),
        ({"states": ["a", "a"]}, "duplicate state 'a'"),
        ({"states": 10**12}, "the number of states is 1,000,000,000,000, above the limit"),
        ({"map": "..\n.."}, "4 cells for 3 states"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InvalidInput, match=cause):
        inline(**changes)


def test_single_precision_thirds_are_accepted_and_made_exact(tmp_path):
    thirds = ARRAYS["transitions"].astype(np.float32)
    world = build_world(from_file(tmp_path, ARRAYS | {"transitions": thirds}))
    np.testing.assert_allclose(world.transitions.data, 1 / 3, rtol=1e-15)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"transitions": np.full((3, 2, 3), 0.3)}, "state 0, action 0: .* sum to 0.9, not 1"),
        ({"transitions": np.full((2, 3, 3), 1 / 3)}, r"\(2, 3, 3\), not \(3, actions, 3\)"),
        ({"features": np.array([[0], [np.nan], [1]])}, r"features\[1, 0\] is nan"),
        ({"features": np.zeros(3)}, "features has the shape"),
        ({"features": np.array([{"a": 1}])}, "features: holds object values"),
        ({"terminal": np.array([0, 0, 1])}, "a mask of booleans"),
        ({"rewards": np.zeros(3)}, "unknown array 'rewards'; valid: start"),
    ],
)
def test_faulty_arrays_are_refused_with_their_cause(tmp_path, changes, cause):
    with pytest.raises(InvalidInput, match=rf"^world: world\.npz: .*{cause}"):
        from_file(tmp_path, ARRAYS | changes)


def test_a_vast_array_is_refused_from_its_header(tmp_path):
    header = io.BytesIO()
    described = {"descr": "<f8", "fortran_order": False, "shape": (10**5, 4, 10**5)}
    np.lib.format.write_array_header_1_0(header, described)
    np.savez(tmp_path / "world.npz", start=ARRAYS["start"], features=ARRAYS["features"])
    with zipfile.ZipFile(tmp_path / "world.npz", "a") as archive:
        archive.writestr("transitions.npy", header.getvalue())
    with pytest.raises(InvalidInput, match="entries is 40,000,000,000, above the limit"):
        from_file(tmp_path)


def test_a_damaged_file_is_refused_or_read_unchanged(tmp_path):
    sound = from_file(tmp_path, ARRAYS)
    content = (tmp_path / "world.npz").read_bytes()
    refused = 0
    for at in range(0, len(content), 5):
        (tmp_path / "world.npz").write_bytes(content[:at] + b"\xff" + content[at + 1 :])
        try:
            assert from_file(tmp_path) == sound
        except InvalidInput:
            refused += 1
    assert refused


@given(st.integers(0, 999), st.integers(1, 5), st.integers(1, 3), st.booleans())
def test_the_best_return_is_that_of_plain_value_iteration(seed, states, actions, by_action):
    rng = np.random.default_rng(seed)
    transitions = rng.dirichlet(np.ones(states), (states, actions))
    features = rng.normal(size=(states, actions, 1) if by_action else (states, 1))
    start, terminal = rng.dirichlet(np.ones(states)), rng.random(states) < 0.3
    values = np.zeros(states)
    for _ in range(4):
        later = (transitions @ values) * ~terminal[:, None]
        values = (features.reshape(states, -1) + later).max(axis=1)
    arrays = {
        "transitions": transitions,
        "features": features,
        "start": start,
        "terminal": terminal,
    }
    assert best(table_from_arrays(arrays, 4)) == pytest.approx(start @ values)


def test_a_table_survives_the_wire_and_the_store():
    spec = spec_of("workshop")
    message = to_message(world_pb2.World, spec.world)
    assert TableSpec.model_validate(to_dict(message)) == spec.world
    assert ScenarioSpec.model_validate_json(spec.model_dump_json()) == spec


def test_a_chain_of_50000_states_stays_sparse(tmp_path):
    states = np.arange(50_000)
    np.savez(
        tmp_path / "chain.npz",
        state=np.tile(states, 2),
        action=np.repeat([0, 1], len(states)),
        next_state=np.concatenate([states - 1, states + 1]).clip(0, states[-1]),
        probability=np.ones(2 * len(states)),
        features=states[:, None] / 10,
        start=states == 0,
    )
    document = {
        "world": {"kind": "table", "file": "chain.npz", "horizon": 10},
        "principals": [{"name": "walker", "weights": [1]}],
    }
    tracemalloc.start()
    try:
        scenario = Scenario.build(parse_scenario(document, tmp_path))
        report = mpag.play(scenario)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert scenario.world.transitions.nnz == 100_000
    assert report.welfare.utilitarian == pytest.approx(4.5)
    assert peak < 300e6  # One dense matrix would take 20 GB.
