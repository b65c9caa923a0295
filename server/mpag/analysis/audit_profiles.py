"""The demonstrations that an audit holds fixed: honest ones, stored ones or sampled ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from mpag import limits
from mpag.analysis.audit_report import Distribution
from mpag.deviations.incentives import Others
from mpag.deviations.rules import Rules
from mpag.errors import InvalidInput, NotNow
from mpag.game import events
from mpag.game.report import Report, RoundReport
from mpag.game.runner import Runner
from mpag.game.scenario import Principal, Scenario
from mpag.mechanisms.turns import Asking, Submission
from mpag.players.builtin.honest import Honest
from mpag.scenarios.spec import RECORDED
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
    return _honest_round(
        scenario, [replace(who, bot=Honest()) for who in scenario.principals], seed
    )


def stored_rules(scenario: Scenario, session: Report) -> Rules:
    """Those of the last decided round."""
    earlier = tuple(_submissions(session, played) for played in session.rounds[:-1])
    return scenario.rules(session.asking).in_round(earlier)


def _submissions(session: Report, played: RoundReport) -> tuple[Submission, ...]:
    spec = session.scenario
    return tuple(
        tuple(path.answer(spec) for path in who.demonstrations) for who in played.principals
    )


def stored_profile(scenario: Scenario, session: Report) -> tuple[list[Submission], list[str]]:
    """The last decided round, and notes on it. Picks that a stop cut off are made up honestly."""
    if not session.rounds:
        raise NotNow("the session has no decided round to audit")
    shown = list(_submissions(session, session.rounds[-1]))
    notes = []
    if by_bots := [who.name for who in session.principals if who.human_seat and who.bot_moves]:
        notes.append(
            f"A bot made moves in {len(by_bots):,} of the human seats, such as {by_bots[0]}'s: "
            "that is not human play."
        )
    if session.given_the_stop:
        notes.append("Payoffs here average over the stopping coin. The session's own do not.")
    if len(shown[0]) >= scenario.turns.count:
        return shown, notes
    indifferent = np.zeros(scenario.world.n_features)
    honest = [
        Principal(who.name, indifferent if who.weights is None else who.weights, Honest(), None)
        for who in scenario.principals
    ]
    note = (
        f"The round stopped after turn {len(shown[0])}. The audit takes the later picks to be "
        "honest, or random where a reward is unknown."
    )
    return _honest_round(scenario, honest, Seed(session.seed), shown), [*notes, note]


@dataclass(frozen=True, eq=False)
class SampledOthers:
    """Honest profiles of other seats, each of whose rewards is drawn from a distribution."""

    scenario: Scenario
    rules: Rules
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
        crowd = [Principal(str(number), row, Honest(), None) for number, row in enumerate(rewards)]
        shown = _honest_round(self.scenario, crowd, seed, rules=self.rules)
        return [shown[others * number : others * (number + 1)] for number in range(profiles)]


def _honest_round(
    scenario: Scenario,
    principals: Sequence[Principal],
    seed: Seed,
    so_far: Sequence[Submission] = (),
    rules: Rules | None = None,
) -> list[Submission]:
    """A whole round among honest bots and recordings, which begins with the turns `so_far`.

    With `rules`, they are asked what those ask, and not what the seed would draw.
    """
    runner = Runner.of(replace(scenario, principals=tuple(principals)), seed)
    opening = scenario.opening(seed)
    if rules and opening.asking:
        asking = Asking(count=opening.asking.count, feedback=rules.setting.questions)
        opening = events.Opened(turns=opening.turns, asking=asking)
    runner = runner.apply([opening])
    for turn, paths in enumerate(zip(*so_far, strict=True), 1):
        runner = runner.apply(runner.step()).apply(
            events.Demonstrated(seat=seat, trajectory=path, by=RECORDED)
            for seat, path in enumerate(paths)
        )
        runner = runner.apply([events.TurnEnded(round=1, turn=turn, stopped=False)])
    return runner.whole_round()
