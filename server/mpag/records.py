"""Plain data: what users write (`Spec`) and what the product stores and reports (`Record`)."""

import gc
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    SerializerFunctionWrapHandler,
    ValidationError,
    field_validator,
    model_serializer,
    model_validator,
)
from pydantic_core import ErrorDetails

from mpag import limits
from mpag.errors import InvalidInput, unknown

_COMPLAINTS_SHOWN = 5


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    def to_json(self) -> str:
        """Figures that are unknown are left out; zeros and false are kept."""
        return self.model_dump_json(indent=2, exclude_none=True)


class WithNulls(Record):
    """That there is no such β, or no equilibrium, is a finding: JSON has it as null."""

    def findings(self) -> Iterable[str]:
        """The fields that are written even if they are None."""
        raise NotImplementedError

    @model_serializer(mode="wrap")
    def _with_nulls(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields: dict[str, Any] = dump(self)
        return fields | {name: None for name in self.findings() if getattr(self, name) is None}


class Spec(Record):
    """A record that a user writes, so a misspelt key is an error that lists the valid ones."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            require_known_keys(data, cls.model_fields)
        return data


def require_known_keys(given: Iterable[str], valid: Iterable[str]) -> None:
    for key in given:
        if key not in valid:
            raise unknown("key", key, valid)


def require_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise InvalidInput(f"duplicate {what} {name!r}")


def plain(value: Any) -> Any:
    """Python's values as a file would hold them: arrays and tuples as lists, paths as text."""
    if isinstance(value, Mapping):
        return {str(key): plain(one) for key, one in value.items()}
    if isinstance(value, list | tuple | range):
        return list(map(plain, value))
    if isinstance(value, PurePath):
        return str(value)
    return plain(value.tolist()) if hasattr(type(value), "tolist") else value


def _printable(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise InvalidInput(f"{text!r} contains a control character")
    return text


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise InvalidInput(f"expected a number, not {str(value).lower()}")
    return value


Name = Annotated[
    str, Field(min_length=1, max_length=limits.NAME_LENGTH), AfterValidator(_printable)
]
Whole = Annotated[int, BeforeValidator(_not_boolean)]
Number = Annotated[
    float, Field(ge=-limits.MAGNITUDE, le=limits.MAGNITUDE), BeforeValidator(_not_boolean)
]
SeedValue = Annotated[Whole, Field(ge=0, lt=2**63)]


class Component(Record):
    """A mechanism or a player: a bare name, or a table of a name and parameters."""

    name: Name
    parameters: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _gather_parameters(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"name": data}
        if isinstance(data, Mapping) and "name" in data and "parameters" not in data:
            parameters = dict(data)
            return {"name": parameters.pop("name"), "parameters": parameters}
        return data

    @field_validator("parameters", mode="before")
    @classmethod
    def _shallow(cls, parameters: object) -> object:
        level = [parameters]
        for _ in range(limits.NESTING + 1):
            nested = (one for one in level if isinstance(one, dict | list))
            level = [x for one in nested for x in (one.values() if isinstance(one, dict) else one)]
        if level:
            raise InvalidInput(f"they are nested more than {limits.NESTING} deep")
        return parameters

    def __str__(self) -> str:
        settings = ", ".join(f"{key}={value}" for key, value in sorted(self.parameters.items()))
        return f"{self.name}({settings})" if settings else self.name


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pauses the cycle collector, which would walk all of a large data set again and again."""
    if was_running := gc.isenabled():  # Else another thread may be about to start it again.
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@contextmanager
def explained() -> Iterator[None]:
    """Turns pydantic's errors into one message that names each field and its fault."""
    try:
        yield
    except ValidationError as error:
        # A list whose items are all faulty is also reported as too short, which would mislead.
        faults = error.errors()
        faults = [fault for fault in faults if fault["type"] != "too_short"] or faults
        raise InvalidInput("; ".join(map(_complaint, faults[:_COMPLAINTS_SHOWN]))) from None


def _complaint(fault: ErrorDetails) -> str:
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] != "value_error":
        # In the words of a file, not of Python.
        cause = cause.replace("tuple", "list").replace("Tuple", "List")
        cause = cause.replace("Field required", "it is missing")
    if fault["type"] != "value_error" and isinstance(fault["input"], str | int | float):
        cause += f", not {fault['input']!r:.60}"
    return f"{place.lstrip('.')}: {cause}" if place else cause
