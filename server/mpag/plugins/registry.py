"""Finds mechanisms and players by name: built in, given as objects, in files or installed."""

import importlib
import pkgutil
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from typing import TYPE_CHECKING, Any, Generic

from mpag.errors import InvalidInput, located, unknown
from mpag.named import Kind, Origin, identity, is_built_in
from mpag.plugins.files import PluginFile, cause_of, second_run
from mpag.plugins.objects import PluginObject, recorded, restored
from mpag.plugins.parameters import configurable, configured, settings_of
from mpag.plugins.roles import Role
from mpag.records import Component, explained, plain

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

BUILT_IN_ORIGIN = "built-in"


@dataclass(frozen=True)
class Registry(Generic[Kind]):
    """All mechanisms, or all players.

    No plug-in can take a built-in name, so a stored result under that name always means the same.
    An object comes before a file, and a file before a package, so that one can try a change to it.
    """

    role: Role[Kind]
    files: tuple[PluginFile, ...]
    objects: tuple[PluginObject, ...] = ()

    def origins(self) -> dict[str, str]:
        """Every name in order, with `built-in`, or the package, file or object that it is from."""
        origins = {entry.name: entry.value for entry in _installed(self.role)}
        origins |= dict.fromkeys(self._built_in, BUILT_IN_ORIGIN)
        origins |= {name: file.path for name, (_, file) in self._in_files.items()}
        origins |= {kept.name: kept.origin for kept in self.objects}
        return dict(sorted(origins.items()))

    def names(self) -> list[str]:
        return list(self.origins())

    def names_in_files(self) -> list[str]:
        return list(self._in_files)

    def overruled(self) -> list[str]:
        """The entry points that are ignored, because they have a built-in name."""
        ignored = (one for one in _installed(self.role) if one.name in self._built_in)
        return [f"{one.name} = {one.value}" for one in ignored]

    def has(self, name: str) -> bool:
        at_hand = (*self._built_in, *self._in_files, *(kept.name for kept in self.objects))
        return name in at_hand or name in _installed(self.role).names

    def find(self, name: str) -> type[Kind]:
        if module := self._built_in.get(name):
            values = vars(importlib.import_module(module)).values()
            kinds: list[type[Kind]] = list(filter(self.role.is_meant_by, values))
            return next(kind for kind in kinds if kind.name == name)
        if name in self._in_files:
            return self._in_files[name][0]
        for kept in self.objects:
            if kept.name == name:
                return type(restored(self.role, kept, 0))
        try:
            return _entry_point(self.role, name)
        except LookupError:
            raise InvalidInput(
                f"{unknown(self.role.noun, name, self.names())}. For one of your own, give its "
                "file with --plugin (to `mpag serve`, if people play), or as `plugins` in Python"
            ) from None

    def make(self, component: Component, copy_number: int = 0) -> Kind:
        made: Kind
        name, key = component.name, None
        if kept := next((one for one in self.objects if one.label == str(component)), None):
            made, key = restored(self.role, kept, copy_number), (kept.token,)
        elif copy_number and name in self._in_files:
            return Registry(self.role, (second_run(self._in_files[name][1]),)).make(component)
        elif any(one.name == name for one in self.objects) and name not in self._in_files:
            raise InvalidInput(f"{name} was given as an object: for other parameters, give another")
        else:
            made = configured(self.find(name), component.parameters)
        vars(made)["_component"] = component
        if not is_built_in(made):
            object.__setattr__(made, "name", name)  # An entry point or a clash may give another.
            vars(made)["_origin"] = Origin(key or identity(made), partial(self.make, component, 1))
        return made

    def taking(self, given: Any) -> tuple[tuple[PluginObject, ...], Component]:
        """What to keep of a name, a table, a class or an instance, and how a record names it."""
        if not is_object(given):
            with explained():
                return (), Component.model_validate(plain(given))
        kept = PluginObject.of(self.role, given)
        kind: Any = given if isinstance(given, type) else type(given)
        if kind.__module__.startswith("mpag.") and getattr(kind, "name", "") in self._built_in:
            given = given() if given is kind else given
            return self.taking({"name": kind.name, "parameters": settings_of(given, plain)})
        made = restored(self.role, kept, 0)
        if made.name in self._built_in:
            raise _taken(kind, made.name, f"a built-in {self.role.noun}")
        settings, labels = settings_of(made, recorded), {one.label: one for one in self.objects}
        for number in count(1):
            with explained():
                name = made.name if number == 1 else f"{made.name}-{number}"
                component = Component(name=name, parameters=settings)
            if (other := labels.get(str(component))) is None or other.pickled == kept.pickled:
                break
        return () if other else (replace(kept, name=name, label=str(component)),), component

    @property
    def _built_in(self) -> Mapping[str, str]:
        return _built_in_modules(self.role.group)

    @property
    def _in_files(self) -> Mapping[str, tuple[type[Kind], PluginFile]]:
        return _in_files(self.role, self.files)


def is_object(given: object) -> bool:
    return not isinstance(given, str | Mapping | Component | int | float | list | None)


def _taken(kind: type, name: str, owner: str) -> InvalidInput:
    return InvalidInput(
        f"class {kind.__name__}: the name {name!r} is taken by {owner}; "
        f'set another, such as name = "my-{name}"'
    )


@cache
def _built_in_modules(group: str) -> dict[str, str]:
    package = importlib.import_module(f"{group}.builtin")
    return {
        module.name.replace("_", "-"): f"{package.__name__}.{module.name}"
        for module in pkgutil.iter_modules(package.__path__)
    }


@cache
def _in_files(
    role: Role[Kind], files: tuple[PluginFile, ...]
) -> dict[str, tuple[type[Kind], PluginFile]]:
    found: dict[str, tuple[type[Kind], PluginFile]] = {}
    for file in dict.fromkeys(files):
        for kind in file.defines(role):
            with located(file.path):
                if kind.name in _built_in_modules(role.group):
                    raise _taken(kind, kind.name, f"a built-in {role.noun}")
                if first := found.get(kind.name):
                    raise _taken(kind, kind.name, f"class {first[0].__name__} in {first[1].path}")
            found[kind.name] = kind, file
    return found


def _installed(role: Role[Kind]) -> "EntryPoints":
    # Only here: this reads the metadata of every installed package.
    from importlib.metadata import entry_points

    return entry_points(group=role.group)


@cache
def _entry_point(role: Role[Kind], name: str) -> type[Kind]:
    entries = {entry.value: entry for entry in _installed(role).select(name=name)}
    if not entries:
        raise LookupError(name)
    with located(f"entry point {name} = {' and '.join(sorted(entries))}"):
        if len(entries) > 1:
            raise InvalidInput("several installed packages claim this name; uninstall all but one")
        try:
            with redirect_stdout(sys.stderr):
                loaded = entries.popitem()[1].load()
        except (Exception, SystemExit) as error:
            raise InvalidInput(f"cannot be loaded: {cause_of(error)}") from error
        if not isinstance(loaded, type):
            raise InvalidInput(
                f"must name a class, as `module:Class`, not a {type(loaded).__name__}"
            )
        return configurable(role.admit(loaded))
