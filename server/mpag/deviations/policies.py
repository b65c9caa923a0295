"""Deviations in a stochastic world: policies, since the world has a say in what is shown.

A candidate follows one plan up to some step and another from there on. A plan is the optimal
policy of pretended weights, or the paper's attack. Its own return is exact. What the robot does is
averaged over sampled demonstrations, with the same luck for all candidates.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from mpag.deviations.candidates import Candidates
from mpag.deviations.opponents import OpponentProfile
from mpag.deviations.planner import Planner, Pretences
from mpag.deviations.space import Space
from mpag.deviations.walks import Walker, drawn_actions
from mpag.seeds import Seed
from mpag.solvers.planning import optimal_policy
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, Policy

_PLANS_KEPT = 4


class PolicySpace(Space[Policy]):
    """A code is the step of the switch, then two plans: a number of an attack, or 0 and weights."""

    def __init__(
        self,
        opponents: OpponentProfile,
        weights: Floats,
        prefix: Trajectory,
        draws: int,
        seed: Seed,
    ) -> None:
        super().__init__(opponents, weights)
        self.prefix = prefix
        self.walker = Walker(self.world, self.rules.reads_only_counts, prefix)
        self.planner = Planner(self.world, weights, prefix)
        self.pretences = Pretences(self.rules.setting, weights)
        self.noise = seed.generator().random((2, self.world.horizon, draws))
        self.attacks: list[Policy] = []
        self._plan = lru_cache(_PLANS_KEPT)(self._planned)

    @property
    def draws(self) -> int:
        return int(self.noise.shape[-1])

    def costs(self, candidates: Candidates[Policy]) -> Floats:
        return super().costs(candidates).clip(min=0)

    def least_gap(self) -> float | None:
        return self.planner.least_gap()

    def sincere(self) -> Candidates[Policy]:
        return self._unswitched(np.array([[0, *self.pretences.direction]]))

    def openings(self, beta: float, rng: np.random.Generator, size: int) -> Candidates[Policy]:
        self.attacks = self.planner.attacks(self.opponents.others_counts, beta)
        plans = np.zeros((len(self.attacks) + size, 1 + self.world.n_features))
        plans[: len(self.attacks), 0] = 1 + np.arange(len(self.attacks))
        plans[len(self.attacks) :, 1:] = self.pretences.drawn(rng, size)
        return self._unswitched(plans)

    def variations(
        self, parents: Sequence[tuple[Candidates[Policy], int]], rng: np.random.Generator, size: int
    ) -> Candidates[Policy]:
        size *= 2
        codes = np.array([candidates.codes[row] for candidates, row in parents])
        codes = codes[rng.integers(len(codes), size=size)]
        for code, pretence in zip(codes, self.pretences.drawn(rng, size), strict=True):
            self._vary(code, pretence, rng)
        return self._table(codes)

    def samples(self, deviation: Policy) -> Floats:
        choices, slips = self.noise
        shown = self.walker.walk(
            self.draws,
            lambda step, here: drawn_actions(deviation[step][:, here], choices[step]),
            slips,
        )
        rows = np.arange(self.draws)
        return self.opponents.robots(shown, rows, rows % self.opponents.n_profiles)

    def _vary(self, code: Floats, pretence: Floats, rng: np.random.Generator) -> None:
        """Moves the switch, changes one plan or both, or does both of these."""
        plans = code[1:].reshape(2, -1)
        kind = rng.integers(4)
        if kind < 2 or code[0] == 0:
            code[0] = rng.integers(self.walker.first_step, self.world.horizon)
        changed = plans if kind == 3 else plans[rng.integers(2), None]
        if kind == 1:
            changed[:] = [0, *(pretence if rng.random() < 0.5 else self.pretences.direction)]
        elif kind > 1 or (plans[0] == plans[1]).all():
            changed[:, 1:] += rng.random() * (pretence - changed[:, 1:])
            changed[:, 0] = 0

    def _unswitched(self, plans: Floats) -> Candidates[Policy]:
        return self._table(np.column_stack([np.zeros(len(plans)), plans, plans]))

    def _table(self, codes: Floats) -> Candidates[Policy]:
        def policy(row: int) -> Policy:
            switch = int(codes[row, 0])
            before, after = (self._plan(tuple(plan)) for plan in codes[row, 1:].reshape(2, -1))
            return np.concatenate([before[:switch], after[switch:]])

        counts = np.array([self.walker.expected_count(policy(row)) for row in range(len(codes))])
        return Candidates(counts, counts, codes, policy)

    def _planned(self, plan: tuple[float, ...]) -> Policy:
        attack, *weights = plan
        if attack:
            return self.attacks[int(attack) - 1]
        return optimal_policy(self.world, np.array(weights), exact=True)
