"""The mixture of policies with the most egalitarian or Nash welfare, for a batch of profiles.

Both are concave in the expected feature count, so column generation finds them: mix the policies
found so far as well as possible, read a price for each principal off that mixture, and plan on
the priced sum of rewards. When that plan is no improvement, no policy is.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from mpag.errors import SolverError
from mpag.solvers.mixtures import mixed_policy
from mpag.solvers.planning import optimal_features, optimal_policy
from mpag.worlds.world import Floats, Policy, World

Welfare = Literal["egalitarian", "nash"]

_MOST_POLICIES = 500
_MOST_STEPS = 200
_IMPROVEMENT = 1e-8
_GAP = 1e-11
_NEGLIGIBLE = 1e-9


@dataclass(frozen=True, eq=False)
class Blend:
    """A mixture of the optimal policies for some rewards."""

    rewards: Floats
    """(V, K)"""
    chances: Floats
    """(V,)"""

    def policy(self, world: World) -> Policy:
        used = self.chances > 0
        policies = (optimal_policy(world, weights) for weights in self.rewards[used])
        return mixed_policy(world, policies, self.chances[used])


def fairest(
    world: World, weights: Floats, offsets: Floats, shares: Floats, welfare: Welfare
) -> tuple[Floats, list[Blend]]:
    """The expected features (B, K) and the blend of greatest welfare for each of B profiles.

    Member d of a profile has the utility weights[d] · count + offsets[d], between 0 and 1, and
    stands for shares[d] of its seats. `weights` is (B, D, K); `offsets` and `shares` are (B, D).
    """
    # The least utility is blind to a shift, which keeps every utility positive.
    lift = 1.0 if welfare == "egalitarian" else _NEGLIGIBLE

    def utilities(rows: np.ndarray, counts: Floats) -> Floats:
        return np.asarray((weights[rows] @ counts.mT + offsets[rows, :, None]).clip(0) + lift)

    features = np.empty((len(weights), world.n_features))
    blends: dict[int, Blend] = {}
    rows, rewards = np.arange(len(weights)), np.zeros((len(weights), 1, world.n_features))
    counts = rewards + optimal_features(world, rewards[0])
    for _ in range(_MOST_POLICIES):
        chances, prices = best_mixture(utilities(rows, counts), shares[rows], welfare)
        priced = np.vecmat(prices, weights[rows])
        planned = optimal_features(world, priced)[:, None]
        improves = np.vecdot(prices, utilities(rows, planned)[..., 0]) > 1 + _IMPROVEMENT
        done = ~improves
        features[rows[done]] = np.vecmat(chances[done], counts[done])
        blends.update(zip(rows[done], map(Blend, rewards[done], chances[done]), strict=True))
        if done.all():
            return features, [blends[row] for row in range(len(weights))]
        rows = rows[improves]
        rewards = np.concatenate([rewards, priced[:, None]], axis=1)[improves]
        counts = np.concatenate([counts, planned], axis=1)[improves]
    raise SolverError(f"{welfare} planning did not converge with {_MOST_POLICIES} policies")


def best_mixture(utilities: Floats, shares: Floats, welfare: Welfare) -> tuple[Floats, Floats]:
    """The chances (B, V) of policies with these utilities U (B, D, V), and the prices (B, D).

    The chances are proportional to the amounts q ≥ 0 that solve

        egalitarian:  minimise Σq  where  Uq ≥ 1          Nash:  maximise  shares · log Uq − Σq

    At either optimum, q · slack = 0 for each policy, with slack = 1 − Uᵀ(shares · price) ≥ 0, and
    price · surplus = budget for each member, with surplus = Uq − floor ≥ 0. So one interior-point
    method solves both. It ends amid the optimal mixtures, and so treats equals equally.
    """
    floor, budget = (1, 0) if welfare == "egalitarian" else (0, 1)
    policies = utilities.shape[2]
    totals = 2 * utilities.sum(axis=2)
    # Each primal number has its dual: first the policies' amounts, then the members' surpluses.
    primal = np.hstack([np.full((len(shares), policies), 2.0), totals - floor])
    dual = np.hstack([1 - np.vecmat(shares / totals, utilities), 1 / totals])
    goal = np.repeat([0, budget], [policies, shares.shape[1]])
    rows, caution = np.arange(len(shares)), np.full(len(shares), 0.2)
    amounts, prices = np.empty((len(shares), policies)), np.empty(shares.shape)
    for _ in range(_MOST_STEPS):
        excess = primal * dual - goal
        gap = excess[:, :policies].sum(axis=1) + np.vecdot(shares, np.abs(excess[:, policies:]))
        if (settled := gap <= _GAP * (policies + 1)).any():
            amounts[rows[settled]] = primal[settled, :policies]
            prices[rows[settled]] = (shares * dual[:, policies:])[settled]
            if settled.all():
                amounts *= amounts > _NEGLIGIBLE
                return amounts / amounts.sum(axis=1, keepdims=True), prices
            rows, utilities, shares, primal, dual, caution, excess, gap = (
                part[~settled]
                for part in (rows, utilities, shares, primal, dual, caution, excess, gap)
            )
        wanted = (caution * gap / (policies + 1))[:, None] - excess
        primal_step, dual_step = _newton_step(utilities, shares, primal, dual, wanted)
        steepest = np.minimum(primal_step / primal, dual_step / dual).min(axis=1)
        length = 1 / np.maximum(-steepest / 0.99, 1)
        primal += length[:, None] * primal_step
        dual += length[:, None] * dual_step
        caution = np.clip((1 - length) ** 2, 0.02, 0.5)
    raise SolverError(f"{welfare} planning did not converge: the gap is still {gap.max():.3g}")


def _newton_step(
    utilities: Floats, shares: Floats, primal: Floats, dual: Floats, wanted: Floats
) -> tuple[Floats, Floats]:
    """The steps that change primal · dual by `wanted`, to first order, and keep the definitions.

    Between all but opposed members, what is left to gain lies in the last digits of U. Normal
    equations would square those away, so the system is solved through a QR factorisation.
    """
    policies = utilities.shape[2]
    ratio, push = dual / primal, wanted / primal
    stiffness = np.sqrt(shares * ratio[:, policies:])
    own = np.sqrt(ratio[:, :policies, None]) * np.eye(policies)
    basis, root = np.linalg.qr(np.hstack([utilities * stiffness[..., None], own]))
    pressure = np.vecmat(shares * (push + dual)[:, policies:], utilities)
    force = pressure + (push + dual)[:, :policies] - 1
    inverse = np.linalg.inv(root)
    halfway = np.vecmat(force, inverse)
    amounts = np.matvec(inverse, halfway)
    # The basis gives U · amounts without cancellation, for each member who has a share.
    surpluses = np.matvec(utilities, amounts)
    np.divide(np.matvec(basis[:, :-policies], halfway), stiffness, out=surpluses, where=shares > 0)
    primal_step = np.hstack([amounts, surpluses])
    return primal_step, push - ratio * primal_step
