"""Scenarios for the environments' tests and timings, and a loop that plays them."""

from pathlib import Path

import numpy as np

import mpag
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario

EXAMPLES = sorted(
    file.stem
    for file in (Path(mpag.__file__).parent / "examples").glob("*.toml")
    if file.stem not in ("league", "study")  # a tournament and a study
)
CHOICE = {"kind": "choice", "options": ["red", "green", "blue"]}


def grid(rows="a.b\n.#.\nc..", horizon=4, **more):
    terrain = {".": [0, 0, 0], "a": [1, 0, 0], "b": [0, 1, 0], "c": [0, 0, 2]}
    fields = {"map": rows, "terrain": terrain, "features": ["x", "y", "z"], "start": [0, 1]}
    return {"kind": "grid", "horizon": horizon} | fields | more


def scenario(world, weights, player="human", **more):
    principals = [
        {"name": f"p{seat}", "player": player} | ({"weights": list(own)} if own else {})
        for seat, own in enumerate(weights)
    ]
    return Scenario.build(parse_scenario({"world": world, "principals": principals} | more, None))


def at_random(env, seed):
    random = np.random.default_rng(seed)
    return lambda agent: random.integers(env.view(agent).world.n_actions)


def play(env, seed, choose):
    """Each agent's total reward in one episode."""
    env.reset(seed=seed)
    totals = dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        _, reward, is_over, _, _ = env.last()
        totals[agent] += reward
        env.step(None if is_over else choose(agent))
    return totals


def totals(report):
    return {
        who.name: sum(one.principals[seat].payoff or 0 for one in report.rounds)
        for seat, who in enumerate(report.principals)
    }


def replaying(env, report):
    """Makes the moves that the report holds, by their names."""
    moves = {
        who.name: iter(
            [
                action
                for one in report.rounds
                for path in one.principals[seat].demonstrations
                for action in path.actions
            ]
        )
        for seat, who in enumerate(report.principals)
    }
    return lambda agent: env.action_of(next(moves[agent]))
