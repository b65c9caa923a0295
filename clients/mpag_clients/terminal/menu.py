"""The options of a choice world, or the actions of a table world, as lines to choose from."""

from rich.cells import cell_len
from rich.text import Text

from mpag.figures.drawing import Heat, place_name
from mpag.figures.terminal_maps import reward_bar
from mpag.figures.text import number, percent
from mpag.worlds.spec import MOVES
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.scenes import ROBOT, Scene
from mpag_clients.terminal.worlds import SeatWorld

_NAME_WIDTH = 20
_OUTCOMES_NAMED = 3
_ARROWS = dict(zip(MOVES.values(), ("stay", "↑", "↓", "←", "→"), strict=True))


def menu_lines(game: Game, scene: Scene, cursor: int | None) -> list[Text]:
    world, may_act = scene.world, scene.is_open or not game.asking
    is_asked = may_act and game.now.asked and not game.result and game.steps_left
    if not (world.is_choice or is_asked):
        return []
    actions = range(world.model.n_actions)
    state = game.path.states[-1] if game.path and not world.is_choice else 0
    names = [world.action_name(action) for action in actions]
    rewards = [world.reward(state, action) for action in actions]
    figures = [number(reward, 3) for reward in rewards]
    name_width, figure_width = min(_NAME_WIDTH, max(map(cell_len, names))), max(map(len, figures))
    heat, remarks = Heat([reward or 0.0 for reward in rewards]), _remarks(game, scene)
    lines = []
    for action, name in enumerate(names):
        figure = figures[action].rjust(figure_width)
        if world.is_choice:
            bar = reward_bar(heat, heat[action])
            rest = Text.assemble(f"{figure} ", bar, " " * (9 - len(bar)), remarks.get(action, ""))
            if features := world.features_text(action):
                rest.append(f"\n      {features}", "italic")
        else:
            rest = Text(f"earns {figure}; {_outcomes(world, state, action)}")
        digit = f"[{action + 1}]" if action < 9 and may_act else "   "
        key = f"{'▸' if action == cursor else ' '} {digit} "
        gap = " " * max(0, name_width - cell_len(name))
        lines.append(Text.assemble(key, (name, "bold"), gap, "  ", rest))
    return lines


def _remarks(game: Game, scene: Scene) -> dict[int, str]:
    remarks = {pick.actions[0]: "✓ yours" for pick in game.own_picks if pick.actions}
    if scene.path and scene.path.actions and not scene.is_open:
        pick, whose = scene.path.actions[0], "robot" if scene.mark == ROBOT else "picked"
        remarks[pick] = f"{remarks.get(pick, '')} ◂ {whose}".strip()
    return remarks


def _outcomes(world: SeatWorld, state: int, action: int) -> str:
    if world.model.ends[state]:
        return "ends the path"
    reached, chances = world.model.successors(state, action)
    is_even = chances.min() / chances.max() > 0.999
    named = [
        _destination(world, state, reached[at]) + f" {percent(chances[at])}" * (not is_even)
        for at in (-chances).argsort(kind="stable")[:_OUTCOMES_NAMED]
    ]
    named += ["…"] * (len(reached) > _OUTCOMES_NAMED)
    return (" or " if is_even else ", ").join(named)


def _destination(world: SeatWorld, state: int, reached: int) -> str:
    """On a map, a cell next door is named by its direction."""
    if (plan := world.plan) and max(state, reached) < plan.height * plan.width:
        here, there = divmod(state, plan.width), divmod(reached, plan.width)
        if arrow := _ARROWS.get((there[0] - here[0], there[1] - here[1])):
            return arrow
    return f"to {place_name(world.spec, reached)}"


def trail(scene: Scene) -> Text:
    """A path in a world without a map, a step to a line."""
    if scene.path is None:
        return Text()
    world, states, actions = scene.world, scene.path.states, scene.path.actions
    lines = [
        Text(
            f"{step:>3}  {place_name(world.spec, state)}: {world.action_name(action)}"
            f", earned {number(world.reward(state, action), 3)}"
        )
        for step, (state, action) in enumerate(zip(states, actions, strict=False), 1)
    ]
    if len(states) > len(actions):
        lines.append(Text(f"  {scene.mark}  {place_name(world.spec, states[-1])}", "bold"))
    return Text("\n").join(lines)
