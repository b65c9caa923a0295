"""An answer in the world of its question, for the reports of sessions, audits and equilibria."""

from collections.abc import Sequence

from mpag.figures.blocks import Map
from mpag.figures.drawing import is_vote, moves_text, named
from mpag.figures.text import listed, number
from mpag.game.report import Path
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.question import FIRST_WORLD, Question, option_names
from mpag.worlds.spec import ChoiceSpec

_WEIGHTS_NAMED = 8
MOVES_NAMED = 20


def asked(answer: Path) -> Question:
    return answer.question or FIRST_WORLD


def picked(answer: Path) -> int | None:
    """Its place on the menu. None if the options were all alike, so that no pick was asked for."""
    names = option_names(asked(answer).menu_size)
    return names.index(answer.actions[0]) if answer.actions else None


def options_shown(answer: Path, most: int) -> list[int]:
    """The first options of a menu, and among them always the pick."""
    first = list(range(min(most, asked(answer).menu_size)))
    first[-1] = max(first[-1], picked(answer) or 0)
    return first


def where(spec: ScenarioSpec, answer: Path) -> str:
    """What follows a title if there are several worlds to answer in."""
    question = asked(answer)
    if not spec.other_worlds or question.options:
        return ""
    return f" in {spec.world_name(question.world) if question.world else 'the first world'}"


def answer_text(spec: ScenarioSpec, answer: Path) -> str:
    """A demonstration's moves; or a pick, with the moves of the path that was picked."""
    question = asked(answer)
    world = spec.world_at(question.world)
    if not question.menu_size:
        return moves_text(world, answer)
    if (place := picked(answer)) is None:
        return "no pick: the options are alike"
    moves = f" ({moves_text(world, question.paths[place])})" if question.paths else ""
    return f"picks {answer.actions[0]} of {question.menu_size:,}{moves}"


def answer_map(spec: ScenarioSpec, answer: Path, title: str, weights: Sequence[float]) -> Map:
    """Of a comparison, the path that was picked. A recorded choice is drawn as a choice world."""
    question, caption = asked(answer), answer_text(spec, answer)
    world, title = spec.world_at(question.world), title + where(spec, answer)
    if question.options:
        world = ChoiceSpec.model_construct(
            options=option_names(question.menu_size),
            features=world.feature_names,
            values=question.options,
        )
    elif question.paths:
        answer = named(world, question.paths[picked(answer) or 0])
    return Map(world, title, caption, weights, answer)


def turns_text(picks: Sequence[Path]) -> str:
    return listed([shown.actions[0] for shown in picks], MOVES_NAMED)


def robot_map(
    spec: ScenarioSpec,
    title: str,
    features: Sequence[float],
    path: Path | None,
    weights: Sequence[float],
) -> Map | None:
    """What the robot makes of some answers: its lottery in a vote, or else a sampled path."""
    world = spec.acting_world
    if is_vote(world):
        return Map(world, title, "chance of each pick", values=features)
    if path is None:
        return None
    return Map(world, title, f"{moves_text(world, path)} (a sample)", weights, path)


def weights_text(spec: ScenarioSpec, weights: Sequence[float]) -> str:
    """By feature name. Of many, the largest."""
    pairs = list(zip(spec.world.feature_names, weights, strict=True))
    if len(pairs) > _WEIGHTS_NAMED:
        pairs.sort(key=lambda pair: -abs(pair[1]))
    return listed([f"{name} {number(weight, 3)}" for name, weight in pairs], _WEIGHTS_NAMED)
