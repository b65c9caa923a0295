"""The mechanisms and players that a host can use."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mpag.mechanisms.base import Mechanism
from mpag.players.base import Player
from mpag.plugins import PluginFile, Shelf


@dataclass(frozen=True)
class Catalog:
    """Small, hashable and picklable, so it travels with each task to a worker."""

    files: tuple[PluginFile, ...] = ()

    @classmethod
    def with_plugins(cls, paths: Iterable[str | Path]) -> "Catalog":
        return cls(tuple(map(PluginFile.read, paths)))

    @property
    def mechanisms(self) -> Shelf[Mechanism]:
        return Shelf(Mechanism, "mpag.mechanisms", self.files)

    @property
    def players(self) -> Shelf[Player]:
        return Shelf(Player, "mpag.players", self.files)


BUILT_IN = Catalog()
