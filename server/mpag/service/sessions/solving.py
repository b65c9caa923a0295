"""What worker processes do for sessions. No mechanism or player runs anywhere else in a server."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from mpag.errors import SolverError
from mpag.game import events
from mpag.game.decide import decide
from mpag.game.events import Event
from mpag.game.preview import Forecast, forecast
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.state import GameState
from mpag.game.verify import compare
from mpag.plugins.catalog import Catalog
from mpag.records import in_bulk
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.spec import GridSpec
from mpag.worlds.trajectory import Trajectory

Item = TypeVar("Item")

_SLICE_SECONDS = 0.5
"""A worker reports back this often, so the time limit applies to one step, not a whole game."""
_SLICE_SECONDS_PER_SEAT = 1e-4
"""The state goes to the worker for each slice, which must stay a small part of the work."""


@dataclass(frozen=True)
class Setup:
    """A game as it travels to a worker."""

    spec_json: str
    catalog: Catalog
    seed: int

    @property
    def scenario(self) -> Scenario:
        return scenario_from(self.spec_json, self.catalog)

    def runner(self, state: GameState) -> Runner:
        return Runner(self.scenario, Seed(self.seed), state)


@lru_cache(maxsize=16)
@in_bulk()
def scenario_from(spec_json: str, catalog: Catalog) -> Scenario:
    return Scenario.build(ScenarioSpec.model_validate_json(spec_json), catalog)


def warm_up(catalog: Catalog) -> None:
    """Starts a worker before the first game needs it, and finds a broken plug-in file at once."""
    catalog.mechanisms.names()


def open_game(setup: Setup) -> tuple[list[Event], str]:
    """Checks the scenario. Returns the first events and what the mechanism says of itself."""
    scenario = setup.scenario
    opened, runner = next(Runner.of(scenario, Seed(setup.seed)).run())
    return opened + runner.step(), scenario.mechanism.told_to_players(scenario.setting.robot_world)


def play_on(setup: Setup, state: GameState) -> list[Event]:
    """The next things that no person does. A fault ends the game after all that went before it."""
    happened: list[Event] = []
    try:
        for step, _ in _for_one_slice(setup.runner(state).run(), state):
            happened += step
            if any(isinstance(one, events.Asked) and one.seat in state.humans for one in step):
                break  # A person is waiting for it.
    except SolverError as error:
        happened.append(events.Ended(status="failed", reason=str(error)))
    return happened


def next_questions(setup: Setup, state: GameState, seats: Sequence[int]) -> list[Event]:
    runner = setup.runner(state)
    return [runner.next_for(seat) for seat in seats]


def verify_on(setup: Setup, state: GameState, stored: Sequence[Event]) -> tuple[int, str | None]:
    return compare(setup.runner(state), _for_one_slice(stored, state))


def _for_one_slice(items: Iterable[Item], state: GameState) -> Iterator[Item]:
    until = time.monotonic() + max(_SLICE_SECONDS, _SLICE_SECONDS_PER_SEAT * state.seats)
    for item in items:
        yield item
        if time.monotonic() > until:
            return


def preview(
    setup: Setup, shown: Mapping[int, Trajectory]
) -> tuple[Trajectory, list[float], Forecast]:
    """If these seats alone played: a sample path, the expected features and the possible paths."""
    scenario = setup.scenario
    decision = decide(scenario.rules(), [(shown[seat],) for seat in sorted(shown)])
    sample = decision.sample(scenario.world, Seed(setup.seed).at("preview"))
    foreseen = forecast(scenario.world, decision, isinstance(scenario.spec.world, GridSpec))
    return sample, decision.expected_features(scenario.world).tolist(), foreseen
