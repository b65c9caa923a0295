"""The paper's attack (Eq. 5, 6 and 8): pull the pooled feature count to that of one's own optimum.

It solves a stand-in for the payoff, so it need not be a best response, nor even beat honesty.
"""

import numpy as np
from numpy.typing import ArrayLike

from mpag.solvers.matching import Match, Solver, match_features
from mpag.solvers.planning import optimal_features
from mpag.worlds.world import Floats, World


def attack_target(world: World, weights: Floats, others_counts: ArrayLike) -> Floats:
    """(K,): N · E[φ|w] − Σ φ(τⱼ), from the other principals' counts (N − 1, K)."""
    others = np.reshape(others_counts, (-1, world.n_features))
    wanted = optimal_features(world, np.asarray(weights, dtype=float)[None], exact=True)[0]
    return np.asarray((len(others) + 1) * wanted - others.sum(axis=0))


def attack(
    world: World,
    weights: Floats,
    others_counts: ArrayLike,
    beta: float,
    discount: float = 1.0,
    solver: Solver = "wolfe",
) -> Match:
    """The attacker's policy against the other principals' feature counts (N − 1, K)."""
    target = attack_target(world, weights, others_counts)
    return match_features(
        world, target, weights=weights, beta=beta, discount=discount, solver=solver
    )
