"""Best responses in turn, in many games at once, until each comes back to an earlier profile."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mpag.deviations.candidates import Rows
from mpag.normal_form.responses import Principals
from mpag.normal_form.strategies import Mask


@dataclass(frozen=True, eq=False)
class Play:
    """G games of N seats."""

    history: Rows
    """(rounds + 1, G, N): the first profile, and that after each round."""
    last: Rows
    """(G,): the round in which each game ended."""
    repeated: Rows
    """(G,): the earlier round whose profile that one has, or −1 if the rounds ran out."""
    had_a_tie: Mask
    """(G,): whether a seat that moved had several best responses, and took the first."""

    @property
    def final(self) -> Rows:
        """(G, N)"""
        return np.asarray(self.history[self.last, np.arange(len(self.last))])

    @property
    def settled(self) -> Mask:
        """(G,): whether it ended in a fixed point, which is an equilibrium."""
        return np.asarray(self.repeated == self.last - 1)


def respond(
    seats: Sequence[Principals],
    seat: int,
    games: Rows,
    profiles: Rows,
    beta: float,
    truth_biased: bool = True,
) -> tuple[Rows, Mask]:
    """`Preferences.respond` for one seat, in these games, whose profiles are (G, N)."""
    who = seats[seat]
    losses = who.losses(who.strategies.against(profiles, seat), games)
    return who.preferences[games].respond(losses, beta, profiles[:, seat], truth_biased)


def best_response_dynamics(
    seats: Sequence[Principals], first: Rows, beta: float, rounds: int, truth_biased: bool = True
) -> Play:
    """From the profiles `first` (G, N). `seats` has each seat's principal in every game."""
    history, games = [first], np.arange(len(first))
    last, repeated = np.full(len(first), rounds), np.full(len(first), -1)
    had_a_tie = np.zeros(len(first), dtype=np.bool_)
    while len(games) and len(history) <= rounds:
        profiles = history[-1].copy()
        for seat in range(len(seats)):
            moved, tied = respond(seats, seat, games, profiles[games], beta, truth_biased)
            profiles[games, seat] = moved
            had_a_tie[games] |= tied
        same = (np.array(history)[:, games] == profiles[games]).all(axis=2)
        ends = same.any(axis=0)
        last[games[ends]], repeated[games[ends]] = len(history), same.argmax(axis=0)[ends]
        history.append(profiles)
        games = games[~ends]
    return Play(np.array(history), last, repeated, had_a_tie)


def after_each_move(cycle: Rows, before: Rows) -> Rows:
    """(R · N, N): the profiles through which these rounds (R, N) pass, from `before` (N,)."""
    seats = cycle.shape[1]
    earlier = np.vstack([before, cycle[:-1]])
    has_moved = np.tri(seats, dtype=np.bool_)
    return np.where(has_moved, cycle[:, None], earlier[:, None]).reshape(-1, seats)
