"""One seat among bots, as a Gymnasium environment."""

from operator import index
from typing import Any, SupportsIndex

import gymnasium

from mpag.environments.multi_agent import GameEnv
from mpag.environments.observations import Observation
from mpag.environments.reading import legal_moves
from mpag.errors import NotNow


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`game` is the PettingZoo environment beneath. Make one with `mpag.gym_env`."""

    metadata = {"render_modes": GameEnv.metadata["render_modes"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: GameEnv) -> None:
        self.game = game
        [self.agent] = game.possible_agents
        self.observation_space = game.observation_space(self.agent)
        self.action_space = game.action_space(self.agent)
        self.render_mode = game.render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self.game.reset(seed, options)
        super().reset(seed=None if seed is None else int(seed))
        return self.game.observe(self.agent), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, agent = self.game, self.agent
        if game.agents and game.terminations[agent]:
            raise NotNow("the game is over: call reset")
        game.step(self._unmasked(action))
        return game.observe(agent), game.rewards[agent], game.terminations[agent], False, {}

    def _unmasked(self, action: SupportsIndex) -> SupportsIndex:
        """Gymnasium lets a learner take any action of the space, so those past the mask wrap."""
        if self.action_space.contains(action):
            legal = len(legal_moves(self.game.view(self.agent)))
            return index(action) % legal if legal else action
        return action

    def describe(self) -> str:
        """The seat's rules, points, history and legal moves."""
        return self.game.describe(self.agent)

    def action_of(self, reply: str) -> int:
        """The action that a reply such as "up" names. Any other reply raises InvalidInput."""
        return self.game.action_of(reply)

    def render(self) -> Any:
        return self.game.render()
