"""The options of a choice world, or the actions of a table world, as lines to choose from."""

from math import ceil

import numpy as np
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from mpag.figures.drawing import Heat, place_name
from mpag.figures.terminal_maps import reward_bar
from mpag.figures.text import counted, number, percent
from mpag.worlds.choice import pick
from mpag.worlds.spec import MOVES, TableSpec
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.scenes import ROBOT, Scene
from mpag_clients.terminal.worlds import SeatWorld

_NAME_WIDTH = 20
_OUTCOMES_NAMED = 4
_MOVES_LISTED = 100
_ARROWS = dict(zip(MOVES.values(), ("stay", "↑", "↓", "←", "→"), strict=True))


def menu_lines(game: Game, scene: Scene, cursor: int | None) -> list[Table]:
    world, may_act = scene.world, scene.is_open or not game.asking
    if world.is_choice:
        details = _options(game, scene)
    elif may_act and game.now.asked and not game.result and game.path and game.steps_left:
        details = [_move(world, game.path, action) for action in range(world.model.n_actions)]
    else:
        return []
    names = list(map(world.action_name, range(len(details))))
    width = min(_NAME_WIDTH, max(map(cell_len, names)))
    lines = []
    for action, (name, detail) in enumerate(zip(names, details, strict=True)):
        digit = f"[{action + 1}]" if action < 9 and may_act else "   "
        key = f"{'▸' if action == cursor else ' '} {digit}"
        line = Table.grid(padding=(0, 1))
        line.add_column(no_wrap=True)
        line.add_column(width=width + 1, overflow="fold")
        line.add_column(overflow="fold")
        line.add_row(Text(key), Text(name, "bold"), detail)
        lines.append(line)
    return lines


def _options(game: Game, scene: Scene) -> list[Text]:
    world, remarks = scene.world, _remarks(game, scene)
    rewards = [world.points(pick(option)) for option in range(world.model.n_actions)]
    figures = [number(reward, 3) for reward in rewards]
    heat, width = Heat([reward or 0.0 for reward in rewards]), max(map(len, figures))
    details = []
    for option, figure in enumerate(figures):
        bar, remark = reward_bar(heat, heat[option]), remarks.get(option, "")
        details.append(Text.assemble(f"{figure:>{width}} ", bar, " " * (9 - len(bar)), remark))
        if features := world.features_text(option):
            details[-1].append(f"\n{features}", "italic")
    return details


def _remarks(game: Game, scene: Scene) -> dict[int, str]:
    remarks = {
        own.actions[0]: "✓ bot's" if game.bots_answers[turn] else "✓ yours"
        for turn, own in reversed([*enumerate(game.own_picks)])
        if own.actions
    }
    marks = {option: f"robot {percent(chance)}" for option, chance in scene.odds}
    if scene.path and scene.path.actions and not scene.is_open:
        marks[scene.path.actions[0]] = "robot" if scene.mark == ROBOT else "picked"
    return remarks | {at: f"{remarks.get(at, '')} ◂ {mark}".strip() for at, mark in marks.items()}


def _move(world: SeatWorld, path: Trajectory, action: int) -> Text:
    """What it adds, where it may lead, and what its points are made of."""
    model, state = world.model, path.states[-1]
    if len(path.states) == model.horizon or model.ends[state]:
        amounts, is_average, leads = world.gained(state, action, None), False, "ends the path"
    else:
        amounts, is_average, leads = _prospect(world, state, action)
    adds = f"adds {number(world.worth(amounts), 3)}{' on average' * is_average}; "
    text = Text(adds * bool(world.weights) + leads)
    return text.append(f"\n{world.amounts_text(amounts)}" * bool(amounts.any()), "italic")


def _prospect(world: SeatWorld, state: int, action: int) -> tuple[Floats, bool, str]:
    """A move's expected features, whether its points depend on luck, and where it may lead."""
    reached, chances = world.model.successors(state, action)
    gains = np.array([world.gained(state, action, one) for one in reached])
    figures = [number(world.worth(gain), 3) for gain in gains]
    is_average, is_even = len(set(figures)) > 1, chances.min() / chances.max() > 0.999
    order = (-chances).argsort(kind="stable")
    leads = [
        f"{percent(chances[at])} " * (not is_even)
        + _destination(world, state, reached[at])
        + f": {figures[at]}" * is_average
        + _ending(world, reached[at])
        for at in order[:_OUTCOMES_NAMED]
    ]
    if len(hidden := order[_OUTCOMES_NAMED:]):
        ends = float(chances[hidden] @ world.model.ends[reached[hidden]])
        leads.append(f"{len(hidden):,} more" + f" ({percent(ends)} to end there)" * bool(ends))
    return chances @ gains, is_average, (" or " if is_even else ", ").join(leads)


def move_table(world: SeatWorld) -> Table:
    """The moves of each state, for a world that has no map to look at."""
    assert isinstance(world.spec, TableSpec)
    shown = min(world.spec.n_states, ceil(_MOVES_LISTED / world.model.n_actions))
    grid = Table.grid(padding=(0, 1))
    if more := world.spec.n_states - shown:
        grid.caption = f"and {counted(more, 'more state')}"
    for state in range(shown):
        for action in range(world.model.n_actions):
            name, here = place_name(world.spec, state) * (not action), Trajectory((state,))
            if not world.model.needs_move(here):
                grid.add_row(Text(name, "bold"), "", "ends the path")
                break
            move = _move(world, here, action).split()[0]
            grid.add_row(Text(name, "bold"), Text(world.action_name(action)), move)
    return grid


def _ending(world: SeatWorld, state: int) -> str:
    later = " a move later" * bool(world.model.action_matters[state])
    what = " the path" * (not world.layout)
    return f" (ends{what}{later})" * bool(world.model.ends[state])


def _destination(world: SeatWorld, state: int, reached: int) -> str:
    """On a map, a cell next door is named by its direction."""
    if (layout := world.layout) and max(state, reached) < layout.height * layout.width:
        here, there = divmod(state, layout.width), divmod(reached, layout.width)
        if arrow := _ARROWS.get((there[0] - here[0], there[1] - here[1])):
            return arrow
    return f"to {place_name(world.spec, reached)}"


def trail(scene: Scene) -> Text:
    """A path in a world without a map: the start, and a line for each move with what it added."""
    if scene.path is None:
        return Text()
    world, states = scene.world, scene.path.states
    steps = [(f"start: {place_name(world.spec, states[0])}", world.on_arrival(states[0]))]
    for at, action in enumerate(scene.path.actions):
        reached = states[at + 1] if at + 1 < len(states) else None
        where = "" if reached is None else f" → {place_name(world.spec, reached)}"
        steps.append((world.action_name(action) + where, world.gained(states[at], action, reached)))
    lines = []
    for at, (what, amounts) in enumerate(steps):
        is_last = at == len(steps) - 1
        added = f", added {number(world.worth(amounts), 3)}" * bool(world.weights and amounts.any())
        lines.append(Text(f"{scene.mark if is_last else at:>3}  {what}{added}", "bold" * is_last))
    return Text("\n").join(lines)
