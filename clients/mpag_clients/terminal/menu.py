"""The options of a choice world, or the actions of a table world, as lines to choose from."""

from rich.cells import cell_len
from rich.text import Text

from mpag.figures.drawing import Heat, Layout, place_name
from mpag.figures.terminal_maps import reward_bar
from mpag.figures.text import number, percent
from mpag.worlds.spec import MOVES
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.scenes import ROBOT, Scene

_NAME_WIDTH = 20
_OUTCOMES_NAMED = 3
_ARROWS = dict(zip(MOVES.values(), ("stay", "↑", "↓", "←", "→"), strict=True))


def menu_lines(game: Game, scene: Scene, cursor: int | None) -> list[Text]:
    if not (game.is_choice or (game.now.asked and not game.result and game.steps_left)):
        return []
    actions, state = range(game.world.n_actions), game.path.states[-1] if game.path else 0
    names = [_action_name(game, action) for action in actions]
    rewards = [game.reward(state, action) for action in actions]
    figures = [number(reward, 3) for reward in rewards]
    name_width, figure_width = min(_NAME_WIDTH, max(map(cell_len, names))), max(map(len, figures))
    heat, remarks = Heat([reward or 0.0 for reward in rewards]), _remarks(game, scene)
    lines = []
    for action, name in enumerate(names):
        figure = figures[action].rjust(figure_width)
        if game.is_choice:
            bar = reward_bar(heat, heat[action])
            rest = Text.assemble(f"{figure} ", bar, " " * (9 - len(bar)), remarks.get(action, ""))
        else:
            rest = Text(f"earns {figure}; {_outcomes(game, state, action)}")
        key = f"{'▸' if action == cursor else ' '} {f'[{action + 1}]' if action < 9 else '   '} "
        gap = " " * max(0, name_width - cell_len(name))
        lines.append(Text.assemble(key, (name, "bold"), gap, "  ", rest))
    return lines


def _action_name(game: Game, action: int) -> str:
    name = game.world.action_names[action]
    return f"action {name}" if name.isdigit() and not game.is_choice else name


def _remarks(game: Game, scene: Scene) -> dict[int, str]:
    if not game.is_choice:
        return {}
    remarks = {pick.actions[0]: "✓ yours" for pick in game.own_picks}
    if scene.mark == ROBOT and scene.path and scene.path.actions:
        pick = scene.path.actions[0]
        remarks[pick] = f"{remarks.get(pick, '')} ◂ robot".strip()
    return remarks


def _outcomes(game: Game, state: int, action: int) -> str:
    if game.world.ends[state]:
        return "ends the path"
    reached, chances = game.world.successors(state, action)
    is_even = chances.min() / chances.max() > 0.999
    named = [
        _destination(game, state, reached[at]) + f" {percent(chances[at])}" * (not is_even)
        for at in (-chances).argsort(kind="stable")[:_OUTCOMES_NAMED]
    ]
    named += ["…"] * (len(reached) > _OUTCOMES_NAMED)
    return (" or " if is_even else ", ").join(named)


def _destination(game: Game, state: int, reached: int) -> str:
    """On a map, a cell next door is named by its direction."""
    plan = Layout.of(game.spec)
    if plan and max(state, reached) < plan.height * plan.width:
        here, there = divmod(state, plan.width), divmod(reached, plan.width)
        if arrow := _ARROWS.get((there[0] - here[0], there[1] - here[1])):
            return arrow
    return f"to {place_name(game.spec, reached)}"


def trail(game: Game, scene: Scene) -> Text:
    """A path in a world without a map, a step to a line."""
    if scene.path is None:
        return Text()
    states, actions = scene.path.states, scene.path.actions
    lines = [
        Text(
            f"{step:>3}  {place_name(game.spec, state)}: {_action_name(game, action)}"
            f", earned {number(game.reward(state, action), 3)}"
        )
        for step, (state, action) in enumerate(zip(states, actions, strict=False), 1)
    ]
    if len(states) > len(actions):
        lines.append(Text(f"  {scene.mark}  {place_name(game.spec, states[-1])}", "bold"))
    return Text("\n").join(lines)
