"""A game as a PettingZoo environment. Agents sit in human seats, and `Runner` does the rest."""

from collections.abc import Iterable
from functools import cached_property
from operator import index
from typing import Any, SupportsIndex

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from mpag.environments import reading, text
from mpag.environments.observations import Encoder, Observation
from mpag.environments.seating import seated
from mpag.errors import InvalidInput, NotNow, unknown
from mpag.game.events import Event
from mpag.game.moves import Move
from mpag.game.report import Report, report_of
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.players.base import SeatView
from mpag.seeds import Seed, secret_seed

AGENT = "agent"
"""Who makes the moves, in a report: no person did."""


class GameEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An episode is a whole game, and a step is one move. Make one with `mpag.env`."""

    metadata = {"name": "mpag_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        scenario: Scenario,
        agents: str | Iterable[str] | None,
        memory: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise unknown("render mode", render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self._memory = _whole("memory", memory, least=1)
        self._scenario = seated(scenario, agents)
        principals = self._scenario.principals
        self._seats = {who.name: seat for seat, who in enumerate(principals) if who.is_human}
        self.possible_agents = list(self._seats)
        self.agents = []
        self._extent = reading.Extent.of(scenario)
        self._encoder = Encoder(self._extent, scenario.beta, self._memory)
        # One for all agents: its bounds are as large as an observation, which grows with the seats.
        self.observation_spaces = dict.fromkeys(self._seats, self._encoder.space())
        self.action_spaces = {name: spaces.Discrete(self._extent.actions) for name in self._seats}
        self._next_seed = Seed(secret_seed())
        self._runner: Runner | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The seed is that of `mpag.play`. Without one, it follows from the last episode's."""
        drawn = self._next_seed if seed is None else Seed(_whole("seed", seed, least=0))
        self._log = self._play_on(Runner.of(self._scenario, drawn), [])
        self._next_seed = drawn.at("next episode")
        self._rounds_paid = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def step(self, action: SupportsIndex | None) -> None:
        runner = self._running
        if not self.agents:
            raise NotNow("the game is over: call reset")
        agent, state = self.agent_selection, runner.state
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        move = _whole("action", action, least=0)
        # A game in which no move could matter is over at once, but an episode needs a step.
        if state.status == "open":
            seat = self._seats[agent]
            step, question = len(self.view(agent).prefix.actions), state.question_number(seat)
            made = runner.move(seat, Move(state.round, state.turn, step, [move], AGENT, question))
            self._log += self._play_on(runner, [made])
        self._cumulative_rewards[agent] = 0.0
        self._pay()
        if self._running.state.status != "open":
            self.terminations = dict.fromkeys(self.agents, True)
        self._select()

    def observe(self, agent: str) -> Observation:
        return self._encoder.encode(self.view(agent), self._is_asked(agent))

    def view(self, agent: str) -> SeatView:
        """All that the agent may know, as a bot is given it."""
        return self._running.observe(self._seats[self._known(agent)])

    def parts(self, vector: NDArray[Any]) -> Observation:
        """The named parts of an observation's `observation` vector."""
        return self._encoder.parts(vector)

    def describe(self, agent: str | None = None) -> str:
        """The rules, points, history and legal moves of an agent: by default, the one to move."""
        agent = self._or_selected(agent)
        is_over = self._running.state.status != "open"
        return self._narrator.describe(self.view(agent), self._is_asked(agent), is_over)

    def action_of(self, reply: str) -> int:
        """The action that a reply such as "up" names. Any other reply raises InvalidInput."""
        return text.action_of(self.view(self._or_selected(None)), reply)

    def report(self) -> Report:
        """The episode so far, as `mpag.play` reports it. It holds every secret: show no agent."""
        return report_of(self._scenario.spec, self._running.seed.value, self._log)

    def render(self) -> str | None:
        return self.describe() if self.render_mode else None

    def close(self) -> None:
        """It holds nothing but memory."""

    @cached_property
    def _narrator(self) -> text.Narrator:
        return text.Narrator(self._scenario, self._memory)

    @property
    def _running(self) -> Runner:
        if self._runner is None:
            raise NotNow("the game has not begun: call reset")
        return self._runner

    def _known(self, agent: str) -> str:
        if agent not in self._seats:
            raise unknown("agent", agent, self.possible_agents)
        return agent

    def _or_selected(self, agent: str | None) -> str:
        if agent is not None:
            return agent
        return self.agent_selection if self.agents else self.possible_agents[0]

    def _is_asked(self, agent: str) -> bool:
        return self._running.state.is_asked(self._seats[agent])

    def _play_on(self, runner: Runner, made: list[Event]) -> list[Event]:
        """Until an agent must move. If a bot or the mechanism fails, the game stays as it was."""
        runner, log = runner.apply(made), list(made)
        for happened, after in runner.run():
            log += happened
            runner = after
        self._runner = runner
        return log

    def _select(self) -> None:
        self.agent_selection = next(filter(self._is_asked, self.agents), self.agents[0])

    def _pay(self) -> None:
        decided = self._running.state.payoffs[self._rounds_paid :]
        self._rounds_paid += len(decided)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        for payoffs in decided:
            for agent, seat in self._seats.items():
                self.rewards[agent] += payoffs[seat] or 0.0
        if decided:
            self._accumulate_rewards()


def _whole(what: str, value: Any, least: int) -> int:
    try:
        if (whole := index(value)) >= least:
            return whole
    except TypeError:
        pass
    hint = "; action_of turns a reply into one" * (what == "action" and isinstance(value, str))
    raise InvalidInput(f"{what} must be a whole number from {least}, not {value!r}{hint}")
