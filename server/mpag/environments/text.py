"""A seat's view in words, for a language model, and its reply as an action."""

from collections.abc import Iterator, Sequence

import numpy as np

from mpag.environments import reading
from mpag.errors import InvalidInput, located
from mpag.figures.drawing import moves_text, place_name
from mpag.figures.rules import rules
from mpag.figures.text import counted, number, percent
from mpag.game.scenario import Scenario
from mpag.mechanisms.setting import picked, walked
from mpag.mechanisms.turns import Submission
from mpag.players.base import SeatView
from mpag.seeds import Seed
from mpag.worlds.question import option_names, question_of
from mpag.worlds.spec import WALL, ChoiceSpec, GridSpec, TableSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

_DIGITS = 6
_MOVES_LISTED = 500
"""A table world with more transitions is described only where the seat stands."""
_ANSWERS_LISTED = 30
"""Of a seat that has more than were asked for, which only a recording can."""
_DECORATION = " \t\r\n\"'`*.!“”‘’"
_REPLY_QUOTED = 60


class Narrator:
    """Of the scenario it reads only what every seat is told: the rules, the worlds, the names."""

    def __init__(self, scenario: Scenario, memory: int) -> None:
        spec, summary = scenario.spec, scenario.mechanism.told_to_players(scenario.robot_world)
        self._asking = scenario.opening(Seed(0)).asking
        told = rules(spec, scenario.world, scenario.turns, summary, True, self._asking)
        self._rules = [f"{rule.title}. {rule.text}" for rule in told]
        self._worlds, self._robot_world = spec.worlds, spec.acting_world
        self._titles = ["the first world", *(f"the world {one.name}" for one in spec.other_worlds)]
        self._names = [who.name for who in scenario.principals]
        self._memory = memory

    def describe(self, view: SeatView, is_asked: bool, is_over: bool) -> str:
        total = _points(sum(filter(None, view.payoffs)))
        sections = {
            "Rules": [f"You are {self._names[view.seat]}.", *self._rules],
            **dict(self._world_sections(view)),
            "History": list(self._history(view)),
            "Now": [f"The game is over. You scored {total}."]
            if is_over
            else list(self._now(view, is_asked)),
        }
        return "\n\n".join(
            "\n".join([f"## {title}", *lines]) for title, lines in sections.items() if lines
        )

    def _world_sections(self, view: SeatView) -> Iterator[tuple[str, list[str]]]:
        """The world of the seat's question, and the robot's if that is another."""
        place, setting = view.question.world, view.setting
        here = () if view.question.paths else view.prefix.states[-1:]
        own = _worth_of_moves(self._worlds[place], setting.worlds[place], view, here)
        is_alone = {*setting.worlds} == {setting.robot_world}
        yield "Your points" + f" in {self._titles[place]}" * (not is_alone), list(own)
        if setting.robot_world is not setting.worlds[place]:
            world = setting.robot_world
            start = tuple(map(int, world.starts[:1]))
            lines = list(_worth_of_moves(self._robot_world, world, view, start))
            if len(world.starts) == 1 and not world.is_choice:
                steps, at = counted(world.horizon, "step"), place_name(self._robot_world, start[0])
                lines.append(f"The robot starts at {at}, and its path counts up to {steps}.")
            yield "Your points where the robot will act", lines

    def _history(self, view: SeatView) -> Iterator[str]:
        past = reading.past_rounds(view, self._memory)
        if forgotten := len(view.payoffs) - len(past):
            total = sum(filter(None, view.payoffs[:forgotten]))
            yield f"In the first {counted(forgotten, 'round')} you scored {_points(total)}."
        for one in reversed(past):
            yield f"Round {one.number}: you scored {_points(one.payoff)}."
            yield from self._answers(view, one.answers)
            robots = _path(self._robot_world, view.setting.robot_world, view, one.robot_path)
            yield f"- The robot: {robots}"
        if shown := list(self._answers(view, view.this_round)):
            yield "This round so far:"
            yield from shown

    def _answers(self, view: SeatView, submissions: Sequence[Submission]) -> Iterator[str]:
        listed = max(_ANSWERS_LISTED, self._asking.count if self._asking else view.turns.count)
        for seat, answers in enumerate(submissions):
            who = self._names[seat] + " (you)" * (seat == view.seat)
            for at, answer in enumerate(answers[:listed], 1):
                when = f", answer {at}" if self._asking else f", turn {at}" * (view.turns.count > 1)
                yield f"- {who}{when}: {self._answer(view, answer)}"
            if len(answers) > listed:
                yield f"- {who} gave {counted(len(answers) - listed, 'more answer')}."

    def _answer(self, view: SeatView, answer: Trajectory) -> str:
        place, size = question_of(answer).world, question_of(answer).menu_size
        pick = f"picked {option_names(size)[picked(answer)]} of {size}" if size else ""
        if (path := walked(answer)) is None:
            return f"{pick} ({_worth(view, view.setting.feature_counts((answer,))[0])})"
        where = f"in {self._titles[place]}" * (len(self._worlds) > 1)
        moves = _path(self._worlds[place], view.setting.worlds[place], view, path)
        return ", ".join(filter(None, [pick, where, moves]))

    def _now(self, view: SeatView, is_asked: bool) -> Iterator[str]:
        turn = f", turn {reading.answer_number(view) + 1}" * (view.turns.count > 1)
        yield f"This is round {len(view.earlier_rounds) + 1}{turn}."
        if view.prefix.states and (is_asked or not self._asking):
            yield from self._question(view)
        if is_asked:
            yield f"Legal moves: {', '.join(reading.legal_moves(view))}."
            yield "Reply with one of them and nothing else. Here each move is sent at once."
        else:
            yield "You are waiting for the others."

    def _question(self, view: SeatView) -> Iterator[str]:
        question, path = view.question, view.prefix
        spec, world = self._worlds[question.world], view.setting.worlds[question.world]
        if asking := self._asking:
            most = f"{'at most ' * asking.adaptive}{asking.count}"
            rate = number(view.beta * (question.share or 0), _DIGITS)
            yield f"Question {len(view.shown) + 1} of {most} pays {rate} × its points."
        if question.paths:
            yield "Which of these do you prefer?"
            for name, offered in zip(view.world.action_names, question.paths, strict=True):
                yield f"{name}: {_path(spec, world, view, offered)}"
            return
        if path.actions:
            made = [world.action_names[action] for action in path.actions]
            yield f"You have made {counted(len(made), 'move')}: {', '.join(made)}."
        if not isinstance(spec, ChoiceSpec):
            worth = _points(float(view.weights @ world.feature_count(path)))
            yield f"You are at {place_name(spec, path.states[-1])}, with {worth} so far."
            if asking:
                yield f"This path counts up to {counted(world.horizon, 'step')}, with its start."


def action_of(view: SeatView, reply: str) -> int:
    """The action that a reply names. A sentence is refused: "not up" names one too."""
    if not isinstance(reply, str):
        raise InvalidInput(f"a reply must be text, not {type(reply).__name__}")
    world = view.world
    names = {name.casefold() for name in world.action_names}
    if (word := reply.strip()).casefold() not in names:
        word = word.strip(_DECORATION)
    if word.casefold() not in names and len(word) > _REPLY_QUOTED:
        word = f"{word[:_REPLY_QUOTED]}…"
    with located("reply with one move and nothing else"):
        return world.action_index(word)


def _points(value: float) -> str:
    text = number(float(value), _DIGITS)
    return f"{text} point{'s' * (text != '1')}"


def _worth(view: SeatView, count: Floats) -> str:
    return f"{_points(float(view.weights @ count))} by your numbers"


def _path(spec: WorldSpec, world: World, view: SeatView, path: Trajectory) -> str:
    start = "" if isinstance(spec, ChoiceSpec) else f"from {place_name(spec, path.states[0])}, "
    return f"{start}{moves_text(spec, path)} ({_worth(view, world.feature_count(path))})"


def _worth_of_moves(
    spec: WorldSpec, world: World, view: SeatView, here: tuple[int, ...]
) -> Iterator[str]:
    match spec:
        case ChoiceSpec():
            for option, count in zip(spec.options, world.features[:, 0], strict=True):
                amounts = zip(spec.features, count, strict=False)
                has = ", ".join(f"{name} {number(amount, _DIGITS)}" for name, amount in amounts)
                yield f"{option}: {_points(count @ view.weights)}" + f" ({has})" * bool(has)
        case GridSpec():
            yield from _grid(spec, view)
        case TableSpec():
            yield from _table(spec, world, view, here)


def _grid(world: GridSpec, view: SeatView) -> Iterator[str]:
    yield "Tiles are [row, column], counted from 0 at the top left."
    yield from world.rows
    for symbol, features in world.terrain.items():
        if symbol in world.map:
            ends = ", and the path ends there" * (symbol in world.terminal)
            yield f"Each {symbol} tile: {_points(np.dot(features, view.weights))}{ends}"
    yield f"A move off the map{f' or into a wall ({WALL})' * (WALL in world.map)} stays put."


def _table(spec: TableSpec, world: World, view: SeatView, here: tuple[int, ...]) -> Iterator[str]:
    states: range | tuple[int, ...] = range(spec.n_states)
    if world.transitions.nnz > _MOVES_LISTED:
        states = here
        yield f"There are {spec.n_states:,} states. Only the current one is listed."
    if spec.map:
        width = len(spec.map.partition("\n")[0])
        yield f"The states are numbered from 0 along the rows of this map, {width} to a row."
        yield spec.map
    for state in states:
        at = place_name(spec, state)
        rewards = np.resize(world.features[:, state] @ view.weights, world.n_actions)
        if world.ends[state] and not world.action_matters[state]:
            yield f"At {at}: {_points(rewards[0])}, and the path ends."
            continue
        for action, name in enumerate(world.action_names):
            outcomes = zip(*world.successors(state, action), strict=True)
            leads = (f"{place_name(spec, to)} ({percent(chance)})" for to, chance in outcomes)
            then = "the path ends" if world.ends[state] else " or ".join(leads)
            move = f"move {name}" if name.isdigit() else name
            yield f"At {at}, {move}: {_points(rewards[action])}, then {then}."
