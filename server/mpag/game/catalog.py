"""The mechanisms and players that a host can use."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mpag.errors import InvalidInput
from mpag.game.roles import MECHANISM, PLAYER
from mpag.mechanisms.base import Mechanism
from mpag.players.base import Player
from mpag.plugins import PluginFile, Shelf


@dataclass(frozen=True)
class Catalog:
    """Small, hashable and picklable, so it travels with each task to a worker."""

    files: tuple[PluginFile, ...] = ()

    @classmethod
    def with_plugins(cls, paths: Iterable[str | Path]) -> "Catalog":
        """Runs the files at once, so that a slip in one is reported before any game begins."""
        catalog = cls(tuple(map(PluginFile.read, paths)))
        catalog.require_sound()
        return catalog

    @property
    def mechanisms(self) -> Shelf[Mechanism]:
        return Shelf(MECHANISM, self.files)

    @property
    def players(self) -> Shelf[Player]:
        return Shelf(PLAYER, self.files)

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


BUILT_IN = Catalog()
