"""Whether each demonstration was honest, what it cost its maker, and what it won them.

The yardstick is what an honest bot would have shown in the same seat, with the same luck.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from mpag.game import events
from mpag.game.decide import outcome_of
from mpag.game.events import Event
from mpag.game.outcome import Outcome, Returns
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.mechanisms.turns import Submission
from mpag.plugins.catalog import Catalog
from mpag.scenarios.releases import paid_as_coins_fell, robot_changes_since
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.solvers.ties import regrets
from mpag.studies.design import played_by
from mpag.version import __version__


@dataclass(frozen=True)
class Conduct:
    """One seat in one round."""

    honest: bool
    gave_up: float
    """In the return of its demonstration, before β. Slips are not counted against it."""
    won: float | None
    """In the robot's return, with the others' demonstrations as they were.

    None if the mechanism has changed since, so that nobody can say what honesty would have got.
    """


@dataclass(frozen=True)
class JudgedRound:
    outcome: Outcome
    conduct: list[Conduct]


@dataclass(frozen=True)
class Judge:
    spec: ScenarioSpec
    seed: int
    catalog: Catalog
    decided_by: Sequence[str] = ()
    """The release that decided each round, if the game is a stored one."""

    @cached_property
    def outdated_rounds(self) -> int:
        """How many rounds, from the first, were decided by a mechanism that has changed since."""
        return sum(bool(robot_changes_since(release, self.spec)) for release in self.decided_by)

    @cached_property
    def scenario(self) -> Scenario:
        return Scenario.build(played_by(self.spec, "honest"), self.catalog)

    def rounds(self, log: Sequence[Event]) -> Iterator[JudgedRound]:
        """Every decided round of a game with this world, mechanism and rewards."""
        runner = Runner.of(self.scenario, Seed(self.seed))
        for before, (happened, decided) in enumerate(_by_round(log)):
            played = runner.apply(happened)
            shown, outcome = list(played.state.submissions), decided.outcome
            release = self.decided_by[before] if before < len(self.decided_by) else __version__
            judged = partial(
                outcome_of,
                self.scenario,
                played.rules,
                seed=Seed(self.seed),
                stopped_after_turn=outcome.stopped_after_turn,
                as_coins_fell=paid_as_coins_fell(release),
            )
            if self.scenario.turns.stop_probability and before >= self.outdated_rounds:
                # Bots' figures average over the coin, so they are judged again as people were paid.
                outcome = judged(shown)
            sincere = [own[: len(shown[0])] for own in runner.whole_round()]
            seats = enumerate(outcome.returns)
            conduct = [self._conduct(*seat, shown, sincere, judged) for seat in seats]
            if before < self.outdated_rounds:
                conduct = [one if one.honest else replace(one, won=None) for one in conduct]
            yield JudgedRound(outcome, conduct)
            runner = runner.apply([*happened, decided])

    def _conduct(
        self,
        seat: int,
        got: Returns,
        shown: list[Submission],
        sincere: list[Submission],
        judged: Callable[[list[Submission]], Outcome],
    ) -> Conduct:
        if self._is_honest(seat, shown[seat], sincere[seat]):
            return Conduct(honest=True, gave_up=0.0, won=0.0)
        had_it_been = [*shown[:seat], sincere[seat], *shown[seat + 1 :]]
        instead = judged(had_it_been).returns[seat]
        if self.scenario.turns.count == 1:
            gave_up = self._shortfall(seat, shown[seat])
        else:
            gave_up = (instead.demonstration_return or 0.0) - (got.demonstration_return or 0.0)
        won = (got.robot_return or 0.0) - (instead.robot_return or 0.0)
        return Conduct(honest=False, gave_up=gave_up, won=won)

    def _is_honest(self, seat: int, shown: Submission, sincere: Submission) -> bool:
        """Any of several equally good demonstrations is honest."""
        world, weights = self.scenario.world, self.scenario.normaliser.weights[seat]
        if self.scenario.turns.count == 1:
            return self._shortfall(seat, shown) == 0
        values = [[weights @ world.feature_count(one) for one in own] for own in (shown, sincere)]
        return values[0] == values[1] and len(set(shown)) == len(set(sincere))

    def _shortfall(self, seat: int, shown: Submission) -> float:
        """The sum, over its moves, of how much each falls short of the best in expectation."""
        lost = regrets(self.scenario.world, self.scenario.normaliser.weights[seat])
        return float(lost[_moves(shown)].sum())


def _by_round(log: Sequence[Event]) -> Iterator[tuple[list[Event], events.RoundDecided]]:
    """What led up to each decision, and that decision."""
    happened: list[Event] = []
    for event in log:
        if isinstance(event, events.RoundDecided):
            yield happened, event
            happened = []
        else:
            happened.append(event)


def _moves(shown: Submission) -> tuple[list[int], list[int], list[int]]:
    """The step, action and state of each move, as an index into a policy."""
    (path,) = shown
    count = len(path.actions)
    return list(range(count)), list(path.actions), list(path.states[:count])
