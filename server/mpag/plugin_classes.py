"""Makes a class, as a plug-in's author wrote it, fit for use, or says what is wrong with it."""

import dataclasses
import inspect
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import PydanticUndefinedAnnotation, PydanticUserError, TypeAdapter

from mpag.errors import InvalidInput, blamed_on, located
from mpag.records import Name, explained, require_known_keys

WRITE_FROZEN = "write @dataclass(frozen=True) above the class, or no decorator at all"

_DECLARATIONS = ("name", "worlds", "promises", "for_players", "strategic")
"""They describe the class, and are no parameters even if they were given a type."""


@dataclass(frozen=True)
class Named:
    """A dataclass that scenarios select by `name`. Its fields are its parameters."""

    name: ClassVar[str]

    @classmethod
    def first_paragraph(cls) -> str:
        """Of the docstring. A dataclass without one is given its signature, which is left out."""
        text = " ".join(inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0].split())
        return "" if text.startswith(f"{cls.__name__}(") else text

    """Unless given, the class's own: `MyRule` is `my-rule`."""

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-", cls.__name__)
            cls.name = words.replace("_", "-").lower()


Kind = TypeVar("Kind", bound=Named)


@dataclass(frozen=True)
class Role(Generic[Kind]):
    """What it takes to be a mechanism, or a player."""

    base: type[Kind]
    group: str
    """The entry-point group, and the package whose `builtin` folder has a file for each name."""
    methods: tuple[tuple[str, Callable[[Any], Any]], ...]
    """A plug-in writes one of these. Each comes with what its answer passes through."""
    vet: Callable[[type[Kind]], None]
    claims: tuple[str, ...] = ()
    """What a class says of its own code, and so what no plug-in inherits from one that ships."""

    @property
    def noun(self) -> str:
        return self.base.__name__.lower()

    def written_in(self, written: type) -> list[str]:
        """Which of the methods the class has, other than from the base."""
        defaults = {name: getattr(self.base, name) for name, _ in self.methods}
        return [name for name, own in defaults.items() if getattr(written, name, own) is not own]

    def unclaimed_by(self, written: type) -> dict[str, Any]:
        """The base's value of each claim that the class only inherits from a built-in one."""
        owners = {name: own for own in reversed(written.__mro__) for name in vars(own)}
        return {
            name: getattr(self.base, name)
            for name in self.claims
            if owners.get(name, self.base).__module__.startswith(f"{self.group}.")
        }

    def is_meant_by(self, value: object) -> bool:
        return isinstance(value, type) and (
            issubclass(value, self.base) or bool(self.written_in(value))
        )


@cache
def adopted(role: Role[Kind], written: type, name: str | None = None) -> type[Kind]:
    """A subclass of `written` that is sure to be a frozen dataclass of the role's base."""
    with located(f"class {written.__name__}"):
        if not (methods := role.written_in(written)):
            wanted = " or ".join(f"`{method}`" for method, _ in role.methods)
            raise InvalidInput(f"a {role.noun} needs a method called {wanted}")
        for ancestor in reversed(written.__mro__):
            if issubclass(ancestor, Named) or ancestor.__module__ == written.__module__:
                _make_dataclass(ancestor)
        namespace = {
            "__module__": written.__module__,
            "__doc__": written.__doc__,
            **role.unclaimed_by(written),
            **{
                method: _tidied(getattr(written, method), tidy)
                for method, tidy in role.methods
                if method in methods
            },
        }
        if (name := name or vars(written).get("name")) is not None:
            with located("name"), explained():
                namespace["name"] = _adapter(Name).validate_python(name)
        bases = (written,) if issubclass(written, role.base) else (written, role.base)
        kind: type[Kind] = type(written.__name__, bases, namespace)
        role.vet(kind)
        _require_readable_parameters(kind)
    return kind


def parameters_of(kind: type[Named]) -> list[dataclasses.Field[Any]]:
    fields = dataclasses.fields(kind)
    return [field for field in fields if field.init and field.name not in _DECLARATIONS]


def identity(made: Named) -> tuple[type, str]:
    """Equal for instances of one class with the same parameters, even unhashable ones."""
    return type(made), repr([getattr(made, field.name) for field in parameters_of(type(made))])


def schema_of(kind: type[Named]) -> dict[str, Any]:
    """Its fields as a JSON schema."""
    schema: dict[str, Any] = _adapter(kind).json_schema()
    return schema


def configured(kind: type[Kind], given: Mapping[str, object]) -> Kind:
    """An instance with these parameters, checked against their types."""
    valid = [field.name for field in parameters_of(kind)]
    for key in given.keys() - {*valid, *_DECLARATIONS}:
        if isinstance(getattr(kind, key, None), int | float | str):
            kind_of_value = type(getattr(kind, key)).__name__
            raise InvalidInput(
                f"{key} is no parameter until it has a type: `{key}: {kind_of_value}`"
            )
    require_known_keys(given, valid)
    with blamed_on(kind.name, passing=InvalidInput), explained():
        # The name is ignored, unless a type made a field of it.
        made: Kind = _adapter(kind).validate_python({**given, "name": kind.name})
    for key in given:
        if not _is_finite(getattr(made, key)):
            raise InvalidInput(f"{key}: must be finite, not {getattr(made, key)}")
    return made


def _make_dataclass(written: type) -> None:
    if settings := vars(written).get("__dataclass_params__"):
        if not settings.frozen:
            raise InvalidInput(WRITE_FROZEN)
    elif inspect.isfunction(vars(written).get("__init__")):
        raise InvalidInput(
            "in place of __init__, declare typed parameters, such as `l2: float = 1`"
        )
    else:
        try:
            dataclass(frozen=True, kw_only=True)(written)
        except (TypeError, ValueError) as error:
            raise InvalidInput(str(error)) from None


def _tidied(method: Callable[..., Any], tidy: Callable[[Any], Any]) -> Callable[..., Any]:
    return lambda *arguments, **named: tidy(method(*arguments, **named))


def _require_readable_parameters(kind: type[Named]) -> None:
    try:
        _adapter(kind).rebuild(raise_errors=True)
    except (PydanticUserError, PydanticUndefinedAnnotation) as error:
        raise InvalidInput(
            "a parameter's type must be one that a scenario file can hold, such as float, int, "
            f"str or list[float] ({error.message.split('. ')[0]})"
        ) from None


def _is_finite(value: object) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | set | frozenset):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
