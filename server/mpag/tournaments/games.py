"""Draws a tournament's games. A game depends on the seed and its number, and on nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np

from mpag.records import explained
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import Seed
from mpag.tournaments.populations import Weights
from mpag.tournaments.sources import Preferences, Worlds
from mpag.tournaments.spec import Cell, TournamentSpec
from mpag.worlds.families import terrain
from mpag.worlds.spec import ChoiceSpec, WorldSpec
from mpag.worlds.table_spec import FeatureValues, TableSpec, Transitions, columns
from mpag.worlds.world import Floats

_NAME_KEPT = 150
_SMALL_BUDGET = 800
_MOST_OPTIONS_LISTED = 6


@dataclass(frozen=True)
class Game:
    """What all cells have in common: the world, the people and the luck."""

    number: int
    name: str
    seed: int
    world: WorldSpec
    weights: Weights
    """For the largest number of principals. Fewer are the first of these."""
    budget: int | None

    @classmethod
    def of(cls, spec: TournamentSpec, number: int) -> "Game":
        """Games count from 1."""
        seed, count = Seed(spec.seed).at("game", number), max(spec.principals)
        world = _world(spec, number, seed.at("world"))
        if spec.preferences.model == "scenarios":
            people = _listed(spec, number).principals
            weights = [who.weights for who in people if who.weights][:count]
        else:
            rng, features = seed.at("preferences").generator(), world.feature_names
            weights = list(map(tuple, _rewards(spec.preferences, rng, count, features).tolist()))
        name = f"{spec.name[:_NAME_KEPT]}, game {number}"
        budget = spec.budget or _default_budget(spec.worlds)
        return cls(number, name, seed.at("play").value, world, weights, budget)

    def scenario(self, cell: Cell) -> ScenarioSpec:
        """With `seed`, this plays the same in a tournament and in a live session."""
        weights = self.weights[: cell.principals]
        seats = cell.population.seating(weights).scenario_fields(weights, self.budget)
        with explained():
            return ScenarioSpec(
                name=self.name, beta=cell.beta, world=self.world, mechanism=cell.mechanism, **seats
            )


def _default_budget(worlds: Worlds) -> int | None:
    """Small where a search cannot be exact anyway: the effort is better spent on more games."""
    if worlds.options and worlds.options > _MOST_OPTIONS_LISTED:
        return max(_SMALL_BUDGET, worlds.options)  # Enough for every pick, but not every ranking.
    return _SMALL_BUDGET if worlds.slip or (worlds.branching or 1) > 1 else None


def _listed(spec: TournamentSpec, number: int) -> ScenarioSpec:
    return spec.worlds.scenarios[(number - 1) % len(spec.worlds.scenarios)]


def _world(spec: TournamentSpec, number: int, seed: Seed) -> WorldSpec:
    parameters = spec.worlds.parameters
    match spec.worlds.family:
        case "terrain" | "slippery":
            return terrain(seed, **parameters)
        case "table":
            return random_table(seed, **parameters)
        case "choice":
            return ChoiceSpec(options=spec.preferences.columns or _letters(parameters["options"]))
        case "scenarios":
            return _listed(spec, number).world


def random_table(
    seed: Seed, states: int, actions: int, branching: int, features: int, horizon: int
) -> TableSpec:
    """Each move leads to `branching` random states, with chances uniform on the simplex.

    Each state's features are drawn from 0, 1 and 2, and every game starts in state 0.
    """
    rng = seed.generator()
    moves = (
        (state, action, successor, chance)
        for state, action in np.ndindex(states, actions)
        for successor, chance in zip(
            rng.choice(states, branching, replace=False).tolist(),
            rng.dirichlet(np.ones(branching)).tolist(),
            strict=True,
        )
    )
    values = rng.integers(0, 3, (states, features)).astype(float)
    state, feature = values.nonzero()
    return TableSpec(
        horizon=horizon,
        n_states=states,
        actions=_letters(actions),
        features=tuple(f"f{number + 1}" for number in range(features)),
        start_states=(0,),
        start_probabilities=(1.0,),
        transitions=columns(Transitions, moves),
        feature_values=FeatureValues(
            state=tuple(state.tolist()),
            feature=tuple(feature.tolist()),
            value=tuple(values[state, feature].tolist()),
        ),
    )


def _letters(count: int) -> tuple[str, ...]:
    fits = count <= len(ascii_lowercase)
    return tuple(ascii_lowercase[:count] if fits else (f"a{n + 1}" for n in range(count)))


def _rewards(
    model: Preferences, rng: np.random.Generator, count: int, features: Sequence[str]
) -> Floats:
    """(count, features). Drawing more people leaves the first ones as they were."""
    if model.model == "unit-sum":
        return rng.dirichlet(np.ones(len(features)), count)
    if model.model == "ratings":
        rows: dict[int, None] = {}
        while len(rows) < count:
            rows[int(rng.integers(len(model.ratings)))] = None
        return np.array([model.ratings[row] for row in rows])[:, model.columns_for(features)]
    centres = np.full((count, len(features)), model.mean or 0.0)
    if model.model == "factions":
        centres = np.outer(np.resize([1, -1], count), rng.normal(size=len(features)))
    return rng.normal(centres, model.sd or 0.0)
