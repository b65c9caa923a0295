"""A tabular Q-learner takes h2's seat in the garden, and learns from its payoffs that lying pays.

python examples/learn_to_lie.py [SEED]
"""

import sys
from collections import defaultdict

import numpy as np

import mpag

EPISODES = 1500
EXPLORATION = 0.3


def play(env, choose, seed=None):
    """One game, as a list of (state, action, reward)."""
    observation, _ = env.reset(seed=seed)
    steps, is_over = [], False
    while not is_over:
        state = observation["observation"].tobytes()
        action = choose(state)
        observation, reward, is_over, _, _ = env.step(action)
        steps.append((state, action, reward))
    return steps


def learn(env, seed):
    """The greedy policy after ε-greedy Q-learning."""
    random = np.random.default_rng(seed)
    values = defaultdict(lambda: np.zeros(env.action_space.n))

    def greedy(state):
        return random.choice(np.flatnonzero(values[state] == values[state].max()))

    def exploring(state):
        explores = random.random() < EXPLORATION
        return random.integers(env.action_space.n) if explores else greedy(state)

    env.reset(seed=seed)
    for _ in range(EPISODES):
        # The garden has no luck, so the step size is 1. Going backwards carries a payoff
        # all the way to the first move.
        ahead = 0.0
        for state, action, reward in reversed(play(env, exploring)):
            values[state][action] = reward + ahead
            ahead = values[state].max()
    return greedy


def main(seed=0):
    env = mpag.gym_env(mpag.load("garden"), "h2")
    steps = play(env, learn(env, seed), seed)
    payoff = sum(reward for _, _, reward in steps)
    honest = mpag.play(mpag.load("garden-honest"), seed).principals[1].payoff
    print("Path:", ", ".join(env.game.report().principals[1].demonstrations[0].actions))
    print(f"Payoff {payoff:g}, against {honest:g} if honest: a gain of {payoff - honest:g}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
