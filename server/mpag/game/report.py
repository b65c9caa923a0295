"""The report of a game. It is put together from the log alone, so it never changes once stored."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from pydantic import computed_field

from mpag.game import events
from mpag.game.events import Event, Status
from mpag.game.outcome import Returns, Welfare
from mpag.mechanisms.turns import Turns
from mpag.presented import Plotted
from mpag.records import Record
from mpag.scenarios.spec import HUMAN, RECORDED, ScenarioSpec
from mpag.version import __version__
from mpag.worlds.spec import GridSpec, WorldSpec
from mpag.worlds.trajectory import Trajectory


class Path(Record):
    """A trajectory with its actions named."""

    states: tuple[int, ...]
    actions: tuple[str, ...]
    cells: tuple[tuple[int, int], ...] = ()
    """[row, column] of each state, on a grid."""

    @classmethod
    def of(cls, world: WorldSpec, trajectory: Trajectory) -> "Path":
        names = world.action_names
        return cls(
            states=trajectory.states,
            actions=tuple(names[action] for action in trajectory.actions),
            cells=tuple(map(world.cell, trajectory.states)) if isinstance(world, GridSpec) else (),
        )

    def trajectory(self, world: WorldSpec) -> Trajectory:
        return Trajectory(self.states, tuple(map(world.action_names.index, self.actions)))


class PrincipalReport(Returns):
    name: str
    player: str
    """Who made their moves in this round: `human`, a bot's name, or several joined by `+`."""
    demonstrations: tuple[Path, ...]
    """One per turn."""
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
    made_by: tuple[str, ...]
    whole: bool = True

    @property
    def bot_moves(self) -> int:
        return sum(maker not in (HUMAN, RECORDED) for maker in self.made_by)


def demonstrations_in(log: Iterable[Event]) -> Iterator[Demonstration]:
    """In the order in which they were completed, then any that the log leaves unfinished."""
    prefix: dict[int, list[events.Moved]] = {}
    for event in log:
        match event:
            case events.TurnOpened():
                now = event
            case events.Moved():
                prefix.setdefault(event.seat, []).append(event)
            case events.Demonstrated():
                earlier = tuple(move.by for move in prefix.pop(event.seat, ()))
                made_by = earlier + (event.by,) * (len(event.trajectory.actions) - len(earlier))
                yield Demonstration(now.round, now.turn, event.seat, event.trajectory, made_by)
    for seat, moves in prefix.items():
        states = (now.starts[seat], *(move.state for move in moves))
        path = Trajectory(states, tuple(move.action for move in moves))
        made_by = tuple(move.by for move in moves)
        yield Demonstration(now.round, now.turn, seat, path, made_by, whole=False)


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
    paths = {trajectory: Path.of(spec.world, trajectory) for trajectory in trajectories}
    return RoundReport(
        round=decided.round,
        recovered_weights=outcome.recovered_weights,
        recovered_reward=outcome.recovered_reward,
        robot=RobotReport(
            expected_features=outcome.expected_features,
            trajectory=Path.of(spec.world, outcome.robot_trajectory),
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
