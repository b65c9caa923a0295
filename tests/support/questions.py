"""Tiny scenarios with several questions, and their transcripts listed by brute force."""

from dataclasses import dataclass

import numpy as np

import mpag
from mpag.seeds import Seed
from mpag.worlds.question import reply
from tests.support.lies import every_path


def tiny_grid(rng, horizon=3, slip=0.0):
    return {
        "kind": "grid",
        "map": "".join(rng.choice(list("abcd"), 3)),
        "terrain": {"a": [2, 0], "b": [0, 2], "c": [1, 1], "d": [0, 0]},
        "features": ["x", "y"],
        "start": [0, 1],
        "horizon": horizon,
        "slip": slip,
    }


def tiny(seed, mechanism="maxent", principals=2, slip=0.0, **keys):
    """Demonstrations in a corridor and a shorter one, and a robot in a third."""
    rng = np.random.default_rng(seed)
    weights = (rng.integers(0, 4, (principals, 2)) + 2 * np.eye(principals, 2)).tolist()
    document = {
        "world": tiny_grid(rng, slip=slip) | {"map": "adb"},
        "other_worlds": {"short": tiny_grid(rng, horizon=2)},
        "robot_world": tiny_grid(rng, horizon=4) | {"map": "acdb"},
        "mechanism": mechanism,
        "principals": [{"name": f"p{n}", "weights": own} for n, own in enumerate(weights)],
    }
    return mpag.load(document | keys)


@dataclass(frozen=True)
class Branching(mpag.Mechanism):
    """Where it asks next, and what that pays, turn on the very moves of the last answer."""

    first_share: float = 1.0

    def question_count(self, setting):
        return 3

    def ask(self, setting, answers):
        if not answers:
            return mpag.Question(setting.worlds[1], share=self.first_share)
        code, rest = sum(answers[-1].path.actions), 1 - self.first_share
        if len(answers) == 3 or (len(answers) == 2 and code == 1):
            return None
        if len(answers) == 1 and code % 2:
            return mpag.Question(1, start=code % 3, share=rest / 2)
        paths = mpag.optimal_paths(setting.worlds[0], 20)
        return mpag.Question(0, paths=paths[code % 2 :][:2], share=rest / (2 + code))

    def learn(self, robot_world, answers):
        weights = sum(answer.features for own in answers for answer in own[-2:])
        return mpag.Decision(mpag.optimal_policy(robot_world, weights))


def every_transcript(rules, answers=()):
    if (question := rules.next_question(answers)) is None:
        yield answers
        return
    world = rules.setting.world_of(question)
    for path in every_path(world, world.begin(Seed(0))):
        yield from every_transcript(rules, (*answers, reply(question, path)))
