"""What a picture of a world shows, whether in a terminal or on a page. It needs no NumPy.

A *place* is what a reward is drawn on: a state, or in a choice world an option.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest, nsmallest
from itertools import groupby, pairwise
from math import floor, log10
from operator import mul
from sys import float_info

from mpag.figures.colours import heat_colour
from mpag.figures.text import denoised, number
from mpag.game.report import Path
from mpag.worlds.spec import MOVES, WALL, ChoiceSpec, GridSpec, TableSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory

AnyPath = Path | Trajectory
Spot = tuple[int, int]

_PLACES_LISTED = 12
_LEGS_NAMED = 12
_DIRECTIONS = {step: name for name, step in MOVES.items()} | {(0, 0): "wait"}


def rewards_of(world: WorldSpec, weights: Sequence[float]) -> list[float]:
    """The reward of each place, for its best action. Empty without weights."""
    if not len(weights):
        return []
    weights = list(map(float, weights))
    match world:
        case ChoiceSpec():
            return [sum(map(mul, row, weights)) for row in world.values] or weights
        case GridSpec():
            worth = {symbol: sum(map(mul, row, weights)) for symbol, row in world.terrain.items()}
            return [worth.get(symbol, 0.0) for symbol in "".join(world.rows)]
        case TableSpec():
            table = world.feature_values
            per_state = len(world.actions) if table.action else 1
            rewards = [0.0] * (world.n_states * per_state)
            actions = table.action or [0] * len(table.state)
            for state, action, feature, value in zip(
                table.state, actions, table.feature, table.value, strict=True
            ):
                rewards[state * per_state + action] += weights[feature] * value
            return [max(rewards[at : at + per_state]) for at in range(0, len(rewards), per_state)]


class Heat:
    """Values per place, on a colour scale that is centred on zero. Empty if there are none."""

    def __init__(self, values: Sequence[float]) -> None:
        self.values = denoised(map(float, values))
        self.low, self.high = min(self.values, default=0), max(self.values, default=0)
        self.extent = max(-self.low, self.high, float_info.min) if any(self.values) else 1.0
        self.unit = 1.0 if 0.1 <= self.extent < 1000 else 10.0 ** floor(log10(self.extent))
        """Short labels count in this unit."""

    @classmethod
    def of(cls, world: WorldSpec, weights: Sequence[float], values: Sequence[float] = ()) -> "Heat":
        """The `values` if there are any, and otherwise the reward under `weights`."""
        return cls(values if len(values) else rewards_of(world, weights))

    def __bool__(self) -> bool:
        return bool(self.values)

    def __getitem__(self, place: int) -> float:
        return self.values[place] if self.values else 0.0

    def colour(self, value: float) -> str:
        return heat_colour(value / self.extent)

    def label(self, value: float) -> str:
        """At most four characters; none for zero."""
        largest = self.extent / self.unit
        text = f"{value / self.unit:.{0 if largest >= 10 else 1 if largest >= 1 else 2}f}"
        if not float(text):
            return "~0" if value else ""
        text = text.rstrip("0").rstrip(".") if "." in text else text
        return text.replace("0.", ".") if abs(float(text)) < 1 else text

    @cached_property
    def label_width(self) -> int:
        return max(2, *(len(self.label(value)) for value in {0.0, *self.values}))

    @property
    def unit_note(self) -> str:
        return "" if self.unit == 1 else f"in units of {number(self.unit)}"


@dataclass(frozen=True)
class Layout:
    """A map whose cell [row, column] is state row · width + column."""

    rows: Sequence[str]
    terminal: frozenset[int]

    @classmethod
    def of(cls, world: WorldSpec) -> "Layout | None":
        if isinstance(world, GridSpec):
            symbols = enumerate("".join(world.rows))
            return cls(world.rows, frozenset(at for at, own in symbols if own in world.terminal))
        if isinstance(world, TableSpec) and world.map:
            return cls(world.map.split("\n"), frozenset(world.terminal))
        return None

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def route(self, path: AnyPath | None, block: int = 1) -> list[Spot]:
        """The cells, or the squares of block × block cells, that a path goes through."""
        states = path.states if path else ()
        cells = (divmod(at, self.width) for at in states if at < self.height * self.width)
        return [spot for spot, _ in groupby((row // block, col // block) for row, col in cells)]

    def blocks(self, heat: Heat, block: int) -> list[list[float | None]]:
        """The value furthest from zero in each square, or None where most of it is wall."""
        return [
            [self._block(heat, top, left, block) for left in range(0, self.width, block)]
            for top in range(0, self.height, block)
        ]

    def _block(self, heat: Heat, top: int, left: int, block: int) -> float | None:
        rows = range(top, min(top + block, self.height))
        columns = range(left, min(left + block, self.width))
        values = [
            heat[r * self.width + c] for r in rows for c in columns if self.rows[r][c] != WALL
        ]
        extreme = max(values, key=abs, default=0.0)
        return None if not extreme and 2 * len(values) < len(rows) * len(columns) else extreme


def are_neighbours(one: Spot, other: Spot) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def traffic(routes: Sequence[Sequence[Spot]]) -> dict[tuple[Spot, ...], float]:
    """The share of the routes that take each step, in either direction."""
    steps = Counter(s for route in routes for s in {tuple(sorted(p)) for p in pairwise(route)})
    return {step: count / len(routes) for step, count in sorted(steps.items())}


def named(world: WorldSpec, path: AnyPath) -> Path:
    return path if isinstance(path, Path) else Path.of(world, path)


def visited(world: WorldSpec, path: AnyPath | None) -> tuple[int, ...]:
    """The places of a path, step by step."""
    if path is None:
        return ()
    if isinstance(world, ChoiceSpec):
        return named(world, path).trajectory(world).actions
    return path.states


def is_vote(world: WorldSpec) -> bool:
    """Whether each option is a feature of its own, so that a feature count is a chance."""
    return isinstance(world, ChoiceSpec) and not world.features


def place_count(world: WorldSpec) -> int:
    match world:
        case ChoiceSpec():
            return len(world.options)
        case TableSpec():
            return world.n_states
        case GridSpec():
            return world.height * world.width


def place_name(world: WorldSpec, place: int) -> str:
    match world:
        case ChoiceSpec():
            return world.options[place]
        case TableSpec():
            return world.state_name(place) if world.state_names else f"state {place}"
        case GridSpec():
            return str(list(world.cell(place)))


def listed_places(world: WorldSpec, heat: Heat, visits: Sequence[int]) -> tuple[list[int], str]:
    """For a world without a map: all places or the notable ones, and a word on the rest."""
    count = place_count(world)
    if count <= _PLACES_LISTED:
        return list(range(count)), ""
    route = list(dict.fromkeys(visits))
    places = route if len(route) <= _PLACES_LISTED else route[:6] + route[-3:]
    if heat:
        spare = max(2, _PLACES_LISTED - len(places))
        places += nlargest(spare - spare // 3, range(count), key=heat.__getitem__)
        places += nsmallest(max(1, spare // 3), range(count), key=heat.__getitem__)
    places = list(dict.fromkeys(places))
    kinds = ["visited"] * bool(route) + ["best, worst"] * bool(heat)
    if not places:
        return list(range(_PLACES_LISTED)), f"the first {_PLACES_LISTED} of {count:,}"
    return places, f"{len(places)} of {count:,}: {', '.join(kinds)}"


def moves_text(world: WorldSpec, path: AnyPath) -> str:
    """Where a path goes, such as `up×2, wait, right, then stays`; in a choice world, its pick.

    On a map this reads the states alone, so a move into a wall is a wait and a slip is the step
    that it became. Elsewhere it names the moves too: `push×4 → worn, repair → new`.
    """
    if isinstance(world, ChoiceSpec):
        return ", ".join(named(world, path).actions) or "no move"
    legs = _legs_on_map(world, path.states) if world.map else _legs(world, named(world, path))
    if len(legs) > _LEGS_NAMED:
        legs[_LEGS_NAMED - 2 :] = [f"… {len(path.actions):,} moves in all"]
    return ", ".join(legs) or "stays at the start"


def _legs_on_map(world: GridSpec | TableSpec, states: Sequence[int]) -> list[str]:
    width = len(world.map.partition("\n")[0])
    cells = width * (world.map.count("\n") + 1)

    def step(here: int, there: int) -> str:
        shift = there // width - here // width, there % width - here % width
        direction = (here == there or max(here, there) < cells) and _DIRECTIONS.get(shift)
        return direction or f"to {place_name(world, there)}"

    steps = [step(here, there) for here, there in pairwise(states)]
    legs = [_repeated(name, len(list(run))) for name, run in groupby(steps)]
    if steps[-1:] == ["wait"]:
        legs[-1:] = ["then stays"] * (len(legs) > 1)
    return legs


def _legs(world: WorldSpec, path: Path) -> list[str]:
    legs, made = [], 0
    for (state, action), run in groupby(zip(path.states, path.actions, strict=False)):
        made += (count := len(list(run)))
        reached = path.states[min(made, len(path.states) - 1)]
        leg = _repeated(f"action {action}" if action.isdigit() else action, count)
        legs.append(leg if reached == state else f"{leg} → {place_name(world, reached)}")
    return legs


def _repeated(name: str, count: int) -> str:
    return name if count == 1 else f"{name}×{count}"
