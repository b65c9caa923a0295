"""Whether each answer was honest, what it cost its maker, and what it won them.

The yardstick is what an honest bot would have shown in the same seat, with the same luck, and in
answer to the questions that it would have been asked.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from operator import mul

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
from mpag.worlds.question import question_of
from mpag.worlds.trajectory import Trajectory


@dataclass(frozen=True)
class Conduct:
    """One seat in one round."""

    honest_share: float
    """Of its answers. Picks over several public turns are judged together, as one."""
    gave_up: float
    """In the paid return of its answers, before β. Slips are not counted against it."""
    won: float | None
    """In the robot's return, with the others' demonstrations as they were.

    None if the mechanism has changed since, so that nobody can say what honesty would have got.
    """

    @property
    def honest(self) -> bool:
        return self.honest_share == 1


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
            sincere = runner.whole_round()
            if self.scenario.turns.count > 1:
                sincere = [own[: len(shown[0])] for own in sincere]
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
        own, turns = shown[seat], self.scenario.turns
        if turns.count == 1:
            shortfalls = [self.shortfall(seat, answer) for answer in own]
            honest_share = shortfalls.count(0) / len(own)
        else:
            honest_share = float(self._ranks_alike(seat, own, sincere[seat]))
        if honest_share == 1:
            return Conduct(honest_share, gave_up=0.0, won=0.0)
        instead = judged([*shown[:seat], sincere[seat], *shown[seat + 1 :]]).returns[seat]
        if turns.count == 1:
            gave_up = sum(map(mul, turns.pay(own), shortfalls))
        else:
            gave_up = (instead.demonstration_return or 0.0) - (got.demonstration_return or 0.0)
        won = (got.robot_return or 0.0) - (instead.robot_return or 0.0)
        return Conduct(honest_share, gave_up, won)

    def _ranks_alike(self, seat: int, shown: Submission, sincere: Submission) -> bool:
        """Of picks over several turns. Equally good options may come in any order."""
        values = [[self.worth(seat, one) for one in own] for own in (shown, sincere)]
        return values[0] == values[1] and len(set(shown)) == len(set(sincere))

    def worth(self, seat: int, answer: Trajectory) -> float:
        """Its return in its own world."""
        (count,) = self.scenario.setting.feature_counts((answer,))
        return float(self.scenario.normaliser.weights[seat] @ count)

    def shortfall(self, seat: int, answer: Trajectory) -> float:
        """The sum, over its moves, of how much each falls short of the best in expectation."""
        world = self.scenario.setting.world_of(question_of(answer))
        lost = regrets(world, self.scenario.normaliser.weights[seat])
        return float(lost[answer.moves].sum())


def _by_round(log: Sequence[Event]) -> Iterator[tuple[list[Event], events.RoundDecided]]:
    """What led up to each decision, and that decision."""
    happened: list[Event] = []
    for event in log:
        if isinstance(event, events.RoundDecided):
            yield happened, event
            happened = []
        else:
            happened.append(event)
