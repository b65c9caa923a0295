"""Any finite MDP as plain data. Its tables are sparse and kept by column, to travel compactly."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.records import Name, Spec, Whole, require_distinct
from mpag.worlds.fields import FeatureNames, Horizon, Map, require_size

ENTRIES = limits.MESSAGE_BYTES // 32
"""The most rows in each of a world's two tables. Both together fit one message."""
SUM_TOLERANCE = 1e-6
"""Forgives single-precision rounding in a sum of probabilities, which is then made exactly 1."""

# Strict types refuse booleans without a call into Python for each entry.
_COLUMN = Field(max_length=ENTRIES, fail_fast=True)
Indices = Annotated[tuple[Annotated[int, Field(strict=True, ge=0)], ...], _COLUMN]
Chances = Annotated[tuple[Annotated[float, Field(strict=True, ge=0)], ...], _COLUMN]
Values = Annotated[
    tuple[Annotated[float, Field(strict=True, ge=-limits.MAGNITUDE, le=limits.MAGNITUDE)], ...],
    _COLUMN,
]


class Transitions(Spec):
    """Entries for the same successor add up. Those out of a terminal state are ignored."""

    state: Indices = ()
    action: Indices = ()
    next_state: Indices = ()
    probability: Chances = ()


class FeatureValues(Spec):
    """Entries for the same place add up, and what is not listed is zero."""

    state: Indices = ()
    action: Indices = ()
    """Empty where no feature depends on the action."""
    feature: Indices = ()
    value: Values = ()


Columns = TypeVar("Columns", Transitions, FeatureValues)


def columns(kind: type[Columns], rows: Iterable[tuple[int, int, int, float]]) -> Columns:
    """Stops reading the rows as soon as they are too many."""
    kept = list(islice(rows, ENTRIES + 1))
    if len(kept) > ENTRIES:
        raise InvalidInput(f"the table has more entries than the limit of {ENTRIES:,}")
    return kind.model_validate(dict(zip(kind.model_fields, zip(*kept, strict=True), strict=False)))


class TableSpec(Spec):
    """States, actions and features are numbered from 0."""

    kind: Literal["table"] = "table"
    horizon: Horizon
    n_states: Annotated[Whole, Field(ge=1, le=limits.STATES)]
    state_names: tuple[Name, ...] = ()
    actions: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.ACTIONS)]
    features: FeatureNames
    start_states: Indices
    start_probabilities: Chances
    terminal: Indices = ()
    """States that count once, and after which nothing does."""
    transitions: Transitions
    feature_values: FeatureValues = FeatureValues()
    map: Map = ""
    """Only for drawing: its cell [row, column] shows state row · width + column."""

    @property
    def action_names(self) -> tuple[str, ...]:
        return self.actions

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.features

    def state_name(self, state: int) -> str:
        return self.state_names[state] if self.state_names else str(state)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_size(self.n_states, len(self.actions), len(self.features), self.horizon)
        require_distinct("state", self.state_names)
        require_distinct("action", self.actions)
        require_distinct("feature", self.features)
        if len(self.state_names) not in (0, self.n_states):
            raise InvalidInput(f"{len(self.state_names)} state names for {self.n_states} states")
        if (cells := len(self.map.replace("\n", ""))) > self.n_states:
            raise InvalidInput(f"map: {cells} cells for {self.n_states} states")
        with located("terminal"):
            _require_below("state", self.terminal, self.n_states)
        with located("start"):
            _require_aligned(self.start_states, self.start_probabilities)
            _require_below("state", self.start_states, self.n_states)
            _require_one(sum(self.start_probabilities))
        with located("transitions"):
            self._check_transitions()
        with located("feature_values"):
            self._check_feature_values()
        return self

    def _check_transitions(self) -> None:
        table, n_actions = self.transitions, len(self.actions)
        _require_aligned(table.state, table.action, table.next_state, table.probability)
        _require_below("state", table.state, self.n_states)
        _require_below("action", table.action, n_actions)
        _require_below("next state", table.next_state, self.n_states)
        limits.require_at_most("states × actions", self.n_states * n_actions, ENTRIES)
        totals = [0.0] * (self.n_states * n_actions)
        for state, action, chance in zip(table.state, table.action, table.probability, strict=True):
            totals[state * n_actions + action] += chance
        terminal = set(self.terminal)
        for row, total in enumerate(totals):
            if abs(total - 1) > SUM_TOLERANCE and row // n_actions not in terminal:
                state, action = divmod(row, n_actions)
                with located(f"state {self.state_name(state)}, action {self.actions[action]}"):
                    if not total:
                        raise InvalidInput("no next state is given, and the state is not terminal")
                    _require_one(total)

    def _check_feature_values(self) -> None:
        table = self.feature_values
        _require_aligned(table.state, table.action or table.state, table.feature, table.value)
        _require_below("state", table.state, self.n_states)
        _require_below("action", table.action, len(self.actions))
        _require_below("feature", table.feature, len(self.features))
        if table.action:
            size = self.n_states * len(self.actions) * len(self.features)
            limits.require_at_most("states × actions × features", size, limits.FEATURE_ENTRIES)


def _require_aligned(*columns: Sequence[float]) -> None:
    if len(set(map(len, columns))) > 1:
        lengths = ", ".join(str(len(column)) for column in columns)
        raise InvalidInput(f"the columns differ in length: {lengths}")


def _require_below(what: str, indices: Sequence[int], count: int) -> None:
    if indices and max(indices) >= count:
        raise InvalidInput(f"{what} {max(indices)} is not between 0 and {count - 1}")


def _require_one(total: float) -> None:
    if abs(total - 1) > SUM_TOLERANCE:
        raise InvalidInput(f"the probabilities sum to {total:.8g}, not 1")
