from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag.errors import InvalidInput
from mpag.seeds import Seed
from mpag.worlds.build import build_world
from mpag.worlds.choice import pick
from mpag.worlds.spec import ChoiceSpec, GridSpec
from mpag.worlds.trajectory import Trajectory

STEPS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
TERRAIN = {".": (0, 0), "a": (1, -2), "t": (3, 5)}
STAY, UP, DOWN, LEFT, RIGHT = range(5)


def grid(text, horizon=4, start=(0, 0), **more):
    return GridSpec(
        map=text, terrain=TERRAIN, features=("x", "y"), start=start, horizon=horizon, **more
    )


@st.composite
def grids(draw, slips=(0.0,)):
    height, width = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    rows = [[draw(st.sampled_from("..a#t")) for _ in range(width)] for _ in range(height)]
    start = draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))
    rows[start[0]][start[1]] = draw(st.sampled_from(".at"))
    return grid(
        "\n".join(map("".join, rows)),
        draw(st.integers(1, 6)),
        start,
        slip=draw(st.sampled_from(slips)),
        terminal=draw(st.sampled_from([(), ("t",)])),
    )


def moved(spec, cell, action):
    row, column = cell[0] + STEPS[action][0], cell[1] + STEPS[action][1]
    inside = 0 <= row < len(spec.rows) and 0 <= column < len(spec.rows[0])
    return (row, column) if inside and spec.rows[row][column] != "#" else cell


@given(grids(), st.lists(st.integers(0, 4), min_size=5, max_size=5))
def test_a_path_is_that_of_a_plain_walk(spec, actions):
    cells = [spec.start]
    while len(cells) < spec.horizon and spec.rows[cells[-1][0]][cells[-1][1]] not in spec.terminal:
        cells.append(moved(spec, cells[-1], actions[len(cells) - 1]))
    world = build_world(spec)
    path = world.trace(actions[: len(cells) - 1], world.begin(Seed(0)))
    assert [spec.cell(state) for state in path.states] == cells
    counted = np.sum([TERRAIN[spec.rows[row][column]] for row, column in cells], axis=0)
    assert world.feature_count(path).tolist() == counted.tolist()


@given(grids(slips=(0.0, 0.3, 1.0)))
def test_a_slip_replaces_the_action_by_any_of_the_five(spec):
    world = build_world(spec)
    np.testing.assert_allclose(world.transitions.sum(axis=1), 1)
    for state, symbol in enumerate("".join(spec.rows)):
        if symbol == "#" or symbol in spec.terminal:
            continue
        for action in range(5):
            expected = np.zeros(world.n_states)
            for done in range(5):
                chance = spec.slip / 5 + (1 - spec.slip) * (done == action)
                expected[spec.state_at(*moved(spec, spec.cell(state), done))] += chance
            reached, chances = world.successors(state, action)
            assert reached.tolist() == np.flatnonzero(expected).tolist()
            np.testing.assert_allclose(chances, expected[reached])


@given(grids(slips=(0.0, 0.5)), st.integers(0, 99))
def test_a_sampled_path_passes_the_check_and_no_part_of_it_does(spec, seed):
    world = build_world(spec)
    path = world.follow(np.full(world.policy_shape, 0.2), Seed(seed))
    world.check(path)
    for moves in range(len(path.actions)):
        with pytest.raises(InvalidInput, match="too few moves"):
            world.check(Trajectory(path.states[: moves + 1], path.actions[:moves]))


def test_steps_are_drawn_with_their_probabilities():
    world = build_world(grid("...", start=(0, 1), slip=0.5))
    ends = Counter(world.step(Trajectory((1,)), RIGHT, Seed(s)).states[-1] for s in range(4000))
    assert [ends[state] / 4000 for state in range(3)] == pytest.approx([0.1, 0.3, 0.6], abs=0.03)


def test_a_terminal_cell_leads_to_an_absorbing_state_without_features():
    world = build_world(grid(".t", terminal=("t",)))
    for state in (1, 2):
        assert [world.successors(state, action)[0].tolist() for action in range(5)] == [[2]] * 5
    assert not world.features[0, 2].any()


@pytest.mark.parametrize(
    ("states", "actions", "cause"),
    [
        ((1, 2), (RIGHT,), "does not begin at a start"),
        ((), (), "does not begin at a start"),
        ((0, 2), (RIGHT,), r"move 1 \(right\) cannot lead"),
        ((0, 1), (RIGHT, RIGHT), "2 moves need more than 2 states"),
        ((0, 1, 2, 2), (RIGHT, RIGHT), "4 states are too many"),
        ((0, 1, 2, 2), (RIGHT, RIGHT, STAY), "too many moves.*terminal"),
        ((0,) * 5, (STAY,) * 4, "too many moves.*horizon"),
        ((0, 0), (7,), "action 7 is not between 0 and 4"),
    ],
)
def test_an_impossible_path_is_refused_with_its_cause(states, actions, cause):
    with pytest.raises(InvalidInput, match=cause):
        build_world(grid("..t", terminal=("t",))).check(Trajectory(states, actions))


def test_a_choice_is_one_move_with_a_one_hot_count():
    world = build_world(ChoiceSpec(options=("a", "b", "c")))
    assert world.is_choice
    assert world.trace([1], world.begin(Seed(0))) == pick(1)
    assert world.feature_count(pick(1)).tolist() == [0, 1, 0]


def test_letter_case_is_forgiven_only_where_it_leaves_one_action():
    world = build_world(ChoiceSpec(options=("tea", "Tea", "Coffee")))
    assert [world.action_index(name) for name in ("tea", "Tea", "COFFEE")] == [0, 1, 2]
    with pytest.raises(InvalidInput, match="unknown action 'TEA'; valid: tea, Tea, Coffee"):
        world.action_index("TEA")


def test_equal_descriptions_share_one_world():
    assert build_world(grid(".a")) is build_world(grid(".a"))
    assert build_world(grid(".a")) is not build_world(grid("a."))
