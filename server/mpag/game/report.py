"""The report of a game. It is put together from the log alone, so it never changes once stored."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from pydantic import computed_field

from mpag.game import events
from mpag.game.events import Event, Status
from mpag.game.outcome import Returns, Welfare
from mpag.mechanisms.turns import Asking, Turns
from mpag.presented import Plotted
from mpag.records import Record, in_bulk
from mpag.scenarios.spec import HUMAN, RECORDED, ScenarioSpec
from mpag.version import __version__
from mpag.worlds.question import FIRST_WORLD, Question, Reply, option_names, question_of, reply
from mpag.worlds.spec import GridSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory


class Path(Record):
    """A trajectory with its actions named."""

    states: tuple[int, ...]
    actions: tuple[str, ...]
    cells: tuple[tuple[int, int], ...] = ()
    """[row, column] of each state, on a grid."""
    question: Question | None = None
    """What it answers, unless the game is plain. A pick from a menu is action A, B and so on."""

    @classmethod
    def of(cls, world: WorldSpec, trajectory: Trajectory) -> "Path":
        """`world` is the one that the question names, if there is one."""
        question = trajectory.question if isinstance(trajectory, Reply) else None
        names, is_menu = _action_names(world, question), question and question.menu_size
        grid = world if isinstance(world, GridSpec) and not is_menu else None
        return cls(
            states=trajectory.states,
            actions=tuple(names[action] for action in trajectory.actions),
            cells=tuple(map(grid.cell, trajectory.states)) if grid else (),
            question=question,
        )

    @classmethod
    def of_answer(cls, spec: ScenarioSpec, answer: Trajectory) -> "Path":
        return cls.of(spec.world_at(question_of(answer).world), answer)

    def trajectory(self, world: WorldSpec) -> Trajectory:
        actions = tuple(map(_action_names(world, self.question).index, self.actions))
        return reply(self.question or FIRST_WORLD, Trajectory(self.states, actions))

    def answer(self, spec: ScenarioSpec) -> Trajectory:
        return self.trajectory(spec.world_at((self.question or FIRST_WORLD).world))


def _action_names(world: WorldSpec, question: Question | None) -> tuple[str, ...]:
    return (
        option_names(question.menu_size) if question and question.menu_size else world.action_names
    )


class PrincipalReport(Returns):
    name: str
    player: str
    """Who made their moves in this round: `human`, a bot's name, or several joined by `+`."""
    demonstrations: tuple[Path, ...]
    """One for each answer."""
    bot_moves: int
    """How many of their moves a bot made."""
    human_seat: bool = False
    """Whether the scenario gives this seat to a person, whoever then played it."""
    taken_over: bool = False
    """Whether the server's bot had taken this seat over by the end of this round."""


class Takeover(Record):
    seat: int
    round: int
    """The round in which it happened."""
    reason: str


class RobotReport(Record):
    expected_features: tuple[float, ...]
    trajectory: Path
    """One seeded sample; every figure is an exact expectation."""


class RoundReport(Record):
    round: int
    recovered_weights: tuple[float, ...] = ()
    recovered_reward: tuple[float, ...] = ()
    robot: RobotReport
    principals: tuple[PrincipalReport, ...]
    welfare: Welfare | None = None
    regret: float | None = None
    stopped_after_turn: int | None = None
    given_the_stop: bool = False


class Report(Plotted):
    """Every round decided so far. The figures of the last one are repeated at the top level."""

    presenter = "session.report"

    session_id: str | None = None
    status: Status
    reason: str = ""
    seed: int
    version: str
    scenario: ScenarioSpec
    turns: Turns
    asking: Asking | None = None
    rounds: tuple[RoundReport, ...]
    takeovers: tuple[Takeover, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def name(self) -> str:
        return self.scenario.name

    @computed_field  # type: ignore[prop-decorator]
    @property
    def beta(self) -> float:
        return self.scenario.beta

    @computed_field  # type: ignore[prop-decorator]
    @property
    def round(self) -> int | None:
        """The round whose figures stand at the top level."""
        return self.rounds[-1].round if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def given_the_stop(self) -> bool | None:
        return self.rounds[-1].given_the_stop if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def recovered_weights(self) -> tuple[float, ...] | None:
        return (self.rounds[-1].recovered_weights or None) if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def recovered_reward(self) -> tuple[float, ...] | None:
        return (self.rounds[-1].recovered_reward or None) if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def robot(self) -> RobotReport | None:
        return self.rounds[-1].robot if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def principals(self) -> tuple[PrincipalReport, ...]:
        return self.rounds[-1].principals if self.rounds else ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def unfinished_paths(self) -> int | None:
        """Of all recorded principals, if there are any."""
        counts = [who.estimates.unfinished_paths for who in self.principals if who.estimates]
        return sum(counts) if counts else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def welfare(self) -> Welfare | None:
        return self.rounds[-1].welfare if self.rounds else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def regret(self) -> float | None:
        return self.rounds[-1].regret if self.rounds else None


@dataclass(frozen=True)
class Demonstration:
    """A demonstration as the log tells it, with who made each move."""

    round: int
    turn: int
    seat: int
    trajectory: Trajectory
    """With its question, unless the game is plain."""
    made_by: tuple[str, ...]
    whole: bool = True
    number: int = 0
    """How many questions of this turn the seat had answered before."""

    @property
    def bot_moves(self) -> int:
        return sum(maker not in (HUMAN, RECORDED) for maker in self.made_by)


def demonstrations_in(log: Iterable[Event]) -> Iterator[Demonstration]:
    """In the order in which they were completed, then any that the log leaves unfinished."""
    moved: dict[int, list[events.Moved]] = {}
    asked: dict[int, list[events.Asked]] = {}

    def told(seat: int, path: Trajectory, made_by: tuple[str, ...], whole: bool) -> Demonstration:
        questions = asked.get(seat, ())
        answer = reply(questions[-1].question, path) if questions else path
        return Demonstration(
            now.round, now.turn, seat, answer, made_by, whole, max(len(questions) - 1, 0)
        )

    for event in log:
        match event:
            case events.TurnOpened():
                now, asked = event, {}
            case events.Asked():
                asked.setdefault(event.seat, []).append(event)
            case events.Moved():
                moved.setdefault(event.seat, []).append(event)
            case events.Demonstrated():
                earlier = tuple(move.by for move in moved.pop(event.seat, ()))
                made_by = earlier + (event.by,) * (len(event.trajectory.actions) - len(earlier))
                yield told(event.seat, event.trajectory, made_by, True)
            case events.Recorded(seat=seat):
                for number, answer in enumerate(event.answers):
                    made_by = (RECORDED,) * len(answer.actions)
                    yield Demonstration(now.round, now.turn, seat, answer, made_by, True, number)
    for seat, moves in moved.items():
        start = asked[seat][-1].start if seat in asked else now.starts[seat]
        path = Trajectory(
            (start, *(move.state for move in moves)), tuple(move.action for move in moves)
        )
        yield told(seat, path, tuple(move.by for move in moves), False)


@in_bulk()
def report_of(
    spec: ScenarioSpec,
    seed: int,
    log: list[Event],
    session_id: str | None = None,
    version: str = __version__,
) -> Report:
    shown: dict[tuple[int, int], list[Demonstration]] = {}
    for demonstration in demonstrations_in(log):
        shown.setdefault((demonstration.round, demonstration.seat), []).append(demonstration)
    seats = range(len(spec.principals))
    rounds: list[RoundReport] = []
    takeovers: dict[int, Takeover] = {}
    for event in log:
        if isinstance(event, events.TakenOver):
            takeover = Takeover(seat=event.seat, round=len(rounds) + 1, reason=event.reason)
            takeovers.setdefault(event.seat, takeover)
        elif isinstance(event, events.RoundDecided):
            by_seat = [shown[event.round, seat] for seat in seats]
            rounds.append(_round(spec, event, by_seat, takeovers))
    opened, last = log[0], log[-1]
    assert isinstance(opened, events.Opened)
    return Report(
        session_id=session_id,
        status=last.status if isinstance(last, events.Ended) else "open",
        reason=last.reason if isinstance(last, events.Ended) else "",
        seed=seed,
        version=version,
        scenario=spec,
        turns=opened.turns,
        asking=opened.asking,
        rounds=tuple(rounds),
        takeovers=tuple(takeovers.values()),
    )


def _round(
    spec: ScenarioSpec,
    decided: events.RoundDecided,
    by_seat: list[list[Demonstration]],
    taken_over: Container[int],
) -> RoundReport:
    outcome = decided.outcome
    seats = enumerate(zip(spec.principals, by_seat, outcome.returns, strict=True))
    trajectories = {one.trajectory for shown in by_seat for one in shown}
    paths = {trajectory: Path.of_answer(spec, trajectory) for trajectory in trajectories}
    return RoundReport(
        round=decided.round,
        recovered_weights=outcome.recovered_weights,
        recovered_reward=outcome.recovered_reward,
        robot=RobotReport(
            expected_features=outcome.expected_features,
            trajectory=Path.of(spec.acting_world, outcome.robot_trajectory),
        ),
        principals=tuple(
            PrincipalReport(
                name=who.name,
                player=_makers(shown) or who.player.name,
                demonstrations=tuple(paths[one.trajectory] for one in shown),
                bot_moves=sum(one.bot_moves for one in shown),
                human_seat=who.player.name == HUMAN,
                taken_over=seat in taken_over,
                **vars(returns),
            )
            for seat, (who, shown, returns) in seats
        ),
        welfare=outcome.welfare,
        regret=outcome.regret,
        stopped_after_turn=outcome.stopped_after_turn,
        given_the_stop=outcome.given_the_stop,
    )


def _makers(shown: list[Demonstration]) -> str:
    return "+".join(dict.fromkeys(maker for one in shown for maker in one.made_by))
