"""The small worlds, and the questions about them, under which mechanisms are checked."""

from collections.abc import Iterator
from itertools import product

from mpag.scenarios.spec import Feedback, OtherWorld, PrincipalSpec, ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.families import terrain
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec
from mpag.worlds.table_spec import FeatureValues, TableSpec, Transitions, columns

_FEATURES = ("f1", "f2")
_SLIPPERY = GridSpec(
    map="a.#\n.bx",
    terrain={".": (0, 0), "a": (1, 0), "b": (-1, 2), "x": (0, 3)},
    terminal=("x",),
    features=_FEATURES,
    start=(1, 0),
    horizon=4,
    slip=0.2,
)


def settings(seed: Seed) -> Iterator[ScenarioSpec]:
    """Each is named in words. The simplest come first, so that a counterexample is easy to read."""
    small, table = (
        terrain(seed.at("small"), (2, 3), features=2, horizon=3),
        _table(seed.at("table")),
    )
    for options in ("ab", "abc", "abcd"):
        yield _setting(f"a choice among {', '.join(options)}", ChoiceSpec(options=tuple(options)))
    yield _setting("a small grid", small)
    yield _setting("a grid", terrain(seed.at("grid"), (3, 3), features=3, horizon=4))
    yield _setting("a slippery grid with a wall and an exit", _SLIPPERY)
    yield _setting("a table with two starts and features on actions", table)

    corridor, twice = _corridor("a.b", horizon=3), Feedback(demonstrations=2)
    yield _setting("two picks among a, b, c", ChoiceSpec(options=("a", "b", "c")), feedback=twice)
    yield _setting("two demonstrations in a corridor", _corridor("acb", 2), feedback=twice)
    yield _setting(
        "a pick and a comparison, with other options for the robot",
        _options((2, 0), (0, 2), (-1, 1)),
        robot=_options((1, 0), (0, 1), (-1, -1)),
        feedback=Feedback(comparisons=1),
    )
    yield _setting(
        "three comparisons and no demonstration",
        corridor,
        feedback=Feedback(demonstrations=0, comparisons=3),
    )
    yield _setting(
        "two corridors and a comparison, with the robot in a grid",
        corridor,
        other=_corridor("bca", 2),
        robot=small,
        feedback=Feedback(comparisons=1),
    )
    yield _setting(
        "a slippery grid, a table and a comparison, with the robot in a corridor",
        _SLIPPERY,
        other=table,
        robot=corridor,
        feedback=Feedback(comparisons=1),
    )


def _setting(
    name: str,
    world: WorldSpec,
    other: WorldSpec | None = None,
    robot: WorldSpec | None = None,
    feedback: Feedback | None = None,
) -> ScenarioSpec:
    """Its one principal never plays: the checks make up their own profiles."""
    return ScenarioSpec(
        name=name,
        world=world,
        other_worlds=(OtherWorld(name="other", world=other),) if other else (),
        robot_world=robot,
        feedback=feedback or Feedback(),
        principals=(PrincipalSpec(name="anyone", weights=(0,) * len(world.feature_names)),),
    )


def _corridor(cells: str, horizon: int) -> GridSpec:
    kinds: dict[str, tuple[float, ...]] = {".": (0, 0), "a": (2, -1), "b": (0, 2), "c": (1, 1)}
    return GridSpec(map=cells, terrain=kinds, features=_FEATURES, start=(0, 1), horizon=horizon)


def _options(*values: tuple[float, float]) -> ChoiceSpec:
    return ChoiceSpec(options=("a", "b", "c"), features=_FEATURES, values=values)


def _table(seed: Seed) -> TableSpec:
    generator = seed.generator()
    pairs = list(product(range(3), range(2)))
    moves = [(*pair, int(generator.integers(3)), odds) for pair in pairs for odds in (0.25, 0.75)]
    values = [(*pair, k, int(generator.integers(-2, 3))) for pair in pairs for k in range(2)]
    return TableSpec(
        horizon=3,
        n_states=3,
        actions=("x", "y"),
        features=_FEATURES,
        start_states=(0, 1),
        start_probabilities=(0.5, 0.5),
        transitions=columns(Transitions, moves),
        feature_values=columns(FeatureValues, values),
    )
