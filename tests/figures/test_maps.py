import io
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from mpag.figures.drawing import Heat, rewards_of
from mpag.figures.svg_maps import svg_map
from mpag.figures.terminal_maps import terminal_map
from mpag.game.scenario_file import read_scenario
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
        " ○━━━┓  ████ □-6",
        " ·   ┗━━━●3  ·",
    ]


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
