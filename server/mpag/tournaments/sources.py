"""Where a tournament's worlds and true rewards come from, as plain data."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from mpag import limits
from mpag.errors import InvalidInput, unknown
from mpag.records import Name, Number, Spec, Whole, require_known_keys
from mpag.scenarios.ratings_file import MOST_RATINGS
from mpag.scenarios.sheets import plain_name
from mpag.scenarios.spec import RECORDED, PrincipalSpec, ScenarioSpec
from mpag.worlds.fields import Horizon, require_size
from mpag.worlds.spec import MOVES

_MOST_SCENARIOS = 10_000
_MOST_DRAWN_ENTRIES = 100_000
_MOST_MAPS = 100

Positive = Annotated[Whole, Field(ge=1)]

_WHICH_ARE_DRAWN = {"maps": 1, "robot_world": "first"}
_TERRAIN = {"size": (4, 5), "features": 3, "horizon": 7, **_WHICH_ARE_DRAWN}
_TABLE = {"states": 12, "actions": 3, "branching": 2, "features": 3, "horizon": 6}
_FAMILIES: dict[str, dict[str, Any]] = {
    "terrain": {**_TERRAIN, "slip": 0.0},
    "slippery": {**_TERRAIN, "slip": 0.1},
    "table": {**_TABLE, **_WHICH_ARE_DRAWN},
    "choice": {"options": 4},
    "scenarios": {"scenarios": ()},
}
_MODELS: dict[str, dict[str, Any]] = {
    "normal": {"mean": 0.0, "sd": 1.0},
    "unit-sum": {},
    "factions": {"sd": 0.3},
    "ratings": {"columns": (), "ratings": (), "skipped_rows": None},
    "scenarios": {},
}


def _with_defaults(data: Any, key: str, kinds: dict[str, dict[str, Any]]) -> Any:
    """Refuses the keys of other kinds. The first kind is the default."""
    if not isinstance(data, Mapping):
        return data
    given = {name: value for name, value in data.items() if value not in (None, [], ())}
    kind = given.setdefault(key, next(iter(kinds)))
    if not isinstance(kind, str) or kind not in kinds:
        raise unknown(key, kind, kinds)
    require_known_keys(given, [key, *kinds[kind]])
    return kinds[kind] | given


class Worlds(Spec):
    """The keys of its family are all set, and no others."""

    family: Literal["terrain", "slippery", "table", "choice", "scenarios"]
    size: tuple[Positive, Positive] | None = None
    features: Annotated[Positive, Field(le=limits.FEATURES)] | None = None
    horizon: Horizon | None = None
    slip: Annotated[Number, Field(ge=0, le=1)] | None = None
    states: Positive | None = None
    actions: Annotated[Positive, Field(le=limits.ACTIONS)] | None = None
    branching: Positive | None = None
    options: Annotated[Whole, Field(ge=2, le=limits.ACTIONS)] | None = None
    scenarios: Annotated[tuple[ScenarioSpec, ...], Field(max_length=_MOST_SCENARIOS)] = ()
    maps: Annotated[Positive, Field(le=_MOST_MAPS)] | None = None
    """How many worlds are drawn to demonstrate in."""
    robot_world: Literal["first", "fresh"] | None = None
    """The robot acts in the first of them, or in one more that nobody demonstrates in."""

    @model_validator(mode="before")
    @classmethod
    def _of_its_family(cls, data: Any) -> Any:
        return _with_defaults(data, "family", _FAMILIES)

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        features, horizon = self.features or 1, self.horizon or 1
        if self.size:
            require_size(self.size[0] * self.size[1], len(MOVES), features, horizon)
        if self.states and self.actions and self.branching:
            require_size(self.states, self.actions, features, horizon)
            limits.require_at_most("branching", self.branching, self.states)
            entries = self.states * max(self.actions * self.branching, features)
            limits.require_at_most("the size of a drawn table", entries, _MOST_DRAWN_ENTRIES)
        if self.family == "scenarios" and not self.scenarios:
            raise InvalidInput('list the scenarios, as in files = ["garden", "mine.toml"]')
        return self

    @property
    def parameters(self) -> dict[str, Any]:
        """Of one drawn world."""
        keys = (key for key in _FAMILIES[self.family] if key not in _WHICH_ARE_DRAWN)
        return {key: getattr(self, key) for key in keys}

    @property
    def feature_counts(self) -> set[int]:
        listed = {len(one.world.feature_names) for one in self.scenarios}
        return listed or {self.features or self.options or 0}

    def __str__(self) -> str:
        if self.scenarios:
            names = [one.name for one in self.scenarios]
            return f"scenarios ({', '.join(names[:5])}{', …' * (len(names) > 5)})"
        each = _described(self.family, self.parameters)
        several = f", {self.maps} to demonstrate in" * ((self.maps or 1) > 1)
        return each + several + ", and a fresh one for the robot" * (self.robot_world == "fresh")


class Preferences(Spec):
    """The keys of its model are all set, and no others."""

    model: Literal["normal", "unit-sum", "factions", "ratings", "scenarios"]
    mean: Annotated[Number, Field(ge=-1e6, le=1e6)] | None = None
    sd: Annotated[Number, Field(ge=0, le=1e6)] | None = None
    columns: tuple[Name, ...] = ()
    ratings: tuple[tuple[Number, ...], ...] = ()
    skipped_rows: Annotated[Whole, Field(ge=0)] | None = None
    """How many rows of the file were left out for their blanks, if that was asked for."""

    @model_validator(mode="before")
    @classmethod
    def _of_its_model(cls, data: Any) -> Any:
        return _with_defaults(data, "model", _MODELS)

    @model_validator(mode="after")
    def _ratings_are_whole(self) -> Self:
        if self.model == "ratings" and not self.ratings:
            raise InvalidInput('name the ratings, as in file = "ratings.csv"')
        size = len(self.ratings) * len(self.columns)
        limits.require_at_most("the number of ratings", size, MOST_RATINGS)
        if any(len(row) != len(self.columns) for row in self.ratings):
            raise InvalidInput("each row of ratings needs one number for each of the columns")
        return self

    def columns_for(self, features: Sequence[str]) -> list[int]:
        """Which column rates each feature: the one of its name, and the others in order."""
        places = {plain_name(name): at for at, name in enumerate(self.columns)}
        named = [places.pop(plain_name(name), None) for name in features]
        others = iter(sorted(set(range(len(self.columns))).difference(named)))
        return [next(others) if at is None else at for at in named]

    def __str__(self) -> str:
        if self.ratings:
            return f"ratings ({len(self.ratings):,} people, {len(self.columns)} columns)"
        if self.model == "scenarios":
            return "the scenarios' own"
        return _described(self.model, {key: getattr(self, key) for key in _MODELS[self.model]})


def recorded_people(scenario: ScenarioSpec) -> list[PrincipalSpec]:
    """Those whom a tournament can draw. Without a true reward, a person has no regret."""
    return [who for who in scenario.principals if who.player.name == RECORDED and who.weights]


def _described(kind: str, parameters: dict[str, Any]) -> str:
    settings = [
        "×".join(map(str, value)) if isinstance(value, tuple) else f"{key} {value:g}"
        for key, value in parameters.items()
        if value or key == "sd"
    ]
    return f"{kind} ({', '.join(settings)})" if settings else kind
