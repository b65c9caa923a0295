"""The entry points. They import PettingZoo only when called, since it is an extra."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from mpag.errors import MpagError
from mpag.game.scenario import Scenario, require_loaded

if TYPE_CHECKING:
    from mpag.environments.multi_agent import GameEnv
    from mpag.environments.single_agent import SeatEnv

MEMORY = 10


def env(
    scenario: Scenario,
    agents: str | Iterable[str] | None = None,
    *,
    memory: int = MEMORY,
    render_mode: str | None = None,
) -> "GameEnv":
    """A PettingZoo AEC environment, in which each round rewards an agent with its payoff (Eq. 7).

    `agents` names the principals who are played from outside; bots play the rest. By default they
    are all who have weights and are not recordings. An agent observes the last `memory` rounds.
    """
    require_loaded(scenario)
    _require_extra()
    from mpag.environments.multi_agent import GameEnv

    return GameEnv(scenario, agents, memory, render_mode)


def gym_env(
    scenario: Scenario, agent: str, *, memory: int = MEMORY, render_mode: str | None = None
) -> "SeatEnv":
    """A Gymnasium environment: `env` with one agent, the principal of this name, among bots."""
    game = env(scenario, [agent], memory=memory, render_mode=render_mode)
    from mpag.environments.single_agent import SeatEnv

    return SeatEnv(game)


def _require_extra() -> None:
    if not (find_spec("pettingzoo") and find_spec("gymnasium")):
        raise MpagError("environments need PettingZoo: pip install 'mpag[pettingzoo]'")
