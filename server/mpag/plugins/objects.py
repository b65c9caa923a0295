"""Plug-ins that are given as objects, such as those of a notebook cell."""

import dataclasses
import io
import json
import pickle
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any
from uuid import uuid4

import cloudpickle

from mpag.errors import InvalidInput
from mpag.named import Kind
from mpag.plugins.files import cause_of
from mpag.plugins.roles import Role
from mpag.records import plain

_LONGEST_VALUE = 80


@dataclass(frozen=True)
class PluginObject:
    """An object as it was when it was given, with its class and the globals that its code reads."""

    group: str
    pickled: bytes = field(repr=False, compare=False)
    name: str = field(default="", compare=False)
    label: str = field(default="", compare=False)
    token: str = field(default_factory=lambda: uuid4().hex)
    """Its identity. The bytes would not do: they only name a class that can be imported."""

    @classmethod
    def of(cls, role: Role[Kind], given: object) -> "PluginObject":
        try:
            given = given() if isinstance(given, type) else copy(given)
            for noted in ("_component", "_origin"):
                getattr(given, "__dict__", {}).pop(noted, None)
            pickle.loads(pickled := _dumps(given))
        except Exception as error:
            name = getattr(given, "__name__", type(given).__name__)
            raise InvalidInput(
                f"{name} cannot be made and copied, as a {role.noun} must be: {cause_of(error)}"
            ) from error
        return cls(role.group, pickled)

    @property
    def origin(self) -> str:
        return f"object {sha256(self.pickled).hexdigest()[:16]}"


@lru_cache(64)
def restored(role: Role[Kind], kept: PluginObject, copy_number: int) -> Kind:
    """Each copy of a cell's class has globals of its own."""
    given = pickle.loads(kept.pickled)
    kind = role.admit(type(given))
    if isinstance(given, kind):
        return given
    made = object.__new__(kind)
    for key in (*getattr(given, "__dict__", ()), *getattr(given, "__slots__", ())):
        object.__setattr__(made, key, getattr(given, key))
    return made


def recorded(value: object) -> Any:
    """A parameter for a report: itself, or its type and a digest if it is long or no plain data."""
    with suppress(TypeError, ValueError, RecursionError):
        if getattr(value, "size", 1) <= _LONGEST_VALUE:
            text = json.dumps(plain(value), allow_nan=False)
            if len(text) <= _LONGEST_VALUE:
                return json.loads(text)
    return f"<{type(value).__name__} {sha256(_dumps(value)).hexdigest()[:8]}>"


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if value is dataclasses.MISSING:
            return getattr, (dataclasses, "MISSING")
        reduced = super().reducer_override(value)
        if not isinstance(value, type) or reduced is NotImplemented or len(reduced) == 2:
            return reduced
        # With its tracking id, loading would overwrite the user's class and not make another.
        make, (*arguments, _tracking_id, extra), *state = reduced
        return make, (*arguments, None, extra), *state


def _dumps(value: object) -> bytes:
    _Pickler(file := io.BytesIO()).dump(value)
    return file.getvalue()
