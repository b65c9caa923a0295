"""What mechanisms and players share: a name, typed parameters, and where each is from."""

import dataclasses
import inspect
import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from mpag.errors import InvalidInput
from mpag.records import Component

DECLARATIONS = (
    "name",
    "worlds",
    "promises",
    "for_players",
    "strategic",
    "reads",
    "sees_earlier_rounds",
)
"""They describe the class, and are no parameters even if they were given a type."""


@dataclass(frozen=True)
class Named:
    """A dataclass that scenarios select by `name`. Its fields are its parameters."""

    name: ClassVar[str]
    """Unless given, the class's own: `MyRule` is `my-rule`."""
    _component: ClassVar[Component | None] = None
    """How records name it. A catalog notes this on all that it makes, and an origin on plug-ins."""
    _origin: ClassVar["Origin | None"] = None

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-", cls.__name__)
            cls.name = words.replace("_", "-").lower()

    def __new__(cls, *_: object, **__: object) -> Self:
        # Not when the class is defined, since a decorator may yet follow.
        if "__dataclass_fields__" not in vars(cls):
            make_dataclass(cls)
        return super().__new__(cls)

    @classmethod
    def first_paragraph(cls) -> str:
        """Of the docstring. A dataclass without one is given its signature, which is left out."""
        text = " ".join(inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0].split())
        return "" if text.startswith(f"{cls.__name__}(") else text


Kind = TypeVar("Kind", bound=Named)


@dataclass(frozen=True)
class Origin:
    identity: tuple[object, ...]
    make_again: Callable[[], Any]

    @cached_property
    def second_copy(self) -> Any:
        return self.make_again()


def make_dataclass(kind: type) -> None:
    """Supplies each decorator that was left out, up to the first `__init__` that was written."""
    for own in reversed(kind.__mro__):
        is_ours = issubclass(own, Named) or own.__module__ == kind.__module__
        if is_ours and "__dataclass_fields__" not in vars(own):
            if "__init__" in vars(own):
                return
            try:
                dataclass(frozen=True, kw_only=True)(own)
            except (TypeError, ValueError) as error:
                raise InvalidInput(str(error)) from None


def parameters_of(kind: type[Named]) -> list[dataclasses.Field[Any]]:
    fields = dataclasses.fields(kind)
    return [field for field in fields if field.init and field.name not in DECLARATIONS]


def is_built_in(made: Named) -> bool:
    return type(made).__module__.startswith("mpag.")


def identity(made: Named) -> tuple[object, ...]:
    """Equal only for those that run the same code with the same parameters."""
    if made._origin:
        return made._origin.identity
    return type(made), repr([getattr(made, field.name) for field in parameters_of(type(made))])


def second_copy(made: Kind) -> Kind:
    """The same plug-in, sharing as little as can be: a file's or a cell's has its own globals."""
    copy: Kind = made._origin.second_copy if made._origin else deepcopy(made)
    return copy
