"""Plug-ins in a Python file."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path
from traceback import walk_tb
from types import ModuleType

import cloudpickle

from mpag.errors import InvalidInput, located
from mpag.files import read_text
from mpag.named import Kind
from mpag.plugins.parameters import configurable
from mpag.plugins.roles import Role


@dataclass(frozen=True)
class PluginFile:
    """A plug-in's source, read once, so that every worker runs the same code."""

    path: str
    source: str = field(repr=False)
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
                configurable(role.admit(own))
                for own in written
                if not own.__name__.startswith("_")
                and (role.is_written_in(own) or own not in ancestors)
            ]


@cache
def second_run(file: PluginFile) -> PluginFile:
    """Or the first, since a file may do what a process allows only once."""
    try:
        _module(again := PluginFile(file.path, file.source, run=1))
    except InvalidInput:
        return file
    return again


@cache
def _module(file: PluginFile) -> ModuleType:
    name = f"mpag_plugin_{sha256((file.path + file.source).encode()).hexdigest()[:16]}_{file.run}"
    # Dataclasses and pydantic look the module up to resolve its annotations.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    cloudpickle.register_pickle_by_value(module)  # No other process could import it.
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
    fault = f"line {lines[-1]}: {cause_of(error)}" if lines else cause_of(error)
    beside = Path(file.path).parent
    if isinstance(error, ModuleNotFoundError) and (beside / f"{error.name}.py").exists():
        fault += "; a plug-in file travels to workers alone, so it cannot import its neighbours"
    return fault


def cause_of(error: BaseException) -> str:
    if isinstance(error, TypeError) and "non-frozen dataclass" in str(error):
        return "write @dataclass(frozen=True) above the class, or no decorator at all"
    return f"{type(error).__name__}: {error}"
