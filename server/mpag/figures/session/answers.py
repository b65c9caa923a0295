"""The answers of a game with questions. However many there are, only a few are shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from operator import mul

from mpag.figures.answers import answer_map, answer_text, asked, options_shown, picked, where
from mpag.figures.blocks import Cell, Gallery, Map, Table, Value
from mpag.figures.drawing import moves_text, named
from mpag.figures.session.words import player_text
from mpag.figures.text import listed, number, shown_of
from mpag.game.report import Path, Report
from mpag.worlds.question import Question, option_names
from mpag.worlds.spec import ChoiceSpec

_PATHS_OF_A_MENU = 4
_OPTIONS_OF_A_CHOICE = 6
_FEATURE_COLUMNS = 5
_MOST_IN_A_ROW = 3
_ON_TRUE_REWARD = "Each in its own world, on that principal's true reward if it is known."


@dataclass(frozen=True)
class _Given:
    seat: int
    number: int
    """Among the seat's answers, from 1."""
    answer: Path


def answer_galleries(report: Report, most_maps: int) -> list[Gallery]:
    return [_demonstrations(report, most_maps), _comparisons(report, most_maps)]


def answer_tables(report: Report, most_rows: int) -> list[Table]:
    return [_answers(report, most_rows), _recorded_choices(report, most_rows)]


def _sample(
    report: Report, wanted: Callable[[Question], object], most: int, size: Callable[[Path], int]
) -> tuple[list[_Given], int]:
    """Everyone's first such answer, then their second, while they fit; and how many there are."""
    numbers = [
        [at for at, answer in enumerate(who.demonstrations) if wanted(asked(answer))]
        for who in report.principals
    ]
    in_turn = (
        (seat, at) for nth in zip_longest(*numbers) for seat, at in enumerate(nth) if at is not None
    )
    kept = list[_Given]()
    for seat, at in islice(in_turn, most):
        answer = report.principals[seat].demonstrations[at]
        if (most := most - size(answer)) < 0 and kept:
            break
        kept.append(_Given(seat, at + 1, answer))
    return sorted(kept, key=lambda one: (one.seat, one.number)), sum(map(len, numbers))


def _rest(shown: int, count: int) -> str:
    rest = f"{count - shown:,} left out; the JSON report and the exports have all."
    return rest * (shown < count)


def _demonstrations(report: Report, most_maps: int) -> Gallery:
    sample, count = _sample(report, lambda own: not own.menu_size, most_maps, lambda _: 1)
    maps = []
    for one in sample:
        who, weights = report.principals[one.seat], report.scenario.principals[one.seat].weights
        drawn = answer_map(report.scenario, one.answer, f"{who.name}, Q{one.number}", weights)
        maps.append(replace(drawn, caption=f"{player_text(who)}: {drawn.caption}"))
    note = f"{_ON_TRUE_REWARD} {_rest(len(maps), count)}".strip()
    return Gallery(shown_of("Demonstrations", len(maps), count), note, maps)


def _comparisons(report: Report, most_maps: int) -> Gallery:
    def size(answer: Path) -> int:
        is_choice = isinstance(report.scenario.world_at(asked(answer).world), ChoiceSpec)
        return 1 if is_choice else min(_PATHS_OF_A_MENU, asked(answer).menu_size)

    sample, count = _sample(report, lambda own: own.paths, most_maps, size)
    maps = [drawn for one in sample for drawn in _menu(report, one)]
    sizes = {size(one.answer) for one in sample}
    columns = [""] * max(sizes) if len(sizes) == 1 and 1 < max(sizes) <= _MOST_IN_A_ROW else []
    note = f"{_ON_TRUE_REWARD} {_rest(len(sample), count)}".strip()
    return Gallery(shown_of("Comparisons", len(sample), count), note, maps, columns, folded=True)


def _menu(report: Report, one: _Given) -> list[Map]:
    who, question = report.scenario.principals[one.seat], asked(one.answer)
    world, names = report.scenario.world_at(question.world), option_names(question.menu_size)
    if isinstance(world, ChoiceSpec):  # One picture holds all the options, and marks the pick.
        offered = listed([moves_text(world, path) for path in question.paths], _OPTIONS_OF_A_CHOICE)
        drawn = answer_map(report.scenario, one.answer, f"{who.name}, Q{one.number}", who.weights)
        return [replace(drawn, caption=f"offered: {offered}")]
    places, maps = options_shown(one.answer, _PATHS_OF_A_MENU), []
    in_world = where(report.scenario, one.answer).strip()
    for place in places:
        path = named(world, question.paths[place])
        option = names[place] + f" of {len(names):,}" * (len(places) < len(names))
        title = f"{who.name}, Q{one.number}: {option}" + " (picked)" * (place == picked(one.answer))
        caption = ": ".join(filter(None, [in_world, moves_text(world, path)]))
        maps.append(Map(world, title, caption, who.weights, path))
    return maps


def recorded_choice_gallery(report: Report, most_maps: int) -> Gallery:
    """For a plot, which has no tables."""
    sample, count = _sample(report, lambda own: own.options, most_maps, lambda _: 1)
    maps = []
    for one in sample:
        who = report.scenario.principals[one.seat]
        recovered = report.principals[one.seat].recovered_weights or report.recovered_weights
        weights = who.weights or recovered or ()
        drawn = answer_map(report.scenario, one.answer, f"{who.name}, Q{one.number}", weights)
        reward = "; true reward" if who.weights else "; recovered reward" * bool(weights)
        maps.append(replace(drawn, caption=drawn.caption + reward))
    return Gallery(shown_of("Recorded choices", len(maps), count), "", maps)


def _answers(report: Report, most_rows: int) -> Table:
    spec = report.scenario
    sample, count = _sample(report, lambda own: not own.options, most_rows, lambda _: 1)
    questions = [asked(one.answer) for one in sample]
    columns: dict[str, Sequence[Value]] = {
        "Principal": [spec.principals[one.seat].name for one in sample],
        "Question": [one.number for one in sample],
        "World": [spec.world_name(own.world) for own in questions if spec.other_worlds],
        "Share": [own.share for own in questions],
        "Answer": [answer_text(spec, one.answer) for one in sample],
    }
    meaning = "Share: how much of the answer's return counts as own return."
    title = shown_of("Answers", len(sample), count)
    return Table.of(title, columns, meaning, _rest(len(sample), count))


def _recorded_choices(report: Report, most_rows: int) -> Table:
    def size(answer: Path) -> int:
        return min(_OPTIONS_OF_A_CHOICE, asked(answer).menu_size)

    sample, count = _sample(report, lambda own: own.options, most_rows, size)
    names = report.scenario.world.feature_names
    features = names[:_FEATURE_COLUMNS]
    has_rewards = any(report.scenario.principals[one.seat].weights for one in sample)
    rows: list[Sequence[Value]] = []
    for one in sample:
        who, question = report.scenario.principals[one.seat], asked(one.answer)
        letters = option_names(question.menu_size)
        for place in options_shown(one.answer, _OPTIONS_OF_A_CHOICE):
            values = question.options[place]
            option = letters[place] + f" of {len(letters):,}" * (size(one.answer) < len(letters))
            chosen = Cell(f"{option} ●", tone="strong") if place == picked(one.answer) else option
            asker = ("", "") if place else (who.name, Cell(number(one.number), numeric=True))
            reward = sum(map(mul, who.weights, values)) if who.weights else None
            rows.append((*asker, chosen, *values[: len(features)], *[reward] * has_rewards))
    columns = ("Principal", "Question", "Option", *features, *["True reward"] * has_rewards)
    cut = f"The first {len(features)} of {len(names):,} features." * (features != names)
    note = " ".join(filter(None, ["● chosen.", cut, _rest(len(sample), count)]))
    return Table(shown_of("Recorded choices", len(sample), count), columns, rows, note)
