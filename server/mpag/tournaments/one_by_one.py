"""Plays one game by the same rules as a live session, and takes its figures."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mpag.deviations.batches import robots_of
from mpag.deviations.incentives import Auditor
from mpag.deviations.rules import Rules
from mpag.deviations.watch import tallied_responses
from mpag.game.outcome import Outcome
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario
from mpag.game.welfare import ReturnNormaliser
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.turns import Submission
from mpag.normal_form.dynamics import after_each_move
from mpag.seeds import Seed
from mpag.tournaments.games import Game
from mpag.tournaments.measures import Figures, lying_figures, recovered_by
from mpag.worlds.world import Floats


class PlayedGame(NamedTuple):
    rules: Rules
    shown: list[Submission]
    """In the last round."""
    robots: Floats
    recovered: Floats
    """(R, K) each: of that round or, if play did not settle, after each move of its cycle."""
    figures: Figures


class _Round(NamedTuple):
    runner: Runner
    """Just before the decision."""
    shown: list[Submission]
    outcome: Outcome


def play(scenario: Scenario, seed: int) -> PlayedGame:
    with tallied_responses() as exact:
        decided = list(Runner.of(scenario, Seed(seed)).rounds())
        rounds = [_Round(before, before.whole_round(), one.outcome) for before, one in decided]
    figures: Figures = {"responses": len(exact), "exact_responses": sum(map(bool, exact))}
    runner, shown, outcome = rounds[-1]
    robots = np.array([outcome.expected_features])
    recovered = np.array([outcome.recovered_weights or np.full(robots.shape[1], np.nan)])
    if scenario.spec.until_repeat:
        earlier, last = runner.state.earlier_rounds, runner.state.submissions
        figures |= {"settled": earlier[-1] == last, "capped": last not in earlier}
        if figures["capped"]:
            robots, recovered = _through(rounds[-1:], rounds[-2])
        elif not figures["settled"]:
            robots, recovered = _through(rounds[earlier.index(last) + 1 :], rounds[-1])
    return PlayedGame(runner.rules, shown, robots, recovered, figures)


def audited(played: PlayedGame, game: Game, beta: float, group: ReturnNormaliser) -> Figures:
    """As `mpag audit --session` would find for the last round."""
    auditor = Auditor(played.rules, played.shown, beta, Seed(game.seed).at("audit"), game.budget)
    incentives = [one for one in auditor.incentives(list(group.weights)) if one]
    return lying_figures(incentives, group.per_unit_at_stake)


def _through(cycle: Sequence[_Round], before: _Round) -> tuple[Floats, Floats]:
    """What the robot would do, and recover, after each seat's move."""
    shown = [own for one in (before, *cycle) for own in one.shown]
    places = np.arange(len(shown)).reshape(len(cycle) + 1, -1)
    passed = np.split(after_each_move(places[1:], places[0]), len(cycle))
    robots, recovered = [], []
    for one, rows in zip(cycle, passed, strict=True):
        rules, profiles = one.runner.rules, [[shown[at] for at in row] for row in rows.tolist()]
        found, decisions = robots_of(rules, Profiles.of(rules.setting, profiles))
        robots.append(found)
        recovered.append(recovered_by(decisions))
    return np.vstack(robots), np.vstack(recovered)
