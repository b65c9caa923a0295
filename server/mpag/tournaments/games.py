"""Draws a tournament's games. A game depends on the seed and its number, and on nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np

from mpag.game.worlds import setting_of
from mpag.mechanisms.setting import Setting
from mpag.records import explained
from mpag.scenarios.spec import Feedback, OtherWorld, PrincipalSpec, ScenarioSpec
from mpag.seeds import Seed
from mpag.tournaments.populations import Weights
from mpag.tournaments.sources import Preferences, Worlds, recorded_people
from mpag.tournaments.spec import Cell, TournamentSpec
from mpag.worlds.families import terrain
from mpag.worlds.spec import ChoiceSpec, WorldSpec
from mpag.worlds.table_spec import FeatureValues, TableSpec, Transitions, columns
from mpag.worlds.world import Floats

_NAME_KEPT = 150
_SMALL_BUDGET = 800
_MOST_OPTIONS_LISTED = 6
_MOST_DEMONSTRATIONS_LISTED = 2


@dataclass(frozen=True)
class Game:
    """What all cells have in common: the worlds, the questions, the people and the luck."""

    number: int
    name: str
    seed: int
    world: WorldSpec
    other_worlds: tuple[OtherWorld, ...]
    robot_world: WorldSpec | None
    feedback: Feedback
    weights: Weights
    """For the largest number of principals. Fewer are the first of these."""
    people: Sequence[PrincipalSpec]
    """The recorded people whose weights these are, if the tournament draws any."""
    budget: int | None

    @classmethod
    def of(cls, spec: TournamentSpec, number: int) -> "Game":
        """Games count from 1."""
        seed, count = Seed(spec.seed).at("game", number), max(spec.principals)
        scenarios, rng = spec.worlds.scenarios, seed.at("preferences").generator()
        listed = scenarios[(number - 1) % len(scenarios)] if scenarios else None
        if listed:
            world, others, robot = listed.world, listed.other_worlds, listed.robot_world
        else:
            world, others, robot = _drawn_worlds(spec, seed)
        people = []
        if listed and spec.draws_recorded_people:
            pool = recorded_people(listed)
            people = [pool[place] for place in _distinct(rng, len(pool), count)]
        if listed and spec.preferences.model == "scenarios":
            weights = [who.weights for who in people or listed.principals if who.weights][:count]
        else:
            rewards = _rewards(spec.preferences, rng, count, world.feature_names)
            weights = list(map(tuple, rewards.tolist()))
        return cls(
            number=number,
            name=f"{spec.name[:_NAME_KEPT]}, game {number}",
            seed=seed.at("play").value,
            world=world,
            other_worlds=others,
            robot_world=robot,
            feedback=spec.feedback or (listed.feedback if listed else Feedback()),
            weights=weights,
            people=people,
            budget=spec.budget or _default_budget(spec.worlds, spec.feedback or Feedback()),
        )

    def built_worlds(self) -> Setting:
        others = (other.world for other in self.other_worlds)
        return setting_of((self.world, *others), self.robot_world)

    def scenario(self, cell: Cell) -> ScenarioSpec:
        """With `seed`, this plays the same in a tournament and in a live session."""
        weights = self.weights[: cell.principals]
        seats = cell.population.seating(weights).scenario_fields(weights, self.budget, self.people)
        with explained():
            return ScenarioSpec(
                name=self.name,
                beta=cell.beta,
                world=self.world,
                other_worlds=self.other_worlds,
                robot_world=self.robot_world,
                feedback=self.feedback,
                mechanism=cell.mechanism,
                **seats,
            )


def _default_budget(worlds: Worlds, feedback: Feedback) -> int | None:
    """Small where a search cannot be exact anyway: the effort is better spent on more games."""
    if worlds.options and worlds.options > _MOST_OPTIONS_LISTED:
        return max(_SMALL_BUDGET, worlds.options)  # Enough for every pick, but not every ranking.
    has_luck = worlds.slip or (worlds.branching or 1) > 1
    demonstrations = (worlds.maps or 0) * feedback.demonstrations
    return _SMALL_BUDGET if has_luck or demonstrations > _MOST_DEMONSTRATIONS_LISTED else None


def _drawn_worlds(
    spec: TournamentSpec, seed: Seed
) -> tuple[WorldSpec, tuple[OtherWorld, ...], WorldSpec | None]:
    """Each has a seed of its own, so drawing more leaves the others as they were."""
    others = tuple(
        OtherWorld(name=f"map-{number}", world=_world(spec, seed.at("world", number)))
        for number in range(2, (spec.worlds.maps or 1) + 1)
    )
    is_fresh = spec.worlds.robot_world == "fresh"
    robot = _world(spec, seed.at("robot world")) if is_fresh else None
    return _world(spec, seed.at("world")), others, robot


def _world(spec: TournamentSpec, seed: Seed) -> WorldSpec:
    family, parameters = spec.worlds.family, spec.worlds.parameters
    if family == "choice":
        return ChoiceSpec(options=spec.preferences.columns or _letters(parameters["options"]))
    return random_table(seed, **parameters) if family == "table" else terrain(seed, **parameters)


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


def _distinct(rng: np.random.Generator, among: int, count: int) -> list[int]:
    """Drawn one by one, so that drawing more leaves the first ones as they were."""
    places: dict[int, None] = {}
    while len(places) < count:
        places[int(rng.integers(among))] = None
    return list(places)


def _rewards(
    model: Preferences, rng: np.random.Generator, count: int, features: Sequence[str]
) -> Floats:
    """(count, features). Drawing more people leaves the first ones as they were."""
    if model.model == "unit-sum":
        return rng.dirichlet(np.ones(len(features)), count)
    if model.model == "ratings":
        rows = _distinct(rng, len(model.ratings), count)
        return np.array([model.ratings[row] for row in rows])[:, model.columns_for(features)]
    centres = np.full((count, len(features)), model.mean or 0.0)
    if model.model == "factions":
        centres = np.outer(np.resize([1, -1], count), rng.normal(size=len(features)))
    return rng.normal(centres, model.sd or 0.0)
