"""A game's answers as tidy rows: their steps, and their choices in long format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from mpag.game.events import Event, Opened
from mpag.game.report import Demonstration, Path, Report, demonstrations_in
from mpag.mechanisms.turns import Turns
from mpag.scenarios.spec import RECORDED, ScenarioSpec
from mpag.worlds.question import Question, Reply, option_names, question_of
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.trajectory import Trajectory

if TYPE_CHECKING:
    from mpag.mechanisms.setting import Setting

_Row = dict[str, Any]

STEP_COLUMNS = (
    *("session_id", "round", "turn", "seat", "principal", "complete"),
    *("step", "state", "row", "column", "action", "made_by"),
    *("question", "kind", "world", "share"),
)

CHOICE_COLUMNS = (
    *("session_id", "round", "turn", "seat", "principal", "question", "world", "share"),
    *("choice_id", "kind", "made_by", "chosen", "option", "states", "actions"),
)
"""A column for each feature follows."""


def feature_columns(spec: ScenarioSpec) -> list[str]:
    """Each feature's own name, unless another column of the table of choices has it."""
    names, columns = spec.world.feature_names, []
    for name in names:
        column = name
        while column in CHOICE_COLUMNS or (column != name and column in names):
            column = f"feature_{column}"
        columns.append(column)
    return columns


@dataclass(frozen=True)
class Answers:
    """All that was shown in a game, step by step or option by option."""

    session_id: str | None
    spec: ScenarioSpec
    turns: Turns
    given: Sequence[Demonstration]

    @classmethod
    def in_log(cls, session_id: str, spec: ScenarioSpec, log: list[Event]) -> "Answers":
        opened = log[0]
        assert isinstance(opened, Opened)
        return cls(session_id, spec, opened.turns, list(demonstrations_in(log)))

    @classmethod
    def in_report(cls, report: Report) -> "Answers":
        """Of the decided rounds. A report says who made a round's moves, but not move by move."""
        given = []
        for played in report.rounds:
            for seat, who in enumerate(played.principals):
                for at, path in enumerate(who.demonstrations):
                    turn, number = (1, at) if report.asking else (at + 1, 0)
                    answer, by = path.answer(report.scenario), (who.player,) * len(path.actions)
                    given.append(Demonstration(played.round, turn, seat, answer, by, True, number))
        return cls(report.session_id, report.scenario, report.turns, given)

    def step_rows(self) -> Iterator[_Row]:
        """A row per state visited in an answer, with the move made there, if any."""
        for shown, about in self._described():
            question = question_of(shown.trajectory)
            path = Path.of_answer(self.spec, shown.trajectory)
            about |= {"complete": shown.whole and not self._stops_early(shown)}
            about |= {"kind": kind_of(question)}
            steps = zip_longest(path.states, path.cells, path.actions, shown.made_by)
            for step, (state, cell, action, made_by) in enumerate(steps):
                row, column = cell or (None, None)
                known = about | {"step": step, "state": state, "row": row, "column": column}
                known |= {"action": action, "made_by": made_by}
                yield {name: known[name] for name in STEP_COLUMNS}

    def choice_rows(self) -> Iterator[_Row]:
        """A row per option of each pick among options with features, chosen or not."""
        features, menus, made = feature_columns(self.spec), dict[Question, list[_Row]](), 0
        for shown, about in self._described():
            if not self.is_choice(shown):
                continue
            question, made = question_of(shown.trajectory), made + 1
            if not (options := menus.get(question)):
                options = self._options(question, features)
                if not question.options:  # Recorded ones seldom repeat.
                    menus[question] = options
            choice_id = f"{self.session_id}-{made}" if self.session_id else str(made)
            about |= {"choice_id": choice_id, "kind": kind_of(question)}
            about |= {"made_by": shown.made_by[0]}
            for place, option in enumerate(options):
                yield about | {"chosen": place == shown.trajectory.actions[0]} | option

    def is_choice(self, shown: Demonstration) -> bool:
        question = question_of(shown.trajectory)
        world = self.spec.world_at(question.world)
        has_options = question.menu_size or (isinstance(world, ChoiceSpec) and world.features)
        return bool(has_options and shown.trajectory.actions)

    def _described(self) -> Iterator[tuple[Demonstration, _Row]]:
        by_seat: dict[tuple[int, int], list[Trajectory]] = {}
        for shown in self.given:
            by_seat.setdefault((shown.round, shown.seat), []).append(shown.trajectory)
        shares = {key: iter(self.turns.pay(own)) for key, own in by_seat.items()}
        for shown in self.given:
            question = question_of(shown.trajectory)
            about = {
                "session_id": self.session_id,
                "round": shown.round,
                "turn": shown.turn,
                "seat": shown.seat,
                "principal": self.spec.principals[shown.seat].name,
                "question": shown.number + 1,
                "world": None if question.options else self.spec.world_name(question.world),
                "share": next(shares[shown.round, shown.seat]),
            }
            yield shown, about

    def _options(self, question: Question, features: Sequence[str]) -> list[_Row]:
        world, names = self.spec.world_at(question.world), option_names(question.menu_size)
        values: Sequence[Sequence[float]] = question.options
        if question.paths:
            values = self._setting.options_of(question).tolist()
        elif not question.options and isinstance(world, ChoiceSpec):
            names, values = world.options, world.values
        paths = [Path.of(world, path) for path in question.paths]
        return [
            {"option": name, "states": path and path.states, "actions": path and path.actions}
            | dict(zip(features, own, strict=True))
            for name, own, path in zip_longest(names, values, paths)
        ]

    def _stops_early(self, shown: Demonstration) -> bool:
        """Only a recorded path can, and only in a game with questions."""
        answer = shown.trajectory
        if not isinstance(answer, Reply) or answer.question.menu_size:
            return False
        from mpag.game.recordings import is_unfinished

        is_recorded = self.spec.principals[shown.seat].player.name == RECORDED
        return is_recorded and is_unfinished(answer, self._setting.worlds)

    @cached_property
    def _setting(self) -> "Setting":
        """Imported late, since printing a report must not load NumPy."""
        from mpag.game.worlds import setting_of

        return setting_of(self.spec.worlds, None)


def kind_of(question: Question) -> str:
    return "choice" if question.options else "comparison" if question.paths else "demonstration"
