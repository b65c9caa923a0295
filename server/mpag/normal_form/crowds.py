"""Best responses in a crowd, where moving one seat at a time would take too long."""

from contextlib import suppress

import numpy as np

from mpag.deviations.candidates import Rows
from mpag.deviations.watch import watcher
from mpag.normal_form.responses import Principals
from mpag.normal_form.search import Found
from mpag.normal_form.strategies import OutOfBudget
from mpag.worlds.world import Floats

_LONE_MOVES = 12


def responses(
    principals: Principals, profile: Rows, beta: float, truth_biased: bool
) -> tuple[Rows, Floats]:
    """Each seat's best response (N,), which is its own strategy if that is one, and the robot (K,).

    Under an anonymous mechanism, all who hold one strategy face the same others.
    """
    strategies, wanted = principals.strategies, profile.copy()
    facing = profile if strategies.rules.is_anonymous else np.arange(len(profile))
    for group in np.unique(facing):
        seats = np.flatnonzero(facing == group)
        held, preferences = profile[seats], principals.preferences[seats]
        (robots,) = strategies.against(profile[None], int(seats[0]))
        losses = principals.losses(robots, seats)
        wanted[seats], _ = preferences.respond(losses, beta, held, truth_biased)
        watcher().alive()
    return wanted, robots[held[0]]


def crowd_equilibria_from(
    principals: Principals, first: Rows, beta: float, truth_biased: bool
) -> Found:
    """As `equilibria_from`. All who want to move do so together, then half as many, down to one."""
    profiles, robots, done = [first[:0]], [principals.strategies.paid[:0]], 0
    seats = first.shape[1]
    for_each_step = [seats >> step or 1 for step in range(seats.bit_length() + _LONE_MOVES)]
    with suppress(OutOfBudget):
        for profile in first.copy():
            for most in for_each_step:
                wanted, robot = responses(principals, profile, beta, truth_biased)
                if not len(movers := np.flatnonzero(wanted != profile)[:most]):
                    profiles.append(profile)
                    robots.append(robot)
                    break
                profile[movers] = wanted[movers]
            done += 1
    return Found(np.vstack(profiles), np.vstack(robots), done)
