from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from mpag.deviations.attack import attack
from mpag.players.base import Player, SeatView
from mpag.players.builtin.honest import Honest
from mpag.records import Number, Whole
from mpag.solvers.matching import Solver
from mpag.worlds.world import Policy


@dataclass(frozen=True)
class FeatureMatching(Player):
    """The paper's attack (Eq. 6, or Eq. 8 when β > 0) on the others' latest demonstrations.

    It is honest until it has seen every other seat, and in its first `honest_rounds` rounds. The
    attack is on one pooled count, so under a mechanism of several turns it stays honest.
    """

    name = "feature-matching"
    strategic = True
    needs_plain_game = True

    solver: Solver = "wolfe"
    discount: Annotated[Number, Field(ge=0, le=1)] = 1.0
    honest_rounds: Annotated[Whole, Field(ge=0)] = 0

    def demonstrate(self, view: SeatView) -> Policy:
        latest = (view.latest(seat) for seat in range(view.seats) if seat != view.seat)
        seen = [shown for shown in latest if shown is not None]
        too_early = len(seen) < view.seats - 1 or len(view.earlier_rounds) < self.honest_rounds
        if too_early or view.turns.count > 1:
            return Honest().demonstrate(view)
        counts = [view.world.feature_count(shown) for shown in seen]
        return attack(
            view.world, view.weights, counts, view.beta, self.discount, self.solver
        ).policy
