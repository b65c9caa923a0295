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
from mpag.mechanisms.memory import per_submission, remembered
from mpag.mechanisms.per_principal import CombinedRewards, Positive
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.turns import Turns
from mpag.records import Number, Whole
from mpag.solvers.dynamics import dynamics_of
from mpag.solvers.posterior import PriorSample, feature_ranges
from mpag.worlds.world import Floats, World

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

    prior_mean: Number | tuple[Number, ...] = 0.0
    prior_sd: Positive | tuple[Positive, ...] = 1.0
    prior_per: Literal["range", "unit"] = "range"
    """The prior is on what each feature's whole range is worth, or on what one unit of it is.

    By range, a goal that is reached once can matter as much as ground that is crossed all the way.
    """
    rationality: Positive = 50.0
    samples: Annotated[Whole, Field(ge=_FEWEST_SAMPLES, le=2**16)] | None = None

    def turns(self, world: World) -> Turns:
        for name, given in (("prior_mean", self.prior_mean), ("prior_sd", self.prior_sd)):
            if np.ndim(given) and np.size(given) != world.n_features:
                raise InvalidInput(
                    f"{name}: {np.size(given)} numbers for {world.n_features} features; "
                    "give one number, or one for each feature"
                )
        return Turns()

    def prior(self, world: World) -> PriorSample:
        def sample() -> PriorSample:
            affordable = _PLANNING_BUDGET // int(np.prod(world.policy_shape))
            size = self.samples or max(_FEWEST_SAMPLES, min(_SAMPLES, affordable))
            per = feature_ranges(world) if self.prior_per == "range" else np.ones(world.n_features)
            return PriorSample.of(world, self.prior_mean / per, self.prior_sd / per, size)

        return remembered(world, self._prior_key, sample)

    def rewards(self, world: World, profiles: Profiles) -> Floats:
        def means(new: Floats) -> Floats:
            return self.prior(world).posterior_means(new, self.rationality)

        if dynamics_of(world).is_ballot and np.ptp(self.prior_mean) == np.ptp(self.prior_sd) == 0:
            # All options are alike to this prior. The sample's unevenness must not outweigh votes.
            picked, *others = means(np.eye(1, world.n_features))[0]
            return np.asarray(np.where(profiles.counts > 0, picked, np.mean(others)))
        return per_submission(world, (self._prior_key, self.rationality), profiles, means)

    @property
    def _prior_key(self) -> tuple[object, ...]:
        return "prior", self.prior_mean, self.prior_sd, self.prior_per, self.samples
