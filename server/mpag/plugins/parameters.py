"""A plug-in's parameters: from plain data to an instance, and back."""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import MISSING
from functools import lru_cache
from typing import Any

from pydantic import PydanticUndefinedAnnotation, PydanticUserError, TypeAdapter

from mpag.errors import InvalidInput, blamed_on, located
from mpag.named import DECLARATIONS, Kind, Named, parameters_of
from mpag.plugins.roles import owner
from mpag.records import explained, require_known_keys

adapter: Callable[[Any], TypeAdapter[Any]] = lru_cache(256)(TypeAdapter)


def configurable(kind: type[Kind]) -> type[Kind]:
    """The class, if a scenario file can set its parameters."""
    with located(f"class {kind.__name__}"):
        if "__dataclass_fields__" not in vars(owner(kind, "__init__")):
            raise InvalidInput(
                "in place of __init__, declare typed parameters, such as `l2: float = 1`"
            )
        try:
            adapter(kind).rebuild(raise_errors=True)
        except (PydanticUserError, PydanticUndefinedAnnotation) as error:
            raise InvalidInput(
                "a parameter's type must be one that a scenario file can hold, such as float, int, "
                f"str or list[float] ({error.message.split('. ')[0]})"
            ) from None
    return kind


def configured(kind: type[Kind], given: Mapping[str, object]) -> Kind:
    """An instance with these parameters, checked against their types."""
    valid = [field.name for field in parameters_of(kind)]
    for key in given.keys() - {*valid, *DECLARATIONS}:
        if isinstance(value := getattr(kind, key, None), int | float | str):
            raise InvalidInput(
                f"{key} is no parameter until it has a type: `{key}: {type(value).__name__}`"
            )
    require_known_keys(given, valid)
    with blamed_on(kind.name, passing=InvalidInput), explained():
        # The name is ignored, unless a type made a field of it.
        made: Kind = adapter(kind).validate_python({**given, "name": kind.name})
    for key in given:
        if not _is_finite(getattr(made, key)):
            raise InvalidInput(f"{key}: must be finite, not {getattr(made, key)}")
    return made


def settings_of(made: Named, recorded: Callable[[object], Any]) -> dict[str, Any]:
    """Those of its parameters that are not at their defaults, checked where their types allow."""
    kind = type(made)
    signature = inspect.signature(kind.__init__).parameters
    defaults = {key: own.default for key, own in signature.items() if key not in DECLARATIONS}
    for field in parameters_of(kind):
        if field.default_factory is not MISSING:
            defaults[field.name] = field.default_factory()
    written = {key: recorded(getattr(made, key)) for key in defaults if hasattr(made, key)}
    settings = {key: value for key, value in written.items() if value != recorded(defaults[key])}
    try:
        configurable(kind)
    except InvalidInput:
        return settings
    configured(kind, {key: getattr(made, key) for key in settings})
    return settings


def _is_finite(value: object) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | set | frozenset):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)
