"""The mechanisms and players that a host can use."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from mpag.errors import InvalidInput
from mpag.mechanisms.base import Mechanism
from mpag.named import Kind
from mpag.players.base import Player
from mpag.plugins.files import PluginFile
from mpag.plugins.objects import PluginObject
from mpag.plugins.registry import Registry
from mpag.plugins.roles import MECHANISM, PLAYER, Role
from mpag.records import Component


@dataclass(frozen=True)
class Catalog:
    """Hashable and picklable, so it travels with each task to a worker."""

    files: tuple[PluginFile, ...] = ()
    objects: tuple[PluginObject, ...] = ()

    @classmethod
    def with_plugins(cls, paths: Iterable[str | Path]) -> "Catalog":
        """Runs the files at once, so that a slip in one is reported before any game begins."""
        catalog = cls(tuple(map(PluginFile.read, paths)))
        catalog.require_sound()
        return catalog

    @property
    def mechanisms(self) -> Registry[Mechanism]:
        return self._registry(MECHANISM)

    @property
    def players(self) -> Registry[Player]:
        return self._registry(PLAYER)

    def with_mechanism(self, given: object) -> tuple["Catalog", Component]:
        """Takes a name, a table, a class or an instance. `str(component)` is its unique label."""
        kept, component = self.mechanisms.taking(given)
        return replace(self, objects=self.objects + kept), component

    def with_player(self, given: object) -> tuple["Catalog", Component]:
        kept, component = self.players.taking(given)
        return replace(self, objects=self.objects + kept), component

    def require_sound(self) -> None:
        for file in self.files:
            mechanisms, players = file.defines(MECHANISM), file.defines(PLAYER)
            if not (mechanisms or players):
                raise InvalidInput(
                    f"{file.path}: defines no plug-in: write a subclass of mpag.Mechanism with a "
                    "method `decide`, or of mpag.Player with a method `demonstrate`"
                )
        # Names that clash show only when all files are taken together.
        self.mechanisms.names_in_files()
        self.players.names_in_files()

    def _registry(self, role: Role[Kind]) -> Registry[Kind]:
        objects = tuple(kept for kept in self.objects if kept.group == role.group)
        return Registry(role, self.files, objects)


BUILT_IN = Catalog()
