"""The small worlds and the random profiles on which mechanisms are checked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.sparse import csr_array

from mpag.deviations.rules import Rules
from mpag.mechanisms.turns import Submission, Turns
from mpag.seeds import Seed
from mpag.solvers.planning import optimal_policy, uniform_policy
from mpag.solvers.rows import Indices
from mpag.worlds.choice import pick
from mpag.worlds.families import terrain
from mpag.worlds.question import reply
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec
from mpag.worlds.table_spec import FeatureValues, TableSpec, Transitions, columns
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

Profile = Sequence[Submission]

_MOST_SUBMISSIONS = 300


def worlds(seed: Seed) -> Iterator[tuple[str, WorldSpec]]:
    """The simplest come first, so that a counterexample is easy to read."""
    for options in ("ab", "abc", "abcd"):
        yield f"a choice among {', '.join(options)}", ChoiceSpec(options=tuple(options))
    yield "a small grid", terrain(seed.at("small"), (2, 3), features=2, horizon=3)
    yield "a grid", terrain(seed.at("grid"), (3, 3), features=3, horizon=4)
    yield (
        "a slippery grid with a wall and an exit",
        GridSpec(
            map="a.#\n.bx",
            terrain={".": (0, 0), "a": (1, 0), "b": (-1, 2), "x": (0, 3)},
            terminal=("x",),
            features=("f1", "f2"),
            start=(1, 0),
            horizon=4,
            slip=0.2,
        ),
    )
    yield "a table with two starts and features on actions", _table(seed.at("table"))


def _table(seed: Seed) -> TableSpec:
    generator = seed.generator()
    pairs = list(product(range(3), range(2)))
    moves = [(*pair, int(generator.integers(3)), odds) for pair in pairs for odds in (0.25, 0.75)]
    values = [(*pair, k, int(generator.integers(-2, 3))) for pair in pairs for k in range(2)]
    return TableSpec(
        horizon=3,
        n_states=3,
        actions=("x", "y"),
        features=("f1", "f2"),
        start_states=(0, 1),
        start_probabilities=(0.5, 0.5),
        transitions=columns(Transitions, moves),
        feature_values=columns(FeatureValues, values),
    )


def drawn_submissions(rules: Rules, count: int, seed: Seed) -> list[Submission]:
    """Half are honest about a random reward, and half are random."""
    generator, turns = seed.generator(), rules.turns

    def drawn(number: int) -> Submission:
        weights, is_honest = generator.normal(size=rules.world.n_features), number % 2

        def path(world: World, place: int) -> Trajectory:
            policy = optimal_policy(world, weights) if is_honest else uniform_policy(world)
            return world.follow(policy, seed.at(number, place))

        if is_honest and turns.count > 1:
            return sincere_picks(rules.world.rewards(weights).ravel(), turns)
        if rules.setting.is_plain:
            return tuple(path(rules.world, turn) for turn in range(turns.count))
        answers: Submission = ()
        while question := rules.next_question(answers):
            answers += (reply(question, path(rules.setting.world_of(question), len(answers))),)
        return answers

    return [drawn(number) for number in range(count)]


def sincere_picks(weights: Floats, turns: Turns) -> Submission:
    """From best to worst, and then the best again if there are more turns than options."""
    ranking = np.argsort(-weights).tolist()
    return tuple(map(pick, (ranking + ranking[:1] * turns.count)[: turns.count]))


def every_submission(world: World, turns: Turns) -> list[Submission]:
    """Empty if the world has luck in it, or if they are too many."""
    if world.has_chance:
        return []
    paths, no_chance = [world.begin(Seed(0))], Seed(0)
    while world.needs_move(paths[0]):
        paths = [
            world.step(path, move, no_chance) for path in paths for move in range(world.n_actions)
        ]
    if len(paths) ** turns.count > _MOST_SUBMISSIONS:
        return []
    return list(product(paths, repeat=turns.count))


@dataclass(frozen=True, eq=False)
class Relabelling:
    """The same world, listed in another order. Each array gives the old index at each new one."""

    states: Indices
    actions: Indices
    features: Indices

    @classmethod
    def drawn(cls, world: World, seed: Seed) -> "Relabelling":
        generator = seed.generator()

        def shuffled(count: int) -> Indices:
            order = generator.permutation(count)
            return order[::-1] if (order == np.arange(count)).all() else order

        actions = shuffled(world.n_actions)
        features = actions if world.is_choice else shuffled(world.n_features)
        return cls(shuffled(world.n_states), actions, features)

    def world(self, old: World) -> World:
        rows = (self.actions[:, None] * old.n_states + self.states).ravel()
        features = old.features[self.actions] if len(old.features) > 1 else old.features
        return replace(
            old,
            transitions=csr_array(old.transitions.toarray()[rows][:, self.states]),
            features=features[:, self.states][..., self.features],
            start=old.start[self.states],
            ends=old.ends[self.states],
            action_names=tuple(old.action_names[at] for at in self.actions),
            feature_names=tuple(old.feature_names[at] for at in self.features),
        )

    def profile(self, old: Profile) -> Profile:
        states, actions = self.states.argsort().tolist(), self.actions.argsort().tolist()

        def path(shown: Trajectory) -> Trajectory:
            visited = tuple(states[state] for state in shown.states)
            return Trajectory(visited, tuple(actions[action] for action in shown.actions))

        return [tuple(map(path, submission)) for submission in old]

    def old_counts(self, new: Floats) -> Floats:
        return new[..., self.features.argsort()]
