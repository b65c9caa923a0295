"""The demonstrations that an audit holds fixed: honest ones, stored ones or sampled ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from mpag import limits
from mpag.analysis.audit_report import Distribution
from mpag.deviations.incentives import Others
from mpag.deviations.watch import watcher
from mpag.errors import InvalidInput, NotNow
from mpag.game import events
from mpag.game.host import Host
from mpag.game.report import Report
from mpag.game.scenario import Principal, Scenario
from mpag.game.state import GameState
from mpag.mechanisms.turns import Submission
from mpag.seeds import Seed

_MOST_SAMPLED_REWARDS = 200_000


def honest_profile(scenario: Scenario, seed: Seed) -> list[Submission]:
    """The first round as `play` would have it if all bots were honest. Recordings stay."""
    for who in scenario.principals:
        if who.weights is None and who.recording is None:
            raise InvalidInput(
                f"principal {who.name} has neither weights nor a path, so what they would show is "
                "unknown: give them weights, or play a session and audit that"
            )
    return _played_out(scenario, [replace(who, bot=None) for who in scenario.principals], seed)


def stored_profile(scenario: Scenario, session: Report) -> tuple[list[Submission], list[str]]:
    """The last decided round, and notes on it. Picks that a stop cut off are made up honestly."""
    if not session.rounds:
        raise NotNow("the session has no decided round to audit")
    world = session.scenario.world
    shown = [
        tuple(path.trajectory(world) for path in who.demonstrations) for who in session.principals
    ]
    if len(shown[0]) == scenario.turns.count:
        return shown, []
    indifferent = np.zeros(scenario.world.n_features)
    honest = [
        Principal(who.name, indifferent if who.weights is None else who.weights, None, None)
        for who in scenario.principals
    ]
    note = (
        f"The round stopped after turn {len(shown[0])}. The audit takes the later picks to be "
        "honest, or random where a reward is unknown."
    )
    return _played_out(scenario, honest, Seed(session.seed), shown), [note]


@dataclass(frozen=True, eq=False)
class SampledOthers:
    """Honest profiles of other seats, each of whose rewards is drawn from a distribution."""

    scenario: Scenario
    distribution: Distribution
    seed: Seed
    _drawn: dict[tuple[str, int], Others] = field(default_factory=dict)

    def __call__(self, seat: int, purpose: str, profiles: int) -> Others:
        if (purpose, profiles) not in self._drawn:
            self._drawn[purpose, profiles] = self._draw(self.seed.at("others", purpose), profiles)
        return self._drawn[purpose, profiles]

    def _draw(self, seed: Seed, profiles: int) -> Others:
        others, rng = len(self.scenario.principals) - 1, seed.generator()
        size, features = profiles * others, self.scenario.world.n_features
        limits.require_at_most("sampled profiles × other principals", size, _MOST_SAMPLED_REWARDS)
        if self.distribution == "normal":
            rewards = rng.normal(size=(size, features))
        elif self.distribution == "simplex":
            rewards = rng.dirichlet(np.ones(features), size=size)
        else:
            known = [who.weights for who in self.scenario.principals if who.weights is not None]
            rewards = rng.choice(known, size=size)
        crowd = [Principal(str(number), row, None, None) for number, row in enumerate(rewards)]
        shown = _played_out(self.scenario, crowd, seed)
        return [shown[others * number : others * (number + 1)] for number in range(profiles)]


def _played_out(
    scenario: Scenario,
    principals: Sequence[Principal],
    seed: Seed,
    so_far: Sequence[Submission] = (),
) -> list[Submission]:
    """One round without its stopping coin and its decision."""
    host = Host(replace(scenario, principals=tuple(principals)), seed)
    earlier = tuple(zip(*so_far, strict=True))
    state = GameState(len(principals), "simultaneous", frozenset(), scenario.turns)
    state = replace(state, earlier_turns=earlier)
    while state.turn <= scenario.turns.count:
        state = state.after([host.turn_opening(state)])
        shown: list[events.Event] = []
        for seat in range(state.seats):
            shown.append(host.demonstration(state, seat))
            watcher().alive()
        ended = events.TurnEnded(round=state.round, turn=state.turn, stopped=False)
        state = state.after([*shown, ended])
    return list(zip(*state.earlier_turns, strict=True))
