"""Which seats agents play, and which are left to bots."""

from collections.abc import Iterable

from mpag.errors import InvalidInput, unknown
from mpag.game.scenario import Scenario
from mpag.players.builtin.honest import Honest
from mpag.records import Component
from mpag.scenarios.spec import HUMAN, PrincipalSpec


def seated(scenario: Scenario, agents: str | Iterable[str] | None) -> Scenario:
    """The same game without a clock, in which the agents' seats are the only human ones."""
    if not isinstance(scenario, Scenario):
        raise InvalidInput(f"scenario: got a {type(scenario).__name__}; use mpag.load to make one")
    if agents is None:
        agents = _default_agents(scenario)
    chosen = {agents} if isinstance(agents, str) else set(agents)
    names = [who.name for who in scenario.principals]
    for name in sorted(chosen - set(names), key=str):
        raise unknown("agent", name, names)
    if not chosen:
        raise InvalidInput("an environment needs at least one agent: a principal with weights")
    specs = list(scenario.spec.principals)
    for seat, who in enumerate(scenario.principals):
        is_agent = who.name in chosen
        if not (is_agent or who.is_human):
            continue
        if who.weights is None:
            need = "be rewarded as an agent" if is_agent else "be played by an honest bot"
            raise InvalidInput(f"principal {who.name}: it needs weights to {need}")
        player = Component(name=HUMAN if is_agent else Honest.name)
        specs[seat] = PrincipalSpec(name=who.name, player=player, weights=specs[seat].weights)
    return scenario.replace(principals=specs, time_limit=None)


def _default_agents(scenario: Scenario) -> list[str]:
    """Recordings keep their seats, unless that would leave nobody to play."""
    known = [who for who in scenario.principals if who.weights is not None]
    return [who.name for who in [who for who in known if who.recording is None] or known]
