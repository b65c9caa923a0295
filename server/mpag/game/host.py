"""Everything in a game that no person does: bots, draws and decisions.

Live sessions, `play`, tournaments and verification all run this one loop.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import prod

from mpag.errors import SolverError, blamed_on
from mpag.game import events
from mpag.game.decide import outcome_of
from mpag.game.events import Event
from mpag.game.moves import luck, needs_person
from mpag.game.report import Report, report_of
from mpag.game.scenario import Scenario
from mpag.game.spec import RECORDED
from mpag.game.state import GameState
from mpag.mechanisms.decision import check_policy
from mpag.players.base import Player, SeatView
from mpag.players.builtin.honest import Honest
from mpag.seeds import Seed
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Policy

_POLICY_ENTRIES_PER_STEP = 5_000


@dataclass(frozen=True)
class Host:
    scenario: Scenario
    seed: Seed

    def steps(self, state: GameState) -> Iterator[list[Event]]:
        """Plays on from `state` until the game ends or waits for a person."""
        while happened := self.step(state):
            yield happened
            state = state.after(happened)

    def step(self, state: GameState) -> list[Event]:
        if state.status != "open":
            return []
        if state.starts:
            if asked := state.asked:
                return [self.demonstration(state, seat) for seat in self._next_bots(state, asked)]
            return [self.turn_end(state)]
        if state.stopped or state.turn > state.turns.count:
            return [self.decision(state, as_coins_fell=state.has_human_seat)]
        if self._is_over(state):
            return [events.Ended(status="finished")]
        return [self.turn_opening(state)]

    def turn_opening(self, state: GameState) -> events.TurnOpened:
        world = self.scenario.world
        if len(world.starts) == 1:
            starts = [int(world.starts[0])] * state.seats
        else:
            names = (who.name for who in self.scenario.principals)
            starts = [world.begin(luck(self.seed, state, name)).states[0] for name in names]
        return events.TurnOpened(round=state.round, turn=state.turn, starts=tuple(starts))

    def turn_end(self, state: GameState) -> events.TurnEnded:
        coin = self.seed.uniform("stop", state.round, state.turn)
        stopped = coin < state.turns.stop_probability
        return events.TurnEnded(round=state.round, turn=state.turn, stopped=stopped)

    def demonstration(self, state: GameState, seat: int) -> events.Demonstrated:
        world, who = self.scenario.world, self.scenario.principals[seat]
        if who.recording is not None:
            shown = who.recording[state.turn - 1]
            return events.Demonstrated(seat=seat, trajectory=shown, by=RECORDED)
        bot = who.bot or Honest()
        path = state.path(seat)
        if world.needs_move(path):
            answer = ask(bot, self._view(state, seat))
            if isinstance(answer, Trajectory):
                path = answer
            else:
                path = world.follow(answer, luck(self.seed, state, who.name), path)
        return events.Demonstrated(seat=seat, trajectory=path, by=bot.name)

    def decision(self, state: GameState, as_coins_fell: bool) -> events.RoundDecided:
        """People are paid as the coins fell. Among bots, figures average over the coin."""
        stopped_after_turn = state.turn - 1 if state.stopped else None
        turns = state.earlier_turns if as_coins_fell else self.played_out(state).earlier_turns
        submissions = list(zip(*turns, strict=True))
        robot_seed = self.seed.at("robot", state.round)
        outcome = outcome_of(
            self.scenario, submissions, robot_seed, stopped_after_turn, as_coins_fell=as_coins_fell
        )
        return events.RoundDecided(round=state.round, outcome=outcome)

    def _next_bots(self, state: GameState, asked: list[int]) -> Iterator[int]:
        """Few enough for a short step, so that a server can tell a large game from a hung one."""
        world = self.scenario.world
        bots = (seat for seat in asked if not needs_person(world, state, seat))
        for seat in islice(bots, 1 + _POLICY_ENTRIES_PER_STEP // prod(world.policy_shape)):
            yield seat
            if (bot := self.scenario.principals[seat].bot) and bot.strategic:
                return

    def played_out(self, state: GameState) -> GameState:
        """The round as it would have gone on after a stop: bots can still be asked."""
        while state.turn <= state.turns.count:
            state = replace(state, stopped=False)
            state = state.after(self.step(state))
        return state

    def _is_over(self, state: GameState) -> bool:
        spec, played = self.scenario.spec, state.earlier_rounds
        settled = spec.until_settled and len(played) > 1 and played[-1] == played[-2]
        return settled or len(played) == spec.rounds

    def _view(self, state: GameState, seat: int) -> SeatView:
        scenario, who = self.scenario, self.scenario.principals[seat]
        assert who.weights is not None
        return SeatView(
            world=scenario.world,
            load_mechanism=lambda: scenario.mechanism,
            turns=state.turns,
            beta=scenario.beta,
            weights=who.weights,
            seat=seat,
            seats=state.seats,
            earlier_rounds=state.earlier_rounds,
            earlier_turns=state.earlier_turns,
            this_turn=tuple(state.shown.values()) if state.order == "sequential" else (),
            begun=state.path(seat),
            seed=self.seed.at("player", state.round, state.turn, who.name),
        )


def ask(bot: Player, view: SeatView) -> Policy | Trajectory:
    """A bot's checked answer."""
    with blamed_on(f"player {bot.name}"):
        answer = bot.demonstrate(view)
        if not isinstance(answer, Trajectory):
            return check_policy(view.world, answer)
        if not view.world.is_deterministic:
            raise SolverError("the world draws the luck: in a stochastic one, return a policy")
        if not answer.extends(view.begun):
            raise SolverError("the path does not go on from where the seat stands")
        return view.world.trace(answer.actions[len(view.begun.actions) :], view.begun)


def play_events(scenario: Scenario, seed: int) -> list[Event]:
    """The whole log of a game among bots."""
    scenario.spec.require_only_bots()
    log: list[Event] = [events.Opened(turns=scenario.turns)]
    for happened in Host(scenario, Seed(seed)).steps(GameState.before(scenario.spec).after(log)):
        log += happened
    return log


def play(scenario: Scenario, seed: int = 0) -> Report:
    """Plays a game among bots in this process, with no server and no database."""
    return report_of(scenario.spec, seed, play_events(scenario, seed))
