"""The one game loop: live sessions, `play`, analyses, verification and environments all run it.

A runner is a value. It says what each seat may know, and what happens next that no person does:
bots, draws and decisions. Applying events gives a new runner.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import prod
from typing import cast

from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.errors import SolverError, blamed_on
from mpag.game import events
from mpag.game.decide import outcome_of
from mpag.game.events import Event
from mpag.game.moves import Move, chance_seed, make_move, needs_person
from mpag.game.report import Report, report_of
from mpag.game.scenario import Scenario, require_loaded
from mpag.game.state import GameState
from mpag.game.view import view_of
from mpag.mechanisms.decision import check_policy
from mpag.mechanisms.turns import Submission
from mpag.players.base import Player, SeatView, read_demonstration
from mpag.players.builtin.honest import Honest
from mpag.scenarios.spec import RECORDED
from mpag.seeds import Seed
from mpag.worlds.question import Reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Policy

_POLICY_ENTRIES_PER_STEP = 5_000


@dataclass(frozen=True)
class Runner:
    scenario: Scenario
    seed: Seed
    state: GameState
    with_estimates: bool = True
    """Of recorded principals, which only a report needs."""

    @classmethod
    def of(cls, scenario: Scenario, seed: Seed) -> "Runner":
        """Before the first event."""
        humans = frozenset(seat for seat, who in enumerate(scenario.principals) if who.is_human)
        seats, spec = len(scenario.principals), scenario.spec
        return cls(scenario, seed, GameState(seats, spec.order, humans, spec.until_repeat))

    @cached_property
    def rules(self) -> Rules:
        return self.scenario.rules(self.state.asking).in_round(self.state.earlier_rounds)

    def apply(self, happened: Iterable[Event]) -> "Runner":
        return Runner(self.scenario, self.seed, self.state.after(happened), self.with_estimates)

    def observe(self, seat: int) -> SeatView:
        """For a seat whose reward is known."""
        scenario, who = self.scenario, self.scenario.principals[seat]
        assert who.weights is not None
        return view_of(
            self.state,
            seat,
            name=who.name,
            weights=who.weights,
            setting=self.rules.setting,
            load_mechanism=lambda: scenario.mechanism,
            beta=scenario.beta,
            seed=self.seed,
        )

    def move(self, seat: int, move: Move) -> events.Moved | events.Demonstrated:
        """What comes of a human seat's move. Raises if the rules do not allow it."""
        return make_move(self.scenario.setting, self.state, seat, move, self._chance(seat))

    def run(self) -> Iterator[tuple[list[Event], "Runner"]]:
        """Plays on until the game ends or waits for a person: each step, and the next runner."""
        runner = self
        while happened := runner.step():
            runner = runner.apply(happened)
            watcher().alive()
            yield happened, runner

    def step(self) -> list[Event]:
        """The next things that happen by themselves."""
        state = self.state
        if state.status != "open":
            return []
        if not state.is_opened:
            return [self.scenario.opening(self.seed)]
        if state.is_turn_open:
            if not state.all_submitted:
                return [self.next_for(seat) for seat in self._next_seats()]
            coin = self.seed.uniform("stop", state.drawn_round, state.turn)
            stopped = coin < state.turns.stop_probability
            return [events.TurnEnded(round=state.round, turn=state.turn, stopped=stopped)]
        if state.stopped or state.turn > state.turns.count:
            return [self.decision(as_coins_fell=state.has_human_seat)]
        if self._is_over():
            return [events.Ended(status="finished")]
        return [self._turn_opening()]

    def next_for(self, seat: int) -> events.OfAnswers:
        """A seat's next question, or the answer of its bot or recording.

        An honest bot finishes the path of a human seat.
        """
        state, who = self.state, self.scenario.principals[seat]
        if who.recording is not None:
            if state.asking:
                return events.Recorded(seat=seat, answers=cast(tuple[Reply, ...], who.recording))
            return events.Demonstrated(
                seat=seat, trajectory=who.recording[state.turn - 1], by=RECORDED
            )
        question, path = state.question(seat), state.path(seat)
        if question is None or path is None:
            return self._next_question(seat)
        bot, world = who.bot or Honest(), self.scenario.setting.world_of(question)
        if world.needs_move(path):
            answer = ask(bot, self.observe(seat))
            if isinstance(answer, Trajectory):
                path = answer
            else:
                path = world.follow(answer, self._chance(seat), path)
        return events.Demonstrated(seat=seat, trajectory=path, by=bot.name)

    def decision(self, as_coins_fell: bool) -> events.RoundDecided:
        """People are paid as the coins fell. Among bots, figures average over the coin."""
        state = self.state
        outcome = outcome_of(
            self.scenario,
            self.rules,
            state.submissions if as_coins_fell else self.whole_round(),
            self.seed.at("robot", state.round),
            state.turn - 1 if state.stopped else None,
            as_coins_fell=as_coins_fell,
            with_estimates=self.with_estimates,
        )
        return events.RoundDecided(round=state.round, outcome=outcome)

    def whole_round(self) -> list[Submission]:
        """Each seat's submission in this round, if bots play it out whatever the coin says."""
        runner = self
        while runner.state.turn <= runner.state.turns.count or not runner.state.is_opened:
            runner = replace(runner, state=replace(runner.state, stopped=False))
            runner = runner.apply(runner.step())
            watcher().alive()
        return list(runner.state.submissions)

    def rounds(self) -> Iterator[tuple["Runner", events.RoundDecided]]:
        """Plays a game among bots: the runner just before each decision, and that decision."""
        before = replace(self, with_estimates=False)
        for happened, after in before.run():
            if isinstance(happened[0], events.RoundDecided):
                yield before, happened[0]
            before = after

    def _turn_opening(self) -> events.TurnOpened:
        world, state = self.scenario.world, self.state
        if state.asking:
            starts = []
        elif len(world.starts) == 1:
            starts = [int(world.starts[0])] * state.seats
        else:
            starts = [world.begin(self._chance(seat)).states[0] for seat in range(state.seats)]
        return events.TurnOpened(round=state.round, turn=state.turn, starts=tuple(starts))

    def _chance(self, seat: int) -> Seed:
        return chance_seed(self.seed, self.state, seat, self.scenario.principals[seat].name)

    def _next_question(self, seat: int) -> events.Asked | events.Submitted:
        question = self.rules.next_question(self.state.answered.get(seat, ()))
        if question is None:
            return events.Submitted(seat=seat)
        (start,) = self.scenario.setting.world_of(question).begin(self._chance(seat)).states
        return events.Asked(seat=seat, question=question, start=start)

    def _next_seats(self) -> Iterator[int]:
        """Few enough for a short step, so that a server can tell a large game from a hung one."""
        state, setting = self.state, self.scenario.setting
        # People come first, so that no bot's search stands between their questions.
        waiting = [
            seat for seat in state.humans if state.is_asked(seat) and not state.question(seat)
        ]
        asked = state.asked_in_order()
        due = sorted(waiting) or (seat for seat in asked if not needs_person(setting, state, seat))
        for seat in islice(
            due, 1 + _POLICY_ENTRIES_PER_STEP // prod(setting.worlds[0].policy_shape)
        ):
            yield seat
            if (bot := self.scenario.principals[seat].bot) and bot.strategic:
                return

    def _is_over(self) -> bool:
        spec, played = self.scenario.spec, self.state.earlier_rounds
        watched = played[:-1] if spec.until_repeat else played[-2:-1] * spec.until_settled
        return any(one == played[-1] for one in watched) or len(played) == spec.rounds


def ask(bot: Player, view: SeatView) -> Policy | Trajectory:
    """A bot's checked answer."""
    with blamed_on(f"player {bot.name}"):
        answer = read_demonstration(bot.demonstrate(view))
        if not isinstance(answer, Trajectory):
            return check_policy(view.world, answer)
        if not view.world.is_deterministic:
            raise SolverError("the world draws the luck: in a stochastic one, return a policy")
        if not answer.extends(view.prefix):
            raise SolverError("the path does not go on from where the seat stands")
        return view.world.trace(answer.actions[len(view.prefix.actions) :], view.prefix)


def play_events(scenario: Scenario, seed: int) -> list[Event]:
    """The whole log of a game among bots."""
    scenario.spec.require_only_bots()
    return [event for happened, _ in Runner.of(scenario, Seed(seed)).run() for event in happened]


def play(scenario: Scenario, seed: int = 0) -> Report:
    """Plays a game among bots in this process, with no server and no database."""
    require_loaded(scenario)
    return report_of(scenario.spec, seed, play_events(scenario, seed))
