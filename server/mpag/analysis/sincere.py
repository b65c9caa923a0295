"""The lottery that a mechanism ends with when the voters behind some ballots play sincerely.

A voting rule tallies the ballots as they are, and splits a tied vote evenly. Any other mechanism
is shown a seat per voter, and each seat breaks its ties at random, as an honest player does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, permutations, product
from math import perm, prod

import numpy as np

from mpag import limits
from mpag.analysis.ballots import Ballots
from mpag.deviations.payoffs import robot_features
from mpag.deviations.sampling_error import margin_of_error
from mpag.errors import blamed_on, located
from mpag.game.fitness import turns_of
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.decision import Decision, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.voting import VotingRule
from mpag.seeds import Seed
from mpag.solvers.rankings import Electorates, Ints
from mpag.worlds.choice import choice_world, pick
from mpag.worlds.world import Floats, World

_MOST_LISTED = 256
"""With more ways to break the ties than this, they are sampled."""
_FEWEST_DRAWS = 32
_PICKS_DRAWN = 4_000_000


@dataclass(frozen=True, eq=False)
class SincereLottery:
    chances: Floats
    """(M,), over the stopping coin too."""
    draws: int | None = None
    """How many ways to break the ties were sampled. None if the chances are exact."""
    margins: Floats | None = None
    """(M,): half the width of each chance's 95% interval."""


def sincere_lottery(ballots: Ballots, mechanism: Mechanism, seed: int = 0) -> SincereLottery:
    world = choice_world(ballots.world)
    with located("mechanism"):
        turns = turns_of(mechanism, world)
    if isinstance(mechanism, VotingRule):
        with blamed_on(f"mechanism {mechanism.name}"):
            (chances,) = mechanism.lotteries(
                world, Electorates.one(ballots.rankings, ballots.voters)
            )
            check_decision(world, Decision(chances[None, :, None]), 1)
        return SincereLottery(robot_features(world, turns, chances))

    size = int(ballots.voters.sum()) * max(world.n_actions, turns.count)
    limits.require_at_most(f"for {mechanism.name}, voters × options", size, limits.SESSION_STEPS)
    listed = _all_plays(ballots, turns.count)
    draws = max(_FEWEST_DRAWS, min(_MOST_LISTED, _PICKS_DRAWN // size))
    plays = listed or islice(_random_plays(ballots, Seed(seed)), draws)
    decided = np.array([_decide(world, mechanism, play, turns.count) for play in plays])
    lotteries = robot_features(world, turns, decided)
    if listed:
        return SincereLottery(lotteries.mean(axis=0))
    margins = np.array([margin_of_error(chances) for chances in lotteries.T])
    return SincereLottery(lotteries.mean(axis=0), draws, margins)


def _all_plays(ballots: Ballots, turns: int) -> list[Ints]:
    """Each seat's picks (N, turns), for every way to break ties. Empty if there are too many."""
    rankings, voters = ballots.rankings, ballots.voters.astype(int)
    has_choice = ((rankings.stop - rankings.start > 1) & (rankings.start < turns)).any(axis=1)
    orders, ways = [], 1
    for ballot in np.flatnonzero(has_choice):
        starts = rankings.start[ballot]
        ties = [
            (tie := np.flatnonzero(starts == start), min(len(tie), turns - start))
            for start in np.unique(starts[starts < turns]).tolist()
        ]
        own_ways = prod(perm(len(tie), taken) for tie, taken in ties)
        ways *= own_ways ** min(int(voters[ballot]), _MOST_LISTED)
        if ways > _MOST_LISTED:
            return []
        own = [list(chain(*parts)) for parts in product(*(permutations(*tie) for tie in ties))]
        orders += [own] * voters[ballot]
    fixed = rankings.order[~has_choice, :turns].repeat(voters[~has_choice], axis=0)
    return [np.vstack([fixed, *broken]) for broken in product(*orders)]


def _random_plays(ballots: Ballots, seed: Seed) -> Iterator[Ints]:
    starts = ballots.rankings.start.repeat(ballots.voters.astype(int), axis=0)
    generator = seed.at("ties").generator()
    while True:
        yield (starts + generator.random(starts.shape)).argsort(axis=1)


def _decide(world: World, mechanism: Mechanism, orders: Ints, turns: int) -> Floats:
    # Once every option has been picked, a sincere seat returns to its favourite.
    columns = [turn if turn < world.n_actions else 0 for turn in range(turns)]
    picks, index = np.unique(orders[:, columns], axis=0, return_inverse=True)
    options = [pick(option) for option in range(world.n_actions)]
    pool = [tuple(options[option] for option in row) for row in picks.tolist()]
    profiles = Profiles(pool, world.features[picks[:, 0], 0], index[None], Setting.plain(world))
    with blamed_on(f"mechanism {mechanism.name}"):
        decision = mechanism.decisions(profiles).decision(0)
        return check_decision(world, decision, len(orders)).expected_features(world)
