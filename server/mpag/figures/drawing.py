"""What a picture of a world shows, whether in a terminal or on a page. It needs no NumPy.

A *place* is what a reward is drawn on: a state, or in a choice world an option.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest, nsmallest
from itertools import groupby
from math import floor, log10
from operator import mul
from sys import float_info

from mpag.figures.colours import heat_colour
from mpag.figures.text import denoised, number
from mpag.game.report import Path
from mpag.worlds.spec import WALL, ChoiceSpec, GridSpec, TableSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory

AnyPath = Path | Trajectory
Spot = tuple[int, int]

_PLACES_LISTED = 12
_RUNS_NAMED = 14


def rewards_of(world: WorldSpec, weights: Sequence[float]) -> list[float]:
    """The reward of each place, for its best action. Empty without weights."""
    if not len(weights):
        return []
    weights = list(map(float, weights))
    match world:
        case ChoiceSpec():
            return weights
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


def named(world: WorldSpec, path: AnyPath) -> Path:
    return path if isinstance(path, Path) else Path.of(world, path)


def visited(world: WorldSpec, path: AnyPath | None) -> tuple[int, ...]:
    """The places of a path, step by step."""
    if path is None:
        return ()
    if isinstance(world, ChoiceSpec):
        return named(world, path).trajectory(world).actions
    return path.states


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
    """Such as `up×2, right, stay×6`."""
    runs = [(action, len(list(run))) for action, run in groupby(named(world, path).actions)]
    words = [action if count == 1 else f"{action}×{count}" for action, count in runs]
    if len(words) > _RUNS_NAMED:
        words[_RUNS_NAMED - 2 :] = [f"… {len(path.actions):,} moves in all"]
    is_numbered = bool(runs) and runs[0][0].isdigit() and not isinstance(world, ChoiceSpec)
    return "actions " * is_numbered + ", ".join(words) or "no move"
