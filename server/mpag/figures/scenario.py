"""A scenario in one line, for the head of a report."""

from mpag.figures.text import counted, number
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec, WorldSpec


def scenario_text(scenario: ScenarioSpec, beta: float | None = None) -> str:
    principals = counted(len(scenario.principals), "principal")
    at = f" · β = {number(beta)}" * (beta is not None)
    return f"{scenario.mechanism} · {worlds_text(scenario)} · {principals}{at}"


def _world_text(world: WorldSpec) -> str:
    match world:
        case GridSpec():
            slip = f", slip {number(world.slip)}" if world.slip else ""
            return f"{world.height}×{world.width} grid, horizon {world.horizon:,}{slip}"
        case ChoiceSpec():
            features = f" with {counted(len(world.features), 'feature')}" * bool(world.features)
            return f"choice of {counted(len(world.options), 'option')}{features}"
        case TableSpec():
            states, actions = counted(world.n_states, "state"), len(world.actions)
            return f"{states}, {counted(actions, 'action')}, horizon {world.horizon:,}"


def worlds_text(scenario: ScenarioSpec) -> str:
    """Where principals answer and, if that is elsewhere, where the robot acts."""
    worlds = scenario.worlds
    shown = counted(len(worlds), "world") if scenario.other_worlds else _world_text(scenario.world)
    if worlds == (scenario.acting_world,):
        return shown
    if scenario.acting_world == scenario.world:
        return f"{shown} · robot in the first: {_world_text(scenario.world)}"
    return f"{shown} · robot in another: {_world_text(scenario.acting_world)}"
