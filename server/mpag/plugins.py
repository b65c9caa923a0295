"""Finds mechanisms and players by name: those that ship, those installed and those in files."""

import dataclasses
import importlib
import pkgutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import ClassVar, Generic, TypeVar

from pydantic import TypeAdapter

from mpag.errors import InvalidInput, located, unknown
from mpag.files import read_text
from mpag.records import Component, explained, require_known_keys


@dataclass(frozen=True)
class Named:
    """A dataclass that scenarios select by `name`. Its fields are its parameters."""

    name: ClassVar[str]


Kind = TypeVar("Kind", bound=Named)


@dataclass(frozen=True)
class PluginFile:
    """A plug-in's source, read once, so that every worker runs the same code."""

    path: str
    source: str = dataclasses.field(repr=False)

    @classmethod
    def read(cls, path: str | Path) -> "PluginFile":
        with located(path):
            return cls(str(Path(path).resolve()), read_text(Path(path)))


@cache
def _module(file: PluginFile) -> ModuleType:
    name = f"mpag_plugin_{sha256(file.source.encode()).hexdigest()[:16]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    try:
        exec(compile(file.source, file.path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        raise InvalidInput(f"{file.path}: {type(error).__name__}: {error}") from error
    return module


@dataclass(frozen=True)
class Shelf(Generic[Kind]):
    """All mechanisms, or all players.

    `group` is both the entry-point group and the package whose `builtin` folder has a file for
    each name.
    """

    base: type[Kind]
    group: str
    files: tuple[PluginFile, ...]

    def names(self) -> list[str]:
        installed = entry_points(group=self.group).names
        return sorted({*_builtin_modules(self.group), *installed, *self._from_files()})

    def has(self, name: str) -> bool:
        return name in _builtin_modules(self.group) or name in self.names()

    def find(self, name: str) -> type[Kind]:
        if kind := self._from_files().get(name):
            return kind
        if module := _builtin_modules(self.group).get(name):
            return next(self._defined_in(importlib.import_module(module)))
        for entry in entry_points(group=self.group, name=name):
            loaded: type[Kind] = entry.load()
            return loaded
        raise unknown(self.base.__name__.lower(), name, self.names())

    def make(self, component: Component) -> Kind:
        kind = self.find(component.name)
        require_known_keys(component.parameters, [field.name for field in dataclasses.fields(kind)])
        with explained():
            made: Kind = _adapter(kind).validate_python(component.parameters)
        return made

    def _from_files(self) -> dict[str, type[Kind]]:
        return {kind.name: kind for file in self.files for kind in self._defined_in(_module(file))}

    def _defined_in(self, module: ModuleType) -> Iterator[type[Kind]]:
        for value in vars(module).values():
            is_kind = isinstance(value, type) and issubclass(value, self.base)
            if is_kind and value.__module__ == module.__name__ and "name" in vars(value):
                yield value


@cache
def _builtin_modules(group: str) -> dict[str, str]:
    package = importlib.import_module(f"{group}.builtin")
    return {
        module.name.replace("_", "-"): f"{package.__name__}.{module.name}"
        for module in pkgutil.iter_modules(package.__path__)
    }


_adapter = cache(TypeAdapter)
