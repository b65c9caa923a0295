"""Seats that lie together, for the greatest sum of their payoffs (Eq. 7).

Where every demonstration can be listed, the members plan all their demonstrations at once, so they
find lies that work only if several tell them. Elsewhere each answers its partners' latest moves.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mpag.deviations.budget import Budget
from mpag.deviations.candidates import Candidates, Rows
from mpag.deviations.lies import Liar, search_for_lies
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.search import Objective
from mpag.deviations.transcripts import TranscriptSpace
from mpag.deviations.watch import note_response
from mpag.errors import InvalidInput
from mpag.mechanisms.turns import Submission
from mpag.players.base import SeatView
from mpag.players.builtin.best_response import BestResponse, expected_of, next_answer
from mpag.records import Number, Whole
from mpag.solvers.ties import shortfalls
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy

_SWEEPS = 4


@dataclass(frozen=True)
class Coalition(BestResponse):
    """Lies together with the other `seats` (from 0), for the greatest sum of their payoffs.

    `rewards` has each member's weights. Without it they all have this seat's, as when one
    principal holds several seats. Give every member the same parameters.
    """

    name = "coalition"

    seats: tuple[Annotated[Whole, Field(ge=0)], ...] = ()
    rewards: tuple[tuple[Number, ...], ...] = ()

    def demonstrate(self, view: SeatView) -> Policy | Trajectory:
        rewards = self._rewards(view)
        shown = [expected_of(view, seat) for seat in range(view.seats)]
        unseen = any(not shown[seat] for seat in range(view.seats) if seat != view.seat)
        if len(rewards) == 1 or unseen or len(view.earlier_rounds) < self.honest_rounds:
            return super().demonstrate(view)
        rules = view.rules
        budget = Budget.of(self.budget, rules.work)
        members, place = sorted(self.seats), sorted(self.seats).index(view.seat)
        outside = [one for seat, one in enumerate(shown) if seat not in members]
        together = OpponentProfile(rules, [outside], members)
        prefix = view.prefix if view.setting.is_plain else None
        space = Liar(rewards.sum(axis=0), prefix).space(together, 1, view.seed)
        can_plan = view.turns.count == len(view.world.starts) == 1 and not view.prefix.actions
        if can_plan and (table := space.everything(budget.total)) is not None:
            plan = _Plan(together, table, rewards, view.beta, space.tie)
            rows, exact = plan.best(budget)
            if (planned := table.deviation(int(rows[place])))[: len(view.shown)] == view.shown:
                note_response(exact)
                return next_answer(view, planned)
        note_response(False)
        others = [one for seat, one in enumerate(shown) if seat != view.seat]
        return _best_alone(view, OpponentProfile(rules, [others], [view.seat]), rewards, budget)

    def _rewards(self, view: SeatView) -> Floats:
        """(members, K), in seat order."""
        seats = self.seats or (view.seat,)
        if view.seat not in seats or max(seats) >= view.seats or len(set(seats)) < len(seats):
            raise InvalidInput(
                f"seats: list distinct seats from 0 to {view.seats - 1}, among them {view.seat}"
            )
        rewards = self.rewards or (tuple(view.weights),) * len(seats)
        if [len(row) for row in rewards] != [len(view.weights)] * len(seats):
            raise InvalidInput("rewards: give each of the seats a list of one weight per feature")
        return np.array(rewards)[np.argsort(seats)]


@dataclass(frozen=True, eq=False)
class _Plan:
    """It uses no chance, so every member arrives at the same plan."""

    opponents: OpponentProfile
    table: Candidates[Submission]
    rewards: Floats
    beta: float
    tie: float

    def best(self, budget: Budget) -> tuple[Rows, bool]:
        """Each member's row of the table, and whether all combinations were tried."""
        members, size = len(self.rewards), len(self.table)
        if size**members <= budget.exploring:
            return self._best_of(np.indices((size,) * members).reshape(members, -1).T), True
        honest = np.lexsort((self._is_lie, self._costs))[:, 0]
        in_unison = np.arange(size).repeat(members).reshape(size, members)
        best = self._best_of(np.vstack([honest, in_unison]))
        unchanged = 0
        for step in range(min(_SWEEPS * members, budget.total // size - 1)):
            changed = np.tile(best, (size, 1))
            changed[:, step % members] = np.arange(size)
            better = self._best_of(np.vstack([best, changed]))
            unchanged = unchanged + 1 if (better == best).all() else 1
            best = better
            if unchanged == members:
                break
        return best, False

    @cached_property
    def _costs(self) -> Floats:
        """(members, C): how much less than honesty each candidate earns each member."""
        world, paid = self.opponents.rules.setting.worlds[0], self.table.paid
        return np.array([shortfalls(world, weights, paid) for weights in self.rewards])

    @cached_property
    def _is_lie(self) -> NDArray[np.bool_]:
        """(members, C), where a cost does not tell: a mechanism's own questions may be unpaid."""
        if not self.opponents.rules.mechanism.chooses_questions:
            return np.zeros(self._costs.shape, np.bool_)
        spaces = (TranscriptSpace(self.opponents, weights) for weights in self.rewards)
        return ~np.array([one.is_honest(self.table, np.arange(len(self.table))) for one in spaces])

    def _best_of(self, plans: Rows) -> Rows:
        """Ties go to the higher own returns, then to the fewest liars, then to the first."""
        members = np.arange(len(self.rewards))
        plans = plans[self._is_lie[members, plans].sum(axis=1).argsort(kind="stable")]
        costs = self._costs[members, plans].sum(axis=1)
        robots = self.opponents.expected_robots(self.table, plans)
        losses = shortfalls(self.opponents.world, self.rewards.sum(axis=0), robots)
        return np.asarray(plans[_choice(costs, losses, self.beta, self.tie)])


def _best_alone(
    view: SeatView, opponents: OpponentProfile, rewards: Floats, budget: Budget
) -> Policy | Trajectory:
    """The best for the coalition of what two searches find: for this seat's reward, and for all."""
    joint, paid, robots, sources = rewards.sum(axis=0), [], [], []
    honest = np.empty(0, np.intp)
    half = Budget(max(budget.total // 2, 1), max(budget.exploring // 2, 1))
    for weights, beta in ((view.weights, view.beta), (joint, 0.0)):
        liar = Liar(weights, view.prefix, view.shown)
        found = search_for_lies(opponents, liar, Objective(beta), half, view.seed)
        paid += [table.paid[rows] for table, rows in found.parts]
        robots.append(found.robot)
        sources += [(found, number) for number in range(len(found))]
        if opponents.rules.mechanism.chooses_questions and weights is view.weights:
            honest = found.honest
    # Honest answers come first, so that they win a tie with a lie that is free.
    order = np.argsort(~np.isin(np.arange(len(sources)), honest), kind="stable")
    costs = shortfalls(view.setting.worlds[0], view.weights, np.vstack(paid)[order])
    losses = shortfalls(opponents.world, joint, np.vstack(robots)[order])
    found, number = sources[order[_choice(costs, losses, view.beta, found.space.tie)]]
    return next_answer(view, found.deviation(number))


def _choice(costs: Floats, losses: Floats, beta: float, tie: float) -> int:
    """Given what each choice loses in own return and in the robot's, against the best of each."""
    total = beta * costs + losses
    costs = np.where(total <= total.min() + tie, costs, np.inf)
    return int(np.argmax(costs <= costs.min() + tie))
