import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console

from mpag.figures.drawing import Heat, Layout, moves_text, rewards_of
from mpag.figures.svg_maps import svg_map
from mpag.figures.terminal_maps import Cells, terminal_map
from mpag.game.scenario_file import read_scenario
from mpag.seeds import Seed
from mpag.worlds.build import build_world
from mpag.worlds.choice import pick
from mpag.worlds.spec import ChoiceSpec, GridSpec
from mpag.worlds.trajectory import Trajectory


def grid(text, **more):
    terrain = {".": (0,), "a": (1,), "b": (-2,)}
    return GridSpec(map=text, terrain=terrain, features=("f",), start=(0, 0), horizon=5, **more)


def lines(renderable, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable)
    return [line.rstrip() for line in console.file.getvalue().splitlines()]


@pytest.mark.parametrize("example", ["slippery", "workshop", "frozen-lake"])
def test_the_rewards_drawn_are_those_of_the_world(example):
    spec = read_scenario(example).world
    weights = np.array([1, -2, 0.5])[: len(spec.feature_names)]
    drawn = rewards_of(spec, weights)
    assert drawn == pytest.approx(build_world(spec).rewards(weights).max(axis=0)[: len(drawn)])


def test_a_map_can_be_read_without_colour():
    path = Trajectory((0, 1, 5, 6, 6), (4, 2, 4, 0))
    assert lines(terminal_map(grid("..#b\n..a.", terminal=("b",)), [3], path)) == [
        "        ███  -6",
        " ○━━━┓  ███  □",
        "     ┃   3",
        " ·   ┗━━━●   ·",
    ]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    values=st.lists(st.just(0) | st.floats(-999, 999), min_size=9, max_size=9),
    actions=st.lists(st.integers(0, 4), min_size=4, max_size=4),
    room=st.integers(18, 40),
)
def test_every_number_is_drawn_and_touches_nothing(values, actions, room):
    spec, heat = grid("...\n.b#\n...", terminal=("b",)), Heat(values)
    world = build_world(spec)
    path = world.begin(Seed(0))
    for action in actions:
        path = world.step(path, action, Seed(0)) if world.needs_move(path) else path

    def numbers(drawn):
        return sorted(word for line in drawn for word in line.split() if re.search(r"\d", word))

    labels = [heat.label(value) for value in heat.values]
    assert numbers(lines(terminal_map(spec, path=path, values=values), room)[:6]) == numbers(
        labels[:5] + labels[6:]
    )
    layout = Layout.of(spec)
    cells = Cells(layout, heat, layout.route(path), "@")
    one_line_each = [
        "".join(cells.lines((row, column), heat.label_width + 2, 1)[0] for column in range(3))
        for row in range(3)
    ]
    assert set(numbers(one_line_each)) <= set(labels)
    assert "@" in "".join(one_line_each)


@pytest.mark.parametrize(
    ("example", "states", "actions", "caption"),
    [
        ("garden", (24, 18, 18, 18), (1, 3, 3), "up, then stays"),
        ("garden", (24, 24, 24, 25, 26), (3, 2, 4, 4), "wait×2, right×2"),
        ("garden", (24, 24), (3,), "stays at the start"),
        ("slippery", (14, 13, 7), (4, 0), "left, up"),
        ("frozen-lake", (0, 4, 5), (0, 1), "down, right"),
        ("workshop", (0, 0, 1, 0), (1, 1, 2, 0), "push×2 → worn, repair → new, run"),
        ("garden", (0, 1) * 9, (4, 3) * 8 + (4,), "right, left, " * 5 + "… 17 moves in all"),
    ],
)
def test_a_path_is_described_by_where_it_goes(example, states, actions, caption):
    assert moves_text(read_scenario(example).world, Trajectory(states, actions)) == caption


@pytest.mark.parametrize("width", [10, 25, 80])
def test_a_large_map_fits_and_loses_no_lone_reward(width):
    world = grid("\n".join(["." * 300] * 150 + ["." * 299 + "a"] + ["." * 300] * 49))
    drawn = lines(terminal_map(world, [1], Trajectory((0,))), width)
    squares = [line for line in drawn if line.startswith(("·", "◉"))]
    assert len(squares) <= 40
    assert sum("▓" in line for line in squares) == 1
    assert len(svg_map(world, [1])) < 20_000


@given(st.lists(st.floats(-1e24, 1e24), min_size=1, max_size=5))
def test_labels_are_short_and_near_the_value(values):
    heat = Heat(values)
    for value in heat.values:
        label = heat.label(value)
        assert len(label) <= 5
        assert abs(float(label.strip("~") or 0) * heat.unit - value) <= 0.051 * heat.extent


def test_a_long_list_of_options_keeps_the_pick_and_the_extremes():
    world = ChoiceSpec(options=tuple(f"o{at}" for at in range(100)))
    drawn = lines(terminal_map(world, range(-50, 50), pick(40)))
    assert drawn[0].startswith("o40") and drawn[0].endswith("●")
    assert {"o99", "o0"} <= {line.split()[0] for line in drawn}
    assert "of 100" in drawn[-1]


def test_a_page_draws_the_path_from_start_to_end():
    svg = ElementTree.fromstring(svg_map(grid("..\n.a"), [1], Trajectory((0, 1, 3), (4, 2))))
    cells = [rect for rect in svg.iter("rect") if rect.find("title") is not None]

    def cell_under(circle):
        x, y = float(circle.get("cx")), float(circle.get("cy"))
        return [c for c in cells if float(c.get("x")) < x and float(c.get("y")) < y][-1]

    assert [cell_under(circle).findtext("title") for circle in svg.iter("circle")] == [
        "[0, 0] .: 0",
        "[1, 1] a: 1",
    ]
