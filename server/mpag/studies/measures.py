"""One group's figures, beside those of bots in the same game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import cast

from mpag.deviations.watch import tallied_responses
from mpag.errors import SolverError
from mpag.game.events import Event
from mpag.game.runner import play_events
from mpag.game.scenario import Scenario
from mpag.studies.design import played_by
from mpag.studies.groups import rounds_held
from mpag.studies.honesty import Judge, JudgedRound
from mpag.studies.results import GroupFigures


def measure(judge: Judge, log: Sequence[Event]) -> GroupFigures:
    """Of a finished game. Bots' own figures cover the seats and rounds that participants played."""
    spec, taken_over = judge.spec, rounds_held(log)
    held = {seat: taken_over.get(seat, spec.rounds) for seat in spec.human_seats}
    with tallied_responses() as exact:
        strategic = _among_bots(judge, "best-response", held)
    return GroupFigures(
        participants=_means(list(judge.rounds(log)), held),
        honest_bots=_among_bots(judge, "honest", held),
        best_response_bots=strategic,
        exact_responses=all(exact),
    )


def _among_bots(judge: Judge, player: str, held: Mapping[int, int]) -> dict[str, float] | None:
    if judge.outdated_rounds:
        return None
    spec = played_by(judge.spec, player)
    # In a game of one turn there is nothing to answer, so an uncounted round comes first.
    lead_in = int(player != "honest" and spec.rounds * judge.scenario.turns.count == 1)
    spec = spec.model_copy(update={"rounds": spec.rounds + lead_in})
    try:
        log = play_events(Scenario.build(spec, judge.catalog), judge.seed)
        return _means(list(replace(judge, spec=spec).rounds(log))[lead_in:], held)
    except SolverError:
        return None


def _means(rounds: Sequence[JudgedRound], held: Mapping[int, int]) -> dict[str, float]:
    own = [(one, seat) for seat, count in held.items() for one in rounds[:count]]
    values: dict[str, list[float]] = {
        "welfare": [one.outcome.welfare.utilitarian for one in rounds if one.outcome.welfare],
        "regret": [one.outcome.regret or 0.0 for one in rounds],
        "payoff": [one.outcome.returns[seat].payoff or 0.0 for one, seat in own],
        "honest": [one.conduct[seat].honest_share for one, seat in own],
        "gave_up": [one.conduct[seat].gave_up for one, seat in own],
    }
    won = [one.conduct[seat].won for one, seat in own]
    values["won"] = [] if None in won else cast(list[float], won)
    return {name: fmean(found) for name, found in values.items() if found}
