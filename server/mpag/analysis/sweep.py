"""Returns and welfare against β, for both kinds of strategic player (the paper's Figure 1b)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeVar

import numpy as np

from mpag.analysis.audit import scenario_seats
from mpag.analysis.repeatability import repeatable_mechanism, repeatable_players
from mpag.analysis.sweep_report import Sweep, SweepOptions, SweepRow, SweptPrincipal
from mpag.deviations.sampling_error import margin_of_error
from mpag.deviations.watch import tallied_responses, watcher
from mpag.errors import InvalidInput
from mpag.game.outcome import Outcome, Returns
from mpag.game.runner import Runner
from mpag.game.scenario import Scenario, require_loaded, require_sight
from mpag.players.base import Player
from mpag.players.builtin.best_response import BestResponse
from mpag.players.builtin.feature_matching import FeatureMatching
from mpag.players.builtin.honest import Honest
from mpag.records import explained
from mpag.seeds import Seed
from mpag.version import __version__
from mpag.worlds.world import Floats

Bot = TypeVar("Bot", bound=Player)

BETAS = (0.0, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0)
"""Wide, because Eq. 8 weighs β against a squared distance, on another scale than Eq. 7."""

_FEWEST_GAMES, _MOST_GAMES = 3, 20
_DEMONSTRATIONS_PER_POINT = 1000


def sweep(
    scenario: Scenario,
    betas: Iterable[float] | None = None,
    *,
    strategic: Sequence[str] = (),
    games: int | None = None,
    seed: int = 0,
    budget: int | None = None,
) -> Sweep:
    """Plays the scenario at each β, with `best-response` and then `feature-matching` players.

    They take the seats named `strategic`: by default those of the scenario's strategic bots, or
    else the last one with a known reward. Honest bots take other strategic seats and human ones.
    Each point is a mean over the same seeded `games`.
    """
    require_loaded(scenario)
    with explained():
        asked = {"strategic": strategic, "games": games, "seed": seed, "budget": budget}
        options = SweepOptions.model_validate(
            asked | {"betas": () if betas is None else list(betas)}
        )
    seats = _strategic_seats(scenario, options.strategic)
    with repeatable_mechanism(scenario), repeatable_players(scenario) as checked:
        sweeping = _Sweeping(_with_responses(checked, seats, options), seats, options)
        # The attack has no meaning where a seat gives several answers, or the robot is elsewhere.
        players: list[Player] = [_player(scenario, BestResponse, options)]
        players += [_player(scenario, FeatureMatching, options)] * (
            scenario.turns.count == 1 and scenario.setting.is_plain
        )
        points = list(product(players, sorted({*options.betas} or BETAS)))
        rows = []
        watcher().advanced(0, len(points))
        for player, beta in points:
            rows.append(sweeping.row(player, beta))
            watcher().advanced(len(rows), len(points))
        honest = sweeping.row(Honest(), scenario.beta)
    normaliser = scenario.normaliser
    return Sweep(
        name=scenario.name,
        strategic=tuple(scenario.principals[seat].name for seat in seats),
        rounds=sweeping.scenario.spec.rounds,
        honest=honest,
        rows=tuple(rows),
        best_utilitarian=normaliser.best_utilitarian if normaliser.all_known else None,
        options=options,
        version=__version__,
        scenario=scenario.spec,
    )


def _strategic_seats(scenario: Scenario, names: Sequence[str]) -> list[int]:
    principals = scenario.principals
    bots = [seat for seat, who in enumerate(principals) if who.bot and who.bot.strategic]
    known = [seat for seat, who in enumerate(principals) if who.weights is not None]
    seats = scenario_seats(scenario, names) or bots or known[-1:] or [len(principals) - 1]
    for seat, who in enumerate(principals):
        if who.weights is None and (who.recording is None or seat in seats):
            raise InvalidInput(f"principal {who.name} needs weights for a bot to play their seat")
    return seats


def _with_responses(scenario: Scenario, seats: Sequence[int], options: SweepOptions) -> Scenario:
    """With more rounds, if the last one would come before the strategic seats answer the others."""
    spec, player = scenario.spec, _player(scenario, BestResponse, options)
    rounds = max(spec.rounds, player.honest_rounds + 1)
    try:
        turns = rounds * scenario.turns.count
        require_sight(player, spec.order, turns, seats[0], len(spec.principals))
    except InvalidInput:
        rounds = 2
    return replace(scenario, spec=spec.model_copy(update={"rounds": rounds}))


def _player(scenario: Scenario, kind: type[Bot], options: SweepOptions) -> Bot:
    """With the parameters that the scenario gives this kind, if it has one."""
    player = next((who.bot for who in scenario.principals if type(who.bot) is kind), kind())
    if isinstance(player, BestResponse) and options.budget:
        return replace(player, budget=options.budget)
    return player


@dataclass(frozen=True, eq=False)
class _Sweeping:
    scenario: Scenario
    seats: Sequence[int]
    options: SweepOptions

    def row(self, player: Player, beta: float) -> SweepRow:
        principals = [
            replace(who, bot=Honest()) if who.is_human or (who.bot and who.bot.strategic) else who
            for who in self.scenario.principals
        ]
        for seat in self.seats:
            principals[seat] = replace(principals[seat], bot=player, recording=None)
        spec = self.scenario.spec.model_copy(update={"beta": beta})
        scenario = replace(self.scenario, spec=spec, principals=tuple(principals))

        def played(seed: Seed) -> Outcome:
            *_, (_, last) = Runner.of(scenario, seed).rounds()
            return last.outcome

        with tallied_responses() as exact:
            outcomes = [played(seed := Seed(self.options.seed))]
            for game in range(1, self._games(all(exact))):
                outcomes.append(played(seed.at("sweep", game)))
        welfare = np.array([one.welfare.utilitarian for one in outcomes if one.welfare])
        return SweepRow(
            player=player.name,
            beta=beta,
            games=len(outcomes),
            principals=tuple(
                _swept(who.name, [one.returns[seat] for one in outcomes])
                for seat, who in enumerate(principals)
                if who.weights is not None
            ),
            welfare=_mean(welfare) if len(welfare) else None,
            welfare_margin=margin_of_error(welfare) if len(welfare) else None,
            exact=all(exact) if isinstance(player, BestResponse) else None,
        )

    def _games(self, is_exact: bool) -> int:
        """By default fewer where a game is long, or where each best response needs a search."""
        spec = self.scenario.spec
        asked = self.scenario.turns.count * self.scenario.rules().question_count
        demonstrations = spec.rounds * asked * len(spec.principals)
        affordable = _DEMONSTRATIONS_PER_POINT // demonstrations if is_exact else 0
        return self.options.games or min(max(affordable, _FEWEST_GAMES), _MOST_GAMES)


def _swept(name: str, returns: Sequence[Returns]) -> SweptPrincipal:
    robot = np.array([one.robot_return for one in returns])
    return SweptPrincipal(
        name=name,
        demonstration_return=_mean(np.array([one.demonstration_return for one in returns])),
        robot_return=_mean(robot),
        robot_return_margin=margin_of_error(robot),
    )


def _mean(values: Floats) -> float:
    """Of equal values, that value to the last bit."""
    return float(values[0] + (values - values[0]).mean())
