"""Relative utilitarianism (Dhillon and Mertens, 1999) on a maximum-entropy fit per principal."""

from dataclasses import dataclass

from mpag.mechanisms.per_principal import CombinedFits


@dataclass(frozen=True)
class Utilitarian(CombinedFits):
    """Fits a reward to each principal, normalises it, and plans on the mean."""

    name = "utilitarian"
    merges_seats = True
    for_players = (
        "It guesses what each player likes, and then does what is best for all of them added "
        "together."
    )
