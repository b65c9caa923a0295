"""Finds mechanisms and players by name: those that ship, those installed and those in files."""

import dataclasses
import importlib
import pkgutil
import sys
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import TYPE_CHECKING, Generic

from mpag.errors import InvalidInput, located, unknown
from mpag.files import read_text
from mpag.plugin_classes import WRITE_FROZEN, Kind, Role, adopted, configured
from mpag.plugin_classes import Named as Named
from mpag.records import Component

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

BUILT_IN_ORIGIN = "built-in"

_SECOND_COPY = "_second_copy"


@dataclass(frozen=True)
class PluginFile:
    """A plug-in's source, read once, so that every worker runs the same code."""

    path: str
    source: str = dataclasses.field(repr=False)
    run: int = 0
    """Each run of the source has variables of its own."""

    @classmethod
    def read(cls, path: str | Path) -> "PluginFile":
        with located(path):
            return cls(str(Path(path).resolve()), read_text(Path(path)))

    def defines(self, role: Role[Kind]) -> list[type[Kind]]:
        """Runs the file, once. Its private classes, and those that only lend code, are left out."""
        with located(self.path):
            module = _module(self)
            values = filter(role.is_meant_by, vars(module).values())
            written = [own for own in dict.fromkeys(values) if own.__module__ == module.__name__]
            ancestors = {ancestor for own in written for ancestor in own.__mro__[1:]}
            return [
                adopted(role, own)
                for own in written
                if not own.__name__.startswith("_")
                and (role.written_in(own) or own not in ancestors)
            ]


@dataclass(frozen=True)
class Shelf(Generic[Kind]):
    """All mechanisms, or all players.

    No plug-in can take a built-in name, so a stored result under that name always means the same.
    A file comes before an installed package, so that one can try a change to it.
    """

    role: Role[Kind]
    files: tuple[PluginFile, ...]

    def origins(self) -> dict[str, str]:
        """Every name in order, with `built-in`, or the package or file that it comes from."""
        origins = {entry.name: entry.value for entry in self._installed()}
        origins |= dict.fromkeys(_builtin_modules(self.role.group), BUILT_IN_ORIGIN)
        origins |= {name: file.path for name, (_, file) in _in_files(self).items()}
        return dict(sorted(origins.items()))

    def names(self) -> list[str]:
        return list(self.origins())

    def names_in_files(self) -> list[str]:
        return list(_in_files(self))

    def overruled(self) -> list[str]:
        """The entry points that are ignored, because they have a built-in name."""
        builtin = _builtin_modules(self.role.group)
        return [f"{one.name} = {one.value}" for one in self._installed() if one.name in builtin]

    def has(self, name: str) -> bool:
        at_hand = name in _builtin_modules(self.role.group) or name in _in_files(self)
        return at_hand or name in self._installed().names

    def find(self, name: str) -> type[Kind]:
        if module := _builtin_modules(self.role.group).get(name):
            kinds = filter(self.role.is_meant_by, vars(importlib.import_module(module)).values())
            builtin: type[Kind] = next(kind for kind in kinds if kind.name == name)
            return builtin
        if name in _in_files(self):
            return _in_files(self)[name][0]
        return _entry_point(self, name)

    def make(self, component: Component) -> Kind:
        made = configured(self.find(component.name), component.parameters)
        if not is_built_in(made):
            vars(made)[_SECOND_COPY] = cache(lambda: self._make_again(component))
        return made

    def _make_again(self, component: Component) -> Kind:
        if component.name in _in_files(self):
            _, file = _in_files(self)[component.name]
            # A file may do what a process allows only once, such as setting up threads.
            if (again := _second_run(file)) is not None:
                return Shelf(self.role, (again,)).make(component)
        return self.make(component)

    def _installed(self) -> "EntryPoints":
        # Only here: this reads the metadata of every installed package.
        from importlib.metadata import entry_points

        return entry_points(group=self.role.group)


def is_built_in(made: Named) -> bool:
    return type(made).__module__.startswith("mpag.")


def second_copy(made: Kind) -> Kind:
    """The same plug-in, sharing as little as can be: one from a file has its own globals too."""
    copy: Kind = vars(made).get(_SECOND_COPY, lambda: deepcopy(made))()
    return copy


@cache
def _second_run(file: PluginFile) -> PluginFile | None:
    try:
        _module(again := dataclasses.replace(file, run=1))
    except InvalidInput:
        return None
    return again


@cache
def _builtin_modules(group: str) -> dict[str, str]:
    package = importlib.import_module(f"{group}.builtin")
    return {
        module.name.replace("_", "-"): f"{package.__name__}.{module.name}"
        for module in pkgutil.iter_modules(package.__path__)
    }


@cache
def _in_files(shelf: Shelf[Kind]) -> dict[str, tuple[type[Kind], PluginFile]]:
    found: dict[str, tuple[type[Kind], PluginFile]] = {}
    for file in dict.fromkeys(shelf.files):
        for kind in file.defines(shelf.role):
            if kind.name in _builtin_modules(shelf.role.group):
                owner = f"a built-in {shelf.role.noun}"
            elif kind.name in found:
                owner = f"class {found[kind.name][0].__name__} in {found[kind.name][1].path}"
            else:
                found[kind.name] = kind, file
                continue
            raise InvalidInput(
                f"{file.path}: class {kind.__name__}: the name {kind.name!r} is taken by {owner}; "
                f'set another, such as name = "my-{kind.name}"'
            )
    return found


@cache
def _entry_point(shelf: Shelf[Kind], name: str) -> type[Kind]:
    entries = {entry.value: entry for entry in shelf._installed().select(name=name)}
    if not entries:
        raise unknown(shelf.role.noun, name, shelf.names())
    with located(f"entry point {name} = {' and '.join(sorted(entries))}"):
        if len(entries) > 1:
            raise InvalidInput("several installed packages claim this name; uninstall all but one")
        try:
            with redirect_stdout(sys.stderr):
                loaded = entries.popitem()[1].load()
        except (Exception, SystemExit) as error:
            raise InvalidInput(f"cannot be loaded: {_cause(error)}") from error
        if not isinstance(loaded, type):
            raise InvalidInput(
                f"must name a class, as `module:Class`, not a {type(loaded).__name__}"
            )
        return adopted(shelf.role, loaded, name)


@cache
def _module(file: PluginFile) -> ModuleType:
    name = f"mpag_plugin_{sha256((file.path + file.source).encode()).hexdigest()[:16]}_{file.run}"
    # Dataclasses and pydantic look the module up to resolve its annotations.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(file.source, file.path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InvalidInput(_fault_in(file, error)) from error
    return module


def _fault_in(file: PluginFile, error: BaseException) -> str:
    if isinstance(error, SyntaxError) and error.filename == file.path:
        return f"line {error.lineno}: {type(error).__name__}: {error.msg}"
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file.path]
    fault = f"line {lines[-1]}: {_cause(error)}" if lines else _cause(error)
    beside = Path(file.path).parent
    if isinstance(error, ModuleNotFoundError) and (beside / f"{error.name}.py").exists():
        fault += "; a plug-in file travels to workers alone, so it cannot import its neighbours"
    return fault


def _cause(error: BaseException) -> str:
    if isinstance(error, TypeError) and "non-frozen dataclass" in str(error):
        return WRITE_FROZEN
    return f"{type(error).__name__}: {error}"
