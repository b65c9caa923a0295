"""The random and the listed submissions on which mechanisms are checked."""

from collections.abc import Sequence
from itertools import compress, product

import numpy as np

from mpag.deviations.rules import Rules
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.seeds import Seed
from mpag.solvers.planning import optimal_policy, uniform_policy
from mpag.worlds.cache import per_world
from mpag.worlds.choice import pick
from mpag.worlds.question import FIRST_WORLD, Question, reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World

Profile = Sequence[Submission]

_MOST_SUBMISSIONS = 300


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


def every_submission(rules: Rules, honest_about: Floats | None = None) -> list[Submission]:
    """Of a setting without luck; empty if they are too many. With weights, only optimal answers."""
    if rules.turns.count > 1:
        picks = replies_to(rules.setting, FIRST_WORLD)
        is_few = len(picks) ** rules.turns.count <= _MOST_SUBMISSIONS
        return list(product(picks, repeat=rules.turns.count)) if is_few else []
    whole, frontier = list[Submission](), list[Submission]([()])
    while frontier:
        answers = frontier.pop()
        if (question := rules.next_question(answers)) is None:
            whole.append(answers)
            continue
        replies = replies_to(rules.setting, question)
        if honest_about is not None:
            returns = rules.setting.feature_counts(replies) @ honest_about
            replies = tuple(compress(replies, returns == returns.max()))
        frontier += [(*answers, one) for one in reversed(replies)]
        if len(whole) + len(frontier) > _MOST_SUBMISSIONS:
            return []
    return whole


def replies_to(setting: Setting, question: Question) -> tuple[Trajectory, ...]:
    """Every answer to a question without luck."""
    return tuple(reply(question, path) for path in _whole_paths(setting.world_of(question)))


@per_world
def _whole_paths(world: World) -> list[Trajectory]:
    paths, moves = [world.begin(Seed(0))], range(world.n_actions)
    while any(map(world.needs_move, paths)):
        ended = [path for path in paths if not world.needs_move(path)]
        going = filter(world.needs_move, paths)
        paths = ended + [world.step(path, move, Seed(0)) for path in going for move in moves]
    return paths
