"""A table world as it is typed in a scenario file: by name, inline or beside an .npz file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.files import beside
from mpag.records import Name, Number, Spec, explained, require_distinct
from mpag.worlds.fields import FeatureNames, Horizon, Map, Names
from mpag.worlds.table_spec import ENTRIES, FeatureValues, TableSpec, Transitions, columns

_NUMBERS = TypeAdapter(list[Number], config=Spec.model_config)
_CHANCES = TypeAdapter(dict[str, Annotated[Number, Field(ge=0)]], config=Spec.model_config)
_NAMES = TypeAdapter(tuple[Name, ...])


class _Inline(Spec):
    kind: Literal["table"]
    horizon: Horizon
    states: Any
    actions: Any
    features: FeatureNames
    start: Any
    terminal: tuple[Any, ...] = ()
    transitions: dict[str, Any]
    feature_values: dict[str, Any]
    map: Map = ""


class _FromArrays(Spec):
    kind: Literal["table"]
    file: str
    horizon: Horizon
    states: tuple[Name, ...] = ()
    actions: tuple[Name, ...] = ()
    features: tuple[Name, ...] = ()
    map: Map = ""


def parse_table(table: dict[str, Any], folder: Path | None) -> TableSpec:
    """`n_states` marks the columns that mpag itself writes."""
    if "n_states" in table:
        return TableSpec.model_validate(table)
    if "file" in table:
        return _from_file(_FromArrays.model_validate(table), folder)
    return _from_names(_Inline.model_validate(table))


def _from_file(given: _FromArrays, folder: Path | None) -> TableSpec:
    from mpag.worlds.table_arrays import read_arrays, table_from_arrays  # loads NumPy

    with located(given.file), explained():
        return table_from_arrays(
            read_arrays(beside(folder, given.file)),
            given.horizon,
            state_names=given.states,
            actions=given.actions,
            features=given.features,
            drawn_as=given.map,
        )


def _from_names(given: _Inline) -> TableSpec:
    states = _declared("state", given.states, limits.STATES)
    actions = _declared("action", given.actions, limits.ACTIONS)
    with located("start"):
        start = _distribution(given.start, states)
    with located("terminal"):
        terminal = tuple(map(states.index, given.terminal))
    with located("transitions"):
        transitions = columns(Transitions, _transitions(given.transitions, states, actions))
    with located("feature_values"):
        values = _feature_values(given, states, actions)
    return TableSpec(
        horizon=given.horizon,
        n_states=len(states.names),
        state_names=states.names if isinstance(given.states, list) else (),
        actions=actions.names,
        features=given.features,
        start_states=tuple(state for state, _ in start),
        start_probabilities=tuple(chance for _, chance in start),
        terminal=terminal,
        transitions=transitions,
        feature_values=values,
        map=given.map,
    )


def _declared(what: str, given: object, limit: int) -> Names:
    """A list of names; or a count, and then each is named by its number."""
    with located(f"{what}s"), explained():
        count = len(given) if isinstance(given, list) else given
        if type(count) is not int or count < 1:
            raise InvalidInput("give a list of names, or how many there are")
        limits.require_at_most(f"the number of {what}s", count, limit)
        names = given if isinstance(given, list) else range(count)
        checked = _NAMES.validate_python(
            [str(name) if type(name) is int else name for name in names]
        )
        require_distinct(what, checked)
        return Names(what, checked)


def _distribution(given: object, states: Names) -> list[tuple[int, float]]:
    """One state, a list of equally likely ones, or a table of probabilities."""
    if isinstance(given, dict):
        with explained():
            chances = _CHANCES.validate_python(given)
        return [(states.index(name), chance) for name, chance in chances.items()]
    listed = given if isinstance(given, list) else [given]
    return [(states.index(name), 1 / len(listed)) for name in listed]


def _by_action(entry: object, actions: Names) -> Iterator[tuple[int, object]]:
    """A table gives each action its own entry; anything else holds for them all."""
    if isinstance(entry, dict):
        return ((actions.index(name), own) for name, own in entry.items())
    return ((action, entry) for action in range(len(actions.names)))


def _transitions(
    given: dict[str, Any], states: Names, actions: Names
) -> Iterator[tuple[int, int, int, float]]:
    limits.require_at_most("states × actions", len(states.names) * len(actions.names), ENTRIES)
    for name, entry in given.items():
        state = states.index(name)
        with located(f"state {name}"):
            for action, outcome in _by_action(entry, actions):
                with located(f"action {actions.names[action]}"):
                    reached = _distribution(outcome, states)
                yield from ((state, action, *one) for one in reached)


def _feature_values(given: _Inline, states: Names, actions: Names) -> FeatureValues:
    by_action = any(isinstance(entry, dict) for entry in given.feature_values.values())

    def entries() -> Iterator[tuple[int, int, int, float]]:
        for name, entry in given.feature_values.items():
            state = states.index(name)
            with located(f"state {name}"), explained():
                for action, own in _by_action(entry, actions) if by_action else [(0, entry)]:
                    values = _NUMBERS.validate_python(own)
                    if len(values) != len(given.features):
                        raise InvalidInput(
                            f"{len(values)} values for {len(given.features)} features"
                        )
                    yield from (
                        (state, action, at, value) for at, value in enumerate(values) if value
                    )

    table = columns(FeatureValues, entries())
    return table if by_action else table.model_copy(update={"action": ()})
