"""Worlds as users describe them. Plain data, so clients can read and draw it without SciPy."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from mpag import limits
from mpag.errors import InvalidInput, unknown
from mpag.records import Name, Number, Spec, Whole, require_distinct
from mpag.worlds.fields import FeatureNames, Horizon, Map, require_size
from mpag.worlds.table_spec import TableSpec as TableSpec

WALL = "#"
MOVES = {"stay": (0, 0), "up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Cell = tuple[Whole, Whole]


def _not_empty(text: str) -> str:
    if not text:
        raise InvalidInput("the map is empty")
    return text


class GridSpec(Spec):
    """A map whose cell [row, column] is state row · width + column."""

    kind: Literal["grid"] = "grid"
    map: Annotated[Map, AfterValidator(_not_empty)]
    terrain: dict[Name, tuple[Number, ...]]
    features: FeatureNames
    start: Cell
    horizon: Horizon
    slip: Annotated[Number, Field(ge=0, le=1)] = 0.0
    terminal: tuple[Name, ...] = ()

    @property
    def rows(self) -> list[str]:
        return self.map.split("\n")

    @property
    def width(self) -> int:
        return len(self.map.partition("\n")[0])

    @property
    def height(self) -> int:
        return (len(self.map) + 1) // (self.width + 1)

    @property
    def action_names(self) -> tuple[str, ...]:
        return tuple(MOVES)

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.features

    def cell(self, state: int) -> tuple[int, int]:
        return divmod(state, self.width)

    def state_at(self, row: int, column: int) -> int:
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise InvalidInput(f"[{row}, {column}] is off the {self.height}×{self.width} map")
        return row * self.width + column

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_size(self.height * self.width, len(MOVES), len(self.features), self.horizon)
        require_distinct("feature", self.features)
        for symbol, values in self.terrain.items():
            if len(symbol) != 1 or symbol == WALL:
                raise InvalidInput(f"terrain {symbol!r} must be one character other than {WALL}")
            if len(values) != len(self.features):
                raise InvalidInput(
                    f"terrain {symbol!r} has {len(values)} values for {len(self.features)} features"
                )
        for symbol in sorted(set(self.map) - {WALL, "\n", *self.terrain}):
            raise unknown("terrain on the map", symbol, self.terrain)
        for symbol in sorted(set(self.terminal) - set(self.terrain)):
            raise unknown("terminal terrain", symbol, self.terrain)
        row, column = self.start
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise InvalidInput(f"start [{row}, {column}] is off the {self.height}×{self.width} map")
        if self.rows[row][column] == WALL:
            raise InvalidInput(f"start [{row}, {column}] is a wall")
        return self


class ChoiceSpec(Spec):
    """One pick among options: a vote, or a bandit's arm."""

    kind: Literal["choice"] = "choice"
    options: Annotated[tuple[Name, ...], Field(min_length=2, max_length=limits.ACTIONS)]
    features: Annotated[tuple[Name, ...], Field(max_length=limits.FEATURES)] = ()
    values: tuple[tuple[Number, ...], ...] = ()
    """A row for each option. Without features and values, each option is a feature of its own."""

    @model_validator(mode="before")
    @classmethod
    def _gather_values(cls, data: Any) -> Any:
        """A file gives `options` as a table from names to values."""
        if isinstance(data, Mapping) and isinstance(options := data.get("options"), Mapping):
            return {**data, "options": list(options), "values": list(options.values())}
        return data

    @property
    def horizon(self) -> int:
        return 1

    @property
    def action_names(self) -> tuple[str, ...]:
        return self.options

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.features or self.options

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        require_distinct("option", self.options)
        require_distinct("feature", self.features)
        if bool(self.features) != bool(self.values) or len(self.values or self.options) != len(
            self.options
        ):
            raise InvalidInput("`features` goes with `options` as a table from names to values")
        for option, values in zip(self.options, self.values, strict=False):
            if len(values) != len(self.features):
                raise InvalidInput(
                    f"option {option!r} has {len(values)} values for {len(self.features)} features"
                )
        return self


WorldSpec = Annotated[GridSpec | ChoiceSpec | TableSpec, Field(discriminator="kind")]


def with_feature_order(world: WorldSpec, order: tuple[str, ...]) -> WorldSpec:
    """The same world, with its features listed in this order. They must be the same by name."""
    own = world.feature_names
    if own == order:
        return world
    if set(own) != set(order):
        lacks, adds = (
            [name for name in a if name not in b] for a, b in ((order, own), (own, order))
        )
        faults = [
            f"{verb} {', '.join(names)}"
            for verb, names in (("lacks", lacks), ("adds", adds))
            if names
        ]
        raise InvalidInput(
            f"all worlds need the features of [world], but it {' and '.join(faults)}"
        )
    places = [own.index(name) for name in order]

    def reordered(values: Sequence[float]) -> tuple[float, ...]:
        return tuple(values[place] for place in places)

    changes: dict[str, Any] = {"features": order}
    if isinstance(world, GridSpec):
        changes["terrain"] = {kind: reordered(values) for kind, values in world.terrain.items()}
    elif isinstance(world, ChoiceSpec):
        one_hot = ([float(name == option) for name in own] for option in own)
        changes["values"] = tuple(map(reordered, world.values or one_hot))
    else:
        feature = tuple(places.index(old) for old in world.feature_values.feature)
        changes["feature_values"] = world.feature_values.model_copy(update={"feature": feature})
    return world.model_copy(update=changes)
