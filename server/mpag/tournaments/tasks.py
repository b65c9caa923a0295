"""The work that is handed out: one game in all its cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from mpag.deviations.watch import watcher
from mpag.errors import MpagError, blamed_on
from mpag.plugins.catalog import Catalog
from mpag.tournaments.games import Game
from mpag.tournaments.result import Fault, Score
from mpag.tournaments.scoring import Scorer, suspect
from mpag.tournaments.spec import Cell

GIVEN_UP_AFTER: dict[Fault, int] = {"hung": 3, "crashed": 10, "unrepeatable": 1}
"""So many games. A hang costs a whole time limit, and a crash several new processes."""

_FAILURE_LENGTH = 500


def failed(fault: Fault, failure: str) -> Score:
    printable = "".join(c if c.isprintable() else " " for c in failure[:_FAILURE_LENGTH])
    return Score(fault=fault, failure=printable)


@dataclass(frozen=True)
class Task:
    game: Game
    cells: Sequence[Cell]
    catalog: Catalog
    audit: bool
    lost: Mapping[int, Score] = field(default_factory=dict)
    """The cells that are not to be played, with the reason."""

    def __call__(self) -> list[Score]:
        """A score for each cell. The watcher hears which cell is in play."""
        scorer, scores = Scorer(self.game, self.catalog, self.audit), []
        for number, cell in enumerate(self.cells):
            if number in self.lost:
                scores.append(self.lost[number])
                continue
            watcher().advanced(number, len(self.cells))
            try:
                with blamed_on("the game", passing=MpagError):
                    scores.append(scorer.score(cell))
            except MpagError as error:
                scores.append(failed("raised", str(error)))
        return [
            failed("unrepeatable", str(refusal)) if (refusal := scorer.refusal(cell)) else score
            for cell, score in zip(self.cells, scores, strict=True)
        ]

    def losing(self, number: int, score: Score) -> "Task":
        """Without this cell, nor the later ones that would probably hang or crash as it did."""
        culprit, later = suspect(self.cells[number]), range(number, len(self.cells))
        lost = {other: score for other in later if suspect(self.cells[other]) == culprit}
        return replace(self, lost={**lost, **self.lost})


class Strikes:
    """Gives up on code that keeps hanging or crashing, or that is unrepeatable.

    The rule reads games in the order of their numbers, not of their arrival. Once the games that
    were played past the point of giving up are struck out, no result depends on timing.
    """

    def __init__(self, cells: Sequence[Cell]) -> None:
        self._suspects = list(map(suspect, cells))
        self._games: dict[tuple[tuple[str, str], Fault], set[int]] = {}

    def note(self, game: int, cell: int, fault: Fault | None) -> None:
        if fault in GIVEN_UP_AFTER:
            self._games.setdefault((self._suspects[cell], fault), set()).add(game)

    def given_up(self) -> dict[int, tuple[int, Score]]:
        """For each such cell, the last game to play, and the score of those after it."""
        ends = [
            (0 if fault == "unrepeatable" else sorted(games)[most - 1], fault, culprit)
            for (culprit, fault), games in self._games.items()
            if len(games) >= (most := GIVEN_UP_AFTER[fault])
        ]
        return {
            cell: (last, _struck_out(fault))
            for last, fault, culprit in sorted(ends, reverse=True)
            for cell, its_suspect in enumerate(self._suspects)
            if its_suspect == culprit
        }

    def skipped(self, game: int) -> dict[int, Score]:
        return {cell: score for cell, (last, score) in self.given_up().items() if game > last}


def _struck_out(fault: Fault) -> Score:
    if fault == "unrepeatable":
        return failed(
            fault,
            "a plug-in in this cell is unrepeatable: it keeps state or draws random numbers, so "
            "none of its games count",
        )
    return failed("skipped", f"not played: it {fault} in {GIVEN_UP_AFTER[fault]} games")
