from collections import Counter

import pytest

from mpag.seeds import Seed
from mpag.worlds.build import build_world
from mpag.worlds.families import terrain


def test_a_terrain_depends_on_its_seed_alone():
    assert terrain(Seed(1)) == terrain(Seed(1)) != terrain(Seed(2))


def test_a_terrain_has_the_shape_asked_for_and_starts_in_the_middle():
    spec = terrain(Seed(3), size=(3, 7), features=2, horizon=4, slip=0.1)
    world = build_world(spec)
    assert (spec.height, spec.width, spec.start) == (3, 7, (1, 3))
    assert (world.n_features, world.horizon, world.is_deterministic) == (2, 4, False)


def test_seven_kinds_are_equally_likely_and_one_has_no_features():
    spec = terrain(Seed(4), size=(70, 100), features=20)
    cells = Counter(spec.map.replace("\n", ""))
    assert list(cells.values()) == pytest.approx([1000] * 7, rel=0.1)
    assert [symbol for symbol, values in spec.terrain.items() if not any(values)] == ["."]
    assert {value for values in spec.terrain.values() for value in values} == {0, 1, 2}
