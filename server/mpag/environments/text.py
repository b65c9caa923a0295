"""A seat's view in words, for a language model, and its reply as an action."""

from collections.abc import Iterator

import numpy as np

from mpag.environments import reading
from mpag.environments.reading import Round
from mpag.errors import InvalidInput, located
from mpag.figures.drawing import moves_text, place_name
from mpag.figures.rules import rules
from mpag.figures.text import counted, number, percent
from mpag.game.scenario import Scenario
from mpag.players.base import SeatView
from mpag.worlds.spec import WALL, ChoiceSpec, GridSpec, TableSpec
from mpag.worlds.trajectory import Trajectory

_DIGITS = 6
_MOVES_LISTED = 500
"""A table world with more transitions is described only where the seat stands."""
_DECORATION = " \t\r\n\"'`*.!“”‘’"
_REPLY_QUOTED = 60


class Narrator:
    """Of the scenario it reads only what every seat is told: the rules, the world and the names."""

    def __init__(self, scenario: Scenario, memory: int) -> None:
        summary = scenario.mechanism.told_to_players(scenario.world)
        told = rules(scenario.spec, scenario.world, scenario.turns, summary, has_points=True)
        self._rules = [f"{rule.title}. {rule.text}" for rule in told]
        self._world = reading.own_world_spec(scenario)
        self._names = [who.name for who in scenario.principals]
        self._memory = memory

    def describe(self, view: SeatView, is_asked: bool) -> str:
        sections = {
            "Rules": [f"You are {self._names[view.seat]}.", *self._rules],
            "Your points": list(self._points(view)),
            "History": list(self._history(view)),
            "Now": list(self._now(view, is_asked)),
        }
        return "\n\n".join(
            "\n".join([f"## {title}", *lines]) for title, lines in sections.items() if lines
        )

    def _points(self, view: SeatView) -> Iterator[str]:
        match self._world:
            case ChoiceSpec(options=options):
                for option, points in zip(options, view.weights, strict=True):
                    yield f"{option}: {_points(points)}"
            case GridSpec():
                yield from _grid(self._world, view)
            case TableSpec():
                yield from _table(self._world, view)

    def _history(self, view: SeatView) -> Iterator[str]:
        past = reading.past_rounds(view, self._memory)
        if forgotten := len(view.payoffs) - len(past):
            total = sum(filter(None, view.payoffs[:forgotten]))
            yield f"In the first {counted(forgotten, 'round')} you scored {_points(total)}."
        for one in reversed(past):
            yield f"Round {one.number}: you scored {_points(one.payoff)}."
            yield from self._demonstrations(view, one.demonstrations)
            yield f"- The robot: {self._path(view, one.robot_path)}"
        if shown := reading.this_round(view):
            yield "This round so far:"
            yield from self._demonstrations(view, shown)

    def _demonstrations(self, view: SeatView, turns: Round) -> Iterator[str]:
        for turn, paths in enumerate(turns, 1):
            when = f", turn {turn}" * (view.turns.count > 1)
            for seat, path in enumerate(paths):
                who = self._names[seat] + " (you)" * (seat == view.seat)
                yield f"- {who}{when}: {self._path(view, path)}"

    def _path(self, view: SeatView, path: Trajectory) -> str:
        worth = _worth(view, path)
        start = f"from {place_name(self._world, path.states[0])}, " if self._walks else ""
        return f"{start}{moves_text(self._world, path)} ({worth} by your numbers)"

    def _now(self, view: SeatView, is_asked: bool) -> Iterator[str]:
        path = reading.own_path(view)
        if not path.states:
            yield f"The game is over. You scored {_points(sum(filter(None, view.payoffs)))}."
            return
        turn = f", turn {len(view.shown) + 1}" * (view.turns.count > 1)
        yield f"This is round {len(view.earlier_rounds) + 1}{turn}."
        if path.actions:
            made = [reading.own_world(view).action_names[action] for action in path.actions]
            yield f"You have made {counted(len(made), 'move')}: {', '.join(made)}."
        if self._walks:
            worth = _worth(view, path)
            yield f"You are at {place_name(self._world, path.states[-1])}, with {worth} so far."
        if is_asked:
            yield f"Legal moves: {', '.join(reading.legal_moves(view))}."
            yield "Reply with one of them and nothing else. Here each move is sent at once."
        else:
            yield "You are waiting for the others."

    @property
    def _walks(self) -> bool:
        return not isinstance(self._world, ChoiceSpec)


def action_of(view: SeatView, reply: str) -> int:
    """The action that a reply names. A sentence is refused: "not up" names one too."""
    if not isinstance(reply, str):
        raise InvalidInput(f"a reply must be text, not {type(reply).__name__}")
    world = reading.own_world(view)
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


def _worth(view: SeatView, path: Trajectory) -> str:
    return _points(float(view.weights @ reading.feature_count(view, path)))


def _grid(world: GridSpec, view: SeatView) -> Iterator[str]:
    yield "Tiles are [row, column], counted from 0 at the top left."
    yield from world.rows
    for symbol, features in world.terrain.items():
        if symbol in world.map:
            ends = ", and the path ends there" * (symbol in world.terminal)
            yield f"Each {symbol} tile: {_points(np.dot(features, view.weights))}{ends}"
    yield f"A move off the map{f' or into a wall ({WALL})' * (WALL in world.map)} stays put."


def _table(spec: TableSpec, view: SeatView) -> Iterator[str]:
    world = reading.own_world(view)
    states: range | tuple[int, ...] = range(spec.n_states)
    if world.transitions.nnz > _MOVES_LISTED:
        states = reading.own_path(view).states[-1:]
        yield f"There are {spec.n_states:,} states. Only the one that you are in is listed."
    if spec.map:
        width = len(spec.map.partition("\n")[0])
        yield f"The states are numbered from 0 along the rows of this map, {width} to a row."
        yield spec.map
    for state in states:
        here = place_name(spec, state)
        rewards = np.resize(world.features[:, state] @ view.weights, world.n_actions)
        if world.ends[state] and not world.action_matters[state]:
            yield f"At {here}: {_points(rewards[0])}, and the path ends."
            continue
        for action, name in enumerate(world.action_names):
            outcomes = zip(*world.successors(state, action), strict=True)
            leads = (f"{place_name(spec, to)} ({percent(chance)})" for to, chance in outcomes)
            then = "the path ends" if world.ends[state] else " or ".join(leads)
            move = f"move {name}" if name.isdigit() else name
            yield f"At {here}, {move}: {_points(rewards[action])}, then {then}."
