"""The policy whose expected feature count is nearest a target (Eq. 6 and 8).

    minimise  ‖Σ ρᵗ(s, a) φ(s, a) − target‖²  −  β Σ discountᵗ ρᵗ(s, a) w·φ(s, a)

over occupancy measures ρ, with t from 0. Only K + 1 sums of ρ matter, so the default solver
works on those, with one planning pass as its oracle.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from mpag.errors import InvalidInput, unknown
from mpag.solvers.arguments import finite_number, per_feature
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.mixtures import blend, greedy_policy, policy_of, with_presence
from mpag.solvers.scales import magnitudes
from mpag.solvers.values import features_of, presence, rewards_of
from mpag.solvers.wolfe import Mixture, nearest_mixture
from mpag.worlds.world import Floats, Policy, World

Solver = Literal["wolfe", "cvxpy"]

_ENTRIES_KEPT = 1_000_000
_MIXED_UNITS = 30
"""Features count as being in different units if their sizes differ by more than this factor."""
_MET = 1e-9
"""A count meets a target within this share of each feature's largest possible count."""


@dataclass(frozen=True, eq=False)
class Match:
    expected_features: Floats
    """(K,)"""
    objective: float
    """What was minimised: Eq. 6's squared distance, or the negative of Eq. 8's objective."""
    gap: float
    """The duality gap: no policy has an objective that is lower by more than this."""
    _make_policy: Callable[[], Policy] = field(repr=False)

    @cached_property
    def policy(self) -> Policy:
        """(T, A, S): a Markov policy with these expected features and this objective."""
        return self._make_policy()


def match_features(
    world: World,
    target: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    beta: float = 0.0,
    discount: float = 1.0,
    solver: Solver = "wolfe",
) -> Match:
    """Solves Eq. 6 or, with `beta` above 0 and the demonstrator's own `weights`, Eq. 8.

    The solver "cvxpy" takes the program as printed, and is far slower.
    """
    if solver not in get_args(Solver):
        raise unknown("solver", solver, get_args(Solver))
    goal = per_feature(world, "target", target)
    program = _Program(world, goal, _pay(world, weights, beta, discount))
    if solver == "cvxpy":
        from mpag.solvers.occupancy_program import solve_as_printed

        return program.match(policy_of(solve_as_printed(world, goal, program.pay)))
    if dynamics_of(world).is_ballot:
        shifted = goal if program.pay is None else goal + program.pay.ravel() / 2
        return program.match(_nearest_lottery(shifted).reshape(world.policy_shape))
    best = program.met_in_every_unit() or nearest_mixture(program.corner, goal, program.middle)

    def policy() -> Policy:
        return blend(world, map(program.greedy, best.directions), best.shares)

    return Match(best.point, program.objective(best.point, best.bonus), best.gap, policy)


def _pay(world: World, weights: ArrayLike | None, beta: float, discount: float) -> Floats | None:
    """(T, A or 1, S): Eq. 8's linear term for each visit. None for Eq. 6."""
    if finite_number("beta", beta) < 0:
        raise InvalidInput(f"beta must be at least 0, not {beta}")
    if not 0 <= finite_number("discount", discount) <= 1:
        raise InvalidInput(f"discount must be between 0 and 1, not {discount}")
    if weights is None:
        if beta:
            raise InvalidInput("beta above 0 needs the demonstrator's weights")
        return None
    rewards = rewards_of(world, per_feature(world, "weights", weights))
    if not beta:
        return None
    return np.multiply.outer(beta * float(discount) ** np.arange(world.horizon), rewards)


@dataclass(frozen=True, eq=False)
class _Program:
    world: World
    target: Floats
    pay: Floats | None
    kept: dict[bytes, tuple[Policy, Floats]] = field(default_factory=dict)
    """The oracle's answers, as far as memory allows: the mixture's policy needs some again."""

    @property
    def middle(self) -> Floats:
        return np.asarray(self.world.horizon * dynamics_of(self.world).features.mean(axis=0))

    def met_in_every_unit(self) -> Mixture | None:
        """For features in different units: the mixture that meets Eq. 6's target, if one does.

        The rounding of the largest feature would hide how far the smallest are off. But a mixture
        that meets the target is the best in any units, so it is sought with all features alike.
        """
        sizes = magnitudes(self.world).largest
        units = np.where(sizes > 0, sizes, sizes.max())
        if self.pay is not None or units.max() <= _MIXED_UNITS * units.min():
            return None
        alike = nearest_mixture(
            lambda direction: (self.corner(direction / units)[0] / units, 0.0),
            self.target / units,
            self.middle / units,
        )
        if np.abs(alike.point - self.target / units).max() > _MET * self.world.horizon:
            return None
        count = alike.point * units
        gap = self.objective(count, 0.0)
        return replace(alike, directions=alike.directions / units, point=count, gap=gap)

    def objective(self, count: Floats, paid: float) -> float:
        return float(np.square(count - self.target).sum() - paid)

    def greedy(self, direction: Floats) -> tuple[Policy, Floats]:
        """The policy that goes furthest along a direction, and its presence."""
        if answer := self.kept.get(direction.tobytes()):
            return answer
        rewards = rewards_of(self.world, direction)
        by_step = [rewards] * self.world.horizon if self.pay is None else list(self.pay + rewards)
        policy = greedy_policy(self.world, by_step)
        answer = with_presence(self.world, policy)
        if (len(self.kept) + 1) * policy.size <= _ENTRIES_KEPT:
            self.kept[direction.tobytes()] = answer
        return answer

    def corner(self, direction: Floats) -> tuple[Floats, float]:
        return self.collected(*self.greedy(direction))

    def collected(self, policy: Policy, where: Floats) -> tuple[Floats, float]:
        """The expected count and pay of a policy with this presence."""
        visits = where if len(self.world.features) == 1 else policy * where
        paid = 0.0 if self.pay is None else float(np.vdot(visits, self.pay))
        return features_of(self.world, visits.sum(axis=0)), paid

    def match(self, policy: Policy) -> Match:
        """The figures of a policy that was found in another way, worked out exactly."""
        count, paid = self.collected(policy, presence(self.world, policy))
        direction = 2 * (self.target - count)
        corner, its_pay = self.corner(direction)
        gap = max(0.0, float(direction @ (corner - count)) + its_pay - paid)
        return Match(count, self.objective(count, paid), gap, lambda: policy)


def _nearest_lottery(point: Floats) -> Floats:
    """The projection onto the simplex: all that rises above one level."""
    point = point - point.max()
    levels = (np.sort(point)[::-1].cumsum() - 1) / np.arange(1, len(point) + 1)
    return np.asarray(np.maximum(point - levels.max(), 0))
