"""Checks a tournament against a catalog, before any game is played."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

from mpag.errors import InvalidInput, MpagError, SolverError, blamed_on, located
from mpag.game.fitness import TurnsUnread, turns_of
from mpag.game.scenario import Scenario
from mpag.mechanisms.repeats import Unrepeatable
from mpag.plugins.catalog import Catalog
from mpag.plugins.registry import BUILT_IN_ORIGIN
from mpag.records import Component, explained
from mpag.tournaments.games import Game
from mpag.tournaments.populations import population_of
from mpag.tournaments.scoring import Scorer, suspect
from mpag.tournaments.spec import Cell, TournamentSpec
from mpag.worlds.build import build_world
from mpag.worlds.world import World

Prepare = Callable[[Callable[[], Any], str], Awaitable[Any]]
"""Runs a piece of work, described in words, where plug-ins can do no harm."""

_TRIAL_SECONDS = 10


async def admitted(spec: TournamentSpec, catalog: Catalog, prepare: Prepare) -> TournamentSpec:
    """The tournament as it will be played. Raises InvalidInput or Unrepeatable."""
    mechanisms = await prepare(partial(entrants, spec, catalog), "setting up the mechanisms")
    spec = await asyncio.to_thread(with_entrants, spec, mechanisms)
    if await asyncio.to_thread(plugin_digests, spec, catalog):
        trial = partial(require_repeatable_entrants, spec, catalog)
        try:
            await asyncio.wait_for(prepare(trial, "the trial"), _TRIAL_SECONDS)
        except Unrepeatable:
            raise
        except (SolverError, TimeoutError):
            pass  # Code that is slow, hangs or crashes is judged in its games, which check as much.
    return spec


def entrants(spec: TournamentSpec, catalog: Catalog) -> tuple[Component, ...]:
    """The mechanisms that will play, without the parameters that are at their defaults."""
    listed = spec.worlds.scenarios
    games = [Game.of(spec, number + 1) for number in range(min(len(listed) or 1, spec.games))]
    worlds, mechanisms = [build_world(game.world) for game in games], list(spec.mechanisms)
    with located("mechanisms"):
        for mechanism in mechanisms:
            _require_fit(mechanism, worlds, catalog)
        for name in () if mechanisms else catalog.mechanisms.names():
            try:
                _require_fit(Component(name=name), worlds, catalog)
            except TurnsUnread:
                raise
            except InvalidInput:
                continue
            mechanisms.append(Component(name=name))
    for population in map(population_of, spec.populations):
        for mechanism in mechanisms:
            with located(f"populations: {population}"), suppress(SolverError):
                cell = Cell(mechanism, population, 0.0, max(spec.principals))
                Scenario.build(games[0].scenario(cell), catalog)
    return tuple(_plainest(mechanism, catalog) for mechanism in mechanisms)


def with_entrants(spec: TournamentSpec, mechanisms: tuple[Component, ...]) -> TournamentSpec:
    with explained():
        return TournamentSpec.model_validate({**dict(spec), "mechanisms": mechanisms})


def require_repeatable_entrants(spec: TournamentSpec, catalog: Catalog) -> None:
    """Tries each plug-in in one cell of the first game. Raises Unrepeatable."""
    scorer, digests = Scorer(Game.of(spec, 1), catalog, audit=False), plugin_digests(spec, catalog)
    tried: set[str] = set()
    for cell in spec.cells():
        player = cell.population.chosen_player
        roles = f"mechanism {cell.mechanism.name}", f"player {player and player.name}"
        plugins = {own for own, role in zip(suspect(cell), roles, strict=True) if role in digests}
        if plugins - tried:
            tried |= plugins
            with suppress(MpagError), blamed_on("the game"):
                scorer.score(cell)
            if refusal := scorer.refusal(cell):
                raise refusal


def plugin_digests(spec: TournamentSpec, catalog: Catalog) -> dict[str, str]:
    """For each plug-in that plays, a digest of its file, or the package that it comes from."""
    players = (population_of(one).chosen_player for one in spec.populations)
    sources = {file.path: sha256(file.source.encode()).hexdigest() for file in catalog.files}
    return {
        f"{registry.role.noun} {name}": sources.get(origin, origin)
        for registry, names in (
            (
                catalog.mechanisms,
                [one.name for one in spec.mechanisms] or catalog.mechanisms.names(),
            ),
            (catalog.players, [one.name for one in players if one]),
        )
        for origins in [registry.origins()]
        for name in names
        if (origin := origins.get(name, BUILT_IN_ORIGIN)) != BUILT_IN_ORIGIN
    }


def _require_fit(mechanism: Component, worlds: list[World], catalog: Catalog) -> None:
    # Code that raises is no fault of the file. It fails its own games, and is shown there.
    with suppress(SolverError):
        catalog.mechanisms.find(mechanism.name)  # Its complaint already has the name.
        with located(mechanism.name):
            made = catalog.mechanisms.make(mechanism)
        for world in worlds:
            turns_of(made, world)


def _plainest(mechanism: Component, catalog: Catalog) -> Component:
    if any(one.label == str(mechanism) for one in catalog.objects):
        return mechanism
    kept = dict(mechanism.parameters)
    for key in mechanism.parameters:
        fewer = {other: value for other, value in kept.items() if other != key}
        with suppress(InvalidInput, SolverError):
            made = catalog.mechanisms.make(mechanism)
            if catalog.mechanisms.make(Component(name=mechanism.name, parameters=fewer)) == made:
                kept = fewer
    return Component(name=mechanism.name, parameters=kept)
