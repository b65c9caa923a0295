"""The options of a choice world, or the actions of a table world, as lines to choose from."""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from mpag.figures.drawing import Heat, place_name
from mpag.figures.terminal_maps import _bar
from mpag.figures.text import number, percent
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.scenes import ROBOT, Scene

_NAME_WIDTH = 20
_OUTCOMES_NAMED = 3


def menu_lines(game: Game, scene: Scene, cursor: int | None) -> list[Text]:
    if not (game.is_choice or (game.now.asked and not game.result and game.steps_left)):
        return []
    names = game.world.action_names
    state = game.path.states[-1] if game.path else 0
    rewards = [game.reward(state, action) for action in range(len(names))]
    figures = [number(reward, 3) for reward in rewards]
    name_width, figure_width = min(_NAME_WIDTH, max(map(cell_len, names))), max(map(len, figures))
    heat = Heat([reward or 0.0 for reward in rewards])
    remarks = _remarks(game, scene) if game.is_choice else {}
    lines = []
    for action, name in enumerate(names):
        line = Text(f"{'▸' if action == cursor else ' '} {action + 1 if action < 9 else ' '}  ")
        line.append(
            name if cell_len(name) > name_width else set_cell_size(name, name_width), "bold"
        )
        line.append(f"  {figures[action]:>{figure_width}} ")
        if game.is_choice:
            bar = _bar(heat, heat[action])
            line += bar + " " * (9 - len(bar)) + remarks.get(action, "")
        else:
            line.append(_outcomes(game, state, action))
        lines.append(line)
    return lines


def _remarks(game: Game, scene: Scene) -> dict[int, str]:
    remarks = {pick.actions[0]: "✓ yours" for pick in game.own_picks}
    if scene.mark == ROBOT and scene.path and scene.path.actions:
        pick = scene.path.actions[0]
        remarks[pick] = f"{remarks.get(pick, '')} ◂ robot".strip()
    return remarks


def _outcomes(game: Game, state: int, action: int) -> str:
    if game.world.ends[state]:
        return "ends the path"
    reached, chances = game.world.successors(state, action)
    named = [
        place_name(game.spec, reached[at]) + f" {percent(chances[at])}" * (len(reached) > 1)
        for at in (-chances).argsort(kind="stable")[:_OUTCOMES_NAMED]
    ]
    return "→ " + ", ".join(named) + ", …" * (len(reached) > _OUTCOMES_NAMED)


def trail(game: Game, scene: Scene) -> Text:
    """A path in a world without a map, a step to a line."""
    if scene.path is None:
        return Text()
    states, actions = scene.path.states, scene.path.actions
    lines = [
        Text(
            f"{step:>3}  {place_name(game.spec, state)}: {game.world.action_names[action]}"
            f"  ({number(game.reward(state, action), 3)})"
        )
        for step, (state, action) in enumerate(zip(states, actions, strict=False), 1)
    ]
    if len(states) > len(actions):
        lines.append(Text(f"  {scene.mark}  {place_name(game.spec, states[-1])}", "bold"))
    return Text("\n").join(lines)
