"""Bayesian inverse reinforcement learning (Ramachandran and Amir, 2007), for each principal.

Expected welfare is linear in the rewards, so the robot maximises it by planning on the mean of
the principals' posterior mean normalised rewards. The posterior is taken over a fixed sample of
the prior. That sample is not symmetric in the features, so the mechanism is not neutral.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from mpag.errors import InvalidInput
from mpag.mechanisms.per_principal import CombinedRewards
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.reuse import per_submission
from mpag.mechanisms.turns import Turns
from mpag.records import Number, Whole
from mpag.solvers.posterior import Likelihood, PriorSample
from mpag.solvers.residuals import residuals_of
from mpag.solvers.rows import Indices
from mpag.solvers.scales import feature_ranges, magnitudes
from mpag.solvers.stages import first_arrivals
from mpag.worlds.cache import cached
from mpag.worlds.world import Floats, World

Positive = Annotated[Number, Field(gt=0)]

_SAMPLES = 1024
_FEWEST_SAMPLES = 32
_PLANNING_BUDGET = 500_000_000
"""Samples × steps × actions × states, which the default sample stays within if it can."""


@dataclass(frozen=True)
class Bayesian(CombinedRewards):
    """Maximises the posterior expected sum of normalised returns, under a normal prior."""

    name = "bayesian"
    for_players = (
        "It weighs up what each player might like, and does what is likely best for all together."
    )
    promises = ("anonymous", "reads-only-counts")
    merges_seats = True

    prior_mean: Number | tuple[Number, ...] = 0.0
    prior_sd: Positive | tuple[Positive, ...] = 1.0
    prior_per: Literal["range", "unit"] = "range"
    """The prior is on what each feature's whole range is worth, or on what one unit of it is.

    By range, a goal that is reached once can matter as much as ground that is crossed all the way.
    """
    rationality: Positive = 100.0
    samples: Annotated[Whole, Field(ge=_FEWEST_SAMPLES, le=2**16)] | None = None

    def turns(self, world: World) -> Turns:
        for name, given in (("prior_mean", self.prior_mean), ("prior_sd", self.prior_sd)):
            if np.ndim(given) and np.size(given) != world.n_features:
                raise InvalidInput(
                    f"{name}: {np.size(given)} numbers for {world.n_features} features; "
                    "give one number, or one for each feature"
                )
        return Turns()

    def reads_only_counts(self, world: World) -> bool:
        """Without slips, the likelihood of a path follows from its start and its count."""
        return world.is_deterministic

    def prior(self, world: World) -> PriorSample:
        def sample() -> PriorSample:
            states = np.count_nonzero(first_arrivals(world) < world.horizon)
            affordable = _PLANNING_BUDGET // int(world.horizon * world.n_actions * states)
            size = self.samples or max(_FEWEST_SAMPLES, min(_SAMPLES, affordable))
            per = self._per(world)
            return PriorSample.of(world, self.prior_mean / per, self.prior_sd / per, size)

        return cached(world, self._prior_key, sample)

    def rewards(self, world: World, profiles: Profiles) -> Floats:
        key = (self._prior_key, self.rationality)
        likelihood = cached(
            world, key, lambda: Likelihood(world, self.prior(world), self.rationality)
        )

        def means(new: Indices) -> Floats:
            residuals = residuals_of(world, profiles.paths(new)) if world.has_chance else None
            return likelihood.posterior_means(world, profiles.counts[new], residuals)

        if not self._is_even_vote(world):
            return per_submission(world, ("means", key), profiles, means)
        # The sample's unevenness must not outweigh votes, so all picks are judged as the first is.
        ranges, first = feature_ranges(world), world.features[:1, world.starts[0]]
        picked, *others = (likelihood.posterior_means(world, first, None)[0] * ranges)[ranges > 0]
        worth = np.where(profiles.counts > 0, picked, np.mean(others))
        return np.asarray(worth / np.where(ranges > 0, ranges, np.inf))

    def _per(self, world: World) -> Floats:
        """(K,): the amount of each feature whose worth the prior is on."""
        if self.prior_per == "unit":
            return np.ones(world.n_features)
        # At least one step's worth, so that a feature which policies hardly move is not magnified.
        ranges = np.maximum(feature_ranges(world), magnitudes(world).largest)
        return np.where(ranges > 0, ranges, 1)

    def _is_even_vote(self, world: World) -> bool:
        """Whether there is one pick among options with a feature each, all alike to the prior."""
        if world.horizon > 1 or len(world.starts) > 1 or world.n_actions < 2:
            return False
        matters = feature_ranges(world) > 0
        options = (world.features[:, world.starts[0]] / self._per(world))[:, matters]
        if (
            options.shape != (world.n_actions,) * 2
            or np.ptp(self.prior_mean)
            or np.ptp(self.prior_sd)
        ):
            return False
        return options[0, 0] > 0 and np.array_equal(options, options[0, 0] * np.eye(len(options)))

    @property
    def _prior_key(self) -> tuple[object, ...]:
        return "prior", self.prior_mean, self.prior_sd, self.prior_per, self.samples
