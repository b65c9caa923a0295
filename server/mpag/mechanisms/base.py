"""The one kind of mechanism."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from mpag.mechanisms.decision import Decision, Decisions, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.turns import Turns
from mpag.named import Named
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import World

Promise = Literal["anonymous", "neutral", "strategyproof", "reads-only-counts"]


@dataclass(frozen=True)
class Mechanism(Named):
    """Turns one round's demonstrations into the robot's policy. It never sees a true reward.

    A subclass writes `decide`, or `decide_batch` if it is faster in bulk or asks many times.
    Either must be repeatable: chance belongs in the decision, as a lottery.
    """

    worlds: ClassVar[Literal["any", "choice"]] = "any"
    promises: ClassVar[Sequence[Promise]] = ()
    for_players: ClassVar[str] = ""
    """What the robot does, in plain words. Unless given, the docstring's first paragraph."""

    def told_to_players(self, world: World) -> str:
        kind = type(self)
        # Words from another file are about another rule, which this one has changed.
        own = (vars(one) for one in kind.__mro__ if one.__module__ == kind.__module__)
        given = next((one["for_players"] for one in own if "for_players" in one), "")
        return " ".join(given.split()) or self.first_paragraph()

    def turns(self, world: World) -> Turns:
        """How it asks in this world. Raises InvalidInput if its parameters do not fit it."""
        return Turns()

    def reads_only_counts(self, world: World) -> bool:
        """Whether an audit may try one path for each start and feature count in this world.

        The promise holds only without luck. With it, equal counts can come of opposite wishes.
        """
        return "reads-only-counts" in self.promises and not world.has_chance

    def decide(self, world: World, demonstrations: Sequence[Trajectory]) -> Decision:
        profile = [(shown,) for shown in demonstrations]
        return self.decide_batch(world, Profiles.of(world, [profile])).decision(0)

    def decide_batch(self, world: World, profiles: Profiles) -> Decisions:
        def decision(number: int) -> Decision:
            demonstrations = [shown[0] for shown in profiles.profile(number)]
            return check_decision(world, self.decide(world, demonstrations), len(demonstrations))

        counts = [decision(number).expected_features(world) for number in range(len(profiles))]
        return Decisions(np.array(counts), decision)
