"""Mechanisms to audit, and an audit by brute force over every sequence of actions."""

import itertools
from dataclasses import dataclass, field
from math import inf

import numpy as np

from mpag.deviations.rules import Rules
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.setting import Setting
from mpag.plugins.catalog import BUILT_IN
from mpag.records import Component
from mpag.seeds import Seed
from mpag.solvers.planning import expected_features, optimal_policy, uniform_policy
from mpag.worlds.choice import pick
from mpag.worlds.trajectory import Trajectory


@dataclass(frozen=True)
class ReadsMoves(Mechanism):
    """Tells apart seats, and paths of equal counts: it plans on weights made up from the moves."""

    name = "reads-moves"

    def decide(self, world, demonstrations):
        code = sum(
            (seat + 1) * (step + 1) * action
            for seat, shown in enumerate(demonstrations)
            for step, action in enumerate(shown.actions)
        )
        return Decision(optimal_policy(world, np.sin(code + np.arange(world.n_features) * 2.0)))


@dataclass(frozen=True)
class Counted(Mechanism):
    """`maxent`, which notes the size of each batch that it is asked for."""

    name = "counted"
    promises = ("anonymous", "reads-only-counts")

    batches: "Tally" = field(default_factory=lambda: Tally())

    def decide_batch(self, world, profiles):
        self.batches.append(len(profiles))
        return mechanism("maxent").decide_batch(world, profiles)


class Tally(list):
    """As a parameter it stays the same however it grows."""

    __repr__ = object.__repr__


def mechanism(name, **parameters):
    return BUILT_IN.mechanisms.make(Component(name=name, parameters=parameters))


def rules_of(world, chosen="maxent", **parameters):
    made = mechanism(chosen, **parameters) if isinstance(chosen, str) else chosen
    return Rules(Setting.plain(world), made, made.turns(world))


def honest_submissions(rules, weights, seed=0):
    if rules.turns.count > 1:
        return [tuple(map(pick, np.argsort(-own, kind="stable").tolist())) for own in weights]
    world = rules.world
    return [
        (world.follow(optimal_policy(world, own, exact=True), Seed(seed).at(seat)),)
        for seat, own in enumerate(weights)
    ]


def every_path(world, path):
    if not world.needs_move(path):
        yield path
        return
    for action in range(world.n_actions):
        yield from every_path(world, world.step(path, action, Seed(0)))


def every_submission(rules, prefix):
    return list(itertools.product(every_path(rules.world, prefix), repeat=rules.turns.count))


def returns_of(rules, submissions, seat, weights, candidates):
    """Each candidate's own return and the robot's, straight from the definitions."""
    world, turns = rules.world, rules.turns
    lasts = 1 - turns.stop_probability
    own = [
        sum(
            (turns.discount * lasts) ** turn * world.feature_count(path) @ weights
            for turn, path in enumerate(shown)
            if path not in shown[:turn]
        )
        for shown in candidates
    ]
    profiles = [[*submissions[:seat], shown, *submissions[seat + 1 :]] for shown in candidates]
    decided = rules.mechanism.decide_batch(world, Profiles.of(world, profiles)).expected_features
    at_random = expected_features(world, uniform_policy(world))
    robot = lasts**turns.count * decided + (1 - lasts**turns.count) * at_random
    return np.array(own), robot @ weights


def brute_audit(rules, submissions, seat, weights, beta):
    """The gain, the critical β, and whether honest demonstrations differ in payoff."""
    candidates = every_submission(rules, Trajectory(submissions[seat][0].states[:1]))
    own, robot = returns_of(rules, submissions, seat, weights, candidates)
    honest = own > own.max() - 1e-9
    if rules.turns.count > 1:
        ranked = sorted(weights, reverse=True)
        picks = [[path.actions[0] for path in shown] for shown in candidates]
        honest = np.array([len({*row}) == len(row) and [*weights[row]] == ranked for row in picks])
    cost, benefit = own[honest].max() - own, robot - robot[honest].max()

    def gain(at):
        return (benefit - at * cost).max()

    # The gain is piecewise linear in β, so it first vanishes at 0 or where some lie breaks even.
    corners = sorted({0.0, *(benefit[cost > 1e-9] / cost[cost > 1e-9]).clip(min=0)})
    critical = next((corner for corner in corners if gain(corner) < 1e-8), inf)
    return gain(beta), critical, np.ptp(robot[honest]) > 1e-6
