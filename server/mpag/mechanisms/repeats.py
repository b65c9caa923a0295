"""Notices a plug-in that keeps state or draws random numbers, by asking it again.

The second answer comes from a second copy of the plug-in, in an equal world and in another order.
That copy has another past, so state shows even if it has settled or is kept for each world.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NoReturn

import numpy as np

from mpag.errors import SolverError, blamed_on
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decisions, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.named import Named, identity, is_built_in, second_copy
from mpag.seeds import Seed
from mpag.worlds.cache import per_world
from mpag.worlds.world import Floats, World

TOLERANCE = 1e-5
"""Two results are the same within this share of the largest that there could be."""
TWO_RESULTS = (
    "the same demonstrations gave two results. It must keep nothing between calls that changes "
    "an answer, and chance belongs in a Lottery or a policy"
)

_NO_REWARD = 1e-9
_ALWAYS_DUE, _SHARE_DUE = 4, 1 / 16

_batches: Counter[Hashable] = Counter()
_refusals: dict[Hashable, str] = {}


class Unrepeatable(SolverError):
    """A plug-in answered one question in two ways, so no figure about it means anything."""


def refuse(plugin: Named, reason: str) -> NoReturn:
    """For as long as this process lives: a later sample that happens to agree proves nothing."""
    noun = "mechanism" if isinstance(plugin, Mechanism) else "player"
    _refusals[identity(plugin)] = message = f"{noun} {plugin.name} is unrepeatable: {reason}"
    raise Unrepeatable(message)


def require_unrefused(plugin: Named) -> None:
    if message := _refusals.get(identity(plugin)):
        raise Unrepeatable(message)


def is_due(number: int) -> bool:
    """Whether to repeat this piece of work, counted from 1. No period can hide from the sample."""
    return number <= _ALWAYS_DUE or Seed(number).uniform("repeat") < _SHARE_DUE


@per_world
def equal_world(world: World) -> World:
    return replace(world)


@dataclass(frozen=True, eq=False)
class Result:
    """All that figures are made of: the features of a batch, and one of its decisions."""

    stated: Floats
    """(B, K)"""
    collected: Floats
    """(K,): by the decision's policy."""
    weights: Floats
    """(any, K): all that the decision recovered."""

    @classmethod
    def of(cls, world: World, decisions: Decisions, seats: int, row: int = 0) -> "Result":
        stated = np.array(decisions.expected_features)
        decision = check_decision(world, decisions.decision(row), seats)
        recovered = (decision.recovered_weights, decision.weights_per_principal)
        weights = [np.empty((0, world.n_features)), *(own for own in recovered if own is not None)]
        return cls(stated, decision.expected_features(world), np.vstack(weights))

    def differs(self, other: "Result", world: World) -> bool:
        """By more than rounding, in any unit of each feature."""
        if (self.stated.shape, self.weights.shape) != (other.stated.shape, other.weights.shape):
            return True
        most = world.horizon * abs(world.features).max(axis=(0, 1))
        moved = np.vstack([self.stated - other.stated, self.collected - other.collected])
        at_stake = (abs(self.weights) @ most).max(initial=0)
        return bool(
            (abs(moved) > TOLERANCE * most).any()
            or (abs(self.weights - other.weights) @ most > TOLERANCE * at_stake + _NO_REWARD).any()
        )


def result_of(mechanism: Mechanism, profiles: Profiles) -> Result | None:
    """None if it fails, which is reported where a figure depends on it."""
    world = profiles.setting.robot_world
    with suppress(SolverError), blamed_on(mechanism.name):
        return Result.of(world, mechanism.decisions(profiles), profiles.index.shape[1])
    return None


def in_another_order(count: int) -> Sequence[int]:
    """Backwards. The last comes twice, so that even one question has a new past."""
    return [*range(count)[::-1], *range(count)[-1:]]


def spot_check(
    mechanism: Mechanism, world: World, profiles: Profiles, decisions: Decisions
) -> None:
    """Repeats a sample of the batches that searches ask a plug-in for."""
    if is_built_in(mechanism):
        return
    require_unrefused(mechanism)
    _batches[key := identity(mechanism)] += 1
    if not is_due(_batches[key]):
        return
    backwards = replace(
        profiles, index=profiles.index[::-1], setting=profiles.setting.with_worlds(equal_world)
    )
    with blamed_on(f"mechanism {mechanism.name}"):
        first = Result.of(world, decisions, profiles.index.shape[1], len(profiles) - 1)
    again = result_of(second_copy(mechanism), backwards)
    if again and first.differs(replace(again, stated=again.stated[::-1]), world):
        refuse(mechanism, TWO_RESULTS)
