"""Steps per CPU second, with random moves: python -m tests.environments.speed"""

import time

import mpag
from tests.environments.games import at_random, grid, play, scenario


def game(width=6, horizon=10, seats=2, **keys):
    rows = "\n".join(("a.b.c." * width)[row : row + width] for row in range(5))
    return scenario(grid(rows, horizon), [[1, 2, 0]] * seats, **keys)


def steps_per_second(env, seconds=1.5):
    steps, random = 0, at_random(env, 0)

    def choose(agent):
        nonlocal steps
        steps += 1
        return random(agent)

    play(env, 0, random)
    began = time.process_time()
    while time.process_time() - began < seconds:
        play(env, None, choose)
    return steps / (time.process_time() - began)


if __name__ == "__main__":
    sizes = [{}, {"width": 60}, {"horizon": 100}, {"seats": 20}, {"rounds": 10}]
    for larger in [*sizes, *({"feedback": {"comparisons": count}} for count in (4, 40))]:
        print(larger, round(steps_per_second(mpag.env(game(**larger))), -2))
